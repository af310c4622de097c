// What pyscript.toml names as the interpreter. PyScript would start Pyodide only after loading itself, its
// plugins and a database; this hands it one that has been starting all that while.
const realDatabases = Object.getOwnPropertyDescriptor(window, "indexedDB");
const PACKAGE_WRITER = "import pyscript as _pyscript";
let python;

export const version = "trinketry";

/** Call this before PyScript is imported. */
export function provide(starting) {
  python = starting;
  // PyScript reads a cache of packages from IndexedDB, and never starts where site data is blocked. We
  // install no packages, so until it asks for the interpreter it is shown an empty database.
  const store = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(window, "indexedDB", { value: { open: () => succeed(database) }, configurable: true });
}

function succeed(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}

export async function loadPyodide() {
  if (realDatabases) Object.defineProperty(window, "indexedDB", realDatabases);
  const interpreter = await python;
  // PyScript would now run a script that writes out its package as source. The library has that compiled.
  const { runPython } = interpreter;
  interpreter.runPython = (code, options) => (code.includes(PACKAGE_WRITER) ? undefined : runPython(code, options));
  return interpreter;
}

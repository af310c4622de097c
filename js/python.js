// Starts Pyodide with our library and app, in the page or in the worker.
import { withoutWasmGC } from "./wasm-gc.js";

const [LIBRARY, APP] = ["/lib/library.zip", "/lib/app.zip"];

/** `parts`, from early.js, may be a promise: Pyodide's JavaScript gets ready while they are on their way. */
export function startPython(pyodide, parts) {
  return pyodide.onIOS ? withoutWasmGC(() => load(pyodide, parts)) : load(pyodide, parts);
}

async function load({ indexURL, blanksURL, lock }, parts) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${indexURL}pyodide.mjs`),
    import(`${indexURL}pyodide.asm.mjs`),
  ]);
  const [compiled, library, app] = [0, 1, 2].map(async (index) => (await parts)[index]);
  return withCode(compiled, () =>
    loadPyodide({
      indexURL: blanksURL, // It always fetches its two large files. There they are empty.
      createPyodideModule,
      lockFileContents: { info: lock, packages: {} },
      env: { PYTHONPATH: `${APP}:${LIBRARY}`, PYTHONDONTWRITEBYTECODE: "1" },
      stderr: console.error,
      // Pyodide would keep two copies of a library of its own. These files are the very buffers.
      async fsInit(FS) {
        FS.writeFile(LIBRARY, new Uint8Array(await library), { canOwn: true });
        FS.writeFile(APP, new Uint8Array(await app), { canOwn: true });
      },
    }),
  );
}

/**
 * Pyodide has no option to be given compiled code, and hangs if its own fails to compile. So for as long as it
 * starts, the function through which it compiles answers with ours.
 */
async function withCode(compiled, start) {
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = (_, imports) => {
        const result = compiled.then(async (module) => {
          return { module, instance: await WebAssembly.instantiate(module, imports) };
        });
        result.catch(reject);
        return result;
      };
      start().then(resolve, reject);
    });
  } finally {
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

// Starts Pyodide with our library and app, in the page or in the worker.
import { withoutWasmGC } from "./wasm-gc.js";

const [LIBRARY, APP] = ["/lib/library.zip", "/lib/app.zip"];
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...Array(18).fill(0));

/** `parts`, from early.js, may be a promise: Pyodide's JavaScript gets ready while they are on their way. */
export function startPython(pyodide, parts) {
  return pyodide.onIOS ? withoutWasmGC(() => load(pyodide, parts)) : load(pyodide, parts);
}

async function load({ indexURL, lock }, parts) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${indexURL}pyodide.mjs`),
    import(`${indexURL}pyodide.asm.mjs`),
  ]);
  const [compiled, library, app] = [0, 1, 2].map(async (index) => (await parts)[index]);
  return withFiles(indexURL, compiled, () =>
    loadPyodide({
      indexURL,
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
 * Pyodide has no option to be given its two large files, and hangs if either fails. So for as long as it
 * starts, the two functions through which it asks for them answer with our code and an empty library.
 */
async function withFiles(indexURL, compiled, start) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = (url, options) =>
        String(url).startsWith(indexURL)
          ? Promise.resolve({ ok: true, arrayBuffer: async () => EMPTY_ZIP.buffer })
          : fetch(url, options);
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
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

// Starts Pyodide with our library and app, in the page or in the worker.
import { withoutWasmGC } from "./wasm-gc.js";

const [LIBRARY, APP] = ["/lib/library.zip", "/lib/app.zip"];

/** Start Pyodide. `parts`, from early.js, may be a promise, so that its scripts load while those download. */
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
      // Pyodide would keep two copies of a library of its own. With canOwn, these are not copied.
      async fsInit(FS) {
        FS.writeFile(LIBRARY, new Uint8Array(await library), { canOwn: true });
        FS.writeFile(APP, new Uint8Array(await app), { canOwn: true });
      },
    }),
  );
}

/**
 * Start Pyodide with our compiled WebAssembly, by replacing `instantiateStreaming` meanwhile. Pyodide has no
 * option for that, and hangs if its own fails to compile.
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

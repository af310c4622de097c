// Starts Pyodide with our library and app, in the page or in the worker.
const APP = "/lib/app.zip";

/** Turn the downloads into the three parts that Python is made of. They can be posted to a worker. */
export function prepareParts({ wasm, library, app }) {
  return Promise.all([compile(wasm), unpack(library), unpack(app)]);
}

/** `parts` may be a promise: Pyodide's JavaScript gets ready while they are still on their way. */
export async function startPython({ indexURL, lock }, parts) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${indexURL}pyodide.mjs`),
    import(`${indexURL}pyodide.asm.mjs`),
  ]);
  const [compiled, library, app] = [0, 1, 2].map(async (index) => (await parts)[index]);
  return withFiles(indexURL, compiled, library, () =>
    loadPyodide({
      indexURL,
      createPyodideModule,
      lockFileContents: { info: lock, packages: {} },
      env: { PYTHONPATH: APP, PYTHONDONTWRITEBYTECODE: "1" },
      stderr: console.error,
      fsInit: async (FS) => FS.writeFile(APP, await app, { canOwn: true }),
    }),
  );
}

async function compile(promised) {
  const response = await promised;
  const headers = { "Content-Type": "application/wasm" };
  // The browser caches machine code only for a response as it came, so relabel it only where the host errs.
  const labelled = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(labelled ? response : new Response(response.body, { headers }));
}

/** An archive is an uncompressed zip, gzipped whole: smaller than a zip, and inflated by native code. */
async function unpack(promised) {
  const stream = (await promised).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Pyodide has no option to be given its two large files, and hangs if either fails. So for as long as it
 * starts, the two functions through which it asks for them answer with ours.
 */
async function withFiles(indexURL, compiled, library, start) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = (url, options) =>
        String(url).startsWith(indexURL)
          ? Promise.resolve({ ok: true, arrayBuffer: async () => (await library).buffer })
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

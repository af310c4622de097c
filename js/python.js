// Starts Pyodide with our library and app, in the page or in the worker.
const APP = "/lib/app.zip";

/** `responses` holds a promised Response for each of `largeFiles`; `base` is the site's address. */
export async function startPython(release, base, responses) {
  const indexURL = new URL(`${release.pyodide}/`, base).href;
  const [compiled, library, app, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    compile(responses.wasm),
    unpack(responses.library),
    unpack(responses.app),
    import(`${indexURL}pyodide.mjs`),
    import(`${indexURL}pyodide.asm.mjs`),
  ]);
  const python = await withFiles(indexURL, compiled, library, () =>
    loadPyodide({
      indexURL,
      createPyodideModule,
      lockFileContents: { info: release.lock, packages: {} },
      env: { PYTHONPATH: APP, PYTHONDONTWRITEBYTECODE: "1" },
      stderr: console.error,
      fsInit: async (FS) => FS.writeFile(APP, app, { canOwn: true }),
    }),
  );
  // PyScript writes its package as source to the working folder. The library has it already compiled.
  python.runPython("import sys; sys.path.remove('')");
  return python;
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
 * starts, the two functions through which it asks for them answer with what is already here.
 */
async function withFiles(indexURL, module, library, start) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = (url, options) =>
        String(url).startsWith(indexURL)
          ? Promise.resolve({ ok: true, arrayBuffer: async () => library.buffer })
          : fetch(url, options);
      WebAssembly.instantiateStreaming = (_, imports) => {
        const instantiated = WebAssembly.instantiate(module, imports);
        instantiated.catch(reject);
        return instantiated.then((instance) => ({ instance, module }));
      };
      start().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

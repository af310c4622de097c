// Keeps Pyodide from WebAssembly's garbage collection on iOS, where that can crash the tab (WebKit bug 293113).
// Pyodide tries two tiny modules that use it, and does their work in JavaScript if they do not compile.
const GC_OPCODE = 0xfb;

/** Only the page can tell: an iPad says that it is a Mac, and a worker cannot ask about touch. */
export function isIOS() {
  const { userAgent, platform, maxTouchPoints } = navigator;
  return /iPad|iPhone|iPod/.test(userAgent) || (platform === "MacIntel" && maxTouchPoints > 1);
}

/** While `start` runs, those modules are refused as in a browser that lacks the feature. */
export async function withoutWasmGC(start) {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(checked(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(checked(bytes)) });
  try {
    return await start();
  } finally {
    Object.assign(WebAssembly, { compile, Module });
  }
}

/** The interpreter itself comes compiled. The other modules are only signatures, with no such byte. */
function checked(bytes) {
  if (new Uint8Array(bytes).includes(GC_OPCODE)) throw new WebAssembly.CompileError("wasm-gc is not safe here");
  return bytes;
}

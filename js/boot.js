// Starts Python at once, lets PyScript take it over, and gives it the few services that need JavaScript.
import { keepDownloads, watchDownloads } from "./download.js";
import { prepareFlights } from "./flights.js";
import { provide } from "./interpreter.js";
import { morph, preparePatches } from "./morph.js";
import { applyUpdate, checkForUpdate, goOffline } from "./offline.js";
import { startPython } from "./python.js";
import { PreparedMove } from "./taps.js";
import { createThinkers } from "./thinker.js";
import { isIOS } from "./wasm-gc.js";

const { trinketry } = window;
const { release, downloads, progress, fail } = trinketry;

function report(cause, error) {
  console.error(error);
  fail(cause);
}

function causeOf(error) {
  if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError) return "unsupported";
  return error instanceof TypeError ? "download" : "crashed"; // That is how fetch and import fail.
}

// PyScript searches every change to the page for its own tags, which costs a tap 3 to 4%. Ours is there from the start.
const pyScriptObservers = [];

async function importPyScript() {
  const Original = MutationObserver;
  window.MutationObserver = class extends Original {
    observe(target, options) {
      if (new Error().stack?.includes(release.pyscript)) pyScriptObservers.push(this);
      super.observe(target, options);
    }
  };
  return import(new URL(`${release.pyscript}/core.js`, location.href)).finally(() => (window.MutationObserver = Original));
}

async function startPyScript() {
  const { hooks } = await importPyScript();
  // PyScript would build this hook with Function(), which the Content-Security-Policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  // PyScript prints an exception from the entry point and carries on.
  hooks.main.onReady.add(({ io }) => {
    io.stderr = (error) => (error instanceof Error ? report("crashed", error) : console.error(error));
  });
}

function boot({ copies, parts }) {
  const downloaded = watchDownloads(release, copies, progress);
  const folder = (path) => new URL(`${path}/`, location.href).href;
  const pyodide = { indexURL: folder(release.pyodide), blanksURL: folder(release.blanks), lock: release.lock, onIOS: isIOS() };
  const python = startPython(pyodide, parts);
  // A damaged file also fails to compile, so a download's error is reported first.
  downloaded.then(
    () => python.catch((error) => report(causeOf(error), error)),
    (error) => report("download", error),
  );
  provide(python);
  startPyScript().catch((error) => report("download", error));

  const updates = { updateReady: false, checkForUpdate, applyUpdate };
  Object.assign(trinketry, { PreparedMove, morph, prepareFlights, preparePatches }, createThinkers(pyodide, parts), updates);

  // Caching waits until the page answers clicks, so that start-up has the processor to itself.
  new MutationObserver(async (_, observer) => {
    [observer, ...pyScriptObservers].forEach((each) => each.disconnect());
    await keepDownloads(release);
    goOffline(release);
  }).observe(document.documentElement, { attributeFilter: ["data-ready"] });
}

if (downloads) boot(downloads);
delete trinketry.downloads;

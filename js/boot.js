// Starts Python at once, lets PyScript take it over, and gives it the few services that need JavaScript.
import { downloadAll, keepDownloads } from "./download.js";
import { provide } from "./interpreter.js";
import { morph } from "./morph.js";
import { applyUpdate, checkForUpdate, goOffline, switchRelease } from "./offline.js";
import { startPython } from "./python.js";
import { createThinker } from "./thinker.js";

const { trinketry } = window;
const { release, progress, fail } = trinketry;
const root = document.documentElement;

const ready = new Promise((resolve) => {
  new MutationObserver(resolve).observe(root, { attributeFilter: ["data-ready"] });
});
// Only once the page answers clicks, so that start-up has the processor to itself.
const kept = ready.then(() => keepDownloads(release));
kept.then(() => goOffline(release));

Object.assign(trinketry, createThinker(release, kept), {
  morph,
  updateReady: false,
  checkForUpdate,
  applyUpdate,
  switchRelease,
});

function report(cause, error) {
  console.error(error);
  fail(cause);
}

async function startPyScript() {
  const { hooks } = await import(new URL(`${release.pyscript}/core.js`, location.href));
  // PyScript would build this hook with Function(), which the Content-Security-Policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  // PyScript prints an exception from the entry point and carries on.
  hooks.main.onReady.add(({ io }) => {
    io.stderr = (error) => (error instanceof Error ? report("crashed", error) : console.error(error));
  });
}

if (trinketry.canRun) {
  const downloads = downloadAll(release, progress);
  downloads.finished.catch((error) => report("download", error));
  const python = startPython(release, location.href, downloads.responses);
  python.catch(async (error) => {
    // A damaged file also fails to compile, so the downloads have the first word.
    await downloads.finished.catch(() => {});
    if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError) report("unsupported", error);
    else report(error instanceof TypeError ? "download" : "crashed", error);
  });
  provide(python);
  startPyScript().catch((error) => report("download", error));
}

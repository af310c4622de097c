// A second Python, so that the page stays live while a bot thinks. PyScript's own workers would need
// 'unsafe-eval' in the Content-Security-Policy.
import { largeFiles } from "./download.js";
import { startPython } from "./python.js";

let answer;

/** On a first visit the worker may start before the service worker does, so it looks in the cache itself. */
async function load(url) {
  const cached = await globalThis.caches?.match(url).catch(() => undefined);
  return cached ?? fetch(url);
}

async function start({ release, base }) {
  const responses = Object.entries(largeFiles(release)).map(([name, path]) => [name, load(new URL(path, base))]);
  const python = await startPython(release, base, Object.fromEntries(responses));
  answer = python.pyimport("trinketry.browser.thinker").answer;
}

onmessage = async ({ data, ports: [port] }) => {
  try {
    port.postMessage({ answer: data.release ? await start(data) : answer(data.request) });
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
  port.close();
};

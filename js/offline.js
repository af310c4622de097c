// The page's end of the service worker: says when all is cached, and when a new release is ready.
const CHECK_EVERY_MS = 60 * 60 * 1000;

export async function goOffline(release) {
  let registration;
  try {
    registration = await navigator.serviceWorker.register("sw.js");
  } catch (error) {
    console.warn("Trinketry cannot be kept for offline play:", error);
    addEventListener("online", () => goOffline(release), { once: true });
    return;
  }
  if (!registration) return; // Test tools that block service workers answer with nothing.
  const review = () => reviewWorkers(registration, release.version);
  const watch = () => registration.installing?.addEventListener("statechange", review);
  registration.addEventListener("updatefound", watch);
  navigator.serviceWorker.addEventListener("controllerchange", review);
  watch();
  review();

  // A browser looks for a release only on navigation, and this page can stay open for days. A first
  // install that failed leaves no registration to update, so that one starts afresh.
  const again = () => {
    if (registration.active || registration.installing) return checkForUpdate();
    removeEventListener("online", again);
    clearInterval(timer);
    goOffline(release);
  };
  const timer = setInterval(again, CHECK_EVERY_MS);
  addEventListener("online", again);
}

async function reviewWorkers({ active, waiting }, version) {
  if (!active) return;
  if (waiting) {
    // After a forced reload the page is ahead of the active worker, and there is nothing to offer.
    if ((await ask(waiting, "version")) === version) waiting.postMessage("activate");
    else offerUpdate();
  }
  if ((await ask(active, "version")) !== version) {
    // Another tab has switched releases, unless this page was loaded without the worker.
    if (navigator.serviceWorker.controller) offerUpdate();
  } else if (await ask(active, "settle")) {
    document.documentElement.setAttribute("data-offline-ready", "");
  }
}

function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

function offerUpdate() {
  if (window.trinketry.updateReady) return;
  window.trinketry.updateReady = true;
  dispatchEvent(new Event("trinketry-update"));
}

async function currentRegistration() {
  try {
    return await navigator.serviceWorker.getRegistration();
  } catch {
    return undefined; // Blocked, or not a secure context.
  }
}

/** Look for a release now. Being offline is no error. */
export async function checkForUpdate() {
  await (await currentRegistration())?.update().catch(() => {});
}

/** Make the waiting release, if any, the one that the next load gets. */
async function switchRelease() {
  const waiting = (await currentRegistration())?.waiting;
  if (!waiting) return;
  await new Promise((resolve) => {
    waiting.addEventListener("statechange", resolve);
    waiting.postMessage("activate");
  });
}

export async function applyUpdate() {
  await switchRelease();
  location.reload();
}

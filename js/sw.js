// The service worker. The build puts `RELEASE` above this text: a version, and the hash of every file.
//
// A file under assets/ has its hash in its name, so releases share one cache and cannot mix: an unchanged
// file is never fetched again, and a tab on an older release still finds its own. The few files with fixed
// names are stored under the release's version.
const HOME = new URL(".", location.href);
const CACHE = `trinketry:${HOME.pathname}`;
const PAGE = "";
const PATHS = [PAGE, ...Object.keys(RELEASE.files)];

const isHashed = (path) => path.startsWith("assets/");
const keyOf = (path) => HOME.href + path + (isHashed(path) ? "" : `?${RELEASE.version}`);

/** Fetch a file of this release, or throw: an error page or half a file must never be stored. */
async function download(path) {
  const url = HOME.href + path;
  if (path === PAGE) {
    // Some hosts add to HTML, so the page is known by its version and its end, not by a hash.
    const response = await fetch(url, { cache: "no-cache" });
    const html = await response.clone().text();
    if (response.ok && html.includes(RELEASE.version) && html.includes("</html>")) return response;
    throw new Error("the page belongs to another release");
  }
  const { integrity } = RELEASE.files[path];
  return fetch(url, { integrity, cache: "force-cache" }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

async function cacheMissingFiles() {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const missing = PATHS.filter((path) => !present.has(keyOf(path)));
  await Promise.all(missing.map(async (path) => cache.put(keyOf(path), await download(path))));
}

/** Drop the files of other releases, unless a tab may be running one or one is on its way in. */
async function dropOldFiles() {
  const cache = await caches.open(CACHE);
  const keys = await cache.keys();
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const ours = tabs.filter(({ url }) => url.startsWith(HOME.href));
  if (ours.length > 1 || registration.installing || registration.waiting) return;
  const wanted = new Set(PATHS.map(keyOf));
  await Promise.all(keys.filter(({ url }) => !wanted.has(url)).map((key) => cache.delete(key)));
}

/**
 * Take over the open pages and complete the cache. True if the page that asked can now work offline.
 * The claim is here and not on activation: Firefox would fail the next load of a page that left meanwhile.
 */
async function settle() {
  try {
    await Promise.all([clients.claim(), cacheMissingFiles()]);
    await dropOldFiles();
    return true;
  } catch {
    return false;
  }
}

async function respond(path, event) {
  const cached = await caches.match(keyOf(path), { cacheName: CACHE, ignoreVary: true });
  if (cached) return cached;
  if (path === PAGE || !PATHS.includes(path)) return fetch(event.request);
  try {
    return await download(path);
  } catch (error) {
    event.waitUntil(switchToNextRelease());
    throw error;
  }
}

/**
 * A file is gone from the cache, and the host no longer has it. The page may be too broken to offer an
 * update, so the next release, if there is one, takes over as soon as it is whole.
 */
async function switchToNextRelease() {
  await registration.update().catch(() => {});
  (registration.installing ?? registration.waiting)?.postMessage("activate");
}

addEventListener("install", (event) => event.waitUntil(cacheMissingFiles()));

addEventListener("message", (event) => {
  const [port] = event.ports;
  if (event.data === "activate") skipWaiting();
  if (event.data === "version") port.postMessage(RELEASE.version);
  if (event.data === "settle") event.waitUntil(settle().then((whole) => port.postMessage(whole)));
});

addEventListener("fetch", (event) => {
  // The query is ignored, because chat apps add their own to a link.
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || !(origin + pathname).startsWith(HOME.href)) return;
  const path = pathname.slice(HOME.pathname.length).replace(/^index\.html$/, PAGE);
  // Mail scanners turn a link's # into %23. On a first visit, 404.html mends that.
  const [, fragment] = path.match(/^(?:index\.html)?%23(.*)/) ?? [];
  if (fragment !== undefined) event.respondWith(Response.redirect(`${HOME.href}#${fragment.replace(/%2F/gi, "/")}`));
  else if (isHashed(path) || PATHS.includes(path)) event.respondWith(respond(path, event));
});

// Only a phone's notifications come this way. Each one's tag is the address of the game that waits.
addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(HOME.href + event.notification.tag));
});

async function show(address) {
  const [tab] = await clients.matchAll({ type: "window" });
  return tab ? (await tab.focus()).navigate(address) : clients.openWindow(address);
}

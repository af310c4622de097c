// The script of 404.html, which the build puts inside that page.

/** The site may be under any sub-path: it is the nearest folder above that has a manifest. */
async function linkHome() {
  const parts = location.pathname.split("/");
  for (let depth = parts.length - 1; depth > 0; depth--) {
    const folder = `${location.origin}${parts.slice(0, depth).join("/")}/`;
    if ((await fetch(`${folder}manifest.webmanifest`, { method: "HEAD" })).ok) {
      Object.assign(document.getElementById("home"), { href: folder, hidden: false });
      return;
    }
  }
}

// Mail scanners turn a link's # into %23. Where there is a service worker, sw.js mends that instead.
if (location.pathname.includes("%23")) {
  const [, page, fragment] = location.pathname.match(/(.*?)%23(.*)/);
  location.replace(`${location.origin}${page}#${fragment.replace(/%2F/gi, "/")}`);
} else {
  addEventListener("DOMContentLoaded", linkHome);
}

// Counts the bytes of the large files as they come, and keeps them so that nobody fetches them again.
const downloaded = new Map();

/** Resolves once all are here, and rejects if one breaks off or is some other file. */
export async function watchDownloads(release, copies, onProgress) {
  const paths = Object.keys(copies);
  const total = paths.reduce((sum, path) => sum + release.files[path].size, 0);
  let received = 0;
  const count = (bytes) => onProgress((received += bytes) / total);
  const reads = paths.map(async (path) => {
    const chunks = await read(await copies[path], count);
    const size = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    if (size !== release.files[path].size) throw new Error(`${path} is not the file that was published`);
    downloaded.set(path, chunks); // Joining them now would hold up the start.
  });
  await Promise.all(reads);
  onProgress(1);
}

async function read(response, count) {
  const reader = response.body.getReader();
  const chunks = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    count(part.value.length);
  }
  return chunks;
}

/** Put the downloads in the service worker's cache. The HTTP cache often declines files of this size. */
export async function keepDownloads(release) {
  try {
    const cache = await caches.open(`trinketry:${new URL(".", location.href).pathname}`);
    for (const [path, chunks] of downloaded) {
      const blob = new Blob(chunks);
      const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
      if (`sha256-${btoa(String.fromCharCode(...digest))}` !== release.files[path].integrity) continue;
      const type = path.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
      await cache.put(path, new Response(blob, { headers: { "Content-Type": type } }));
    }
  } catch (error) {
    console.warn("Trinketry cannot be kept for offline play:", error);
  }
  downloaded.clear();
}

// Keeps one whole build in the cache, so that the app works offline. A new build takes over once no tab uses the old.

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: { version: string; files: string[] };

const prefix = `tenpai ${self.registration.scope} `;
const cacheName = prefix + BUILD.version;

self.addEventListener("install", (event) => {
  // Only an asset's name holds its hash, so the browser's own copy of another file may be stale.
  const requests = BUILD.files.map(
    (file) => new Request(file, { cache: file.startsWith("assets/") ? "default" : "reload" }),
  );
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
});

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
}
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const cached = caches.match(address, { cacheName, ignoreSearch: true, ignoreVary: true });
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});

export type {};

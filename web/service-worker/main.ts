// Keeps one whole release of the site, so that it works with no network and never mixes two.
declare const self: ServiceWorkerGlobalScope & {
  /** Put in front of this script by `magnate site`. */
  release: { version: string; files: string[] };
};

const { scope } = self.registration;
// Other sites may share the origin.
const FAMILY = `magnate ${scope} `;
const CACHE = FAMILY + self.release.version;

async function keep(cache: Cache, file: string): Promise<void> {
  // A name in assets/ holds a hash of the file, so a copy from an earlier release will do.
  const isHashed = file.startsWith("assets/");
  const kept = isHashed ? await caches.match(file) : undefined;
  const response = kept ?? (await fetch(file, { cache: isHashed ? "default" : "reload" }));
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // Some hosts redirect index.html, and a browser refuses to open a redirected answer.
  await cache.put(file, response.redirected ? new Response(response.body, response) : response);
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(self.release.files.map((file) => keep(cache, file)));
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const isFront = new URL(request.url).pathname === new URL(scope).pathname;
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(isFront ? "index.html" : request, options)) ?? fetch(request);
}

async function takeOver(asker: MessagePort | undefined): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => url.startsWith(scope)).length <= 1;
  asker?.postMessage(isAlone);
  if (isAlone) await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(takeOver(event.ports[0])));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

export {};

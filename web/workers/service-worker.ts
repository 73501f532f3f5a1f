/**
 * Keeps one whole build for offline play. A new build takes over only when the last tab of the old
 * one has closed, since that tab may yet ask for the old build's scripts.
 */
declare const self: ServiceWorkerGlobalScope;
/** Both are filled in by the build. */
declare const BUILD_ID: string;
declare const FILES: string[];

/** The scope keeps apart two copies of the game on one host. */
const PREFIX = `demine ${self.registration.scope} `;
const CACHE = PREFIX + BUILD_ID;
/** After this long, a cached file is better than a slow network. */
const PATIENCE_MS = 2500;

const urlOf = (file: string): string => new URL(file, self.registration.scope).href;
const URLS = new Set(FILES.map(urlOf));
const isHashed = (url: string): boolean => url.startsWith(urlOf('assets/'));

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const fresh = (url: string): Request =>
    new Request(url, { cache: isHashed(url) ? 'default' : 'no-cache' });
  await cache.addAll([...URLS].map(fresh));
}

async function activate(): Promise<void> {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** A hashed file never changes. The rest come from the network while there is one. */
async function respond(request: Request, url: string): Promise<Response> {
  const cached = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  if (!cached) return fetch(request);
  if (isHashed(url)) return cached;

  const fresh = fetch(request).then(
    (response) => (response.status >= 500 ? cached : response),
    () => cached,
  );
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, cached));
  return Promise.race([fresh, late]);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/index\.html$/, '/');
  if (event.request.method === 'GET' && URLS.has(url))
    event.respondWith(respond(event.request, url));
});

export {};

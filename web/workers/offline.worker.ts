// The service worker. Each release has a cache of its own, and names every asset by a folder
// that holds the release's hash, so a page never mixes the files of two releases.

declare const self: ServiceWorkerGlobalScope;
/** Put in front of this script by the site build. `files` gives the start of each one's SHA-256. */
declare const RELEASE: { hash: string; files: Record<string, string> };

const scope = self.registration.scope;
// Several copies of the site may share an origin under different paths.
const prefix = `winnable ${scope} `;
const current = prefix + RELEASE.hash;

async function install(): Promise<void> {
  const cache = await caches.open(current);
  // Pages keep their names from release to release, so the HTTP cache may hold an old one.
  const fresh = (file: string): RequestCache =>
    file.includes(RELEASE.hash) ? "default" : "reload";
  const files = Object.keys(RELEASE.files);
  await cache.addAll(files.map((file) => new Request(file, { cache: fresh(file) })));
  const index = await (await cache.match(scope))?.text();
  if (!index?.includes(RELEASE.hash)) {
    await caches.delete(current);
    throw new Error("the host is part-way through publishing a release");
  }
  await self.skipWaiting();
}

/** Drops old releases once no other tab is open, since that tab may still be running one. */
async function dropOldReleases(opened: string): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.some((tab) => tab.id !== opened && tab.url.startsWith(scope))) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  // Caches are listed oldest first, and a later one belongs to a release that is installing.
  const old = names.slice(0, Math.max(0, names.indexOf(current)));
  await Promise.all(old.map((name) => caches.delete(name)));
}

async function matches(response: Response | undefined, digest: string): Promise<boolean> {
  try {
    const bytes = await response?.clone().arrayBuffer();
    const found = bytes ? new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)) : [];
    return btoa(String.fromCharCode(...found)).startsWith(digest);
  } catch {
    return false;
  }
}

/** Returns a copy of one of this release's files, fetching it again if the cached one is wrong. */
async function checked(path: string, query: string, digest: string): Promise<Response | undefined> {
  const cache = await caches.open(current);
  const cached = await cache.match(path);
  if (await matches(cached, digest)) return cached;
  const fetched = await fetch(path, { cache: "reload" }).catch(() => undefined);
  if (fetched?.ok) {
    // A host may alter what it serves, or have moved on to another release.
    if (await matches(fetched, digest)) await cache.put(path, fetched.clone()).catch(() => {});
    return fetched;
  }
  if (!path.endsWith("/") || (await cached?.clone().text())?.includes("</html>")) return cached;
  if (path === scope) return cache.match("rescue.html");
  // It is a game's own page, and the front page may be whole.
  const game = path.slice(scope.length, -1);
  return Response.redirect(`${scope}?game=${game}${query.replace("?", "&")}`);
}

async function respond(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const path = url.origin + url.pathname.replace(/index\.html$/, "");
  const digest = RELEASE.files[path.slice(scope.length) || "./"];
  const found = await (digest ? checked(path, url.search, digest) : caches.match(path));
  // Some hosts redirect `page.html` to `page`, and a browser will not open a page stored that way.
  if (found?.redirected) return new Response(found.body, found);
  return found ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => {
  // A page says which release it runs once it has loaded.
  if (event.data === RELEASE.hash && event.source instanceof Client) {
    event.waitUntil(dropOldReleases(event.source.id));
  }
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope)) {
    event.respondWith(respond(request));
  }
});

export {};

// Keeps one version of the site in one cache, and answers from it.
//
// Versions cannot mix: a version is installed only if every file matches its hash, and
// whatever a page loads has a hash in its name.
import { asWasm, unpacked } from "./unpack.ts";

declare const self: ServiceWorkerGlobalScope;

/** Put before this script by the build: see internal/site/offline.go. Paths are from the site's root. */
declare const SITE: {
  version: string;
  preview: boolean;
  hashed: string;
  precache: Download[][];
  onVisit: string[];
};

interface Download {
  path: string;
  integrity?: string;
  /** What a page ends with. It stands in for integrity, as some hosts rewrite HTML. */
  stamp?: string;
  /** For the player: the path to keep it under, unpacked, which spares every later visit that work. */
  unpackTo?: string;
}

const root = new URL("./", self.location.href).href;
// Sites that share an origin share its caches. The space keeps "/a/" from claiming "/a/b/".
const cachePrefix = `spinneret ${root} `;
const cacheName = cachePrefix + SITE.version;
/** Where the cache lists the tabs that were open when this version took over. */
const oldTabsKey = ".old-tabs";

const precached = new Set(SITE.precache.flat().map(({ path }) => path));
const keptOnVisit = new Set(SITE.onVisit);

self.addEventListener("install", (event) => {
  event.waitUntil(precache());
  if (SITE.preview) void self.skipWaiting();
});

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(self.skipWaiting());
  if (event.data === "tidy") event.waitUntil(tidy());
});

self.addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" ? pathOf(event.request.url) : undefined;
  if (path === undefined) return;
  if (path.startsWith(SITE.hashed)) {
    event.respondWith(findInAnyVersion(path).then((kept) => kept ?? fetchAndKeep(event, path)));
  } else if (precached.has(path) && !SITE.preview) {
    event.respondWith(find(path).then((kept) => kept ?? fetch(event.request)));
  } else if (isOurs(path)) {
    event.respondWith(fetchAndKeep(event, path).catch(async () => (await find(path)) ?? Response.error()));
  } else if (isOurs(`${path}/`)) {
    event.respondWith(Response.redirect(urlOf(`${path}/`) + new URL(event.request.url).search));
  }
  // Anything else may be another site's, further down the path.
});

function isOurs(path: string): boolean {
  return precached.has(path) || keptOnVisit.has(path);
}

/** The path that a URL stands for, whatever its query, or undefined if it is outside the site. */
function pathOf(url: string): string | undefined {
  if (!url.startsWith(root)) return undefined;
  try {
    const path = decodeURIComponent(url.slice(root.length).replace(/[?#].*/, ""));
    return path.replace(/(^|\/)index\.html$/, "$1");
  } catch {
    return undefined;
  }
}

function urlOf(path: string): string {
  return root + path.split("/").map(encodeURIComponent).join("/");
}

function find(path: string, name = cacheName): Promise<Response | undefined> {
  return caches.match(urlOf(path), { cacheName: name });
}

/** A tab that was opened before an update still asks for the files of its own version. */
async function findInAnyVersion(path: string): Promise<Response | undefined> {
  let kept = await find(path);
  for (const name of kept ? [] : await otherVersions()) kept ??= await find(path, name);
  return kept;
}

async function otherVersions(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
}

async function keep(path: string, response: Response): Promise<void> {
  // Wrapped anew, because a response that was redirected may not answer a navigation.
  const copy = new Response(await response.blob(), { headers: response.headers });
  for (const header of ["Vary", "Content-Encoding", "Content-Length"]) copy.headers.delete(header);
  await (await caches.open(cacheName)).put(urlOf(path), copy);
}

async function fetchAndKeep(event: FetchEvent, path: string): Promise<Response> {
  const response = await fetch(event.request);
  if (response.status === 200) event.waitUntil(keep(path, response.clone()));
  return response;
}

/** Keeps nothing until everything has arrived, so that a half-uploaded site leaves no trace. */
async function precache(): Promise<void> {
  const arrived = await Promise.all(SITE.precache.map(downloadAny));
  await Promise.all(arrived.map(([path, response]) => keep(path, response)));
}

async function downloadAny(choices: Download[]): Promise<[string, Response]> {
  for (const { path, integrity, stamp, unpackTo } of choices) {
    // The page has only just fetched the largest hashed files, so look in the browser's cache first.
    const modes: RequestCache[] = path.startsWith(SITE.hashed) ? ["force-cache", "reload"] : ["reload"];
    for (const cache of modes) {
      const response = await fetch(urlOf(path), { integrity, cache }).catch(() => undefined);
      if (!response?.ok || (stamp && !(await response.clone().text()).includes(stamp))) continue;
      if (!unpackTo || !response.body) return [path, response];
      const code = await unpacked(response.body).catch(() => undefined); // not every browser can
      if (code) return [unpackTo, asWasm(code)];
    }
  }
  throw new Error(`/${choices[0]?.path} is missing, or is not of version ${SITE.version}`);
}

async function takeOver(): Promise<void> {
  await keep(oldTabsKey, new Response(JSON.stringify(await openTabs())));
  await self.clients.claim();
  await removeOldVersions();
}

async function openTabs(): Promise<string[]> {
  return (await self.clients.matchAll()).map(({ id }) => id);
}

async function tidy(): Promise<void> {
  await removeOldVersions();
  // Careless neighbours on an origin delete every cache but their own.
  if (!(await find(""))) await precache();
}

async function removeOldVersions(): Promise<void> {
  const others = await otherVersions();
  // A page may ask before they have been listed, and then any tab may be an old one.
  const oldTabs: string[] | undefined = await (await find(oldTabsKey))?.json();
  const stillOpen = (await openTabs()).some((id) => oldTabs?.includes(id) ?? true);
  // While a newer version is on its way, one of the other caches is its.
  if (stillOpen || self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

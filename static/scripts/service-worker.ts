// Keeps one version of the site in one cache, in the visitor's languages, and answers from it:
// for the player always, and for the guide when the host does not.
//
// Versions cannot mix: a version is installed only if its files match their hashes, and
// whatever a page loads has a hash in its name.
import { answer } from "./service-worker/answer.ts";
import { keepListed, keepUsed } from "./service-worker/download.ts";
import { hasMoved } from "./service-worker/host.ts";
import { isHashed, isOurs, languageOf, languages, onUse, pathOf, preview } from "./service-worker/site.ts";
import { find, keep, keptPaths, otherVersions } from "./service-worker/store.ts";

declare const self: ServiceWorkerGlobalScope;

/** Where the cache lists the tabs that were open when this version took over. */
const oldTabsKey = ".old-tabs";

self.addEventListener("install", (event) => {
  event.waitUntil(install());
  if (preview) void self.skipWaiting();
});

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

// The pages of an earlier version send these too, so a message keeps its meaning.
self.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(self.skipWaiting());
  if (event.data === "tidy") event.waitUntil(removeOldVersions());
  if (event.data === "moved?")
    event.waitUntil(hasMoved().then((moved) => moved && event.source?.postMessage("moved")));
  if (event.data?.keep)
    event.waitUntil(keepPage(event.data.keep).then(() => event.source?.postMessage("kept")));
});

self.addEventListener("fetch", (event) => {
  const response = answer(event.request, (work) => event.waitUntil(work));
  if (response) event.respondWith(response);
});

/** Downloads the languages that are open, and the languages and networks that earlier versions kept. */
async function install(): Promise<void> {
  const earlier = (await Promise.all((await otherVersions()).map((name) => keptPaths(name)))).flat();
  const open = (await self.clients.matchAll({ includeUncontrolled: true })).flatMap(
    ({ url }) => pathOf(url) ?? [],
  );
  const wanted = [...open.filter(isOurs).map(languageOf), ...earlier.filter((path) => languages.has(path))];
  const used = new Set(earlier.map(withoutHash));
  await keepListed([
    ...wanted.flatMap((prefix) => languages.get(prefix) ?? []),
    ...onUse.filter((path) => used.has(withoutHash(path))),
  ]);
}

function withoutHash(path: string): string {
  return path.replace(/-[0-9a-f]{10}\./, ".");
}

let lastDownload: Promise<unknown> = Promise.resolve();

/**
 * Keeps a page's language, the page and the files that it uses. Every page asks, since
 * careless neighbours on an origin delete every cache but their own.
 */
async function keepPage({ page, used }: { page: string; used: string[] }): Promise<void> {
  const language = languages.get(languageOf(pathOf(page) ?? "")) ?? [];
  const paths = [page, ...used]
    .flatMap((url) => pathOf(url) ?? [])
    .filter((path) => isHashed(path) || isOurs(path));
  // One at a time, so that two tabs do not fetch the same files.
  const download = lastDownload.then(() =>
    keepListed(language).finally(() => Promise.all(paths.map(keepUsed))),
  );
  lastDownload = download.catch(() => {});
  await download;
}

async function takeOver(): Promise<void> {
  await keep(oldTabsKey, new Response(JSON.stringify(await openTabs())));
  await self.clients.claim();
  await removeOldVersions();
}

async function openTabs(): Promise<string[]> {
  return (await self.clients.matchAll()).map(({ id }) => id);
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

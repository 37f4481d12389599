// The caches: one for each version of the site.
import { files, isHashed, pathOf, root, urlOf, version } from "./site.ts";

// Sites that share an origin share its caches. The space keeps "/a/" from claiming "/a/b/".
const cachePrefix = `spinneret ${root} `;
const cacheName = cachePrefix + version;

export function find(path: string, name = cacheName): Promise<Response | undefined> {
  return caches.match(urlOf(path), { cacheName: name });
}

/** A tab from before an update still asks for its own version's files, and a page from the host for the next one's. */
export async function findInAnyVersion(path: string): Promise<Response | undefined> {
  let kept = await find(path);
  for (const name of kept ? [] : (await otherVersions()).reverse()) kept ??= await find(path, name);
  return kept;
}

/** A version that is waiting to take over is whole, and has later news than this one. */
export async function findNewest(path: string): Promise<Response | undefined> {
  let kept: Response | undefined;
  for (const name of (await allVersions()).reverse()) kept ??= await find(path, name);
  return kept;
}

/** Oldest first. */
async function allVersions(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

export async function otherVersions(): Promise<string[]> {
  return (await allVersions()).filter((name) => name !== cacheName);
}

export async function keptPaths(name = cacheName): Promise<string[]> {
  if (!(await caches.has(name))) return []; // opening it would make it
  return (await (await caches.open(name)).keys()).flatMap(({ url }) => pathOf(url) ?? []);
}

export async function keep(path: string, response: Response): Promise<void> {
  const body = await response.blob();
  const headers = new Headers(response.headers);
  for (const header of ["Vary", "Content-Encoding"]) headers.delete(header);
  headers.set("Content-Length", String(body.size));
  if (files.get(path)?.stamp || (isHashed(path) && path.endsWith(".js"))) dropHostsPolicy(headers);
  // Wrapped anew, because a response that was redirected may not answer a navigation.
  await (await caches.open(cacheName)).put(urlOf(path), new Response(body, { headers }));
}

/**
 * A wrong policy would outlive its correction here. Each page carries its own, which
 * says all but who may frame it.
 */
function dropHostsPolicy(headers: Headers): void {
  const name = "Content-Security-Policy";
  const framers = headers.get(name)?.match(/frame-ancestors[^;,]*/gi);
  if (framers) headers.set(name, framers.join(", "));
  else headers.delete(name);
}

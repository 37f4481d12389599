// Fills the cache from the host.
import { asWasm, unpacked } from "../unpack.ts";
import { type Download, files, isHashed, urlOf, version } from "./site.ts";
import { find, findInAnyVersion, keep, keptPaths } from "./store.ts";

/**
 * Downloads those of the listed files that are not kept yet. It keeps nothing until all
 * have arrived, so that a half-uploaded site leaves no trace.
 */
export async function keepListed(paths: string[]): Promise<void> {
  const kept = new Set(await keptPaths());
  const missing = [...new Set(paths)].filter((path) => !kept.has(path));
  const arrived = await Promise.all(missing.map(async (path) => [path, await download(path)] as const));
  await Promise.all(arrived.map(([path, response]) => response && keep(path, response)));
}

/** Keeps, if it can, a file that a page has used. */
export async function keepUsed(path: string): Promise<void> {
  if (await find(path)) return;
  const older = isHashed(path) ? await findInAnyVersion(path) : undefined;
  const response = older ?? (await fetchChecked(path, files.get(path) ?? {}));
  if (response) await keep(path, response);
}

async function download(path: string): Promise<Response | undefined> {
  const file = files.get(path) ?? {};
  const response = (await fetchPacked(file)) ?? (await fetchChecked(path, file));
  if (!response && !file.optional) throw new Error(`/${path} is missing, or is not of version ${version}`);
  return file.packed && response?.body ? asWasm(response.body) : response;
}

async function fetchPacked({ packed }: Download): Promise<Response | undefined> {
  const body = packed && (await fetchChecked(packed.path, packed))?.body;
  const code = body && (await unpacked(body).catch(() => undefined)); // not every browser can
  return code ? new Response(code) : undefined;
}

async function fetchChecked(path: string, { integrity, stamp }: Download): Promise<Response | undefined> {
  // The page has only just fetched the largest hashed files, so look in the browser's cache first.
  const modes: RequestCache[] = isHashed(path) ? ["force-cache", "reload"] : ["reload"];
  for (const cache of modes) {
    try {
      const response = await fetch(urlOf(path), { integrity, cache });
      // The stamp alone decides, since some hosts send the 404 page with that status even by its name.
      if (stamp ? (await response.clone().text()).includes(stamp) : response.ok)
        return await buffered(response);
    } catch {
      // Offline, cut short, or of another version.
    }
  }
  return undefined;
}

/** A body that is left unread holds its connection, and a host has only a few. */
async function buffered(response: Response): Promise<Response> {
  return new Response(await response.blob(), { headers: response.headers });
}

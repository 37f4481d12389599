// Answers a page's requests, from the cache or from the host.
import { keepUsed } from "./download.ts";
import { fetchFresh, ifPrompt } from "./host.ts";
import {
  isChecked,
  isHashed,
  isOurs,
  languageOf,
  languages,
  notFoundPage,
  pathOf,
  player,
  preview,
  urlOf,
} from "./site.ts";
import { find, findInAnyVersion, findNewest, keep } from "./store.ts";

/** Lets work go on after the answer has been given. */
type Later = (work: Promise<unknown>) => void;

/** Returns nothing for a request that is best left to the browser. */
export function answer(request: Request, later: Later): Promise<Response> | undefined {
  const path = request.method === "GET" ? pathOf(request.url) : undefined;
  if (path === undefined) return undefined;
  // Where a redirect leads is hidden from scripts, so a visitor who asks is handed the host's own.
  if (request.mode === "navigate" && new URL(request.url).search === "?new-address")
    return fetch(urlOf(path), { redirect: "manual", cache: "no-store" }).catch(() =>
      redirect(request, path, ""),
    );
  if (isHashed(path) || isOurs(path)) return answerOurs(request, path, later);
  if (isOurs(`${path}/`)) return Promise.resolve(redirect(request, `${path}/`));
  // Anything else may be another site's, further down the path, so the host is always asked.
  const mayBeAPage = request.mode === "navigate" && /(^|\/)[^./]*$|\.html?$/.test(path);
  return mayBeAPage ? fetch(request).catch(() => answerOffline(request, path)) : undefined;
}

async function answerOurs(request: Request, path: string, later: Later): Promise<Response> {
  const current = await findCurrent(request, path);
  if (current) return partOf(current, request);
  const fresh = askHost(request, path, later);
  later(fresh.catch(() => {})); // too late for this visit, it may still be kept for the next
  // The preview may be slow because it is building.
  const kept = preview ? undefined : await findNewest(path);
  if (kept) return (await ifPrompt(fresh)) ?? partOf(kept, request);
  return fresh.catch(() => answerOffline(request, path));
}

async function askHost(request: Request, path: string, later: Later): Promise<Response> {
  const response = await (isHashed(path) ? fetch(request) : fetchFresh(request));
  const willDo = response.status === 200 && (!isChecked(path) || (preview && !isHashed(path)));
  if (response.ok) later(willDo ? keep(path, response.clone()) : keepUsed(path));
  return response;
}

/** The kept copy, if the host is not to be asked. */
async function findCurrent(request: Request, path: string): Promise<Response | undefined> {
  if (isHashed(path)) return findInAnyVersion(path);
  // Only the host knows who may frame the site today.
  return player.includes(path) && !preview && request.destination !== "iframe" ? find(path) : undefined;
}

async function answerOffline(request: Request, path: string): Promise<Response> {
  // Some hosts take ".html" off an address.
  const kept = (await findInAnyVersion(path)) ?? (await findInAnyVersion(`${path}.html`));
  if (kept) return partOf(kept, request);
  if (request.mode !== "navigate") return Response.error();
  // A page that exists but is not kept gets the browser's own word that it is offline.
  return (await (isOurs(path) ? inAKeptLanguage(request, path) : notFound(path))) ?? Response.error();
}

async function inAKeptLanguage(request: Request, path: string): Promise<Response | undefined> {
  const withinLanguage = path.slice(languageOf(path).length);
  for (const prefix of languages.keys()) {
    // The mark keeps the page from sending the visitor straight back to the language that they chose.
    if (await findInAnyVersion(prefix + withinLanguage))
      return redirect(request, prefix + withinLanguage, "?offline");
  }
  return undefined;
}

async function notFound(path: string): Promise<Response | undefined> {
  for (const prefix of [languageOf(path), ...languages.keys()]) {
    const page = await findInAnyVersion(prefix + notFoundPage);
    if (page) return new Response(page.body, { status: 404, headers: page.headers });
  }
  return undefined;
}

function redirect(request: Request, path: string, query?: string): Response {
  const { search, hash } = new URL(request.url);
  return Response.redirect(urlOf(path) + (query ?? search) + hash);
}

/** Sound and video ask for ranges, and without them cannot seek or know their length. */
async function partOf(whole: Response, request: Request): Promise<Response> {
  const [, from, to] = request.headers.get("Range")?.match(/^bytes=(\d*)-(\d*)$/) ?? [];
  if (!from && !to) return whole;
  const body = await whole.blob();
  const start = from ? Number(from) : Math.max(0, body.size - Number(to));
  const end = from && to ? Math.min(Number(to) + 1, body.size) : body.size;
  if (start >= end)
    return new Response(null, { status: 416, headers: { "Content-Range": `bytes */${body.size}` } });
  const headers = new Headers(whole.headers);
  headers.set("Accept-Ranges", "bytes");
  headers.set("Content-Range", `bytes ${start}-${end - 1}/${body.size}`);
  headers.set("Content-Length", String(end - start));
  return new Response(body.slice(start, end), { status: 206, headers });
}

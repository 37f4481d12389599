// What the site is made of. Paths are from its root, and not escaped.

/** Put before the service worker by the build: see internal/site/offline.go. */
declare const SITE: {
  version: string;
  preview: boolean;
  hashed: string;
  files: Record<string, Download>;
  /** What the first visit in each language fetches, by the prefix of its paths. */
  languages: Record<string, string[]>;
  /** The pages and manifests of the player, which change only with the version. */
  player: string[];
  onUse?: string[];
  onVisit?: string[];
};

export interface Download {
  integrity?: string;
  /** What a page ends with. It stands in for integrity, as some hosts rewrite HTML. */
  stamp?: string;
  optional?: boolean;
  /** A gzipped copy. It is kept unpacked, which spares every later visit that work. */
  packed?: { path: string; integrity: string };
}

export const { version, preview, player, onUse = [] } = SITE;
export const root = new URL("./", location.href).href;
export const files = new Map(Object.entries(SITE.files));
export const languages = new Map(Object.entries(SITE.languages));
export const notFoundPage = "404.html";

const onVisit = new Set(SITE.onVisit);

export function isHashed(path: string): boolean {
  return path.startsWith(SITE.hashed);
}

export function isOurs(path: string): boolean {
  return files.has(path) || onVisit.has(path);
}

/** Whether the file is kept only if it is known to be of this version. */
export function isChecked(path: string): boolean {
  const file = files.get(path);
  return Boolean(file?.integrity ?? file?.stamp);
}

/** The prefix of the language that a path is in. The main language's is empty. */
export function languageOf(path: string): string {
  const folder = path.slice(0, path.indexOf("/") + 1);
  return languages.has(folder) ? folder : "";
}

/** The path that a URL stands for, whatever its query, or undefined if it is outside the site. */
export function pathOf(url: string): string | undefined {
  if (!url.startsWith(root)) return undefined;
  try {
    const path = decodeURIComponent(url.slice(root.length).replace(/[?#].*/, ""));
    return path.replace(/(^|\/)index\.html$/, "$1");
  } catch {
    return undefined;
  }
}

export function urlOf(path: string): string {
  return root + path.split("/").map(encodeURIComponent).join("/");
}

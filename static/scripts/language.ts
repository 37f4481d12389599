// Remembers the language that a visitor chooses, and offers one on a first visit.
import { browserLocales, localeOf } from "./locale.ts";
import { scope } from "./player/local.ts";

const key = `${scope}:language`;
const page = document.documentElement;
const offers = document.querySelector<HTMLTemplateElement>("template[data-language-offers]");
const current = offers?.dataset.current ?? "";
const others = [...(offers?.content.querySelectorAll<HTMLAnchorElement>("a[data-language]") ?? [])];

function chosen(): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function choose(code: string): void {
  try {
    localStorage.setItem(key, code);
  } catch {
    // Without storage the links still work, and the offer comes again.
  }
}

/** The same place in another language. The fragment holds the section, or the game. */
function addressOf(link: HTMLAnchorElement): string {
  const address = new URL(link.getAttribute("href") ?? "", location.href);
  address.search = location.search;
  address.searchParams.delete("offline");
  address.hash = location.hash;
  return address.href;
}

/** The first of the browser's languages that the site has: in its script if possible, and then of its region. */
function preferred(): string | undefined {
  const offered = [
    { code: current, tag: page.lang },
    ...others.map((link) => ({ code: link.dataset.language, tag: link.parentElement?.lang ?? "" })),
  ].map(({ code, tag }) => ({ code, locale: localeOf(tag)?.maximize() }));
  for (const wanted of browserLocales().map((locale) => locale.maximize())) {
    const sameLanguage = offered.filter(({ locale }) => locale?.language === wanted.language);
    const sameScript = sameLanguage.filter(({ locale }) => locale?.script === wanted.script);
    const best =
      sameScript.find(({ locale }) => locale?.region === wanted.region) ?? sameScript[0] ?? sameLanguage[0];
    if (best) return best.code;
  }
  return undefined;
}

/**
 * Whether the address says nothing of what the visitor wants: it is the main language's,
 * or the one that the app was installed with, and they have just come from outside.
 */
function cameByDefault(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const fromInside = document.referrer.startsWith(new URL(page.dataset.root ?? "./", location.href).href);
  const installed = matchMedia("(display-mode: standalone)").matches;
  // The service worker sends a visitor here when it has not kept the language that they chose.
  if (new URLSearchParams(location.search).has("offline")) return false;
  return navigation?.type === "navigate" && !fromInside && (installed || !page.dataset.edition);
}

function arrive(): void {
  const choice = chosen();
  const code = choice ?? preferred();
  const link = others.find((other) => other.dataset.language === code);
  if (!link?.parentElement) return;
  if (!choice) offers?.after(link.parentElement);
  else if (cameByDefault()) location.replace(addressOf(link));
}

function closeSwitchers(unlessAround?: Node): void {
  for (const switcher of document.querySelectorAll<HTMLDetailsElement>(".masthead .languages[open]")) {
    if (!switcher.contains(unlessAround ?? null)) switcher.open = false;
  }
}

/** The history's state names this tab's game, and outlives a reload but not a link. */
function switchTo(address: string): void {
  history.replaceState(history.state, "", address);
  location.reload();
}

document.addEventListener("click", (event) => {
  const { target } = event;
  if (!(target instanceof Element)) return;
  closeSwitchers(target);
  const control = target.closest<HTMLElement>("[data-language]");
  if (!control?.dataset.language) return;
  choose(control.dataset.language);
  if (!(control instanceof HTMLAnchorElement)) {
    control.closest(".language-offer")?.remove();
    return;
  }
  control.href = addressOf(control);
  if (history.state && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    switchTo(control.href);
  }
});

document.addEventListener("keydown", ({ key }) => {
  const open = document.querySelector<HTMLElement>(".masthead .languages[open] summary");
  if (key !== "Escape" || !open) return;
  closeSwitchers();
  open.focus();
});

// A table in someone's article has the article's language.
if (self === top) arrive();

// The page's side of working offline: it registers the service worker, and offers
// a new version when one has been downloaded whole.

const page = document.documentElement;

interface News {
  /** A new version is ready, and `apply` switches to it and reloads. Nothing else ever reloads the page. */
  update(apply: () => void): void;
  /** The host now redirects the whole site. */
  moved(): void;
}

/** Leads to wherever the host redirects this page. The copy stays, as the games can be reached only through it. */
export function newAddress(): string {
  return `${location.pathname}?new-address${location.hash}`;
}

/** Keeps the site for use offline. */
export function keepOffline(news: News): void {
  // A table in someone's article should not cost its readers the whole site.
  if (self !== top) return;
  // Where workers are missing or forbidden, the site still works online.
  const start = () => void register(news).catch(() => {});
  // After loading, so that downloading the rest of the site does not slow this page.
  if (document.readyState === "complete") start();
  else addEventListener("load", start, { once: true });
}

async function register(news: News): Promise<void> {
  const workers = navigator.serviceWorker;
  const script = new URL(`${page.dataset.root}sw.js`, location.href).href;
  // Until ours takes over, the controller may belong to a site further up the path.
  const isControlled = () => workers.controller?.scriptURL === script;
  // The preview reloads its pages itself.
  const offer = document.querySelector("[data-preview]") ? () => {} : news.update;
  let applying = false;
  let wasControlled = false;

  workers.addEventListener("message", ({ data }) => {
    if (data === "kept") page.dataset.offline = "ready";
    if (data === "moved") news.moved();
  });

  const noteController = () => {
    if (!isControlled()) return;
    if (applying) location.reload();
    // Another tab has switched version, and this one goes on with the old until asked.
    else if (wasControlled) offer(() => location.reload());
    wasControlled = true;
    keepThisPage(workers.controller);
    workers.controller?.postMessage("tidy");
  };
  workers.addEventListener("controllerchange", noteController);
  noteController();
  const askIfMoved = () => workers.controller?.postMessage("moved?");
  if (isControlled()) askIfMoved();

  const registration = await workers.register(script, { updateViaCache: "none" });
  const apply = () => {
    applying = true;
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  };
  const offerIfWaiting = () => {
    if (!registration.waiting || !isControlled()) return;
    // The host has only the new version, so only its worker can fetch what is missing.
    keepThisPage(registration.waiting);
    offer(apply);
  };
  const follow = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", follow);
  follow();
  offerIfWaiting();

  // Browsers look for an update when a page opens, but a game may stay open for days.
  const look = () => {
    if (document.hidden) return;
    registration.update().catch(askIfMoved);
    if (!page.dataset.offline && isControlled()) keepThisPage(workers.controller);
  };
  document.addEventListener("visibilitychange", look);
  addEventListener("focus", look);
  addEventListener("online", look);
}

/** The worker has not seen what was loaded before it took over, or the images that are yet to be scrolled to. */
function keepThisPage(worker: ServiceWorker | null): void {
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const images = [...document.images].map((image) => image.currentSrc || image.src);
  // The player is kept unpacked, with its language.
  const used = [...new Set([...loaded, ...images])].filter((url) => !url.endsWith(".wasm.gz"));
  worker?.postMessage({ keep: { page: location.href, used } });
}

// The page's side of working offline: it registers the service worker, and offers
// a new version when one has been downloaded whole.

const page = document.documentElement;

/**
 * Keeps the site for use offline. `onUpdate` is called when a new version is ready, and
 * `apply` switches to it and reloads. Nothing else ever reloads the page.
 */
export function keepOffline(onUpdate: (apply: () => void) => void): void {
  // Where workers are missing or forbidden, the site still works online.
  const start = () => void register(onUpdate).catch(() => {});
  // After loading, so that downloading the rest of the site does not slow this page.
  if (document.readyState === "complete") start();
  else addEventListener("load", start, { once: true });
}

async function register(onUpdate: (apply: () => void) => void): Promise<void> {
  const workers = navigator.serviceWorker;
  const script = new URL(`${page.dataset.root}sw.js`, location.href).href;
  // Until ours takes over, the controller may belong to a site further up the path.
  const isControlled = () => workers.controller?.scriptURL === script;
  // The preview reloads its pages itself.
  const offer = document.querySelector("[data-preview]") ? () => {} : onUpdate;
  let applying = false;

  const noteController = () => {
    if (!isControlled()) return;
    if (applying) location.reload();
    // Another tab has switched version, and this one goes on with the old until asked.
    else if (page.dataset.offline) offer(() => location.reload());
    page.dataset.offline = "ready";
    workers.controller?.postMessage("tidy");
  };
  workers.addEventListener("controllerchange", noteController);
  noteController();

  const registration = await workers.register(script, { updateViaCache: "none" });
  const apply = () => {
    applying = true;
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  };
  const offerIfWaiting = () => {
    if (registration.waiting && isControlled()) offer(apply);
  };
  const follow = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", follow);
  follow();
  offerIfWaiting();

  // Browsers look for an update when a page opens, but a game may stay open for days.
  const look = () => {
    if (!document.hidden) registration.update().catch(() => {}); // offline, or nothing new yet
  };
  document.addEventListener("visibilitychange", look);
  addEventListener("focus", look);
  addEventListener("online", look);
}

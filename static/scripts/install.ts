// Offers to install the site as an app, where the browser can, and says how on an iPhone or iPad.

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

const page = document.documentElement;
let waiting: InstallPrompt | undefined;

// Only Apple's browsers have "standalone", which is true once the site is on the Home Screen.
if ("standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0)
  page.dataset.install = "by-hand";

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // the browser's own bar would cover the table
  waiting = event as InstallPrompt;
  page.dataset.install = "prompt";
});

function withdraw(): void {
  waiting = undefined;
  delete page.dataset.install;
}
addEventListener("appinstalled", withdraw);

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("[data-install-app]"))) return;
  void waiting?.prompt();
  withdraw(); // a prompt works once, and the browser sends another if it may be asked again
});

export {};

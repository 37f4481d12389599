// Added to every page by "site serve": reloads it after a good build, and shows the
// faults of a bad one.

interface State {
  build: string;
  faults: string;
}

const ownBuild = document.currentScript?.dataset.preview;

const panel = document.createElement("pre");
panel.dataset.previewFaults = "";
panel.setAttribute("role", "alert");
panel.tabIndex = 0;
// Through the style object, as the content security policy allows no style in markup.
panel.style.cssText = `
  position: fixed; inset: auto 0 0; z-index: 2147483647; box-sizing: border-box; max-height: 60vh;
  margin: 0; padding: 1rem 1.5rem; overflow: auto; border: 0; border-top: 4px solid #ff7a7a;
  border-radius: 0; background: #24131a; color: #fff1f1; font: 14px/1.5 ui-monospace, monospace;
  white-space: pre-wrap; user-select: text;`;

function show({ build, faults }: State): void {
  if (build !== ownBuild) {
    location.reload();
  } else if (faults) {
    panel.textContent = `The build failed. Mend this, and the page will reload.\n\n${faults}`;
    document.body.append(panel);
  }
}

// Hidden tabs hang up, since a browser allows only six connections to one host.
let events: EventSource | undefined;
function listenWhileVisible(): void {
  events?.close();
  if (document.hidden) return;
  events = new EventSource("/.preview/events");
  events.onmessage = ({ data }) => show(JSON.parse(data));
}
document.addEventListener("visibilitychange", listenWhileVisible);
listenWhileVisible();

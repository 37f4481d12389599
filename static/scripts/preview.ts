// Added to every page by "site serve": reloads it after a good build, shows the faults
// of a bad one, and says when the server has stopped.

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

function say(text: string): void {
  if (panel.textContent !== text) panel.textContent = text;
  if (!text) panel.remove();
  else if (!panel.isConnected) document.body.append(panel);
}

function show({ build, faults }: State): void {
  if (build !== ownBuild) location.reload();
  else say(faults && `The build failed. Mend this, and the page will reload.\n\n${faults}`);
}

const retryInterval = 1000;

// Hidden tabs hang up, since a browser allows only six connections to one host.
let events: EventSource | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;
function listenWhileVisible(): void {
  events?.close();
  clearTimeout(retry);
  if (document.hidden) return;
  events = new EventSource("/.preview/events");
  events.onmessage = ({ data }) => show(JSON.parse(data));
  events.onerror = () => {
    // Not every browser tries again by itself. Saying so waits too, as leaving the page is also an error.
    events?.close();
    retry = setTimeout(() => {
      say(
        '"site serve" has stopped, so this page may be out of date. Start it again, and the page will reload.',
      );
      listenWhileVisible();
    }, retryInterval);
  };
}
document.addEventListener("visibilitychange", listenWhileVisible);
listenWhileVisible();

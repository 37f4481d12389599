// The loader: it downloads the player, shows how far that has got, and starts it.
// It comes last in the page, so all that it looks for is there.
import "go:wasm_exec";
import { compile } from "./player/download.ts";
import { fail } from "./player/failure.ts";
import { openLinksOutsideFrame } from "./player/framed.ts";
import { makeHost } from "./player/host.ts";
import { reloadOnTryAgain } from "./player/reload.ts";
import { keptModule } from "./player/returning.ts";
import { openStore } from "./player/store.ts";
import { showFirstDeal } from "./player/waiting.ts";

const { wasm = "", wasmGzip = "", worker = "" } = document.documentElement.dataset;

/** A host's own policy may forbid the styles that stand in the page. It lets this script apply them. */
function ensureStyles(): void {
  const inline = document.querySelector<HTMLStyleElement>("[data-styles]");
  if (!inline || inline.sheet) return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(inline.textContent);
  document.adoptedStyleSheets = [sheet];
}

async function start(): Promise<void> {
  if (typeof WebAssembly !== "object" || !CSS.supports("container-type", "size")) return fail("unsupported");

  ensureStyles();
  showFirstDeal();
  void openStore(); // while the code downloads
  const showProgress = (bytes: number) =>
    document.querySelector("[data-loading] progress")?.setAttribute("value", String(bytes));
  let module: WebAssembly.Module;
  try {
    module = (await keptModule()) ?? (await compile(wasmGzip, wasm, showProgress));
  } catch (error) {
    return fail("download", error);
  }

  const build = wasm.replace(/\W/g, ""); // its name holds its hash
  Object.assign(globalThis, { spinneretHost: makeHost(build, worker, module) });
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  throw new Error("the player has exited");
}

reloadOnTryAgain();
openLinksOutsideFrame();
start().catch((error: unknown) => fail("crash", error));

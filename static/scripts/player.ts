// The loader: it downloads the player, shows how far that has got, and starts it.
import "go:wasm_exec";
import { compile } from "./player/download.ts";
import { fail } from "./player/failure.ts";
import { makeHost } from "./player/host.ts";
import { keptModule } from "./player/returning.ts";
import { openStore } from "./player/store.ts";

const { wasm = "", wasmGzip = "", worker = "" } = document.documentElement.dataset;

// This script runs as soon as it arrives, which may be before the rest of the page has.
const parsed = new Promise<unknown>((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve(undefined);
});

// The player measures the table, so it waits for the styles too.
const styled = parsed.then(async () => {
  if (document.styleSheets.length || document.readyState === "complete") return;
  await new Promise((resolve) => addEventListener("load", resolve));
});

const giveUp = (...failure: Parameters<typeof fail>) => parsed.then(() => fail(...failure));

async function start(): Promise<void> {
  if (typeof WebAssembly !== "object" || !CSS.supports("container-type", "size"))
    return giveUp("unsupported");

  void openStore(); // while the code downloads
  const showProgress = (bytes: number) =>
    document.querySelector("[data-loading] progress")?.setAttribute("value", String(bytes));
  let module: WebAssembly.Module;
  try {
    module = (await keptModule()) ?? (await compile(wasmGzip, wasm, showProgress));
  } catch (error) {
    return giveUp("download", error);
  }

  const build = wasm.replace(/\W/g, ""); // its name holds its hash
  Object.assign(globalThis, { spinneretHost: makeHost(build, worker, module) });
  const go = new Go();
  const [instance] = await Promise.all([WebAssembly.instantiate(module, go.importObject), styled]);
  const dialogs = document.querySelector<HTMLTemplateElement>("[data-dialogs]");
  dialogs?.replaceWith(dialogs.content);
  await go.run(instance);
  throw new Error("the player has exited");
}

start().catch((error: unknown) => giveUp("crash", error));

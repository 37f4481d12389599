// The loader: it downloads the player, shows how far that has got, and starts it.
import "go:wasm_exec";
import { compile } from "./player/download.ts";
import { fail } from "./player/failure.ts";
import { makeHost } from "./player/host.ts";
import { openStore } from "./player/store.ts";

const { wasm = "", wasmGzip = "", worker = "" } = document.currentScript?.dataset ?? {};

async function start(): Promise<void> {
  if (typeof WebAssembly !== "object" || !CSS.supports("container-type", "size")) return fail("unsupported");

  void openStore(); // while the code downloads
  const bar = document.querySelector("[data-loading] progress");
  let module: WebAssembly.Module;
  try {
    module = await compile(wasmGzip, wasm, (bytes) => bar?.setAttribute("value", String(bytes)));
  } catch (error) {
    return fail("download", error);
  }

  const build = wasm.replace(/\W/g, ""); // its name holds its hash
  Object.assign(globalThis, { spinneretHost: makeHost(build, worker, module) });
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  throw new Error("the player has exited");
}

start().catch((error: unknown) => fail("crash", error));

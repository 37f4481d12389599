// What cmd/wasm calls for all that may throw, has to wait or would take it many calls. Answers come back as reports.
import { keepOffline } from "../offline.ts";
import { endDrag, startDrag } from "./drag.ts";
import { addDialogs, draw } from "./draw.ts";
import { fail } from "./failure.ts";
import { copy, download, readFile } from "./files.ts";
import { keepFocusOffClicks } from "./focus.ts";
import { recall, remember } from "./local.ts";
import { rememberLook } from "./look.ts";
import { connect, report } from "./report.ts";
import { keepSound, playSound } from "./sound.ts";
import { persist, tellTabs, transact, write } from "./store.ts";
import { workersFor } from "./workers.ts";

export function makeHost(build: string, workerScript: string, module: WebAssembly.Module) {
  let applyUpdate = () => {};
  return {
    build,
    connect(go: Parameters<typeof connect>[0]): void {
      connect(go);
      keepFocusOffClicks();
      // Only now, so that the rest of the site does not slow the game's download.
      keepOffline((apply) => {
        applyUpdate = apply;
        report("update");
      });
    },
    applyUpdate: () => applyUpdate(),
    crash: (cause: string) => fail("crash", cause),

    tabGame: () => Number(history.state?.game) || 0,
    markTab(game: number): void {
      if (history.state?.game === game && !location.hash) return;
      try {
        history.replaceState({ game }, "", location.pathname + location.search);
      } catch {
        // Browsers limit how often this may be called. A reload then opens the latest game.
      }
    },

    rescued: () => recall("rescue"),
    rescue: (text: string) => remember("rescue", text),
    draw,
    addDialogs,
    startDrag,
    endDrag,
    rememberLook,
    keepSound,
    playSound,
    transact,
    write,
    tellTabs,
    persist,
    copy,
    download,
    readFile,
    ...workersFor(workerScript, module),
  };
}

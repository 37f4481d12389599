// All that Go can call. The type Host is generated from package protocol.
import type { Host } from "go:protocol";
import { keepOffline, newAddress } from "../offline.ts";
import { addressHost, followLinks } from "./address.ts";
import { celebrate, vibrate } from "./celebration.ts";
import { listenToControls } from "./controls.ts";
import { listenToDialogs, showDialog } from "./dialogs.ts";
import { draggedBy, endDrag } from "./drag.ts";
import { addDialogs, draw } from "./draw.ts";
import { fail } from "./failure.ts";
import { copy, download, limitFiles, shareHost } from "./files.ts";
import { focusColumn, focusTimeline, keepFocusOffClicks } from "./focus.ts";
import { focusGame, listenToHistory } from "./history.ts";
import { consumeKey, listenToKeys } from "./keys.ts";
import { applyLook } from "./look.ts";
import { measure, watchSize } from "./measure.ts";
import { messagesHost } from "./messages.ts";
import { listenToPointers, startDrag } from "./pointers.ts";
import { watchPointing } from "./pointing.ts";
import { connect, type Listener, report } from "./report.ts";
import { listenToGraph, reviewHost } from "./review.ts";
import { playSound, unlockSound } from "./sound.ts";
import { say, watchInterruptions } from "./speech.ts";
import { storeHost } from "./store.ts";
import { takeoverHost } from "./takeover.ts";
import { guardTaps } from "./taps.ts";
import { localDay, wakeAt, watchVisibility } from "./time.ts";
import { workersFor } from "./workers.ts";

export function makeHost(build: string, workerScript: string, module: WebAssembly.Module) {
  let applyUpdate = () => {};
  return {
    connect(go: Listener): void {
      connect(go);
      unlockSound();
      watchInterruptions();
      watchSize();
      watchVisibility();
      watchPointing();
      followLinks();
      listenToPointers();
      listenToKeys();
      listenToControls();
      listenToDialogs();
      listenToGraph();
      listenToHistory();
      keepFocusOffClicks();
      // Only now, so that the rest of the site does not slow the game's download.
      keepOffline({
        update(apply) {
          applyUpdate = apply;
          report("update");
        },
        moved: () => report("moved"),
      });
    },
    applyUpdate: () => applyUpdate(),
    goToNewAddress: () => location.assign(newAddress()),
    crash: (cause) => fail("crash", cause),
    build: () => build,
    defaults: () => document.documentElement.dataset.defaults ?? "",
    random: () => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) >>> 1,
    localDay,
    wakeAt,
    ...addressHost,
    ...takeoverHost,
    ...messagesHost(),

    draw,
    addDialogs,
    showDialog,
    setLook(settings): void {
      if (applyLook(settings)) measure(); // the stock may have changed sides, or the beat its length
    },
    say,
    playSound(sound): void {
      playSound(sound);
      vibrate(sound);
    },
    celebrate,

    guardTaps,
    consumeKey,
    focusColumn,
    focusTimeline,
    startDrag,
    endDrag,
    draggedX: () => draggedBy().x,
    draggedY: () => draggedBy().y,

    ...storeHost,
    ...shareHost,
    focusGame,
    copy,
    download,
    limitFiles,

    ...reviewHost,
    ...workersFor(workerScript, module),
  } satisfies Host & { connect: typeof connect };
}

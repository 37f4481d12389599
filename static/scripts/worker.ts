// Starts the player's module as the coach, and passes questions to it.
import "go:wasm_exec";
import type { WorkerHost } from "go:protocol";
import type { Question, WorkerReport } from "./player/report.ts";

declare const self: DedicatedWorkerGlobalScope;

const pulseInterval = 500;

let started: Promise<(question: string) => void> | undefined;
let job = 0;
let pulsedAt = 0;

const report = (...message: WorkerReport) => self.postMessage(message);

function crash(cause: unknown): void {
  console.error(cause);
  report("failed", job);
}

function start(module: WebAssembly.Module): Promise<(question: string) => void> {
  return new Promise((connect) => {
    const spinneretHost = {
      connect,
      crash,
      answer: (text: string) => report("answer", job, text),
      pulse(): void {
        if (performance.now() - pulsedAt < pulseInterval) return;
        pulsedAt = performance.now();
        report("pulse", job);
      },
    } satisfies WorkerHost & Record<"connect" | "crash", unknown>;
    Object.assign(self, { spinneretHost });
    const go = new Go();
    WebAssembly.instantiate(module, go.importObject)
      .then((instance) => go.run(instance))
      .then(() => crash("the coach has exited"), crash);
  });
}

self.onmessage = async ({ data }: MessageEvent<Question>) => {
  job = data.job;
  pulsedAt = performance.now();
  started ??= start(data.module);
  (await started)(data.text);
};

// Starts the player's module as the coach, and passes questions to it.
import "go:wasm_exec";
import type { WorkerHost } from "go:protocol";
import { type Networks, pulseInterval, type Question, type WorkerReport } from "./player/report.ts";

declare const self: DedicatedWorkerGlobalScope;

type Reply = (question: string, networks: Networks | null) => void;

let started: Promise<Reply> | undefined;
let job = 0;
let pulsedAt = 0;

const report = (...message: WorkerReport) => self.postMessage(message);

function crash(cause: unknown): void {
  console.error(cause);
  report("failed", job);
}

function start(module: WebAssembly.Module): Promise<Reply> {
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
  (await started)(data.text, data.networks);
};

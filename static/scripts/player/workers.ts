// The coach's workers, one for each lane. Each runs the page's own compiled module.
import { pulseInterval, type Question, report, type WorkerReport } from "./report.ts";
import { solverFile } from "./solver-files.ts";

/** Waits for the network's weights. A slow download is no sign of a dead worker. */
async function weightsFor(job: number): Promise<Uint8Array> {
  const pulse = setInterval(() => report("pulse", job), pulseInterval);
  try {
    return await solverFile("weights");
  } finally {
    clearInterval(pulse);
  }
}

export function workersFor(script: string, module: WebAssembly.Module) {
  const workers = new Map<number, Worker>();

  async function ask(lane: number, job: number, text: string, needsWeights: boolean): Promise<void> {
    const worker = workers.get(lane) ?? new Worker(script);
    workers.set(lane, worker);
    worker.onmessage = (event: MessageEvent<WorkerReport>) => report(...event.data);
    worker.onerror = () => report("failed", job);
    const weights = needsWeights ? await weightsFor(job) : null;
    if (workers.get(lane) === worker) worker.postMessage({ module, job, text, weights } satisfies Question);
  }

  return {
    ask(lane: number, job: number, text: string, needsWeights: boolean): void {
      ask(lane, job, text, needsWeights).catch(() => report("failed", job));
    },
    endWorker(lane: number): void {
      workers.get(lane)?.terminate();
      workers.delete(lane);
    },
  };
}

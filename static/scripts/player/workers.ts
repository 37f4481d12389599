// The coach's workers, one for each lane. Each runs the page's own compiled module.
import { type Question, report, type WorkerReport } from "./report.ts";

export function workersFor(script: string, module: WebAssembly.Module) {
  const workers = new Map<number, Worker>();
  return {
    ask(lane: number, job: number, text: string): void {
      try {
        const worker = workers.get(lane) ?? new Worker(script);
        workers.set(lane, worker);
        worker.onmessage = (event: MessageEvent<WorkerReport>) => report(...event.data);
        worker.onerror = () => report("failed", job);
        worker.postMessage({ module, job, text } satisfies Question);
      } catch {
        queueMicrotask(() => report("failed", job));
      }
    },
    endWorker(lane: number): void {
      workers.get(lane)?.terminate();
      workers.delete(lane);
    },
  };
}

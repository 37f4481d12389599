// The way from the scripts into Go: cmd/wasm/listen.go turns each report into an event.

export type Report =
  | [kind: "read", text: string, aside: string]
  | [kind: "done", committed: boolean]
  | [kind: "changed"]
  | WorkerReport
  | [kind: "copied", ok: boolean]
  | [kind: "file", size: number, text: string, read: boolean]
  | [kind: "update"];

export type WorkerReport =
  | [kind: "answer", job: number, answer: string]
  | [kind: "pulse", job: number]
  | [kind: "failed", job: number];

/** What a worker is sent. */
export interface Question {
  module: WebAssembly.Module;
  job: number;
  text: string;
}

let listener: (...report: Report) => void = () => {};

export function connect(go: typeof listener): void {
  listener = go;
}

export function report(...message: Report): void {
  listener(...message);
}

// The way from the scripts into Go: package protocol turns each report into an event.
import type { Report } from "go:protocol";

export type WorkerReport = Extract<Report, ["answer" | "pulse" | "failed", ...unknown[]]>;

/** What a worker is sent. */
export interface Question {
  module: WebAssembly.Module;
  job: number;
  text: string;
  networks: Networks | null;
}

/** What a game's hint is made from. */
export interface Networks {
  game: string;
  weights: Uint8Array;
  /** The game's own network. It is empty if there is none. */
  second: Uint8Array;
}

/** How often a job shows that it is alive, in milliseconds. */
export const pulseInterval = 500;

export type Listener = (time: number, ...report: Report) => void;

let listener: Listener = () => {};

export function connect(go: Listener): void {
  listener = go;
}

export function report(...message: Report): void {
  listener(performance.now(), ...message);
}

/** Reports an input with the time that it happened, which on a busy page is earlier. */
export function reportAt(event: Event, ...message: Report): void {
  listener(event.timeStamp, ...message);
}

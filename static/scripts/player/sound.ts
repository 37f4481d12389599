// The sounds are made here, so that there are none to download. A browser without
// working audio throws, and the game goes on in silence.
import type { Sound } from "go:protocol";

/** A soft pluck that slides from one pitch to another. Times are in seconds. */
type Tone = [start: number, length: number, from: number, to: number, volume: number];

const knock = (start: number, pitch: number): Tone => [start, 0.06, pitch, pitch / 2.5, 0.11];
const chime = (start: number, pitch: number): Tone => [start, 0.5, pitch, pitch, 0.055];

const tones: Record<Sound, Tone[]> = {
  move: [knock(0, 330)],
  turn: [knock(0, 330), [0.08, 0.09, 520, 780, 0.04]],
  deal: [380, 350, 390, 340, 370].map((pitch, i) => knock(0.07 * i, pitch)),
  clear: [knock(0, 330), chime(0.12, 523), chime(0.21, 659), chime(0.3, 784)],
  refusal: [[0, 0.16, 190, 150, 0.09]],
  win: [
    chime(0.1, 523),
    chime(0.24, 659),
    chime(0.38, 784),
    chime(0.52, 1047),
    chime(0.8, 784),
    chime(0.8, 1319),
  ],
};

const sampleRate = 22050;
const attack = 0.004 * sampleRate; // any sharper, and it clicks

/** Milliseconds after which a sound is too late to play. */
const stale = 200;

let gestured = false;
let context: AudioContext | undefined;
const buffers: Partial<Record<Sound, AudioBuffer>> = {};

/**
 * Browsers keep a page silent until there has been a gesture. For WebKit a drag is none, and the
 * sound must be started within one, so every tap and key tries, whether or not it makes a sound.
 */
export function unlockSound(): void {
  const unlock = ({ isTrusted }: Event) => {
    gestured ||= isTrusted;
    if (context?.state === "running") return;
    if (!document.querySelector('[data-action="mute"][aria-pressed="true"]')) wake();
  };
  for (const kind of ["pointerup", "touchend", "click", "keydown"]) addEventListener(kind, unlock, true);
}

function wake(): Promise<void> | undefined {
  try {
    if (gestured) context ??= new AudioContext();
    return context?.state === "running" ? undefined : context?.resume().catch(() => {});
  } catch {
    return undefined;
  }
}

/** Never starts a sound while the browser is locked: it would queue them, and play all at once. */
export function playSound(sound: Sound): void {
  const asked = performance.now();
  const start = () => {
    if (context?.state !== "running" || performance.now() - asked > stale) return;
    try {
      const source = context.createBufferSource();
      source.buffer = buffers[sound] ??= render(tones[sound]);
      source.connect(context.destination);
      source.start();
    } catch {}
  };
  const waking = wake();
  if (waking) void waking.then(start);
  else start();
}

function render(parts: Tone[]): AudioBuffer {
  const seconds = Math.max(...parts.map(([start, length]) => start + length));
  const buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate), sampleRate });
  const samples = buffer.getChannelData(0);
  for (const [start, length, from, to, volume] of parts) {
    const first = Math.floor(start * sampleRate);
    const count = Math.floor(length * sampleRate);
    for (let i = 0, phase = 0; i < count; i++) {
      const left = 1 - i / count;
      phase = (phase + (to + (from - to) * left) / sampleRate) % 1;
      const triangle = 4 * Math.min(phase, 1 - phase) - 1;
      samples[first + i] =
        (samples[first + i] ?? 0) + triangle * volume * Math.min(i / attack, 1) * left ** 4;
    }
  }
  return buffer;
}

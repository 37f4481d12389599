// Web Audio. A browser without working audio throws, and the game goes on in silence.

let context: AudioContext | undefined;
const sounds = new Map<number, AudioBuffer>();

/** Takes a sound's samples, as the bytes of 32-bit floats. */
export function keepSound(sound: number, sampleRate: number, bytes: Uint8Array<ArrayBuffer>): void {
  try {
    const samples = new Float32Array(bytes.buffer);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    sounds.set(sound, buffer);
  } catch {}
}

export function playSound(sound: number): void {
  try {
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => {});
    const source = context.createBufferSource();
    source.buffer = sounds.get(sound) ?? null;
    source.connect(context.destination);
    source.start();
  } catch {}
}

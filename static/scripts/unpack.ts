// Unpacks the gzipped WebAssembly, for the loader and the service worker.

/** Some hosts unpack a .gz on the way, so the first two bytes decide. */
export async function unpacked(
  body: ReadableStream<Uint8Array<ArrayBuffer>>,
): Promise<ReadableStream<Uint8Array>> {
  const [sample, whole] = body.tee();
  const reader = sample.getReader();
  const first: number[] = [];
  while (first.length < 2) {
    const { value } = await reader.read();
    if (!value) break;
    first.push(...value.subarray(0, 2));
  }
  reader.cancel().catch(() => {});
  return first[0] === 0x1f && first[1] === 0x8b ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
}

/** Browsers compile a stream only if it has the right type, which not every host gives it. */
export function asWasm(code: BodyInit): Response {
  return new Response(code, { headers: { "Content-Type": "application/wasm" } });
}

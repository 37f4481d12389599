// Fetches and compiles the WebAssembly. Many hosts do not compress .wasm files,
// so it comes gzipped and is unpacked here.

/** Progress is given the count of unpacked bytes that have arrived. */
export async function compile(gzipped: string, plain: string, progress: (bytes: number) => void) {
  const from = async (url: string) => {
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`${url}: status ${response.status}`);
    let bytes = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        bytes += chunk.length;
        progress(bytes);
        next.enqueue(chunk);
      },
    });
    const code = (await unpacked(response.body)).pipeThrough(counter);
    return WebAssembly.compileStreaming(
      new Response(code, { headers: { "Content-Type": "application/wasm" } }),
    );
  };
  return from(gzipped).catch(() => from(plain));
}

/** Some hosts unpack a .gz on the way, so the first two bytes decide. */
async function unpacked(body: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<ReadableStream<Uint8Array>> {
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

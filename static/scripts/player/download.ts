// Fetches and compiles the WebAssembly. Many hosts do not compress .wasm files,
// so it comes gzipped and is unpacked here.
import { asWasm, unpacked } from "../unpack.ts";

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
    return WebAssembly.compileStreaming(asWasm((await unpacked(response.body)).pipeThrough(counter)));
  };
  return from(gzipped).catch(() => from(plain));
}

// Decodes and inflates packs beside Python's own worker. Importing this file gives its text: see `tools/bundle.mjs`.
import type { FromWorker } from "./messages";

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  // Many times quicker, in the browsers that have it.
  if ("fromBase64" in Uint8Array) return (Uint8Array.fromBase64 as typeof fromBase64)(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

onmessage = async ({ data }: MessageEvent<string>) => {
  try {
    // Not a Blob: WebKit cannot read one in a worker that was started from a data: address.
    const stream = new Response(fromBase64(data)).body?.pipeThrough(new DecompressionStream("deflate"));
    const result = await new Response(stream).arrayBuffer();
    postMessage({ result } satisfies FromWorker<ArrayBuffer>, { transfer: [result] });
  } catch (error) {
    postMessage({ crash: String(error) } satisfies FromWorker<ArrayBuffer>);
  }
};

/** Stands for this file's text. */
export default "" as string;

// Getting the packs, without ever waiting on a connection that has gone silent.
import { loadData, siteUrl } from "../site";

/** The name of a `Kit`; see `kumeleme/extensions.py`. */
export type Kit = string;

/** Each kit's packs in the order of loading: their sizes by their paths. */
export type Index = Record<Kit, Record<string, number>>;

const SILENCE_MS = 20_000;

/** The value in a data script. Over HTTP it is read as text, since a script tells no progress. */
export async function download<Value>(
  path: string,
  cache: RequestCache,
  stop: AbortSignal,
  arrived?: (bytes: number) => void,
): Promise<Value> {
  if (location.protocol === "file:") return loadData(path);
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  stop.addEventListener("abort", hangUp);
  let timer = setTimeout(hangUp, SILENCE_MS);
  try {
    // Only this mode may ask for the cache alone.
    const mode = cache === "only-if-cached" ? "same-origin" : "cors";
    const response = await fetch(siteUrl(path), { signal: connection.signal, cache, mode });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
    let text = "";
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(hangUp, SILENCE_MS);
      text += decoder.decode(piece.value, { stream: true });
      arrived?.(piece.value.length);
    }
    return JSON.parse(text.slice(text.indexOf(",") + 1, text.lastIndexOf(")")));
  } finally {
    clearTimeout(timer);
  }
}

/** A pack's address changes with its content; the index's does not. */
export const downloadIndex = (stop: AbortSignal) => download<Index>("assets/python/index.js", "no-cache", stop);

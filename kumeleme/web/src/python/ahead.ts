// When Python may be loaded before she asks: after a while of reading, and only where that costs her no data.
import { course, siteUrl } from "../site";

const READING_SECONDS = 8;
const NOTE = `kumeleme-python/1/${course}`;

export const isLocal = location.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** Notes a pack to ask the cache for. To ask blindly would log an error on every new reader's page. */
export function noteDownloaded(path: string): void {
  try {
    if (!isLocal) localStorage.setItem(NOTE, path);
  } catch {
    // Then Python waits for her click.
  }
}

async function isCached(): Promise<boolean> {
  const path = localStorage.getItem(NOTE);
  if (!path) return false;
  const response = await fetch(siteUrl(path), { cache: "only-if-cached", mode: "same-origin" });
  await response.body?.cancel();
  return response.ok;
}

export function whenFreeToLoad(load: () => void): void {
  let seconds = 0;
  const clock = setInterval(async () => {
    if (document.hidden || ++seconds < READING_SECONDS) return;
    clearInterval(clock);
    if ((navigator as { connection?: { saveData: boolean } }).connection?.saveData) return;
    if (isLocal || (await isCached().catch(() => false))) load();
  }, 1000);
}

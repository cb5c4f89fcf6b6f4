// What a learner keeps in the browser: one entry each, at `kumeleme/<version>/<course>/<shelf>/<id>`.
// With separate entries, two open tabs cannot overwrite each other's work.
import { element } from "./dom";
import { course } from "./site";

export const STORAGE_VERSION = 1;

/** Her work, which a backup carries. A practice variant's answers are under `<code>:<part id>`. */
export const SHELVES = ["answer", "verdict", "note", "variant", "code"] as const;
export type Saved = Record<(typeof SHELVES)[number], Record<string, string>>;
/** `undo` holds what she last cleared or replaced, `tried` the parts whose solution she has earned, and `place` where she was reading. */
export type Shelf = keyof Saved | "undo" | "tried" | "homework" | "place";

declare global {
  interface Window {
    kumelemeUnsaved?: Map<string, string>;
  }
}

// What the browser refused lasts as long as the page, so that she can still save it to a file.
// On the window, because each bundle has its own copy of this module.
const unsaved = (window.kumelemeUnsaved ??= new Map<string, string>());
const CHANGED = "kumeleme:saved";
const REFUSED = "Tarayıcın kaydetmeye izin vermiyor; yazdıkların sayfa kapanınca silinecek. Kapatmadan önce dosyaya kaydet.";
let hasAskedToKeep = false;

const address = (shelf: Shelf, id: string) => `kumeleme/${STORAGE_VERSION}/${course}/${shelf}/${id}`;

export const storedId = (variant: string, part: string) => (variant ? `${variant}:${part}` : part);

export function splitId(id: string): [variant: string, part: string] {
  const colon = id.indexOf(":");
  return [id.slice(0, Math.max(0, colon)), id.slice(colon + 1)];
}

export function load(shelf: Shelf, id: string): string {
  const key = address(shelf, id);
  try {
    return unsaved.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** An empty text removes the entry. False if the browser refused it. */
export function save(shelf: Shelf, id: string, text: string): boolean {
  const key = address(shelf, id);
  if (text === load(shelf, id) && !unsaved.has(key)) return true;
  // Later, so that entries which belong together are seen together.
  queueMicrotask(() => dispatchEvent(new Event(CHANGED)));
  try {
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
  } catch {
    unsaved.set(key, text);
    if (!document.querySelector(".storage-warning")) {
      document.body.append(element("p", { class: "storage-warning", role: "alert" }, REFUSED));
    }
    return false;
  }
  unsaved.delete(key);
  // Or the browser may delete it all, when it is short of room or after a time without a visit.
  if (!hasAskedToKeep) navigator.storage?.persist?.().catch(console.warn);
  hasAskedToKeep = true;
  return true;
}

/** For what she did not write herself. It is no reason to warn her, or to ask the browser's leave. */
export function saveQuietly(shelf: Shelf, id: string, text: string): void {
  try {
    localStorage.setItem(address(shelf, id), text);
  } catch {
    // She loses no work.
  }
}

/** Calls `show` now, and whenever what is stored may have changed: here, in another tab, or while she was away. */
export function watch(show: () => void): void {
  show();
  for (const event of [CHANGED, "storage", "pageshow", "focus", "focusin"]) addEventListener(event, () => show());
  // Just after she has come back to a page, Safari empties its fields that have no autocomplete.
  addEventListener("pageshow", () => setTimeout(show));
}

export function loadShelf(shelf: Shelf): Record<string, string> {
  const keys = [...unsaved.keys()];
  try {
    keys.push(...Object.keys(localStorage));
  } catch {
    // Refused storage holds nothing.
  }
  const start = address(shelf, "");
  const ids = keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  return Object.fromEntries(ids.sort().map((id) => [id, load(shelf, id)]).filter(([, text]) => text));
}

export const loadAll = () => Object.fromEntries(SHELVES.map((shelf) => [shelf, loadShelf(shelf)])) as Saved;

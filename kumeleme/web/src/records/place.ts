// Where she was reading. It stays in this browser: a backup holds her work alone.
import { load, saveQuietly } from "../storage";

const VERSION = 1;

export interface Place {
  /** The lesson's name. */
  lesson: string;
  /** The id and the words of the section's heading. */
  anchor: string;
  section: string;
}

export const savePlace = (place: Place) => saveQuietly("place", "last", JSON.stringify({ version: VERSION, ...place }));

export function loadPlace(): Place | undefined {
  try {
    const { version, lesson, anchor, section } = JSON.parse(load("place", "last"));
    const isWhole = [lesson, anchor, section].every((each) => typeof each === "string");
    return version === VERSION && isWhole ? { lesson, anchor, section } : undefined;
  } catch {
    return undefined;
  }
}

// What tapping and placing share.
import { element } from "../dom";
import { Unreadable } from "../grading/numerals";

export function chip(press: () => void, ...face: (Node | string)[]): HTMLButtonElement {
  const made = element("button", { type: "button" }, ...face);
  made.addEventListener("click", press);
  return made;
}

export const row = (kind: string, name: string, ...chips: HTMLElement[]) =>
  element("div", { class: `board-${kind}`, role: "group", "aria-label": name }, ...chips);

/** Half-typed text draws nothing. */
export function ifReadable<Item>(read: () => Item[]): Item[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return [];
    throw error;
  }
}

// Loaded when an exercise that can be answered by tapping comes near. A board only writes the text field.
import "../../styles/tapping.css";
import { all, element, one } from "../dom";
import type { PartKey } from "../grading/key";
import { onResize } from "../plot/plot";
import { grouping } from "../tapping/grouping";
import type { Board } from "../tapping/picture";
import { placing } from "../tapping/placing";

function mount(host: HTMLElement, field: HTMLInputElement, key: PartKey): void {
  const board: Board | undefined = host.dataset.board && JSON.parse(host.dataset.board);
  const heard = element("p", { role: "status", class: "board-heard" });
  let shown: string | undefined;

  function write(text: string, change: string): void {
    field.value = shown = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    heard.textContent = change;
  }
  const control = board && key.kind !== "partition" ? placing(key, board, write) : grouping(key.accept[0] as string[], board, write);

  function follow(): void {
    if (field.value !== shown) control.read((shown = field.value));
  }
  host.append(...control.content, heard);
  follow();
  for (const type of ["input", "change"]) field.addEventListener(type, follow);
  onResize(host, control.draw);
}

addEventListener("kumeleme:boards", ({ target }) => {
  const body = target as HTMLElement;
  const keys: PartKey[] = JSON.parse(one("script.key", body).textContent);
  all(".part", body).forEach((item, at) => {
    const [host, key] = [item.querySelector<HTMLElement>(".board:empty"), keys[at]];
    if (host && key) mount(host, one(".answer input", item), key);
  });
});

// A widget over the whole window and, where the browser allows it, the whole screen.
import { element } from "../dom";
import { shape } from "../plot/plot";
import { action } from "./controls";

const FACES = {
  page: { name: "Tam ekran", d: "M1 5V1h4M11 1h4v4M15 11v4h-4M5 15H1v-4" },
  screen: { name: "Tam ekrandan çık", d: "M1 5h4V1M11 1v4h4M15 11h-4v4M5 15v-4H1" },
};

/** A window may take this long to shrink back from the whole screen. */
const SHRINKING_MS = 1000;

/** The button that moves `frame` into a modal dialog and back. The dialog minds the focus and Escape. */
export function fullScreen(card: HTMLElement, frame: HTMLElement, labelId: string, draw: () => void): HTMLElement {
  const stage = element("div", { class: "stage" });
  const dialog = element("dialog", { class: "explore-screen", "aria-labelledby": labelId }, stage);
  const control = action("", () => (dialog.open ? dialog.close() : open()));
  let [top, width] = [0, 0];

  function wear({ name, d }: typeof FACES.page): void {
    const icon = shape("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, shape("path", { d }));
    control.replaceChildren(icon, element("span", {}, name));
    control.title = name;
  }

  function open(): void {
    [top, width] = [card.getBoundingClientRect().top, innerWidth];
    // The page keeps its length meanwhile.
    card.style.height = `${card.offsetHeight}px`;
    stage.append(frame);
    card.append(dialog);
    wear(FACES.screen);
    dialog.showModal();
    control.focus();
    draw();
    // An iPhone has no such thing, and any browser may refuse. The window is filled all the same.
    if (document.fullscreenEnabled) stage.requestFullscreen().catch(() => undefined);
  }

  /** The window may have been resized or turned since. */
  const putBack = () => scrollBy({ top: card.getBoundingClientRect().top - top, behavior: "instant" });

  dialog.addEventListener("close", () => {
    // Taking the stage out of the page ends its full screen.
    card.replaceChildren(frame);
    card.style.height = "";
    wear(FACES.page);
    draw();
    putBack();
    control.focus({ preventScroll: true });
    if (innerWidth !== width) addEventListener("resize", putBack, { signal: AbortSignal.timeout(SHRINKING_MS) });
  });
  stage.addEventListener("fullscreenchange", () => document.fullscreenElement === stage || dialog.close());
  control.classList.add("explore-enlarge");
  wear(FACES.page);
  return control;
}

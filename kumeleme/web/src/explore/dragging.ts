// Moving things on a plot by mouse, finger and arrow keys.
import { element } from "../dom";
import type { Plot } from "../plot/plot";
import type { Point } from "../plot/scale";
import { box, signAction } from "./controls";

export interface Pointer {
  clientX: number;
  clientY: number;
}

const REACH = 22;
const COVER = 8;
/** A press that travels less is a click. */
const SLOP = 4;
const ARROWS = [
  { key: "ArrowLeft", sign: "←", name: "Sola taşı", by: [-1, 0] },
  { key: "ArrowDown", sign: "↓", name: "Aşağı taşı", by: [0, -1] },
  { key: "ArrowUp", sign: "↑", name: "Yukarı taşı", by: [0, 1] },
  { key: "ArrowRight", sign: "→", name: "Sağa taşı", by: [1, 0] },
] as const;

/**
 * The index of the place nearest to a pointer, the first on a tie, or −1 if none is within reach.
 * The first `large` places have larger marks, which cover the others.
 */
export function reached(plot: Plot, pointer: Pointer, places: readonly Point[], large = 0): number {
  const [x, y] = plot.pixel(plot.pointAt(pointer));
  const distances = places.map(plot.pixel).map(([u, v], index) => Math.hypot(u - x, v - y) - (index < large ? COVER : 0));
  const least = Math.min(...distances);
  return least <= REACH ? distances.indexOf(least) : -1;
}

interface Dragging {
  /** Whether a press here takes hold of something. Anywhere else, a finger scrolls the page. */
  holds: (pointer: Pointer, finger: boolean) => boolean;
  /** Called for a press that takes hold, and for a tap. */
  press?: (pointer: Pointer) => void;
  move: (to: Point) => void;
  /** Called when a hold or a tap ends. */
  release?: () => void;
}

export function draggable(plot: Plot, { holds, press, move, release }: Dragging): void {
  const surface = plot.element;
  let down: { event: PointerEvent; held: boolean; moving: boolean } | undefined;
  surface.addEventListener(
    "touchstart",
    (event) => event.touches.length === 1 && down?.held && event.preventDefault(),
    { passive: false },
  );
  surface.addEventListener("pointerdown", (event) => {
    if (event.button || !event.isPrimary) return;
    down = { event, held: holds(event, event.pointerType === "touch"), moving: false };
    if (!down.held) return;
    surface.setPointerCapture(event.pointerId);
    // Or the press would take the focus from the grip.
    event.preventDefault();
    surface.querySelector("button")?.focus({ preventScroll: true });
    press?.(event);
  });
  surface.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    surface.style.cursor = down?.held ? "grabbing" : holds(event, false) ? "grab" : "";
    if (!down) return;
    down.moving ||= Math.hypot(event.clientX - down.event.clientX, event.clientY - down.event.clientY) > SLOP;
    if (down.held && down.moving) move(plot.pointAt(event));
  });
  surface.addEventListener("pointerup", (event) => {
    if (down && !down.held && !down.moving) press?.(event);
    if (down && (down.held || !down.moving)) release?.();
    down = undefined;
  });
  surface.addEventListener("pointercancel", () => {
    if (down?.held) release?.();
    down = undefined;
  });
}

export function onArrowKeys(target: HTMLElement, nudge: (by: Point) => void): void {
  target.addEventListener("keydown", (event) => {
    const arrow = ARROWS.find(({ key }) => key === event.key);
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    nudge(arrow.by);
  });
}

/** The ring on what can be moved. It takes the focus and the arrow keys, and shows `hint` until it is tried. */
export function grip(plot: Plot, nudge: (by: Point) => void, verb = "taşı", hint = ""): (at: Point, name: string) => void {
  const ring = element("button", { type: "button", class: "explore-grip" });
  if (hint) ring.dataset.hint = hint;
  onArrowKeys(ring, nudge);
  plot.element.append(ring);
  return (at, name) => {
    const [x, y] = plot.pixel(at);
    Object.assign(ring.style, { left: `${(100 * x) / plot.size[0]}%`, top: `${(100 * y) / plot.size[1]}%` });
    ring.setAttribute("aria-label", `${name}; ok tuşlarıyla ${verb}`);
  };
}

/** The way to move something without dragging it. */
export function arrowButtons(nudge: (by: Point) => void): HTMLElement {
  const pad = box("arrows", ...ARROWS.map(({ sign, name, by }) => signAction(sign, name, () => nudge(by))));
  onArrowKeys(pad, nudge);
  return pad;
}

// Points, or a number, by placing them: a tap or a drag comes near, and the arrows take single steps.
import { all, element } from "../dom";
import { arrowButtons, draggable, onArrowKeys, reached } from "../explore/dragging";
import type { Bounds, PartKey } from "../grading/key";
import { tidy } from "../grading/numerals";
import { parse, typedPoints } from "../grading/parsing";
import { clamp, nth, type Point } from "../plot/scale";
import { digits } from "../turkish";
import { chip, ifReadable, row } from "./chips";
import { onPlot, Picture, type Axis, type Board, type Control, type Write } from "./picture";

/** A pointer moves by the fewest of these steps that are `FINEST_AIM` pixels long. */
const STRIDES = [1, 5, 10, 50];
const FINEST_AIM = 4;
const SHIFT_STRIDE = 10;

function snapped(value: number, { range: [low, high], step }: Axis, stride = 1): number {
  const steps = clamp(Math.round(value / step / stride) * stride, [Math.ceil(low / step - 1e-9), Math.floor(high / step + 1e-9)]);
  return Number((steps * step).toPrecision(15));
}

/** Without thousands dots, which could be read as a decimal point. A typed number keeps its decimals. */
const written = (value: number) => digits(value, 9).replaceAll(".", "").replace(/,?0*$/, "");

export function placing(key: PartKey, board: Board, write: Write): Control {
  const { axes } = board;
  const isNumber = key.kind === "number";
  const count = isNumber ? 1 : (key.accept[0] as Bounds[][]).length;
  const picture = new Picture(board);
  let placed: (number[] | undefined)[] = [];
  let [chosen, isFar] = [0, false];

  const title = (at: number) => (count > 1 ? `${at + 1}. nokta` : "Nokta");
  const text = (point: number[]) => (isNumber ? written(nth(point, 0)) : `(${point.map(written).join("; ")})`);
  const isShown = (point?: number[]): point is number[] =>
    !!point && axes.every(({ range }, j) => Math.abs(clamp(nth(point, j), range) - nth(point, j)) < 1e-9);

  function put(point: number[]): void {
    if (`${point}` === `${placed[chosen]}`) return draw();
    placed[chosen] = point;
    write(placed.flatMap((each) => (each ? [text(each)] : [])).join(" "), `${title(chosen)}: ${text(point)}`);
    draw();
  }

  function aim(at: Point): void {
    const pixels = [picture.across, picture.up].map(([from, to]) => Math.abs(to - from));
    put(
      axes.map((axis, j) => {
        const length = (nth(pixels, j) * axis.step) / (axis.range[1] - axis.range[0]);
        return snapped(nth(at, j), axis, STRIDES.find((stride) => stride * length >= FINEST_AIM) ?? nth(STRIDES, -1));
      }),
    );
  }

  /** A point that is not yet placed starts from the corner, which says nothing of the answer. */
  function nudge(by: Point): void {
    const from = placed[chosen] ?? axes.map(({ range }) => range[0]);
    put(axes.map((axis, j) => snapped(nth(from, j) + nth(by, j) * axis.step * (isFar ? SHIFT_STRIDE : 1), axis)));
  }

  function draw(): void {
    picture.draw();
    placed.forEach((point, at) => {
      if (!isShown(point)) return;
      picture.centres([onPlot(point)]);
      if (at === chosen) picture.rings([onPlot(point)], 13);
    });
    slots.forEach((slot, at) => {
      const point = placed[at];
      const where = point ? text(point) + (isShown(point) ? "" : ", çizimin dışında") : "konmadı";
      slot.replaceChildren(`${title(at)} `, element("b", {}, where));
      slot.setAttribute("aria-pressed", `${at === chosen}`);
    });
  }

  const slots = Array.from({ length: count }, (_, at) => {
    const choose = () => (chosen = at);
    const slot = chip(() => (choose(), draw()));
    onArrowKeys(slot, (by) => (choose(), nudge(by)));
    slot.setAttribute("aria-description", "Ok tuşlarıyla taşı; Shift ile onar adım.");
    return slot;
  });
  const arrows = arrowButtons(nudge);
  if (axes.length === 1) for (const upright of all("button", arrows).slice(1, 3)) upright.remove();
  const tools = row("tools", "Taşınan nokta", ...slots, arrows);
  for (const type of ["keydown", "click"] as const) tools.addEventListener(type, (event) => (isFar = event.shiftKey), true);

  const under = (pointer: { clientX: number; clientY: number }) =>
    reached(picture, pointer, Array.from(placed, (point) => (point ? onPlot(point) : [Infinity, Infinity])));
  draggable(picture, {
    holds: (pointer, finger) => !finger || under(pointer) >= 0,
    press(pointer) {
      const unplaced = slots.findIndex((_, at) => !placed[at]);
      const held = under(pointer);
      if (held >= 0) chosen = held;
      else if (placed[chosen] && unplaced >= 0) chosen = unplaced;
      aim(picture.pointAt(pointer));
      nth(slots, chosen).focus({ preventScroll: true });
    },
    move: aim,
  });

  const instruction = "Dokunarak yerleştir; sürükleyerek ya da oklarla düzelt.";
  return {
    content: [element("p", { class: "help" }, instruction), picture.element, tools],
    read(typed) {
      const read = () => (isNumber ? [[parse(key, tidy(typed), false) as number]] : typedPoints(tidy(typed), count, axes.length, false));
      placed = typed.trim() ? ifReadable(read).slice(0, count) : [];
      if (!placed.length) chosen = 0;
      draw();
    },
    draw,
  };
}

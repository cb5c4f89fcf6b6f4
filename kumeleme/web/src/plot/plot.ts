// One panel in the static figures' style. It is drawn at the width it has on the page, so that
// text and marks keep their size on a phone. It needs the palette's variables and no style sheet.
// With `--plot: scaled` they grow with its font size, and with `--plot: filled` it also takes its box's height.
import { element } from "../dom";
import { circle, colour, cross, GRID, INK, marker, MUTED, PAPER, polyline, type Mark } from "./marks";
import { nth, rescale, ticks, type Point, type Range, type Tick } from "./scale";

export type Attributes = Record<string, string | number>;

export interface Axis {
  range: Range;
  label?: string;
  /** In place of round numbers. */
  ticks?: readonly Tick[];
  whole?: boolean;
  /** Pixels kept for the tick labels of a vertical axis, where they change and the plot must not. */
  room?: number;
}

export interface Frame {
  x: Axis;
  y: Axis;
  /** Height over width. */
  shape: number;
  /** In pixels. */
  tallest?: number;
  /** Shrink the axes until a unit is as long across as up, so that what looks nearer is nearer. */
  equal?: boolean;
  /** Without axes. */
  bare?: boolean;
  title?: string;
  alt: string;
}

const FONT = 13;
const LETTER = 0.6 * FONT;
const DETACHED_WIDTH = 480;
/** Of the window's height, so that a panel and its controls are seen together. */
const WINDOW_SHARE = 0.62;
const LOWEST = 240;
const CRAMPED = 170;

export function shape<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes,
  ...children: (Node | string)[]
): SVGElementTagNameMap[Tag] {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** Call `draw` whenever the element gets another width. */
export function onResize(watched: Element, draw: () => void): void {
  let width = watched.clientWidth;
  new ResizeObserver(() => {
    if (!watched.clientWidth || watched.clientWidth === width) return;
    width = watched.clientWidth;
    // Drawing changes the height, which an observer may not do in its own turn.
    requestAnimationFrame(draw);
  }).observe(watched);
}

const longest = (marks: readonly Tick[]) => LETTER * Math.max(0, ...marks.map(([, label]) => label.length));

const span = ([low, high]: Range) => high - low;

export class Plot {
  readonly svg = shape("svg", { role: "img", width: "100%", "font-size": FONT, "stroke-linejoin": "round" });
  readonly element = element("div", { class: "plot" }, this.svg);
  /** What the axes show, and the pixels that they take. */
  x: Range = [0, 1];
  y: Range = [0, 1];
  across: Range = [0, 1];
  up: Range = [1, 0];
  size: Point = [1, 1];

  constructor() {
    Object.assign(this.svg.style, { display: "block", overflow: "visible", height: "auto" });
  }

  /** In the drawing's own pixels: the width, the most height to take, and the height of a box that is given. */
  private space({ shape: ratio, tallest = Infinity, equal }: Frame): { width: number; most: number; given?: number } {
    const { clientWidth, clientHeight } = this.element;
    const style = getComputedStyle(this.element);
    const mode = clientWidth ? style.getPropertyValue("--plot").trim() : "";
    const wanted = mode ? parseFloat(style.fontSize) / FONT : 1;
    // In a low box the words shrink, or they would leave no room for the marks.
    const zoom = mode === "filled" ? Math.min(wanted, Math.max(0.5, clientHeight / CRAMPED)) : wanted;
    const width = (clientWidth || DETACHED_WIDTH) / zoom;
    const given = clientHeight / zoom;
    if (mode === "filled") return { width, most: equal ? given : Math.min(given, width), given };
    const inView = mode ? Math.max(LOWEST, (WINDOW_SHARE * document.documentElement.clientHeight) / zoom) : Infinity;
    return { width, most: Math.min(width * ratio, tallest, inView) };
  }

  /** Clear the panel and draw its axes. */
  frame(frame: Frame): void {
    const { x, y, equal, bare, title, alt } = frame;
    const { width, most, given } = this.space(frame);
    const [above, below] = bare ? [2, 2] : [title ? 28 : 10, (x.label ? 20 : 0) + (x.ticks?.length === 0 ? 4 : 22)];
    let tall = Math.max(1, most - above - below);
    const yTicks = y.ticks ?? ticks(y.range, Math.max(4, tall / 48), y.whole);
    const [before, after] = bare ? [2, 2] : [(y.label ? 20 : 0) + 8 + (y.room ?? longest(yTicks)), 10];
    const room = Math.max(1, width - before - after);
    let wide = room;
    if (equal) {
      const unit = Math.min(wide / span(x.range), tall / span(y.range));
      [wide, tall] = [unit * span(x.range), unit * span(y.range)];
    }
    const height = given ?? Math.round(above + tall + below);
    const [shift, drop] = [(room - wide) / 2, given ? (given - above - tall - below) / 2 : 0];
    [this.x, this.y, this.size] = [x.range, y.range, [width, height]];
    this.across = [shift + before, shift + before + wide];
    this.up = [drop + above + tall, drop + above];
    this.svg.replaceChildren();
    this.svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.svg.setAttribute("aria-label", alt);
    if (bare) return;

    const spacing = Math.max(32, longest(ticks(x.range, 5, x.whole)) + 16);
    this.axes(x.ticks ?? ticks(x.range, Math.min(10, wide / spacing), x.whole), yTicks);
    const middle = { "text-anchor": "middle" };
    if (x.label) this.write([this.across[0] + wide / 2, height - drop - 10], x.label, middle);
    if (y.label) this.write([-drop - above - tall / 2, shift + 8], y.label, { ...middle, transform: "rotate(-90)" });
    if (title) this.write([shift, drop + 10], title, { "font-weight": 700 });
  }

  private axes(xTicks: readonly Tick[], yTicks: readonly Tick[]): void {
    const [[left, right], [bottom, top]] = [this.across, this.up];
    let grid = "";
    for (const [value, label] of xTicks) {
      const at = rescale(value, this.x, this.across);
      const overhang = Math.max(0, at + (label.length * LETTER) / 2 - this.size[0]);
      grid += polyline([[at, bottom], [at, top]]);
      this.write([at - overhang, bottom + 12], label, { fill: MUTED, "text-anchor": "middle", class: "tick-x" });
    }
    for (const [value, label] of yTicks) {
      const at = rescale(value, this.y, this.up);
      grid += polyline([[left, at], [right, at]]);
      this.write([left - 6, at], label, { fill: MUTED, "text-anchor": "end", class: "tick-y" });
    }
    this.path(grid, { stroke: GRID });
    this.path(polyline([[left, top], [left, bottom], [right, bottom]]), { stroke: MUTED });
  }

  readonly pixel = ([x, y]: Point): Point => [rescale(x, this.x, this.across), rescale(y, this.y, this.up)];

  /** The point under a pointer. */
  pointAt({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const box = this.svg.getBoundingClientRect();
    const zoom = this.size[0] / box.width;
    return [
      rescale((clientX - box.left) * zoom, this.across, this.x),
      rescale((clientY - box.top) * zoom, this.up, this.y),
    ];
  }

  private write([x, y]: Point, text: string, style: Attributes): void {
    this.svg.append(shape("text", { x, y, dy: "0.35em", fill: INK, ...style }, text));
  }

  private path(d: string, style: Attributes): void {
    if (d) this.svg.append(shape("path", { d, fill: "none", ...style }));
  }

  /** Lines or, with a `fill`, areas. One path holds them all, so thousands stay quick. */
  lines(lines: readonly (readonly Point[])[], style: Attributes): void {
    this.path(lines.map((line) => polyline(line.map(this.pixel))).join(""), style);
  }

  marks(points: readonly Point[], mark: Mark, radius: number, style: Attributes): void {
    this.path(points.map((point) => mark(this.pixel(point), radius)).join(""), style);
  }

  /** Rows by cluster, or grey without labels. */
  clusters(points: readonly Point[], labels?: readonly number[] | null): void {
    const radius = points.length <= 20 ? 6 : points.length <= 400 ? 3.6 : 2.2;
    const edge = { stroke: PAPER, "stroke-width": points.length <= 400 ? 0.6 : 0, class: "rows" };
    if (!labels) return this.marks(points, circle, radius, { ...edge, fill: MUTED });
    for (const cluster of [...new Set(labels)].sort((a, b) => a - b)) {
      const members = points.filter((_, row) => labels[row] === cluster);
      this.marks(members, marker(cluster), radius, { ...edge, fill: colour(cluster), "data-cluster": cluster });
    }
  }

  /** A centre is always a cross; a hollow one is where a centre was. */
  centres(points: readonly Point[], hollow = false): void {
    const style: Attributes = hollow ? { fill: PAPER, stroke: INK } : { fill: INK, stroke: PAPER, class: "centres" };
    this.marks(points, cross, 8, style);
  }

  /** Circle the points that the text talks about. */
  rings(points: readonly Point[], radius = 9): void {
    this.marks(points, circle, radius, { stroke: INK, "stroke-width": 1.4, class: "rings" });
  }

  /** A thin line from each row to its centre. */
  spokes(points: readonly Point[], labels: readonly number[], centers: readonly Point[], opacity = 1): void {
    centers.forEach((center, cluster) => {
      const lines = points.filter((_, row) => labels[row] === cluster).map((point) => [point, center]);
      this.lines(lines, { stroke: colour(cluster), opacity });
    });
  }

  /** Each name stands away from its row's nearest neighbour. */
  names(points: readonly Point[], names: readonly string[]): void {
    const pixels = points.map(this.pixel);
    pixels.forEach(([x, y], row) => {
      const away = ([u, v]: Point) => Math.hypot(u - x, v - y);
      const [u, v] = pixels.filter((_, other) => other !== row).sort((a, b) => away(a) - away(b))[0] ?? [x, y];
      this.note(nth(points, row), nth(names, row), x >= u ? 10 : -10, y <= v ? 14 : -14);
    });
  }

  /** Values joined by a line, with a dot on each while they are few. */
  series(points: readonly Point[], stroke = colour(0)): void {
    this.lines([points], { stroke, "stroke-width": 2, class: "series" });
    if (points.length <= 200) this.marks(points, circle, 3.6, { fill: stroke });
  }

  /** Write beside a point; `dx` and `dy` are pixels to the right and up. */
  note(at: Point, text: string, dx = 0, dy = 14, style: Attributes = {}): void {
    const [x, y] = this.pixel(at);
    const halo = { stroke: PAPER, "stroke-width": 3, "paint-order": "stroke" };
    const anchor = dx === 0 ? "middle" : dx > 0 ? "start" : "end";
    this.write([x + dx, y - dy], text, { ...halo, "text-anchor": anchor, ...style });
  }
}

// An exercise's rows, on a plot or a number line.
import { circle, colour, GRID, INK, marker, MUTED, PAPER } from "../plot/marks";
import { Plot } from "../plot/plot";
import { nth, type Point, type Range } from "../plot/scale";

export interface Axis {
  label: string;
  range: Range;
  step: number;
}

/** See `kumeleme/authoring/coordinates.py`. */
export interface Board {
  names: string[];
  rows: number[][];
  axes: Axis[];
}

/** A way to give an answer other than typing it. */
export interface Control {
  content: HTMLElement[];
  /** Show what the field now holds. */
  read: (text: string) => void;
  draw: () => void;
}

/** Puts an answer in the field, and tells a screen reader what changed. */
export type Write = (text: string, change: string) => void;

/** Columns whose spans differ more than this are not in one unit. */
const ALIKE = 4;
/** The label and the ticks under a number line, and little else. */
const LINE_HEIGHT = 57;
const NAME_WIDTH = 12;
const LEAST_SQUARE = 9;

const span = ({ range: [low, high] }: Axis) => high - low;

/** A number line runs along y = 0. */
export const onPlot = ([x = 0, y = 0]: readonly number[]): Point => [x, y];

export class Picture extends Plot {
  readonly points: Point[];

  constructor(private readonly board: Board) {
    super();
    this.points = board.rows.map(onPlot);
    this.element.classList.toggle("number-line", board.axes.length === 1);
  }

  /** `groups` has a number for each row that is in one. */
  draw(groups: readonly (number | undefined)[] = []): void {
    const [x, y] = [nth(this.board.axes, 0), this.board.axes[1]];
    const alt = `${y ? "Düzlemde" : "Sayı doğrusunda"} ${this.board.names.join(", ")}`;
    if (y) this.frame({ x, y, shape: 0.9, tallest: 330, alt, equal: Math.max(span(x) / span(y), span(y) / span(x)) <= ALIKE });
    else this.frame({ x, y: { range: [0, 1], ticks: [] }, shape: 1, tallest: LINE_HEIGHT, alt });
    if (y) this.squares(x, y);

    this.points.forEach((point, row) => {
      const group = groups[row];
      if (group === undefined) this.marks([point], circle, 4.5, { fill: PAPER, stroke: MUTED, "stroke-width": 1.6 });
      else this.marks([point], marker(group), 6, { fill: colour(group), stroke: PAPER, "stroke-width": 0.6 });
    });
    const places = this.points.filter((point, row) => this.rowsAt(point)[0] === row);
    const names = places.map((place) => this.rowsAt(place).map((row) => this.board.names[row]).join(", "));
    if (y) this.names(places, names);
    else this.namesAbove(places, names);
  }

  rowsAt(place: Point): number[] {
    return this.points.flatMap((point, row) => (`${point}` === `${place}` ? [row] : []));
  }

  /** Squared paper, for counting a place off. */
  private squares(x: Axis, y: Axis): void {
    function values(axis: Axis, [from, to]: Range): number[] {
      const side = 10 ** Math.ceil(Math.log10((span(axis) * LEAST_SQUARE) / Math.abs(to - from)));
      const [first, last] = [Math.ceil(axis.range[0] / side), Math.floor(axis.range[1] / side)];
      return Array.from({ length: last - first + 1 }, (_, at) => (first + at) * side);
    }
    const upright = values(x, this.across).map((at) => y.range.map((end): Point => [at, end]));
    const level = values(y, this.up).map((at) => x.range.map((end): Point => [end, at]));
    this.lines([...upright, ...level], { stroke: GRID, opacity: 0.45 });
  }

  /** A name that would touch the one before it stands higher. */
  private namesAbove(places: readonly Point[], names: readonly string[]): void {
    let free = -Infinity;
    for (const place of [...places].sort(([a], [b]) => a - b)) {
      const name = nth(names, places.indexOf(place));
      const [middle, half] = [this.pixel(place)[0], (name.length * NAME_WIDTH) / 2];
      const fits = middle - half >= free;
      if (fits) free = middle + half;
      this.note(place, name, 0, fits ? 18 : 32, { fill: INK });
    }
  }
}

// One row is moved among a few others, and each measure names its own nearest.
import { box, choices, type View } from "kumeleme/explore/controls";
import { arrowButtons, draggable, grip, reached } from "kumeleme/explore/dragging";
import { status } from "kumeleme/explore/status";
import { numberTable } from "kumeleme/explore/table";
import { circle, colour } from "kumeleme/plot/marks";
import { Plot } from "kumeleme/plot/plot";
import { nth, type Point } from "kumeleme/plot/scale";
import { digits } from "kumeleme/turkish";
import { MEASURES, type Measure } from "./logic/measures";
import { frameOf, snap, type Plane } from "./logic/plane";
import { listing, point } from "./logic/words";

interface Data extends Plane {
  names: readonly string[];
  start: Point;
}

const TIE = 1e-12;

export default function nearest(data: Data): View {
  const { points, names, noun, x, y } = data;
  let [at, measure] = [data.start, nth(MEASURES, 0)];
  const [plot, table] = [new Plot(), box("distances")];
  const sentence = (place: Point, name: string, rows: readonly string[]) =>
    `Yeni ${noun} ${point(place)} noktasında. ${name} uzaklığına göre en yakını: ${listing(rows)}.`;
  const state = status(MEASURES.map(({ name }) => sentence([x[1], y[1]], name, names)));

  function move([u, v]: Point): void {
    // The origin has no direction, and so no cosine.
    at = [snap(u, 1, [1, x[1] - 1]), snap(v, 1, [1, y[1] - 1])];
    draw();
  }
  const nudge = ([u, v]: Point) => move([at[0] + u, at[1] + v]);
  const place = grip(plot, nudge);
  draggable(plot, { holds: (pointer) => reached(plot, pointer, [at]) === 0, press: (pointer) => move(plot.pointAt(pointer)), move });

  function measured({ between }: Measure) {
    const distances = points.map((other) => between(at, other));
    const least = Math.min(...distances);
    return { distances, least, isNearest: distances.map((distance) => distance <= least + TIE) };
  }

  /** The stretches of a line that lie on the plot. */
  function shown(line: readonly Point[]): Point[][] {
    const stretches: Point[][] = [[]];
    for (const [u, v] of line) {
      if (u >= x[0] && u <= x[1] && v >= y[0] && v <= y[1]) nth(stretches, -1).push([u, v]);
      else stretches.push([]);
    }
    return stretches;
  }

  function draw(): void {
    const { least, isNearest } = measured(measure);
    const places = listing(points.map((other, row) => `${nth(names, row)} ${point(other)}`));
    plot.frame(frameOf(data, `${places}.`));
    const contour = measure.contour(at, least, Math.hypot(x[1], y[1])).flatMap(shown);
    plot.lines(contour, { stroke: colour(0), "stroke-width": 1.6, "stroke-dasharray": "5 4", class: "contour" });
    plot.clusters(points);
    plot.marks(points.filter((_, row) => isNearest[row]), circle, 7, { fill: colour(0), class: "nearest" });
    plot.marks([at], circle, 6, { fill: colour(1) });
    points.forEach((other, row) => plot.note(other, nth(names, row), 9, 11));
    plot.note(at, "yeni", 0, 23);
    place(at, `Yeni ${noun}`);

    const columns = MEASURES.map(measured);
    const cells = (row: number) =>
      columns.map((column, j) => ({
        text: digits(nth(column.distances, row), nth([2, 0, 3], j)),
        marked: nth(column.isNearest, row),
      }));
    const rows = names.map((name, row) => [name, cells(row)] as const);
    table.replaceChildren(numberTable("Uzaklıklar", ["Ad", ...MEASURES.map(({ name }) => name)], rows, "en yakın"));
    state.say(sentence(at, measure.name, names.filter((_, row) => isNearest[row])));
  }

  return {
    instruction: `Ölçüyü değiştir ya da yeni ${noun} için başka bir yer dene. Kesikli çizginin her noktası ona aynı uzaklıkta.`,
    picture: [plot.element],
    content: [choices("Ölçü", MEASURES.map(({ name }) => name), (index) => ((measure = nth(MEASURES, index)), draw())), state.element],
    more: [table, arrowButtons(nudge)],
    moreLabel: "Bütün uzaklıklar",
    beside: true,
    draw,
  };
}

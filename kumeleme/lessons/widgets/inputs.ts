// Python's clusterings of one table from different inputs, against the rows' known classes.
import { element } from "kumeleme/dom";
import { circle, colour, INK, marker } from "kumeleme/plot/marks";
import { Plot } from "kumeleme/plot/plot";
import { nth, rescale, type Point } from "kumeleme/plot/scale";
import { digits } from "kumeleme/turkish";
import { frameOf, type Plane } from "./logic/plane";
import { box, choices, type View } from "kumeleme/explore/controls";
import { status } from "kumeleme/explore/status";
import { numberTable } from "kumeleme/explore/table";

interface Result {
  /** For each clustered row, the class that its cluster is matched to. */
  labels: readonly number[];
  /** By known class, then by cluster. */
  counts: readonly (readonly number[])[];
  /** Places among `points`. */
  misplaced: readonly number[];
  sentence: string;
}

interface Data extends Plane {
  /** What a class is, such as `Çeşit`, and the name of each. */
  kind: string;
  classes: readonly string[];
  inputs: readonly string[];
  /** Each has a result for each input. */
  samples: readonly { name: string; leftOut: readonly number[]; results: readonly Result[] }[];
}

export default function inputs(data: Data): View {
  const { points, noun, kind, classes, samples } = data;
  let [input, sample] = [0, nth(samples, 0)];
  const [plane, table, listed] = [new Plot(), box("counts"), element("p", { class: "explore-listed" })];
  const state = status(samples.flatMap(({ results }) => results.map(({ sentence }) => sentence)));

  function draw(): void {
    const { labels, counts, misplaced, sentence } = nth(sample.results, input);
    const shown = points.filter((_, row) => !sample.leftOut.includes(row));
    const alt = `${shown.length} ${noun}. Uyuşmayan ${misplaced.length} satır halkalı.`;
    plane.frame({ ...frameOf(data, alt), title: "Küme" });
    plane.clusters(shown, labels);
    plane.marks(misplaced.map((row) => nth(points, row)), circle, 6.5, { stroke: INK, "stroke-width": 1.2, class: "rings" });
    classes.forEach((name, j) => {
      // The legend stands above the axes, where no mark can be taken for a row.
      const at: Point = [rescale(j + 0.3, [0, classes.length + 0.3], plane.x), rescale(plane.up[1] - 18, plane.up, plane.y)];
      plane.marks([at], marker(j), 4.5, { fill: colour(j) });
      plane.note(at, name, 9, 0);
    });
    const rows = counts.map(
      (cells, own) => [nth(classes, own), cells.map((n, j) => ({ text: digits(n), marked: n > 0 && j !== own }))] as const,
    );
    table.replaceChildren(numberTable(`${kind} satırda, küme sütunda`, [kind, ...classes], rows, "uyuşmayan"));
    listed.textContent = `Uyuşmayan satırlar: ${misplaced.map((row) => row + 1).join(", ") || "yok"}.`;
    state.say(sentence);
  }

  return {
    instruction: "Girdiyi değiştir. Hangi halkalar kayboluyor, hangileri hep yerinde kalıyor?",
    picture: [plane.element],
    content: [choices("Girdi", data.inputs, (index) => ((input = index), draw())), state.element],
    more: [
      table,
      box("group", choices("Satırlar", samples.map(({ name }) => name), (index) => ((sample = nth(samples, index)), draw())), listed),
    ],
    moreLabel: "Çapraz tablo ve satırlar",
    beside: true,
    draw,
  };
}

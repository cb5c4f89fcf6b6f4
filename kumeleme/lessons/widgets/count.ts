// Python's best clustering for each k, beside its silhouettes and its place on two curves.
import { Plot } from "kumeleme/plot/plot";
import { nth, type Point } from "kumeleme/plot/scale";
import { digits } from "kumeleme/turkish";
import { frameOf, type Plane } from "./logic/plane";
import { choices, slider, type View } from "kumeleme/explore/controls";
import { drawSilhouettes, type Silhouettes } from "./parts/silhouettes";
import { status } from "kumeleme/explore/status";

interface Result {
  labels: readonly number[];
  centers: readonly Point[];
  sum: number;
  /** Null for one cluster. */
  silhouettes: Silhouettes | null;
  sentence: string;
}

interface Table extends Plane {
  name: string;
  /** Of the rows, in a small table. */
  names?: readonly string[];
  /** For k = 1, 2, …; every table has as many. */
  results: readonly Result[];
}

export default function count({ tables, opens }: { tables: readonly Table[]; opens: number }): View {
  let [table, k] = [nth(tables, 0), opens];
  const most = table.results.length;
  const [plane, bars, sums, means] = [new Plot(), new Plot(), new Plot(), new Plot()];
  const state = status(tables.flatMap(({ results }) => results.map(({ sentence }) => sentence)));

  function choose(wanted: number): void {
    if (wanted >= 1 && wanted <= most) k = wanted;
    draw();
  }
  const kSlider = slider("Küme sayısı", 1, most, choose);
  for (const curve of [sums, means]) {
    curve.element.style.cursor = "pointer";
    curve.element.addEventListener("click", (event) => choose(Math.round(curve.pointAt(event)[0])));
  }

  function drawCurve(plot: Plot, title: string, points: readonly Point[], top: number): void {
    plot.frame({
      x: { range: [0.5, most + 0.5], label: "Küme sayısı", ticks: table.results.map((_, j) => [j + 1, `${j + 1}`]) },
      y: { range: [0, top] },
      shape: 1.05,
      tallest: 190,
      title,
      alt: `${title}. ${points.map(([at, value]) => `${at} küme: ${digits(value)}`).join("; ")}.`,
    });
    plot.series(points);
    plot.rings(points.filter(([at]) => at === k));
  }

  function draw(): void {
    const { results, points, noun } = table;
    const { labels, centers, silhouettes, sentence } = nth(results, k - 1);
    plane.frame({ ...frameOf(table, `${points.length} ${noun}, ${k} küme.`), shape: 0.92, title: "Kümeler" });
    plane.clusters(points, labels);
    // The centre of a row that is alone would hide it.
    plane.centres(centers.filter((_, j) => labels.indexOf(j) !== labels.lastIndexOf(j)));
    if (table.names) plane.names(points, table.names);
    const lowest = Math.min(0, ...results.flatMap((one) => one.silhouettes?.values ?? []));
    drawSilhouettes(bars, labels, silhouettes, [lowest, 1]);
    drawCurve(sums, "Toplam eğrisi", results.map(({ sum }, j) => [j + 1, sum]), 1.1 * nth(results, 0).sum);
    const averages = results.flatMap((one, j): Point[] => (one.silhouettes ? [[j + 1, one.silhouettes.mean]] : []));
    drawCurve(means, "Ortalama siluet", averages, 1);
    kSlider.show(k, `${k}`);
    state.say(sentence);
  }

  return {
    instruction: "Küme sayısını değiştir; kümeleri ve siluetleri birlikte izle.",
    picture: [plane.element, bars.element],
    content: [kSlider.element, state.element],
    more: [
      sums.element,
      means.element,
      choices("Tablo", tables.map(({ name }) => name), (index) => ((table = nth(tables, index)), draw())),
    ],
    moreLabel: "Toplam eğrisi ve öteki tablolar",
    draw,
  };
}

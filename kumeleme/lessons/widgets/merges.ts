// Python's trees, merged a step at a time or cut at any height, beside the rows that they join.
import { action, allow, box, choices, type View } from "kumeleme/explore/controls";
import { draggable, grip } from "kumeleme/explore/dragging";
import { status } from "kumeleme/explore/status";
import { circle, colour, INK, marker, MUTED, PAPER } from "kumeleme/plot/marks";
import { Plot } from "kumeleme/plot/plot";
import { clamp, nth, type Point } from "kumeleme/plot/scale";
import { digits } from "kumeleme/turkish";
import { frameOf, type Plane } from "./logic/plane";
import { branches, labelsAfter, type Tree } from "./logic/tree";
import { listing } from "./logic/words";

interface Table extends Plane {
  name: string;
  /** Of the rows, in a small table. */
  names?: readonly string[];
  /** One for each linkage. */
  trees: readonly Tree[];
}

interface Data {
  tables: readonly Table[];
  linkages: readonly string[];
  /** The linkage that is shown first. */
  opens: number;
}

const HEADROOM = 1.15;
/** How near the cut, in pixels, a press takes hold of it. */
const REACH = 16;

function sentence({ names, noun, points }: Table, tree: Tree, done: number): string {
  const left = points.length - done;
  if (!done) return `Henüz birleşme yok: her ${noun} ayrı bir küme.`;
  const all = branches(tree);
  const [first, second, height] = nth(tree.merges, done - 1);
  const called = (node: number) => {
    const { rows } = nth(all, node);
    return names ? rows.map((row) => names[row]).join("") : `${rows.length} ${noun}`;
  };
  const merged = new Set(tree.merges.slice(0, done).flatMap(([a, b]) => [a, b]));
  const tops = [...all.keys()].filter((node) => node < points.length + done && !merged.has(node));
  tops.sort((a, b) => nth(nth(all, a).rows, 0) - nth(nth(all, b).rows, 0));
  const listed = left > 1 && (names || left <= 4) ? `: ${listing(tops.map(called))}` : "";
  return `${done}. birleşme: ${called(first)} ile ${called(second)} (yükseklik ${digits(height)}). ${left} küme kaldı${listed}.`;
}

export default function merges({ tables, linkages, opens }: Data): View {
  let [table, linkage, done, cut] = [nth(tables, 0), opens, 0, 0];
  const [dendrogram, plane] = [new Plot(), new Plot()];
  const state = status(tables.flatMap((each) => each.trees.flatMap((one) => one.merges.map((_, step) => sentence(each, one, step + 1)))));
  const tree = () => nth(table.trees, linkage);
  const heights = () => tree().merges.map(([, , height]) => height);
  const ceiling = () => HEADROOM * nth(heights(), -1);

  /** The cut goes halfway between the last merge made and the next. */
  function settle(wanted: number): void {
    done = clamp(wanted, [0, heights().length]);
    const levels = [0, ...heights(), ceiling()];
    cut = (nth(levels, done) + nth(levels, done + 1)) / 2;
  }
  const goTo = (wanted: number) => (settle(wanted), draw());
  function cutAt([, height]: Point): void {
    cut = clamp(height, [0, ceiling()]);
    done = heights().filter((each) => each <= cut).length;
    draw();
  }

  const restart = action("Başa", () => goTo(0));
  const back = action("Geri", () => goTo(done - 1));
  const next = action("Birleştir", () => goTo(done + 1), false);
  const place = grip(dendrogram, ([across, up]) => goTo(done + across + up));
  draggable(dendrogram, {
    holds: (pointer) => Math.abs(dendrogram.pixel(dendrogram.pointAt(pointer))[1] - dendrogram.pixel([0, cut])[1]) <= REACH,
    press: (pointer) => cutAt(dendrogram.pointAt(pointer)),
    move: cutAt,
  });

  function drawRows(plot: Plot, places: readonly Point[], labels: readonly number[], radius: number): void {
    for (const label of new Set(labels)) {
      const members = places.filter((_, row) => labels[row] === label);
      if (label < 0) plot.marks(members, circle, 0.75 * radius, { fill: PAPER, stroke: MUTED, class: "alone" });
      else plot.marks(members, marker(label), radius, { fill: colour(label), class: "rows" });
    }
  }

  function draw(): void {
    const { points, names, noun } = table;
    const [n, all, labels] = [points.length, branches(tree()), labelsAfter(tree(), done)];
    const right = 1.08 * n - 0.5;
    dendrogram.frame({
      x: { range: [-0.6, right], ticks: names ? tree().order.map((row, at) => [at, nth(names, row)]) : [] },
      y: { range: [0, ceiling()], label: "Birleşme yüksekliği", room: 24 },
      shape: 0.7,
      tallest: 340,
      alt: `Dendrogram. ${n - 1} birleşmeden ${done} tanesi kesimin altında.`,
    });
    dendrogram.lines(all.slice(n + done).map(({ bracket }) => bracket), { stroke: MUTED, opacity: 0.6 });
    for (const { rows, bracket } of all.slice(n, n + done)) {
      dendrogram.lines([bracket], { stroke: colour(nth(labels, nth(rows, 0))), "stroke-width": 2.2, class: "merged" });
    }
    drawRows(dendrogram, all.slice(0, n).map(({ top }) => top), labels, names ? 4 : 2.2);
    dendrogram.lines([[[-0.6, cut], [right, cut]]], { stroke: INK, "stroke-width": 1.4, "stroke-dasharray": "6 4" });
    place([right - 0.02 * n, cut], `Kesim, yükseklik ${digits(cut)}`);

    plane.frame(frameOf(table, `${n} ${noun}, ${n - done} küme.`));
    drawRows(plane, points, labels, names ? 5.5 : 3.6);
    if (names) points.forEach((at, row) => plane.note(at, nth(names, row), 11, 0));
    if (done) plane.rings(nth(all, n + done - 1).rows.map((row) => nth(points, row)), names ? 9.5 : 6);

    allow(restart, done > 0);
    allow(back, done > 0);
    allow(next, done < n - 1);
    state.say(sentence(table, tree(), done));
  }

  settle(0);
  return {
    instruction: "Kümeleri adım adım birleştir ya da kesikli çizgiyi sürükle. Halkalar son birleşenleri gösterir.",
    picture: [dendrogram.element, plane.element],
    content: [box("stepper", next, back, restart), state.element],
    more: [
      choices("Bağlantı", linkages, (index) => ((linkage = index), goTo(done)), opens),
      choices("Tablo", tables.map(({ name }) => name), (index) => ((table = nth(tables, index)), goTo(0))),
    ],
    moreLabel: "Öteki bağlantılar ve tablolar",
    draw,
  };
}

// Groups that are pulled apart, with Python's analysis of variance for each way of grouping the rows.
import { box, choices, slider, type View } from "kumeleme/explore/controls";
import { player } from "kumeleme/explore/motion";
import { status } from "kumeleme/explore/status";
import { numberTable } from "kumeleme/explore/table";
import { Plot } from "kumeleme/plot/plot";
import { nth, type Point } from "kumeleme/plot/scale";
import { matched } from "./logic/matching";
import { frameOf, type Plane } from "./logic/plane";
import { between } from "./logic/regions";

interface Scene {
  /** How far apart the true groups are. */
  name: string;
  points: readonly Point[];
  /** One for each grouping. `cells` has F and p, printed, for each axis. */
  results: readonly { labels: readonly number[]; cells: readonly (readonly string[])[]; sentence: string }[];
}

interface Data extends Omit<Plane, "points"> {
  groupings: readonly string[];
  scenes: readonly Scene[];
}

export default function anova(data: Data): View {
  const { scenes, axes, noun } = data;
  let [stop, grouping] = [0, 0];
  const [plane, play, table] = [new Plot(), player(), box("sums")];
  const state = status(scenes.flatMap(({ results }) => results.map(({ sentence }) => sentence)));
  const gap = slider("Gerçek grupların arası", 0, scenes.length - 1, (index) => {
    const before = nth(scenes, stop);
    stop = index;
    draw(before);
  });

  function draw(before?: Scene): void {
    const scene = nth(scenes, stop);
    const { labels, cells, sentence } = nth(scene.results, grouping);
    const last = nth(nth(scenes, scenes.length - 1).results, grouping).labels;
    const steady = matched(labels, last, new Set(last).size).labels;
    play((share) => {
      const points = scene.points.map((at, row) => between(nth((before ?? scene).points, row), at, share));
      plane.frame(frameOf({ ...data, points }, `${points.length} ${noun}, kümelerine göre işaretli.`));
      plane.clusters(points, steady);
    }, Boolean(before));
    const rows = cells.map((texts, axis) => [nth(axes, axis), texts.map((text) => ({ text }))] as const);
    table.replaceChildren(numberTable("ANOVA", ["Skor", "F", "p"], rows));
    gap.show(stop, scene.name);
    state.say(sentence);
  }

  return {
    instruction: "Grupları birbirinden uzaklaştır. ANOVA'nın kararı değişiyor mu? Ya bulutlarla karşılaştırma?",
    picture: [plane.element],
    content: [gap.element, state.element],
    more: [choices("Kümeleri belirleyen", data.groupings, (index) => ((grouping = index), draw())), table],
    moreLabel: "Kura ve ANOVA tablosu",
    beside: true,
    draw,
  };
}

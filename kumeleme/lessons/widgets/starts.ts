// Every start made of two rows, and where Python's run from it ends.
import "./starts.css";
import { element } from "kumeleme/dom";
import { INK } from "kumeleme/plot/marks";
import { Plot } from "kumeleme/plot/plot";
import { nth, type Point } from "kumeleme/plot/scale";
import { digits } from "kumeleme/turkish";
import { matched } from "./logic/matching";
import { frameOf, type Plane } from "./logic/plane";
import { between } from "./logic/regions";
import { tintRegions } from "./parts/board-plots";
import { box, newId, radio, type View } from "kumeleme/explore/controls";
import { onArrowKeys } from "kumeleme/explore/dragging";
import { player } from "kumeleme/explore/motion";
import { status } from "kumeleme/explore/status";

interface Run {
  /** The lower first. */
  rows: readonly [number, number];
  labels: readonly number[];
  centers: readonly Point[];
  sum: number;
  sentence: string;
}

interface Data extends Plane {
  names: readonly string[];
  runs: readonly Run[];
  opens: number;
}

function placed(cell: HTMLElement, row: number, column: number): HTMLElement {
  cell.style.gridArea = `${row} / ${column}`;
  return cell;
}

export default function starts(data: Data): View {
  const { points, names, runs } = data;
  let run = nth(runs, data.opens);
  const [plane, play, group] = [new Plot(), player(), newId()];
  const state = status(runs.map(({ sentence }) => sentence));
  const least = Math.min(...runs.map(({ sum }) => sum));
  const best = runs.find(({ sum }) => sum === least) ?? run;

  const cells = runs.map((one) => {
    const [a, b] = one.rows;
    const cell = radio(group, one === run, () => ((run = one), draw(true)), digits(one.sum));
    cell.input.setAttribute("aria-label", `${names[a]} ile ${names[b]}: ${digits(one.sum)}`);
    cell.element.classList.toggle("explore-worse", digits(one.sum) !== digits(least));
    placed(cell.element, b, a + 2);
    return cell;
  });
  const heading = (name: string) => element("span", { "aria-hidden": "true" }, name);
  const map = box(
    "map",
    ...cells.map((cell) => cell.element),
    ...names.slice(1).map((name, row) => placed(heading(name), row + 1, 1)),
    ...names.slice(0, -1).map((name, column) => placed(heading(name), names.length, column + 2)),
  );
  // A radio group's own arrow keys run through a list, and this is a map.
  onArrowKeys(map, ([right, up]) => {
    const [a, b] = run.rows;
    const { input } = cells[runs.findIndex(({ rows }) => rows[0] === a + right && rows[1] === b - up)] ?? {};
    input?.focus();
    input?.click();
  });

  function draw(moving = false): void {
    const { labels, arrange } = matched(run.labels, best.labels, run.centers.length);
    const start = arrange(run.rows).map((row) => nth(points, row));
    play((share) => {
      const centers = arrange(run.centers).map((center, j) => between(nth(start, j), center, share));
      plane.frame(frameOf(data, run.sentence));
      tintRegions(plane, centers);
      plane.lines(centers.map((center, j) => [nth(start, j), center]), { stroke: INK, "stroke-dasharray": "2 3" });
      plane.clusters(points, labels);
      plane.rings(start);
      plane.centres(centers);
      plane.names(points, names);
    }, moving);
    state.say(run.sentence);
  }

  return {
    instruction: "Haritada bir kutu seç. Halkalar merkezlerin başladığı, çarpılar durduğu yeri gösterir.",
    picture: [plane.element],
    content: [element("fieldset", {}, element("legend", {}, "Başlangıç ve vardığı toplam"), map), state.element],
    beside: true,
    draw,
  };
}

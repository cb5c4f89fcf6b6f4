// The two pictures of a run that is taken step by step: the plane, and the falling sum.
import { circle, colour, INK, MUTED } from "kumeleme/plot/marks";
import type { Plot } from "kumeleme/plot/plot";
import { nth, type Point } from "kumeleme/plot/scale";
import { digits } from "kumeleme/turkish";
import type { Board } from "../logic/board";
import { squaredDistance } from "../logic/lloyd";
import { frameOf } from "../logic/plane";
import { between, regions } from "../logic/regions";

export function tintRegions(plot: Plot, centers: readonly Point[]): void {
  regions(centers, plot.x, plot.y).forEach((region, cluster) => {
    plot.lines([region], { fill: colour(cluster), opacity: 0.13, class: "region" });
  });
}

/** `centers` differ from the board's while they glide. */
export function drawPlane(plot: Plot, board: Board, centers: readonly Point[]): void {
  const { table, points, stage, selected } = board;
  plot.frame(frameOf(table, `${points.length} ${table.noun}, ${centers.length} merkez ve her merkeze en yakın olan bölge.`));
  tintRegions(plot, centers);
  if (stage) plot.spokes(points, stage.labels, centers, table.letters ? 1 : 0.3);
  const earlier = board.stages.slice(0, Math.max(0, board.taken - 1));
  const trails = centers.map((center, j) => [...earlier.map((one) => nth(one.centers, j)), center]);
  plot.lines(trails, { stroke: INK, "stroke-dasharray": "2 3" });
  if (board.taken > 1) plot.centres(board.start, true);
  const row = selected.kind === "row" ? board.place(selected) : undefined;
  if (row) plot.lines(centers.map((center) => [row, center]), { stroke: MUTED, "stroke-dasharray": "5 4" });
  plot.clusters(points, stage?.labels);
  plot.centres(centers);
  if (table.letters) plot.names(points, board.names);
  centers.forEach((center, j) => {
    plot.note(center, `${j + 1}`, -14, 12, { "font-weight": 700 });
    if (!row) return;
    const [[x, y], [u, v]] = [plot.pixel(row), plot.pixel(center)];
    if (Math.hypot(u - x, v - y) > 60) plot.note(between(row, center, 0.5), digits(squaredDistance(row, center)), 0, 0);
  });
}

export function drawSums(plot: Plot, { stages, taken }: Board): void {
  const sums = stages.slice(0, taken).map(({ sum }, index): Point => [index + 1, sum]);
  const steps = Math.max(4, taken + 1);
  plot.frame({
    x: { range: [0.5, steps + 0.5], label: "Adım", whole: true },
    y: { range: [0, 1.3 * nth(stages, 0).sum || 1], room: 44 },
    shape: 1,
    tallest: 220,
    title: "Küme içi kare toplamı",
    alt: `Adım adım toplam: ${sums.map(([, sum]) => digits(sum)).join("; ") || "henüz yok"}.`,
  });
  plot.series(sums, INK);
  const last = sums.at(-1);
  if (!last) return;
  plot.marks([last], circle, 5, { fill: INK });
  plot.note(last, digits(last[1]), taken > 3 ? -1 : 0, 15, { "font-weight": 700 });
}

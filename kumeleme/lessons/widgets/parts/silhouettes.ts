// A bar for each row's silhouette, cluster by cluster, the longest first.
import { colour, INK } from "kumeleme/plot/marks";
import type { Plot } from "kumeleme/plot/plot";
import { nth, type Point, type Range, type Tick } from "kumeleme/plot/scale";
import { digits } from "kumeleme/turkish";

export interface Silhouettes {
  values: readonly number[];
  mean: number;
}

export function drawSilhouettes(plot: Plot, labels: readonly number[], found: Silhouettes | null, range: Range): void {
  const clusters = Math.max(...labels) + 1;
  const gap = labels.length / 25;
  const middles: Tick[] = [];
  let top = 0;
  const bars = Array.from({ length: found ? clusters : 0 }, (_, cluster) => {
    const values = (found?.values ?? []).filter((_, row) => labels[row] === cluster).sort((a, b) => b - a);
    const edge = values.flatMap((value, place): Point[] => [[value, top - place], [value, top - place - 1]]);
    middles.push([top - values.length / 2, digits(values.length)]);
    top -= values.length + gap;
    return [[0, nth(edge, 0)[1]] as const, ...edge, [0, nth(edge, -1)[1]] as const];
  });
  const bottom = -labels.length - gap * clusters;
  plot.frame({
    x: { range, label: "Siluet" },
    y: { range: [bottom, gap], label: "Üye sayısı", ticks: middles, room: 22 },
    // Lower where it has a row to itself, between the slider and the clusters.
    shape: plot.element.clientWidth === plot.element.parentElement?.clientWidth ? 0.5 : 0.92,
    tallest: 440,
    title: "Siluetler",
    alt: found ? `Her satırın silueti. Ortalama ${digits(found.mean, 2)}.` : "Tek kümede siluet yoktur.",
  });
  bars.forEach((outline, cluster) => plot.lines([outline], { fill: colour(cluster), class: "bars" }));
  if (found) plot.lines([[[found.mean, bottom], [found.mean, gap]]], { stroke: INK, "stroke-dasharray": "5 4" });
  else plot.note([(range[0] + range[1]) / 2, bottom / 2], "Tek kümede siluet yoktur.", 0, 0);
}

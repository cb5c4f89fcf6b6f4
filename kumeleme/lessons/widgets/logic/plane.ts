// Rows of two columns, and the part of the plane in which they are shown.
import type { Frame } from "kumeleme/plot/plot";
import { clamp, type Point, type Range } from "kumeleme/plot/scale";

export interface Plane {
  /** What a row is, such as `müşteri`. */
  noun: string;
  axes: readonly [string, string];
  x: Range;
  y: Range;
  points: readonly Point[];
}

export const frameOf = ({ axes, x, y }: Plane, alt: string): Frame => ({
  x: { range: x, label: axes[0] },
  y: { range: y, label: axes[1] },
  shape: 1.15,
  tallest: 440,
  equal: true,
  alt,
});

/** The nearest multiple of `grid` inside a range. */
export function snap(value: number, grid: number, [low, high]: Range): number {
  const steps = clamp(Math.round(value / grid), [Math.ceil(low / grid), Math.floor(high / grid)]);
  return Number((steps * grid).toPrecision(12));
}

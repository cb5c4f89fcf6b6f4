// Python's rounds of EM on one column, taken half a round at a time.
import { action, allow, box, choices, type View } from "kumeleme/explore/controls";
import { player } from "kumeleme/explore/motion";
import { status } from "kumeleme/explore/status";
import { numberTable } from "kumeleme/explore/table";
import { colour, GRID, MUTED, PAPER } from "kumeleme/plot/marks";
import { Plot } from "kumeleme/plot/plot";
import { nth, type Point } from "kumeleme/plot/scale";
import { digits } from "kumeleme/turkish";

type Curve = readonly [share: number, mean: number, deviation: number];

interface Stage {
  curves: readonly Curve[];
  /** How much of each bar these curves give to the first cluster. */
  first: readonly number[];
  /** The log-likelihood. */
  fit: number;
}

interface Data {
  /** Of the two clusters. */
  names: readonly [string, string];
  axes: readonly [string, string];
  /** Of the bars, evenly spaced. */
  edges: readonly number[];
  counts: readonly number[];
  /** Each has its start, then the end of every round. */
  starts: readonly { name: string; stages: readonly Stage[] }[];
}

const SAMPLES = 120;
const sum = (values: readonly number[]) => values.reduce((a, b) => a + b, 0);

const height = ([share, mean, deviation]: Curve, x: number) =>
  (share * Math.exp(-(((x - mean) / deviation) ** 2) / 2)) / (deviation * Math.sqrt(2 * Math.PI));

export default function rounds({ names, axes, edges, counts, starts }: Data): View {
  // Odd steps are E and even ones M; 0 is the start.
  let [stages, step] = [nth(starts, 0).stages, 0];
  const [plot, numbers, play] = [new Plot(), box("curves"), player()];
  const [left, right, rows] = [nth(edges, 0), nth(edges, counts.length), sum(counts)];
  const last = () => 2 * (stages.length - 1);
  const stageAt = (at: number) => nth(stages, Math.floor(at / 2));

  function sentence(at: number): string {
    const [{ first, fit }, round] = [stageAt(at), Math.ceil(at / 2)];
    if (at === 0) return `Başlangıç: eğriler yalnızca bir tahmin. Log-olabilirlik ${digits(fit, 2)}.`;
    if (at % 2) {
      const totals = `${names[0]} ${digits(sum(first), 1)}; ${names[1]} ${digits(rows - sum(first), 1)}`;
      return `${round}. tur, E adımı: çubuklar eğrilere göre paylaşıldı. Üyelik toplamları: ${totals}.`;
    }
    const event = at === last() ? "eğriler artık değişmiyor" : "eğriler üyeliklere göre yenilendi";
    return `${round}. tur, M adımı: ${event}. Log-olabilirlik ${digits(fit, 2)}.`;
  }
  const state = status([1, 2].map((at) => `${sentence(at)} 0`));

  function drawPlot(from: number, moved: number): void {
    plot.frame({
      x: { range: [left, right], label: axes[0] },
      y: { range: [0, 1.2 * Math.max(...counts)], label: axes[1] },
      shape: 0.75,
      tallest: 360,
      alt: `${axes[0]} çubukları ve iki çan eğrisi. Eğrilerin sayıları tabloda.`,
    });
    const bars = (low: readonly number[], high: readonly number[]) =>
      counts.map((_, bar): Point[] => {
        const [a, b, bottom, top] = [nth(edges, bar), nth(edges, bar + 1), nth(low, bar), nth(high, bar)];
        return [[a, bottom], [a, top], [b, top], [b, bottom]];
      });
    const floor = counts.map(() => 0);
    if (step === 0) plot.lines(bars(floor, counts), { fill: GRID, stroke: MUTED });
    else {
      const { first } = stageAt(step - 1);
      plot.lines(bars(floor, first), { fill: colour(0), "fill-opacity": 0.55, stroke: PAPER, class: "share" });
      plot.lines(bars(first, counts), { fill: colour(1), "fill-opacity": 0.25, stroke: PAPER, class: "share" });
    }
    stageAt(step).curves.forEach((curve, j) => {
      const before = nth(stageAt(from).curves, j);
      const between = (field: number) => nth(before, field) + moved * (nth(curve, field) - nth(before, field));
      const shown: Curve = [between(0), between(1), between(2)];
      const at = (x: number): Point => [x, rows * (nth(edges, 1) - left) * height(shown, x)];
      const line = Array.from({ length: SAMPLES + 1 }, (_, i) => at(left + ((right - left) * i) / SAMPLES));
      plot.lines([line], { stroke: colour(j), "stroke-width": 2.4, "stroke-dasharray": j ? "7 4" : "none" });
      plot.note(at(shown[1]), nth(names, j), j ? 4 : -4, 11);
    });
  }

  function goTo(wanted: number, from = step): void {
    step = wanted;
    play((moved) => drawPlot(from, moved), stageAt(from) !== stageAt(step));
    const lines = stageAt(step).curves.map(
      (curve, j) => [nth(names, j), curve.map((value) => ({ text: digits(value, 2) }))] as const,
    );
    numbers.replaceChildren(numberTable("Eğriler", ["Küme", "Pay", "Ortalama", "Standart sapma"], lines));
    next.textContent = step % 2 ? "M adımı" : "E adımı";
    for (const control of [restart, back]) allow(control, step > 0);
    for (const control of [next, finish]) allow(control, step < last());
    state.say(sentence(step));
  }
  const restart = action("Başa", () => goTo(0));
  const back = action("Geri", () => goTo(step - 1));
  const next = action("E adımı", () => goTo(step + 1), false);
  const finish = action("Sona", () => goTo(last()));

  function open(index: number): void {
    stages = nth(starts, index).stages;
    goTo(0, 0);
  }

  return {
    instruction: "İki adımı sırayla at. E adımı çubukları iki küme arasında paylaştırır, M adımı eğrileri yeniler.",
    picture: [plot.element],
    content: [box("stepper", next, back, restart, finish), state.element],
    more: [choices("Başlangıçtaki ortalamalar", starts.map(({ name }) => name), open), numbers],
    moreLabel: "Öteki başlangıçlar ve sayılar",
    draw: () => goTo(step),
  };
}

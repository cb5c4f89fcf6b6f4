// Centres that find their groups while the reader watches, and again from wherever she puts one.
import "./finding.css";
import { all } from "kumeleme/dom";
import { action, type View } from "kumeleme/explore/controls";
import { draggable, grip, reached, type Pointer } from "kumeleme/explore/dragging";
import { isStill, player } from "kumeleme/explore/motion";
import { status } from "kumeleme/explore/status";
import { colour, INK } from "kumeleme/plot/marks";
import { Plot } from "kumeleme/plot/plot";
import { clamp, nth, type Point, type Range } from "kumeleme/plot/scale";
import { lloyd, nearest, type Stage } from "./logic/lloyd";
import { between } from "./logic/regions";

interface Data {
  points: readonly Point[];
  x: Range;
  y: Range;
  /** Taken in turn. */
  starts: readonly (readonly Point[])[];
  /** The sum at which the groups count as found. */
  least: number;
}

const PAUSE_MS = { assign: 380, update: 560, start: 900 };
const NUDGE = 3;
/** A stop that differs from the best by a row or two at a border has found the groups too. */
const NEAR = 1.02;
const SENTENCES = {
  running: "Noktalar en yakın merkeze bağlanır, merkezler ortalarına taşınır.",
  found: "Merkezler grupları buldu. Birini başka yere sürükle.",
  stuck: "Merkezler takıldı: başlangıç önemli. Birini sürükleyip yardım et.",
};

export default function finding({ points, x, y, starts, least }: Data): View {
  let [turn, taken, held, timer, playing] = [0, 0, 0, 0, false];
  let stages: Stage[] = lloyd(points, nth(starts, 0));
  const [plot, play, state] = [new Plot(), player(), status(Object.values(SENTENCES))];
  const centers = () => nth(stages, Math.max(0, taken - 1)).centers;
  const finished = () => taken === stages.length;

  function draw(from?: readonly Point[]): void {
    const labels = stages[taken - 1]?.labels;
    play((share) => {
      const now = centers().map((to, j) => between(from?.[j] ?? to, to, share));
      const alt = `Öbekler halinde ${points.length} nokta ve ${now.length} merkez.`;
      plot.frame({ x: { range: x }, y: { range: y }, shape: 1, tallest: 360, equal: true, bare: true, alt });
      if (labels) plot.spokes(points, labels, now, 0.3);
      const earlier = stages.slice(0, Math.max(0, taken - 1));
      const trails = now.map((center, j) => [...earlier.map((stage) => nth(stage.centers, j)), center]);
      plot.lines(trails, { stroke: INK, "stroke-dasharray": "0.1 4", "stroke-linecap": "round", "stroke-width": 1.4, opacity: 0.6 });
      plot.clusters(points, labels);
      plot.centres(now);
      now.forEach((center, j) => nth(grips, j)(center, `${j + 1}. merkez`));
    }, Boolean(from));
    const goOn = isStill() ? "Bir adım at" : "Sürdür";
    control.textContent = finished() ? "Yeniden başlat" : playing ? "Duraklat" : goOn;
    state.say(!finished() ? SENTENCES.running : nth(stages, -1).sum < NEAR * least ? SENTENCES.found : SENTENCES.stuck);
  }

  /** Without motion nothing goes on by itself. */
  function run(wanted: boolean, from?: readonly Point[]): void {
    clearTimeout(timer);
    playing = wanted && !finished() && !isStill();
    if (playing) timer = window.setTimeout(step, PAUSE_MS[stages[taken - 1]?.step ?? "start"]);
    draw(from);
  }

  function step(): void {
    const from = centers();
    taken += 1;
    run(true, from);
  }

  const control = action("", () => {
    if (playing) return run(false);
    if (!finished()) return step();
    const from = centers();
    turn = (turn + 1) % starts.length;
    [stages, taken] = [lloyd(points, nth(starts, turn)), 0];
    run(true, from);
  });

  /** The rows follow a centre that is moved; the centres wait until it is let go. */
  function move([u, v]: Point): void {
    const start = centers().map((at, j): Point => (j === held ? [clamp(u, x), clamp(v, y)] : at));
    [stages, taken] = [lloyd(points, start), 1];
    run(false);
  }
  const grips = centers().map((_, j) =>
    grip(plot, ([right, up]) => {
      const [u, v] = nth(centers(), (held = j));
      move([u + NUDGE * right, v + NUDGE * up]);
    }),
  );
  const rings = all("button", plot.element);
  rings.forEach((ring, j) => ring.style.setProperty("--accent", colour(j)));
  const holds = (pointer: Pointer) => reached(plot, pointer, centers()) >= 0;
  draggable(plot, {
    holds,
    // A tap elsewhere calls the nearest centre, for those who cannot drag.
    press(pointer) {
      held = nearest(plot.pointAt(pointer), centers());
      nth(rings, held).focus({ preventScroll: true });
      if (holds(pointer)) run(false);
      else move(plot.pointAt(pointer));
    },
    move,
    release: () => run(true),
  });

  if (isStill()) taken = stages.length;
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      run(true);
    },
    { threshold: 0.5 },
  );
  watcher.observe(plot.element);

  return {
    instruction: "Bir merkezi sürükleyip bırak; merkezler grupları yeniden arar.",
    picture: [plot.element],
    content: [state.element, control],
    draw,
  };
}

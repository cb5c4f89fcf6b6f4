// An axis that the reader turns through the rows' mean, in search of the first component.
import { circle, colour, INK, marker, MUTED, PAPER } from "kumeleme/plot/marks";
import { Plot } from "kumeleme/plot/plot";
import { nth, type Point, type Tick } from "kumeleme/plot/scale";
import { digits } from "kumeleme/turkish";
import { mean } from "./logic/lloyd";
import { frameOf, type Plane } from "./logic/plane";
import { angleOf, HALF_TURN, project, reach, type Projection } from "./logic/projection";
import { capital, percent, point } from "./logic/words";
import { action, box, slider, type View } from "kumeleme/explore/controls";
import { draggable, grip, reached } from "kumeleme/explore/dragging";
import { player } from "kumeleme/explore/motion";
import { status } from "kumeleme/explore/status";
import { numberTable } from "kumeleme/explore/table";

interface Data extends Plane {
  names: readonly string[];
  /** Angles in degrees. `first` and `second` are the components that Python found. */
  opens: number;
  first: number;
  second: number;
}

const ANGLE_TICKS = [0, 45, 90, 135, 180].map((angle): Tick => [angle, `${angle}°`]);
const degrees = (angle: number) => `${digits(Math.round(angle * 10) / 10)}°`;

export default function axis(data: Data): View {
  const { points, names, opens, first, second } = data;
  // The axis turns by whole degrees, but stops exactly on the three angles that matter.
  const exact = (whole: number) => [first, second, opens].find((one) => Math.round(one) % HALF_TURN === whole) ?? whole;
  let whole = Math.round(opens) % HALF_TURN;
  let handleSide = 1;
  const tried = new Set<number>();
  const [plane, curve, play] = [new Plot(), new Plot(), player()];
  const [middle, scores] = [mean(points), box("scores")];

  function describe(angle: number): string {
    const { kept, whole: all, weights } = project(points, angle);
    const found = angle === first ? " En büyüğü bu: birinci bileşen." : angle === second ? " En küçüğü bu: ikinci bileşen." : "";
    return `Açı ${degrees(angle)}, ağırlıklar ${point(weights)}. Tutulan varyans ${digits(kept)} / ${digits(all)}, yani ${percent(kept / all, 1)}.${found}`;
  }
  const state = status([first, second].map(describe));

  function turnTo(angle: number, moving = false): void {
    const from = exact(whole);
    whole = (Math.round(angle) + HALF_TURN) % HALF_TURN;
    draw(moving ? from : undefined);
  }
  const angleSlider = slider("Açı", 0, HALF_TURN - 1, turnTo);
  const placeGrip = grip(
    plane,
    ([right, up]) => {
      // Past the slider's end the same axis goes on, held by its other half.
      if (whole + right + up === -1 || whole + right + up === HALF_TURN) handleSide *= -1;
      turnTo(whole + right + up);
    },
    "çevir",
  );
  const handle = ({ along, weights }: Projection) => along(0.9 * handleSide * reach(middle, weights, data, handleSide));
  draggable(plane, {
    holds: (pointer, finger) => !finger || reached(plane, pointer, [handle(project(points, exact(whole)))]) === 0,
    press: (pointer) => pointTo(plane.pointAt(pointer)),
    move: pointTo,
  });
  function pointTo(at: Point): void {
    const angle = Math.round(angleOf(at, middle)) % HALF_TURN;
    const [a, b] = project(points, angle).weights;
    handleSide = (at[0] - middle[0]) * a + (at[1] - middle[1]) * b < 0 ? -1 : 1;
    turnTo(angle);
  }

  function drawPlane(seen: Projection): void {
    const feet = seen.scores.map(seen.along);
    plane.frame(frameOf(data, `${points.length} ${data.noun}, eksen ve eksendeki izdüşümleri.`));
    plane.lines([[-1, 1].map((side) => seen.along(side * reach(middle, seen.weights, data, side)))], { stroke: INK, "stroke-width": 1.5 });
    plane.lines(points.map((at, row) => [at, nth(feet, row)]), { stroke: MUTED, "stroke-dasharray": "4 3" });
    plane.clusters(points);
    plane.marks(feet, marker(3), 5, { fill: colour(1), stroke: PAPER, class: "feet" });
    points.forEach((at, row) => {
      const [[x, y], [u, v], [a, b]] = [at, nth(feet, row), seen.weights];
      const side = (y - v) * a - (x - u) * b < -1e-9 ? -15 : 15;
      plane.note(at, nth(names, row), -side * b, side * a, { "text-anchor": "middle" });
    });
    plane.marks([handle(seen)], circle, 4, { fill: INK });
    placeGrip(handle(seen), "Eksenin ucu");
  }

  function drawCurve(angle: number, { kept, whole: all }: Projection): void {
    curve.frame({
      x: { range: [0, HALF_TURN], label: "Eksenin açısı", ticks: ANGLE_TICKS },
      y: { range: [0, 1.25 * all] },
      shape: 1,
      tallest: 190,
      title: "Tutulan varyans",
      alt: `Denediğin ${tried.size} açıda tutulan varyans.`,
    });
    curve.lines([[[0, all], [HALF_TURN, all]]], { stroke: MUTED, "stroke-dasharray": "5 4" });
    curve.note([HALF_TURN, all], "toplam varyans", -1, 9);
    curve.marks([...tried].map((one) => [one, project(points, one).kept]), circle, 2, { fill: MUTED, class: "tried" });
    curve.marks([[angle, kept]], marker(3), 7, { fill: colour(1), stroke: PAPER });
  }

  function draw(from?: number): void {
    const angle = exact(whole);
    tried.add(angle);
    play((share) => {
      const now = angle + (1 - share) * ((from ?? angle) - angle);
      const seen = project(points, now);
      drawPlane(seen);
      drawCurve(now, seen);
    }, from !== undefined);
    const rows = project(points, angle).scores.map(
      (score, row) => [nth(names, row), [score, score * score].map((value) => ({ text: digits(value, 2) }))] as const,
    );
    scores.replaceChildren(numberTable("Eksen üzerindeki yerler", [capital(data.noun), "Skor", "Karesi"], rows));
    angleSlider.show(whole, degrees(angle));
    state.say(describe(angle));
  }

  return {
    instruction: "Ekseni çevir. Turuncu izdüşümlerin en çok yayıldığı açıyı bul.",
    picture: [plane.element],
    content: [angleSlider.element, state.element],
    more: [box("group", curve.element, action("Birinci bileşeni göster", () => turnTo(first, true))), scores],
    moreLabel: "Varyans eğrisi ve skorlar",
    beside: true,
    draw,
  };
}

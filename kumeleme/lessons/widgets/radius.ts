// DBSCAN at the reader's radius and crowd, beside the k-distance curve.
import { choices, slider, type View } from "kumeleme/explore/controls";
import { status } from "kumeleme/explore/status";
import { circle, colour, cross, INK, marker, MUTED, PAPER } from "kumeleme/plot/marks";
import { Plot } from "kumeleme/plot/plot";
import { nth, type Point } from "kumeleme/plot/scale";
import { digits } from "kumeleme/turkish";
import { dbscan, kDistances } from "./logic/density";
import { frameOf, type Plane } from "./logic/plane";

interface Table extends Plane {
  name: string;
  /** Follows a radius, with its space. */
  unit: string;
  /** One notch of the radius. */
  step: number;
  /** The settings that the table opens with. */
  radius: number;
  crowd: number;
}

const NOTCHES = 30;

const sentence = (k: number, core: number, border: number, noise: number) =>
  `${k ? `${k} küme var` : "Hiç küme yok"}: ${core} çekirdek, ${border} sınır, ${noise} gürültü noktası.`;

export default function radius({ tables }: { tables: readonly Table[] }): View {
  let [table, notch, crowd] = [nth(tables, 0), 0, 0];
  const [plane, curve] = [new Plot(), new Plot()];
  const state = status([sentence(10, 100, 100, 100)]);
  const radiusSlider = slider("Yarıçap (ε)", 1, NOTCHES, (value) => ((notch = value), draw()));
  const crowdSlider = slider("En az nokta sayısı", 2, 10, (value) => ((crowd = value), draw()));

  function open(index: number): void {
    table = nth(tables, index);
    [notch, crowd] = [Math.round(table.radius / table.step), table.crowd];
  }

  function draw(): void {
    const { points, noun, step, unit } = table;
    const eps = notch * step;
    const { labels, core, k } = dbscan(points, eps, crowd);
    const rows = (label: number, isCore: boolean) => points.filter((_, row) => labels[row] === label && core[row] === isCore);
    const clusters = Array.from({ length: k }, (_, j) => j);

    plane.frame(frameOf(table, `${points.length} ${noun}, ${k} küme.`));
    const reach = plane.pixel([eps, 0])[0] - plane.pixel([0, 0])[0];
    for (const j of clusters) plane.marks(rows(j, true), circle, reach, { fill: colour(j), opacity: 0.13 });
    for (const j of clusters) {
      plane.marks(rows(j, true), marker(j), 3, { fill: colour(j), class: "core" });
      plane.marks(rows(j, false), marker(j), 3, { fill: PAPER, stroke: colour(j), "stroke-width": 1.2, class: "border" });
    }
    plane.marks(rows(-1, false), cross, 2.8, { fill: MUTED, class: "noise" });

    const sorted = kDistances(points, crowd).sort((a, b) => a - b);
    const cores = core.filter(Boolean).length;
    curve.frame({
      x: { range: [0, points.length], label: "Noktalar, küçükten büyüğe" },
      y: { range: [0, 1.03 * Math.max(NOTCHES * step, ...sorted)], label: "k-uzaklık", room: 24 },
      shape: 1,
      tallest: 200,
      alt: `k-uzaklık eğrisi. ${cores} ${noun} ε çizgisini aşmıyor.`,
    });
    curve.lines([sorted.map((value, at): Point => [at + 1, value])], { stroke: colour(0), "stroke-width": 2 });
    curve.lines([[[0, eps], [points.length, eps]]], { stroke: INK, "stroke-width": 1.4, "stroke-dasharray": "6 4" });
    curve.note([0, eps], "ε", 8, 10);

    radiusSlider.show(notch, `${digits(eps)}${unit}`);
    crowdSlider.show(crowd, `${crowd}`);
    const noise = rows(-1, false).length;
    state.say(sentence(k, cores, points.length - cores - noise, noise));
  }

  open(0);
  return {
    instruction: "Yarıçapı büyüt; kümelerin doğuşunu ve birleşmesini izle. Gölgeler, çekirdek noktaların komşuluklarıdır.",
    picture: [plane.element],
    content: [radiusSlider.element, state.element],
    more: [curve.element, crowdSlider.element, choices("Tablo", tables.map(({ name }) => name), (index) => (open(index), draw()))],
    moreLabel: "k-uzaklık eğrisi ve ayarlar",
    beside: true,
    draw,
  };
}

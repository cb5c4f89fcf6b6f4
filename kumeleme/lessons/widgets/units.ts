// One table with a column in different units, each as the method sees it and as Python split it.
import { Plot } from "kumeleme/plot/plot";
import { nth, rescale, type Point } from "kumeleme/plot/scale";
import { matched } from "./logic/matching";
import { frameOf, type Plane } from "./logic/plane";
import { between } from "./logic/regions";
import { box, choices, slider, type View } from "kumeleme/explore/controls";
import { player } from "kumeleme/explore/motion";
import { status } from "kumeleme/explore/status";
import { numberTable } from "kumeleme/explore/table";

interface Scene extends Plane {
  labels: readonly number[];
  /** The sum of each rival partition, printed. */
  sums: readonly string[];
  winner: number;
  sentence: string;
}

interface Data {
  names: readonly string[];
  /** The slider's name, and the name of each of its stops. */
  label: string;
  units: readonly string[];
  opens: number;
  rivals: readonly string[];
  /** A scene for each unit. */
  scales: readonly { name: string; scenes: readonly Scene[] }[];
}

export default function units({ names, label, units: stops, opens, rivals, scales }: Data): View {
  let [unit, scale] = [opens, 0];
  const current = () => nth(nth(scales, scale).scenes, unit);
  const opening = current().labels;
  const [plane, play, sums] = [new Plot(), player(), box("sums")];
  const state = status(scales.flatMap(({ scenes }) => scenes.map(({ sentence }) => sentence)));

  function show(newUnit: number, newScale: number): void {
    const before = current();
    [unit, scale] = [newUnit, newScale];
    draw(before);
  }
  const unitSlider = slider(label, 0, stops.length - 1, (index) => show(index, scale));

  function draw(before?: Scene): void {
    const scene = current();
    const from = before ?? scene;
    const { labels } = matched(scene.labels, opening, new Set(opening).size);
    // Each row sets out from where it stood on the screen.
    const was = from.points.map(([x, y]): Point => [rescale(x, from.x, scene.x), rescale(y, from.y, scene.y)]);
    play((share) => {
      const points = scene.points.map((at, row) => between(nth(was, row), at, share));
      const frame = frameOf(scene, `${points.length} ${scene.noun}; iki eksende de bir birim aynı uzunlukta.`);
      plane.frame({ ...frame, y: { ...frame.y, room: 44 } });
      plane.clusters(points, labels);
      plane.names(points, names);
    }, Boolean(before));
    const rows = rivals.map((name, j) => [name, [{ text: nth(scene.sums, j), marked: j === scene.winner }]] as const);
    sums.replaceChildren(numberTable("Küme içi kare toplamı", ["Bölüşüm", "Toplam"], rows, "en küçüğü"));
    unitSlider.show(unit, nth(stops, unit));
    state.say(scene.sentence);
  }

  return {
    instruction: "Birimi değiştir ve bölüşümün döndüğü yeri bul. Sonra aynısını z-puanlarıyla dene.",
    picture: [plane.element],
    content: [unitSlider.element, state.element],
    more: [choices("Ölçek", scales.map(({ name }) => name), (index) => show(unit, index)), sums],
    moreLabel: "z-puanları ve toplamlar",
    beside: true,
    draw,
  };
}

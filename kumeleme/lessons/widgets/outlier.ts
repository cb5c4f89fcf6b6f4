// One row that the reader drags far from the others, and the clusters that follow it.
import { Plot } from "kumeleme/plot/plot";
import { nth, type Point } from "kumeleme/plot/scale";
import { digits } from "kumeleme/turkish";
import { frameOf, snap, type Plane } from "./logic/plane";
import { cluster, type Scale } from "./logic/scaled";
import { capital, point, sizes } from "./logic/words";
import { action, box, choices, type View } from "kumeleme/explore/controls";
import { arrowButtons, draggable, grip, reached } from "kumeleme/explore/dragging";
import { status } from "kumeleme/explore/status";

/** `points` are the rows that stay. */
interface Data extends Plane {
  name: string;
  opens: Point;
  grid: number;
  scales: readonly Scale[];
}

export default function outlier(data: Data): View {
  const { points, noun, name, grid, scales } = data;
  let [at, scale, inside] = [data.opens, nth(scales, 0), true];
  const plane = new Plot();

  function describe(labels: readonly number[], centers: readonly Point[]): string {
    const own = nth(labels, -1);
    const company = labels.filter((label) => label === own).length;
    const moved = scale.without.labels.filter((label, row) => label !== labels[row]).length;
    return [
      `${capital(name)} ${point(at)} noktasında,`,
      company > 1
        ? `${digits(company)} üyeli bir kümede. Kümesinin merkezi ${point(nth(centers, own), 1)}.`
        : "tek başına bir küme.",
      moved ? `Onun yüzünden ${digits(moved)} ${noun} küme değiştirdi.` : "Ötekilerin kümeleri değişmedi.",
    ].join(" ");
  }
  const state = status([
    `${capital(name)} (00; 00) noktasında, 00 üyeli bir kümede. Kümesinin merkezi (00,0; 00,0). Onun yüzünden 00 ${noun} küme değiştirdi.`,
  ]);

  function move([x, y]: Point): void {
    at = [snap(x, grid, data.x), snap(y, grid, data.y)];
    draw();
  }
  const nudge = ([right, up]: Point) => move([at[0] + right * grid, at[1] + up * grid]);
  const placeGrip = grip(plane, nudge, "taşı", "sürükle");
  draggable(plane, { holds: (pointer) => reached(plane, pointer, [at]) === 0, move });

  function draw(): void {
    const all = [...points, at];
    const { labels, centers } = inside ? cluster(all, scale) : scale.without;
    plane.frame(frameOf(data, `${all.length} ${noun} ve ${centers.length} küme.`));
    plane.clusters(inside ? all : points, labels);
    if (inside) plane.centres(scale.without.centers, true);
    else plane.clusters([at]);
    // The centre of a row that is alone would hide it.
    plane.centres(centers.filter((_, j) => labels.indexOf(j) !== points.length));
    plane.note(at, name, at[0] > (data.x[0] + data.x[1]) / 2 ? -19 : 19, 0);
    placeGrip(at, `${capital(name)} ${point(at)}`);
    state.say(inside ? describe(labels, centers) : `${capital(name)} ayrı tutuldu. Kümelerde ${sizes(labels)} ${noun} var.`);
  }

  return {
    instruction: "Halkalı noktayı sürükle, kümeleri izle. İçi boş çarpılar, o olmasaydı merkezlerin duracağı yerlerdir.",
    picture: [plane.element],
    content: [state.element],
    more: [
      choices("Ölçek", scales.map((one) => one.name), (index) => ((scale = nth(scales, index)), draw())),
      choices(capital(name), ["Tabloda", "Ayrı"], (index) => ((inside = !index), draw())),
      box("row", arrowButtons(nudge), action("Yerine koy", () => move(data.opens))),
    ],
    moreLabel: "z-puanları ve öteki ayarlar",
    beside: true,
    draw,
  };
}

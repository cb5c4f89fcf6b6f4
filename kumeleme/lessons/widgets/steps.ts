// k-means, one step at a time, on tables that the reader can change.
import { element } from "kumeleme/dom";
import { Plot } from "kumeleme/plot/plot";
import { nth, type Point } from "kumeleme/plot/scale";
import { digits } from "kumeleme/turkish";
import { Board, MOST_CLUSTERS, type Table, type Thing } from "./logic/board";
import { squaredDistance } from "./logic/lloyd";
import { between } from "./logic/regions";
import { capital, listing, point, split } from "./logic/words";
import { drawPlane, drawSums } from "./parts/board-plots";
import { action, allow, box, menu, type View } from "kumeleme/explore/controls";
import { arrowButtons, draggable, grip, reached, type Pointer } from "kumeleme/explore/dragging";
import { player } from "kumeleme/explore/motion";
import { status } from "kumeleme/explore/status";
import { numberTable } from "kumeleme/explore/table";

const OWN_START = "Başka";
const LONGEST_SENTENCE =
  "10. tur, atama: kimse küme değiştirmedi, hesap durdu. Kümeler AB, CD, EF, GH ve IJKL. Boş küme: 6. Toplam 1.000,25.";

function describe({ stage, table, names, start }: Board): string {
  if (!stage) return `Başlangıç: merkezler ${listing(start.map((center) => point(center)))} noktasında.`;
  const { step, round, moved, labels, empty, sum } = stage;
  const assigned =
    round === 1
      ? `her ${table.noun} en yakın merkeze verildi`
      : moved
        ? `${moved} ${table.noun} küme değiştirdi`
        : "kimse küme değiştirmedi, hesap durdu";
  return [
    step === "assign" ? `${round}. tur, atama: ${assigned}.` : `${round}. tur, güncelleme: merkezler ortalamalara taşındı.`,
    table.letters && step === "assign" && `Kümeler ${split(names, labels)}.`,
    empty.length && `Boş küme: ${listing(empty.map((cluster) => `${cluster + 1}`))}.`,
    `Toplam ${digits(sum)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

const things = ({ centers, rows }: Board): Thing[] => [
  ...centers.map((_, index): Thing => ({ kind: "center", index })),
  ...rows.map((_, index): Thing => ({ kind: "row", index })),
];

function nameOf({ table, names }: Board, { kind, index }: Thing): string {
  if (kind === "center") return `${index + 1}. merkez`;
  return table.letters ? `${capital(table.noun)} ${names[index]}` : `${names[index]}. ${table.noun}`;
}

function distanceTable({ points, names, centers, stage, table }: Board): HTMLElement {
  const decimals = table.letters ? undefined : 1;
  const cells = (at: Point, row: number) =>
    centers.map((center, j) => ({ text: digits(squaredDistance(at, center), decimals), marked: stage?.labels[row] === j }));
  return numberTable(
    "Merkezlere uzaklığın karesi",
    [capital(table.noun), ...centers.map((_, j) => `${j + 1}.`)],
    points.map((at, row) => [nth(names, row), cells(at, row)]),
    "kendi kümesi",
  );
}

export default function steps({ tables }: { tables: readonly Table[] }): View {
  let board = new Board(nth(tables, 0));
  const [plane, sums, play] = [new Plot(), new Plot(), player()];
  const state = status([LONGEST_SENTENCE]);
  const distances = element("div", { class: "explore-scroll", tabindex: "0", role: "group", "aria-label": "Uzaklıklar" });

  /** A handler that changes the board and then draws it. */
  const then =
    <Input extends unknown[]>(change: (...input: Input) => unknown, glide = false) =>
    (...input: Input) => {
      const before = board.centers;
      change(...input);
      draw(glide ? before : undefined);
    };
  const presets = () => board.presets.filter(({ centers }) => centers.length === board.start.length);
  const nudge = then(([right, up]: Point) => {
    const [x, y] = board.place(board.selected);
    board.move([x + right * board.table.grid, y + up * board.table.grid]);
  });

  const tableMenu = menu("Tablo", then((index) => (board = new Board(nth(tables, index)))));
  const kMenu = menu("Küme sayısı", then((index) => board.setK(index + 1)));
  const startMenu = menu("Başlangıç", then((index) => board.begin(presets()[index]?.centers ?? board.start), true));
  const thingMenu = menu("Taşınacak", then((index) => (board.selected = nth(things(board), index))));
  const first = action("Başa", then(() => board.goTo(0), true));
  const back = action("Geri", then(() => board.goTo(board.taken - 1), true));
  const next = action("", then(() => board.goTo(board.taken + 1), true), false);
  const last = action("Sona", then(() => board.goTo(Infinity), true));
  const add = action("", then(() => board.add()));
  const remove = action("Sil", then(() => board.remove()));
  const placeGrip = grip(plane, nudge);

  /** The selected thing comes first, so that a row can be drawn out from under a centre. */
  function thingAt(pointer: Pointer): Thing | undefined {
    const candidates = [board.selected, ...things(board)];
    const places = candidates.map((thing) => board.place(thing));
    return candidates[reached(plane, pointer, places, 1 + board.centers.length)];
  }
  draggable(plane, {
    holds(pointer, finger) {
      const thing = thingAt(pointer);
      // In a crowded table a finger first taps a row, or the page could not be scrolled there.
      if (finger && !board.table.letters) return thing === board.selected || thing?.kind === "center";
      return Boolean(thing);
    },
    press: then((pointer: Pointer) => (board.selected = thingAt(pointer) ?? board.selected)),
    move: then((to: Point) => board.move(to)),
  });

  function showControls(): void {
    const { table, start, rows, selected, stage, taken, finished } = board;
    const ks = Array.from({ length: Math.min(MOST_CLUSTERS, rows.length) }, (_, index) => `${index + 1}`);
    const names = presets().map(({ name }) => name);
    const chosen = presets().findIndex(({ centers }) => `${centers}` === `${start}`);
    tableMenu.show(tables.map(({ name }) => name), tables.indexOf(table));
    kMenu.show(ks, start.length - 1);
    startMenu.show(chosen < 0 ? [...names, OWN_START] : names, chosen < 0 ? names.length : chosen);
    thingMenu.show(
      things(board).map((thing) => nameOf(board, thing)),
      selected.index + (selected.kind === "row" ? start.length : 0),
    );
    next.textContent = finished ? "Durdu" : stage?.step === "assign" ? "Güncelle" : "Ata";
    add.textContent = `${capital(table.noun)} ekle`;
    for (const control of [first, back]) allow(control, taken > 0);
    for (const control of [next, last]) allow(control, !finished);
    allow(add, board.canAdd);
    allow(remove, board.canRemove);
  }

  function draw(from?: readonly Point[]): void {
    const { centers, selected } = board;
    const name = `${nameOf(board, selected)} ${point(board.place(selected))}`;
    play((share) => {
      const gliding = from && share < 1 ? centers.map((to, j) => between(nth(from, j), to, share)) : centers;
      drawPlane(plane, board, gliding);
      placeGrip(selected.kind === "center" ? nth(gliding, selected.index) : board.place(selected), name);
    }, Boolean(from));
    drawSums(sums, board);
    showControls();
    distances.replaceChildren(distanceTable(board));
    state.say(describe(board), selected.kind === "row" ? name : "");
  }

  const random = action("Rastgele", then(() => board.beginAtRandom(), true));
  const reset = action("Sıfırla", then(() => (board = new Board(board.table))));
  return {
    instruction: "Adım adım ilerle. Sonra bir merkezi ya da noktayı sürükleyip yeniden dene.",
    picture: [plane.element],
    content: [box("stepper", next, back, first, last), state.element],
    more: [
      box(
        "group",
        box("row", startMenu.element, random),
        box("row", tableMenu.element, kMenu.element),
        box("row", thingMenu.element, arrowButtons(nudge)),
        box("row", add, remove, reset),
      ),
      sums.element,
      distances,
    ],
    moreLabel: "Başlangıç, tablo ve uzaklıklar",
    draw,
  };
}

// A partition by tapping: choose a cluster, then its rows.
import { element } from "../dom";
import { reached } from "../explore/dragging";
import { tidy } from "../grading/numerals";
import { typedClusters } from "../grading/parsing";
import { colour, marker } from "../plot/marks";
import { shape } from "../plot/plot";
import { nth } from "../plot/scale";
import { chip, ifReadable, row } from "./chips";
import { Picture, type Board, type Control, type Write } from "./picture";

// More are added on request, so that their number does not tell the answer's.
const FIRST_GROUPS = 2;

const title = (group: number) => `${group + 1}. küme`;

function sign(group: number): SVGElement {
  const path = shape("path", { d: marker(group)([0, 0], 5.5), fill: colour(group) });
  return shape("svg", { viewBox: "-8 -8 16 16", "aria-hidden": "true" }, path);
}

/** `clusters` is the right answer, which is used only as the grader uses it: to read what is typed. */
export function grouping(clusters: string[], board: Board | undefined, write: Write): Control {
  const names = board?.names ?? [...clusters.join("")].sort();
  const picture = board && new Picture(board);
  let groups: (number | undefined)[] = [];
  let chosen = 0;

  const members = (group: number) => names.filter((_, at) => groups[at] === group).sort().join("");

  function toggle(rows: number[]): void {
    const group = rows.every((at) => groups[at] === chosen) ? undefined : chosen;
    for (const at of rows) groups[at] = group;
    const text = brushes.map((_, each) => members(each)).filter(Boolean).join(" / ");
    write(text, `${rows.map((at) => names[at]).join(", ")}: ${group === undefined ? "kümesiz" : title(group)}`);
    draw();
  }

  function choose(group: number): void {
    chosen = group;
    draw();
  }

  function addBrush(): HTMLElement {
    const group = brushes.length;
    const brush = chip(() => choose(group), sign(group), title(group));
    brushes.push(brush);
    more.before(brush);
    return brush;
  }

  function draw(): void {
    brushes.forEach((brush, group) => brush.setAttribute("aria-pressed", `${group === chosen}`));
    more.hidden = brushes.length >= names.length;
    letters.forEach((letter, at) => {
      const [name, group] = [nth(names, at), groups[at]];
      letter.replaceChildren(name, ...(group === undefined ? [] : [sign(group)]));
      letter.setAttribute("aria-label", `${name}: ${group === undefined ? "kümesiz" : title(group)}`);
      letter.style.setProperty("--group", group === undefined ? "" : colour(group));
    });
    picture?.draw(groups);
  }

  const brushes: HTMLElement[] = [];
  const letters = names.map((_, at) => chip(() => toggle([at])));
  const more = chip(() => {
    addBrush().focus();
    choose(brushes.length - 1);
  }, "+ Yeni küme");
  const palette = row("tools", "Doldurulan küme", more);

  picture?.element.addEventListener("click", (event) => {
    const nearest = reached(picture, event, picture.points);
    if (nearest >= 0) toggle(picture.rowsAt(nth(picture.points, nearest)));
  });

  const instruction = `Bir küme seç, sonra ${picture ? "noktalarına ya da " : ""}harflerine dokun.`;
  return {
    content: [element("p", { class: "help" }, instruction), palette, ...(picture ? [picture.element] : []), row("letters", "Satırlar", ...letters)],
    read(text) {
      const typed = ifReadable(() => typedClusters(tidy(text), clusters)).slice(0, names.length);
      groups = names.map((name) => typed.findIndex((each) => each.includes(name))).map((at) => (at < 0 ? undefined : at));
      const wanted = Math.max(FIRST_GROUPS, typed.length);
      for (const spare of brushes.splice(wanted)) spare.remove();
      while (brushes.length < wanted) addBrush();
      choose(text && chosen < wanted ? chosen : 0);
    },
    draw,
  };
}

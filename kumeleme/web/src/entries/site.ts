// Loaded by every page.
import { all } from "../dom";
import { OPERATIONS } from "../grading/formulas";
import { awaitBoxes } from "../python/boxes";
import { loadScript } from "../site";
import { mountExercise } from "../widgets/exercise";
import { showHomework } from "../widgets/homework";
import { mountNote } from "../widgets/note";
import { mountNotebookLink } from "../widgets/notebook";
import { mountProgress } from "../widgets/progress";
import { followReading, offerWayBack } from "../widgets/reading";
import { mountSearch } from "../widgets/search";
import { mountTerms } from "../widgets/terms";
import { mountTransfer } from "../widgets/transfer";

/** What the scripts add above a link's target pushes it away, and Safari does not scroll along. */
async function keepTargetInView(mounting: Promise<unknown>[]): Promise<void> {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  let isWanted = arrival?.type === "navigate";
  for (const event of ["wheel", "pointerdown", "keydown"]) addEventListener(event, () => (isWanted = false), { once: true });
  await Promise.all(mounting);
  if (isWanted) document.querySelector(":target")?.scrollIntoView();
}

/** `operations` are those of the course's extensions that its carry formulas use. */
export function start(operations: typeof OPERATIONS): void {
  Object.assign(OPERATIONS, operations);
  all(".search").forEach(mountSearch);
  all(".exercise").forEach(mountExercise);
  all<HTMLTextAreaElement>("textarea[data-note]").forEach(mountNote);
  all<HTMLAnchorElement>('a.md-button[download][href$=".ipynb"]').forEach(mountNotebookLink);
  awaitBoxes();
  all(".lessons li, .opening[data-parts]").forEach(mountProgress);
  mountTerms();
  followReading();
  addEventListener("pageshow", () => offerWayBack().catch(console.warn));
  if (document.querySelector(".lessons, .exercise, .coding, [data-note]")) mountTransfer();
  addEventListener("hashchange", () => location.hash.includes("odev=") && void showHomework());

  // Material wraps each table in a scroller, which only a focusable element lets a keyboard move.
  addEventListener("load", () => all(".md-typeset__scrollwrap").forEach((box) => (box.tabIndex = 0)));

  // Without these bundles a page keeps its static figures and outputs.
  const bundles = [
    ...all("[data-widget]").map(({ dataset }) => `widgets/${dataset.widget}`),
    ...all("[data-tool]").map(({ dataset }) => `tools/${dataset.tool}`),
  ];
  const loading = [...new Set(bundles)].map((name) => loadScript(`assets/${name}.js`).catch(console.warn));
  void keepTargetInView([...loading, showHomework()]);
}

// The page holds each solution once, among the answers. It moves to whichever of its two folds is opened.
import { all } from "../dom";

/** The fold beside the question, if the lesson's own numbers are shown; then the one among the answers. */
const foldsOf = (id: string) => all<HTMLDetailsElement>(`details[data-solution="${id}"]`);

function settle(toggled: HTMLDetailsElement): void {
  const id = toggled.dataset.solution ?? "";
  const [folds, text] = [foldsOf(id), document.getElementById(`cozum-${id}`)];
  const opened = [toggled, ...folds].find((fold) => fold.open && !fold.hidden);
  const holder = opened ?? folds.at(-1);
  if (text && text.parentElement !== holder) holder?.append(text);
  for (const fold of folds) fold.open = fold === opened;
}

// A toggle does not bubble.
addEventListener("toggle", ({ target }) => target instanceof HTMLDetailsElement && target.dataset.solution && settle(target), true);

/** Before an exercise's body is replaced, or its solutions would go with it. */
export function sendSolutionsBack(body: HTMLElement): void {
  for (const fold of all<HTMLDetailsElement>("details[data-solution][open]", body)) {
    fold.open = false;
    settle(fold);
  }
}

// How many of a lesson's checked parts the learner has right, with the lesson's numbers or in practice.
import { element } from "../dom";
import { loadShelf, splitId, watch } from "../storage";

/** `lesson` lists the parts, and the count goes at the end of `within`. */
function showProgress(lesson: HTMLElement, within: Element): void {
  const parts = lesson.dataset.parts?.split(" ").filter(Boolean) ?? [];
  if (!parts.length) return;
  const bar = element("progress", { max: `${parts.length}`, "aria-hidden": "true" });
  const text = new Text();
  const line = element("span", { class: "progress" }, bar, text);
  within.append(line);
  watch(() => {
    const right = Object.entries(loadShelf("verdict"))
      .filter(([, verdict]) => verdict === "correct")
      .map(([id]) => splitId(id))
      .filter(([, part]) => parts.includes(part));
    const practised = right.filter(([variant]) => variant).length;
    bar.value = new Set(right.map(([, part]) => part)).size;
    line.hidden = !bar.value;
    text.data = `${parts.length} sorudan ${bar.value} doğru`;
    if (practised && within === lesson) text.data += ` (yeni sorulardaki ${practised} doğru yanıtınla birlikte)`;
  });
}

/** In the list of lessons; in a lesson, under its title and in the menu. */
export function mountProgress(lesson: HTMLElement): void {
  showProgress(lesson, lesson.querySelector(".forms") ?? lesson);
  const sections = document.querySelector(".menu-sections");
  if (sections && lesson.matches(".opening")) showProgress(lesson, sections);
}

// The fields of one exercise: keep what is typed, check it on Enter or the button, then offer the solution.
import { all, one } from "../dom";
import { grade, type Result } from "../grading/grader";
import type { PartKey } from "../grading/key";
import { load, save, storedId } from "../storage";

type Field = HTMLInputElement | HTMLTextAreaElement;

const isOption = (field: Field): field is HTMLInputElement => ["radio", "checkbox"].includes(field.type);

const verdictOf = ({ dataset: { verdict = "" } }: HTMLElement) => (verdict === "blank" ? "" : verdict);

function read(item: HTMLElement): string {
  const given = all<Field>("[name]", item).filter((field) => !isOption(field) || field.checked);
  return given.map(({ value }) => value).join(", ");
}

function write(item: HTMLElement, text: string): void {
  for (const field of all<Field>("[name]", item)) {
    if (isOption(field)) field.checked = text.split(", ").includes(field.value);
    else field.value = text;
    // For a board that draws the answer.
    field.dispatchEvent(new Event("change"));
  }
}

/** An answer that could not be read is no try. */
const isCheckedTry = (item: HTMLElement) => ["correct", "carried", "incorrect"].includes(verdictOf(item));

/** An open question is never checked, so any words are a try. */
const isTry = (item: HTMLElement) => (item.querySelector(".answer textarea") ? read(item).trim() !== "" : isCheckedTry(item));

/**
 * `variant` is the code of a practice variant, whose answers are kept apart from the lesson's.
 * Returns what shows the stored answers, after they have changed elsewhere.
 */
export function mountParts(body: HTMLElement, variant: string, isHomework: () => boolean): () => void {
  const keys: PartKey[] = JSON.parse(one("script.key", body).textContent);
  const items = new Map(all(".part", body).map((item) => [item.dataset.part ?? "", item]));
  const stored = (id: string) => storedId(variant, id);
  const gradeAll = () => grade(keys, Object.fromEntries([...items].map(([id, item]) => [id, read(item)])));

  function show(item: HTMLElement, result?: Result): void {
    if (result) item.dataset.verdict = result.verdict;
    else delete item.dataset.verdict;
    const feedback = one(".feedback", item);
    const marked = item.querySelector<HTMLTemplateElement>(`template[data-mistake="${result?.mistake}"]`);
    const words = marked?.content.cloneNode(true) ?? new Text(result?.feedback ?? "");
    // A screen reader repeats the line each time that it is set.
    if (feedback.textContent !== words.textContent) feedback.replaceChildren(words);
  }

  function offerSolutions(): void {
    const mustBeRight = !variant && isHomework();
    for (const [id, item] of items) {
      const hasTried = isTry(item) || load("tried", stored(id)) !== "";
      // Once, so that she can fold the board away again.
      for (const board of hasTried ? all<HTMLDetailsElement>(`[data-after="${id}"]`, body) : []) {
        board.open = true;
        delete board.dataset.after;
      }
      const solution = one<HTMLDetailsElement>(".beside", item);
      solution.hidden = mustBeRight ? verdictOf(item) !== "correct" : !hasTried;
      if (solution.hidden) solution.open = false;
      item.classList.toggle("has-solution", !solution.hidden);
    }
  }

  // An earlier answer can turn a later one from wrong into carried, so all are graded again.
  function check(isAsked: (id: string) => boolean): void {
    const results = gradeAll();
    for (const [id, item] of items) {
      if (isAsked(id) || item.dataset.verdict) show(item, results.get(id));
      save("verdict", stored(id), verdictOf(item));
    }
    offerSolutions();
  }

  for (const [id, item] of items) {
    const checkThis = () => check((other) => other === id);
    // Or going back would fill the fields with what they held then.
    for (const field of all<Field>("[name]", item)) field.autocomplete = "off";
    write(item, load("answer", stored(id)));
    item.addEventListener("input", () => {
      // The solution stays while she corrects an answer, which is then no longer a checked one.
      if (isCheckedTry(item)) save("tried", stored(id), "1");
      show(item);
      save("verdict", stored(id), "");
      save("answer", stored(id), read(item));
      offerSolutions();
    });
    item.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.target as Element).matches("[name]")) checkThis();
    });
    item.querySelector(".answer button")?.addEventListener("click", checkThis);
    item.querySelector(".to-solution button")?.addEventListener("click", () => {
      save("tried", stored(id), "1");
      offerSolutions();
      one<HTMLDetailsElement>(".beside", item).open = true;
      one(".beside > summary", item).focus();
    });
  }
  check((id) => load("verdict", stored(id)) !== "");

  // This writes nothing, or two tabs would answer each other.
  function showStored(): void {
    const changed = [...items].filter(
      ([id, item]) => read(item) !== load("answer", stored(id)) || verdictOf(item) !== load("verdict", stored(id)),
    );
    for (const [id, item] of changed) write(item, load("answer", stored(id)));
    const results = changed.length ? gradeAll() : undefined;
    for (const [id, item] of changed) show(item, load("verdict", stored(id)) ? results?.get(id) : undefined);
    offerSolutions();
  }
  return showStored;
}

// A piece of code that the reader can edit, run and reset, with the place for its output.
import { createEditor } from "prism-code-editor";
import { defaultKeymap, editHistory, editorCommands } from "prism-code-editor/commands";
import "prism-code-editor/languages/python";
import "prism-code-editor/prism/languages/python";
import { button, element, one } from "../dom";
import { load, save, watch } from "../storage";
import type { Failure } from "./messages";
import { mountTask, type Task, type Work } from "./task";

// Tab is left to the browser, so that the keyboard can always move on.
const KEYS = Object.fromEntries(
  Object.entries(defaultKeymap).filter(([key]) => ["Enter", "Mod+]", "Mod+[", "Mod+/"].includes(key)),
);

export interface Box {
  readonly code: string;
  readonly original: string;
  readonly output: HTMLElement;
  readonly task: Task;
  print(text: string): void;
  /** Marks the line in the editor, and gives the explanation to show. */
  explain(failure: Failure): HTMLElement;
  clearOutput(): void;
  focus(): void;
}

/** A line above a result that says why it is out of date. Without a reason, it is not. */
export function staleMark(host: HTMLElement, result: HTMLElement): (reason: string) => void {
  const line = element("p", { class: "stale", hidden: "" });
  result.before(line);
  return (reason) => {
    host.toggleAttribute("data-stale", Boolean(reason));
    line.textContent = reason;
    line.hidden = !reason || !result.firstElementChild;
  };
}

export function mountBox(host: HTMLElement, name: string, work: Work, onEdit: () => void): Box {
  const id = host.dataset.code ?? "";
  const [listing, output, bar] = [one(".highlight", host), one(".example-output", host), one(".run-bar", host)];
  const original = (listing.textContent ?? "").trimEnd();
  const run = one<HTMLButtonElement>(".run", bar);
  const reset = button("İlk koda dön", () => replace(original, "İlk kod geri geldi; senin kodun saklandı."), true);
  const undo = button("Önceki kodumu getir", () => replace(load("undo", id), "Önceki kodun geri geldi."), true);
  const frame = element("div", { class: "editor" });
  listing.replaceWith(frame);
  // What `boxes.ts` said while the editor was on its way.
  bar.querySelector(".run-status")?.remove();
  delete host.dataset.state;
  bar.append(reset, undo);
  const task = mountTask(host, bar, () => run.focus());
  let startedWith = "";

  function start(): void {
    // An impatient second click must not begin the download again.
    if (task.isBusy && startedWith === editor.value) return;
    startedWith = editor.value;
    task.start(work);
  }

  // An empty entry means no edit, so a box that she has emptied is stored as a line break.
  const asStored = (code: string) => (code === original ? "" : code || "\n");
  const editor = createEditor(
    frame,
    // A wrapped line would start at the margin, and in Python indentation has meaning.
    { language: "python", value: load("code", id) || original, tabSize: 4, wordWrap: false },
    editorCommands({ ...KEYS, "Mod+Enter": () => (start(), true) }),
    editHistory(),
  );
  editor.textarea.setAttribute("aria-label", `${name}. Çalıştırmak için Ctrl ve Enter.`);
  editor.textarea.setAttribute("autocorrect", "off");
  editor.textarea.autocomplete = "off";
  run.addEventListener("click", start);

  const unmark = () => frame.querySelector(".failing")?.classList.remove("failing");

  editor.on("update", (code) => {
    save("code", id, asStored(code));
    unmark();
    if (!task.isBusy) task.clear();
    onEdit();
  });
  watch(() => {
    if (asStored(editor.value) !== load("code", id)) editor.setOptions({ value: load("code", id) || original });
    reset.hidden = editor.value === original;
    undo.hidden = ["", editor.value].includes(load("undo", id));
  });

  /** The code that gives way is kept, also over a reload. */
  function replace(code: string, remark: string): void {
    task.clear();
    save("undo", id, asStored(editor.value));
    editor.setOptions({ value: code });
    task.clear(remark);
    run.focus();
  }

  return {
    original,
    output,
    task,
    get code() {
      return editor.value;
    },
    focus: () => editor.textarea.focus(),
    clearOutput() {
      output.replaceChildren();
      unmark();
    },
    print(text) {
      if (!output.lastElementChild?.matches("pre")) output.append(element("pre", { tabindex: "0" }, element("samp")));
      output.lastElementChild?.firstElementChild?.append(text);
    },
    explain({ line, message, original }) {
      editor.lines[line]?.classList.add("failing");
      const shown = element("p", { class: "failure" }, element("strong", {}, `${line}. satır: `), message);
      if (original) shown.append(element("samp", { lang: "en" }, original));
      return shown;
    },
  };
}

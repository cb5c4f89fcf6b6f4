// The browser's own controls, labelled, so that they work with any device.
import { button, element } from "../dom";
import { clamp } from "../plot/scale";

/** A mounted figure: what the reader is told to do, its elements, and how to draw it again. */
export interface View {
  instruction: string;
  /** One panel or two. They come first, and take whatever room there is. */
  picture?: HTMLElement[];
  /** The one action and the state. Without a `picture`, the whole widget. */
  content: HTMLElement[];
  /** What waits until it is asked for, and the words that offer it. */
  more?: HTMLElement[];
  moreLabel?: string;
  /** Where there is room, `content` stands beside the picture. For one that is about as tall as wide. */
  beside?: boolean;
  draw?: () => void;
}

export const box = (name: string, ...children: (Node | string)[]) =>
  element("div", { class: `explore-${name}` }, ...children);

// Not a counter: each widget's bundle has its own copy of this module.
export const newId = () => `explore-${Math.random().toString(36).slice(2)}`;

/** A button that keeps the focus while it is switched off. */
export function action(label: string, act: () => void, quiet = true): HTMLButtonElement {
  const control: HTMLButtonElement = button(label, () => control.getAttribute("aria-disabled") === "true" || act(), quiet);
  return control;
}

export const allow = (control: HTMLElement, allowed: boolean) => control.setAttribute("aria-disabled", String(!allowed));

export function signAction(sign: string, name: string, act: () => void): HTMLButtonElement {
  const control = action(sign, act);
  control.classList.add("explore-sign");
  control.setAttribute("aria-label", name);
  return control;
}

export function menu(label: string, choose: (index: number) => void) {
  const select = element("select", { id: newId() });
  select.addEventListener("change", () => choose(select.selectedIndex));
  let listed = "";
  return {
    element: box("field", element("label", { for: select.id }, label), select),
    show(options: readonly string[], chosen: number): void {
      if (listed !== options.join("\n")) select.replaceChildren(...options.map((text) => new Option(text)));
      listed = options.join("\n");
      select.selectedIndex = chosen;
    },
  };
}

export function radio(group: string, checked: boolean, choose: () => void, ...face: (Node | string)[]) {
  const input = element("input", { type: "radio", name: group, autocomplete: "off" });
  input.checked = checked;
  input.addEventListener("change", choose);
  return { input, element: element("label", { class: "explore-option" }, input, element("span", {}, ...face)) };
}

export function choices(label: string, options: readonly string[], choose: (index: number) => void, chosen = 0): HTMLElement {
  const group = newId();
  const inputs = options.map((text, index) => radio(group, index === chosen, () => choose(index), text).element);
  return element("fieldset", {}, element("legend", {}, label), box("options", ...inputs));
}

/** With a button on each side, because a phone's slider may only be dragged. */
export function slider(label: string, least: number, most: number, choose: (value: number) => void) {
  const input = element("input", { type: "range", id: newId(), min: `${least}`, max: `${most}` });
  const shown = element("b", { "aria-hidden": "true" });
  input.addEventListener("input", () => choose(input.valueAsNumber));
  const by = (change: number) => () => choose(clamp(input.valueAsNumber + change, [least, most]));
  const [less, more] = [signAction("−", `${label}: azalt`, by(-1)), signAction("+", `${label}: artır`, by(1))];
  const name = element("span", {}, element("label", { for: input.id }, label), ": ", shown);
  return {
    element: box("field", name, box("slider", less, input, more)),
    show(value: number, text: string): void {
      input.valueAsNumber = value;
      input.style.setProperty("--share", `${(100 * (value - least)) / (most - least)}%`);
      input.setAttribute("aria-valuetext", text);
      shown.textContent = text;
      allow(less, value > least);
      allow(more, value < most);
    },
  };
}

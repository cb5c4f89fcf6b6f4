// What every widget stands in: the picture, one action, and the rest when it is asked for.
import { element } from "../dom";
import { action, box, newId, type View } from "./controls";
import { fullScreen } from "./screen";

function disclosure(label: string, drawer: HTMLElement, toggled: () => void): HTMLElement {
  const control = action(label, () => {
    show(Boolean(drawer.hidden));
    toggled();
  });
  function show(open: boolean): void {
    drawer.hidden = !open;
    control.ariaExpanded = String(open);
  }
  control.classList.add("explore-disclose");
  control.setAttribute("aria-controls", (drawer.id = newId()));
  show(false);
  return control;
}

/** On the page a picture's height follows from its width; on a stage it is given. */
function onNewRoom(picture: HTMLElement, draw: () => void): void {
  const measure = () => `${picture.clientWidth} ${picture.closest(".stage") && picture.clientHeight}`;
  let room = "";
  new ResizeObserver(() => {
    if (!picture.clientWidth || measure() === room) return;
    room = measure();
    // Drawing changes the height, which an observer may not do in its own turn.
    requestAnimationFrame(draw);
  }).observe(picture);
}

export function card({ instruction, picture, content, more, moreLabel = "Ayrıntılar", beside, draw }: View): HTMLElement {
  const heading = element("p", { id: newId(), class: "explore-instruction" }, element("b", {}, "Dene. "), instruction);
  const main = picture ? box("picture", ...picture) : box("whole", ...content);
  const tools = box("tools");
  const frame = box("frame", ...(picture ? [main, heading, box("content", ...content)] : [heading, main]), tools);
  const made = element("div", { class: "explore", role: "group", "aria-labelledby": heading.id }, frame);
  const redraw = () => draw?.();
  if (more) {
    const drawer = box("more", ...more);
    frame.append(drawer);
    tools.append(disclosure(moreLabel, drawer, () => (frame.classList.toggle("explore-open"), redraw())));
  }
  tools.append(fullScreen(made, frame, heading.id, redraw));
  if (picture) frame.classList.add(picture.length > 1 ? "explore-pair" : "explore-single");
  if (beside) frame.classList.add("explore-beside");
  // A handle stops asking to be dragged once the reader has begun.
  for (const name of ["pointerup", "keyup"]) main.addEventListener(name, () => frame.classList.add("explore-tried"));
  onNewRoom(main, redraw);
  return made;
}

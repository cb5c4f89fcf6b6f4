// Puts a widget in the place of its static figures. The build bundles this with each widget.
import "../../styles/explore.css";
import { all, one } from "../dom";
import type { View } from "../explore/controls";
import { card } from "../explore/frame";

type Widget = (data: never) => View;

function mount(figure: HTMLElement, widget: Widget): void {
  const data: { keepStatic?: boolean } = JSON.parse(one<HTMLScriptElement>("script", figure).text);
  const view = widget(data as never);
  const made = card(view);
  // A slide has room for one of the two.
  const below = data.keepStatic && !figure.closest(".stage");
  if (below) figure.after(made);
  else figure.prepend(made);
  const [block, classes] = [below ? made : figure, figure.className];
  block.classList.add("roomy");
  try {
    view.draw?.();
  } catch (error) {
    made.remove();
    figure.className = classes;
    throw error;
  }
}

export function mountWidget(name: string, widget: Widget): void {
  for (const figure of all(`figure[data-widget="${name}"]`)) {
    // A widget that fails leaves its static figure, and the other widgets, as they are.
    try {
      mount(figure, widget);
    } catch (error) {
      console.error(error);
    }
  }
}

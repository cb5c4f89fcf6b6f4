// The speaker's window: what the lesson says and the slide does not. reveal.js's own is in English only.
import type { RevealApi } from "reveal.js";
import { all, element, one } from "../dom";
import { siteUrl } from "../site";

const STYLE = `body{color:#1f2933;font:20px/1.5 var(--serif);margin:0 auto;max-width:36em;padding:1em}
h1,h2,.place{font-family:var(--sans)}h1{font-size:1.3em;margin:0}h2,.place{color:#56626f;font-size:.85em}
h2{border-top:1px solid #c9d0d8;margin-top:1.5em;padding-top:.5em}svg,img{max-width:100%}.marker{margin-right:.4em}`;

const copies = (selector: string, within: ParentNode) => all(selector, within).flatMap((each) => [...each.cloneNode(true).childNodes]);

function notesOf(deck: RevealApi): HTMLElement {
  const [slide, at] = [deck.getCurrentSlide(), deck.getIndices().h];
  const [notes, following] = [copies(".notes", slide), deck.getSlides()[at + 1]];
  const lines = (selector: string) => all(selector, slide).map((line) => element("p", {}, ...line.cloneNode(true).childNodes));
  const [coming, seen] = [lines(".fragment:not(.visible)"), lines(".column > :not(.as-exhibit, .fragment:not(.visible))")];
  return element(
    "main",
    {},
    element("p", { class: "place" }, `Slayt ${at + 1} / ${deck.getTotalSlides()}`),
    element("h1", {}, ...copies("h1, h2", slide)),
    ...(notes.length ? notes : [element("p", { class: "place" }, "Bu slaytın notu yok.")]),
    ...(coming.length ? [element("h2", {}, "Bu slaytta sırada"), ...coming] : []),
    ...(seen.length ? [element("h2", {}, "Perdede"), ...seen] : []),
    ...(following ? [element("h2", {}, "Sonraki slayt: ", ...one("h2", following).cloneNode(true).childNodes)] : []),
  );
}

/** Returns what opens it. */
export function speakersWindow(deck: RevealApi, onOpen: (opened: Window) => void): () => void {
  let opened: Window | null = null;
  const show = () => opened && !opened.closed && opened.document.body.replaceChildren(notesOf(deck));
  for (const event of ["slidechanged", "fragmentshown", "fragmenthidden"]) deck.on(event, show);
  addEventListener("pagehide", () => opened?.close());
  return () => {
    if (opened && !opened.closed) return opened.focus();
    opened = open("", "", "popup,width=820,height=680");
    if (!opened) return;
    const { documentElement, head } = opened.document;
    documentElement.lang = "tr";
    head.append(
      element("title", {}, "Konuşmacı notları"),
      element("link", { rel: "stylesheet", href: siteUrl("assets/site.css") }),
      element("style", {}, STYLE),
    );
    onOpen(opened);
    show();
  };
}

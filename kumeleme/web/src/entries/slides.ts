// Loaded by a lesson's deck. It reads and writes none of a learner's records.
import "reveal.js/reveal.css";
import "../../styles/slides.css";
import Reveal from "reveal.js";
import { all, button, one } from "../dom";
import { loadScript } from "../site";
import { listenToKeys } from "../slides/keys";
import { speakersWindow } from "../slides/notes";

interface Mermaid {
  initialize(options: object): void;
  render(id: string, source: string): Promise<{ svg: string }>;
}

const deck = new Reveal(one(".reveal"), {
  width: 1280,
  height: 720,
  margin: 0,
  minScale: 0.1,
  maxScale: 6,
  center: false,
  display: "flex",
  hash: true,
  hashOneBasedIndex: true,
  fragmentInURL: true,
  transition: "none",
  // Ours are in Turkish, and know what clickers send.
  controls: false,
  keyboard: false,
  overview: false,
  help: false,
  scrollActivationWidth: 0,
  // Any page that frames or opens the deck could otherwise drive it.
  postMessage: false,
});

const enterFullScreen = () => void document.documentElement.requestFullscreen?.().catch(console.warn);
const toggleFullScreen = () => (document.fullscreenElement ? void document.exitFullscreen() : enterFullScreen());

/** The build reckons what fits without seeing the fonts, and cannot wrap a formula. */
function shrinkToFit(): void {
  for (const box of all(".formula, .body", deck.getCurrentSlide()).reverse()) {
    for (let percent = 100; percent > 30; percent -= 4) {
      for (const { style } of all(":scope > *", box)) style.zoom = `${percent}%`;
      const isTooTall = box.matches(".body") && box.scrollHeight > box.clientHeight + 1;
      if (!isTooTall && box.scrollWidth <= box.clientWidth + 1) break;
    }
  }
}

function mountBar(showNotes: () => void): void {
  const [bar, contents] = [one(".bar"), one<HTMLSelectElement>(".bar select")];
  contents.addEventListener("change", () => deck.slide(Number(contents.value)));
  deck.on("slidechanged", follow);
  bar.prepend(one(".ways"));
  bar.append(
    button("Geri", () => deck.prev(), true),
    button("İleri", () => deck.next(), true),
    button("Notlar", showNotes, true),
    button("Tam ekran", toggleFullScreen, true),
  );
  let hiding = 0;
  const wake = () => {
    bar.classList.add("awake");
    clearTimeout(hiding);
    hiding = window.setTimeout(() => bar.classList.remove("awake"), 2500);
  };
  // It would cover the axis of a widget in use.
  const wakeOffStage = ({ target }: Event) => {
    if (!(target instanceof Element && target.closest(".stage"))) wake();
  };
  for (const event of ["pointermove", "pointerdown"]) addEventListener(event, wakeOffStage);
  wake();
  follow();

  function follow(): void {
    contents.selectedIndex = [...contents.options].findLastIndex(({ value }) => Number(value) <= deck.getIndices().h);
  }
}

/** On the site, Material does this. */
async function drawDiagrams(): Promise<void> {
  const { mermaid } = window as { mermaid?: Mermaid };
  if (!mermaid) return;
  mermaid.initialize({ startOnLoad: false });
  for (const [index, source] of all(".media > .mermaid").entries()) {
    const drawn = await mermaid.render(`diagram-${index}`, source.textContent).catch(console.warn);
    if (drawn) source.outerHTML = drawn.svg;
  }
}

void drawDiagrams();
void deck.initialize().then(async () => {
  const actions = {
    next: () => deck.next(),
    previous: () => deck.prev(),
    first: () => deck.slide(0),
    last: () => deck.slide(deck.getTotalSlides() - 1),
    blank: () => deck.togglePause(),
    stop: () => deck.togglePause(false),
    start: enterFullScreen,
    fullScreen: toggleFullScreen,
    notes: speakersWindow(deck, (opened) => listenToKeys(opened, actions)),
  };
  // The first press after a blank screen only brings the slide back.
  for (const name of ["next", "previous"] as const) {
    const move = actions[name];
    actions[name] = () => (deck.isPaused() ? actions.stop() : move());
  }
  listenToKeys(window, actions);
  mountBar(actions.notes);
  deck.on("slidechanged", shrinkToFit);
  document.fonts.addEventListener("loadingdone", shrinkToFit);
  shrinkToFit();
  const widgets = new Set(all("[data-widget]").map(({ dataset }) => `assets/widgets/${dataset.widget}.js`));
  await Promise.all([...widgets].map((path) => loadScript(path).catch(console.warn)));
  document.body.classList.add("started");
});

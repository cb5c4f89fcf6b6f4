// Keeps an exercise's data in view. Where it cannot stand beside the parts, a small copy hangs under the header.
import { all, element, one } from "../dom";

const DATA = "table, .panels, .formula, img";
/** Of the height that the keyboard leaves. */
const SHARE = 0.36;
const LEAST_HEIGHT = 260;
/** A phone's address bar takes less than this, and its keyboard more. */
const KEYBOARD = 120;
const GAP = 8;

/** What the author folded away stays so. */
const dataIn = (given: HTMLElement) =>
  all(DATA, given).filter(({ parentElement }) => !given.contains(parentElement?.closest(`${DATA}, details`) ?? null));

/** With the words, which may hold a number that the table does not. Words alone, with no number, start folded. */
function copyOf(given: HTMLElement, data: HTMLElement[]): HTMLDetailsElement {
  const pieces = all(":scope > *", given).flatMap((block) => {
    const inside = data.filter((each) => block.contains(each));
    return inside.length && !block.matches("p, ul, ol") ? inside : [block];
  });
  const copies = pieces.map((each) => each.cloneNode(true));
  const sheet = element("div", { tabindex: "0", role: "group", "aria-label": "Alıştırmanın verileri" }, ...copies);
  // A drawing's references then lead to the original's definitions.
  for (const named of all("[id]", sheet)) named.removeAttribute("id");
  // Material's wrappers are for the tables that the page came with.
  for (const table of all("table", sheet)) table.className = "data";
  const made = element("details", { class: "fold peek" }, element("summary", {}, "Veriler"), sheet);
  made.open = data.length > 0 || /\d/.test(given.textContent);
  return made;
}

/** Returns what to call whenever the body has been filled. */
export function keepDataInView(section: HTMLElement): () => void {
  let given: HTMLElement | null = null;
  let data: HTMLElement[] = [];
  let peek: HTMLDetailsElement | undefined;
  let [top, height] = [0, innerHeight];

  // A widget may hide a figure's panels, so the figure is what is watched.
  const end = (column: HTMLElement) => data.at(-1)?.closest("figure, .tabbed-set") ?? data.at(-1) ?? column;

  /** The keyboard can leave a part of the window, which need not begin at its top. */
  function measureWindow(): void {
    const header = document.querySelector(".md-header")?.clientHeight ?? 0;
    [top, height] = [Math.max(header, visualViewport?.offsetTop ?? 0), visualViewport?.height ?? innerHeight];
    section.style.setProperty("--top", `${top}px`);
    section.style.setProperty("--peek", `${Math.round(SHARE * height)}px`);
  }

  function arrange(): void {
    if (!given) return;
    const column = given;
    section.classList.remove("stacked");
    const isBeside = getComputedStyle(column).position === "sticky";
    section.classList.toggle("stacked", !isBeside || data.some((each) => each.scrollWidth > column.clientWidth + 1));
    if (column.scrollHeight > column.clientHeight + 1) column.tabIndex = 0;
    else column.removeAttribute("tabindex");
    showCopy();
  }

  function showCopy(): void {
    if (!given) return;
    const hasLeft = end(given).getBoundingClientRect().bottom < top + 2 * GAP;
    const isWanted = section.classList.contains("stacked") && hasLeft && height >= LEAST_HEIGHT;
    if (isWanted && !peek) {
      given.after((peek = copyOf(given, data)));
      // Where not all fits, the words give way to the table.
      const sheet = one(":scope > div", peek);
      sheet.scrollTop = sheet.querySelector<HTMLElement>(DATA)?.offsetTop ?? 0;
    }
    if (peek) peek.hidden = !isWanted;
  }

  function uncoverFocus(): void {
    showCopy();
    const focused = document.activeElement;
    if (!peek || peek.hidden || !focused || !one(".parts", section).contains(focused)) return;
    const covered = (peek.open ? peek : one("summary", peek)).getBoundingClientRect().bottom + GAP - focused.getBoundingClientRect().top;
    if (covered > 0) scrollBy({ top: -covered, behavior: "instant" });
  }

  function fit(): void {
    const before = height;
    measureWindow();
    if (before - height > KEYBOARD) uncoverFocus();
    else showCopy();
  }

  // The window is taken to reach far down, so that the only crossing is at its top.
  measureWindow();
  const leaving = new IntersectionObserver(showCopy, { rootMargin: `${-top - 2 * GAP}px 0px 100000px` });
  let width = 0;
  new ResizeObserver(() => {
    if (section.clientWidth !== width) requestAnimationFrame(arrange);
    width = section.clientWidth;
  }).observe(section);
  for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, fit);
  // Not under a pointer, which could see what it pressed and would lose it.
  for (const type of ["focusin", "input"]) {
    section.addEventListener(type, ({ target }) => (target as Element).matches(":focus-visible") && requestAnimationFrame(uncoverFocus));
  }

  return () => {
    [given, peek] = [section.querySelector(".given"), undefined];
    data = given ? dataIn(given) : [];
    leaving.disconnect();
    if (given) leaving.observe(end(given));
    arrange();
  };
}

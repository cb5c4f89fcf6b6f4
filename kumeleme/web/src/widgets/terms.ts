// A term's definition where it stands. Without this script the term is a link to the glossary.
import { all, element } from "../dom";
import { loadData, siteUrl } from "../site";

/** By the entry's address from the site's root. See `kumeleme/site/terms.py`. */
type Definitions = Record<string, [heading: string, meaning: string]>;

/** In milliseconds: so that a passing pointer opens nothing, and one on its way to the card closes nothing. */
const PATIENCE = 250;
const MARGIN = 8;

function fromHtml(tag: "strong" | "div", html: string, base: string): HTMLElement {
  // A template loads no picture before its address is put right.
  const { content } = Object.assign(element("template"), { innerHTML: html });
  for (const inner of all("*", content)) {
    inner.removeAttribute("id");
    for (const name of ["href", "src"].filter((each) => inner.hasAttribute(each))) {
      inner.setAttribute(name, new URL(inner.getAttribute(name) ?? "", base).href);
    }
  }
  return element(tag, {}, content);
}

async function definitionOf({ href }: HTMLAnchorElement): Promise<Node[]> {
  const definitions = await loadData<Definitions>("assets/terimler.js").catch(() => ({}) as Definitions);
  const found = Object.entries(definitions).find(([address]) => siteUrl(address) === href)?.[1];
  const link = element("a", { href }, "Sözlükte aç");
  if (!found) return [element("div", {}, "Tanım yüklenemedi."), link];
  return [fromHtml("strong", found[0], href), fromHtml("div", found[1], href), link];
}

export function mountTerms(): void {
  const terms = all<HTMLAnchorElement>('a.term[href*="#terim-"]');
  if (!terms.length) return;
  const card = element("div", { class: "term-card", id: "terim-tanimi", role: "note" });
  let open: HTMLAnchorElement | undefined;
  /** A card that was asked for by a tap or a key stays when the pointer leaves. */
  let isPinned = false;
  let timer = 0;

  /** Under the term if there is room, and never over it. */
  function place(): void {
    const lines = [...(open?.getClientRects() ?? [])];
    const [first, last] = [lines[0], lines.at(-1)];
    if (!first || !last) return;
    const { clientWidth, clientHeight } = document.documentElement;
    const header = document.querySelector(".md-header")?.getBoundingClientRect().bottom ?? 0;
    const [above, below] = [first.top - header - 2 * MARGIN, clientHeight - last.bottom - 2 * MARGIN];
    const isBelow = card.scrollHeight <= below || below >= above;
    card.style.maxHeight = `${isBelow ? below : above}px`;
    card.style.top = `${isBelow ? last.bottom + MARGIN : first.top - MARGIN - card.offsetHeight}px`;
    card.style.left = `${Math.max(MARGIN, Math.min((isBelow ? last : first).left - 2 * MARGIN, clientWidth - card.offsetWidth - MARGIN))}px`;
  }

  function close(): void {
    clearTimeout(timer);
    const term = open;
    if (card.contains(document.activeElement)) term?.focus();
    [open, isPinned] = [undefined, false];
    term?.setAttribute("aria-expanded", "false");
    term?.removeAttribute("aria-describedby");
    card.remove();
  }

  async function show(term: HTMLAnchorElement, pin: boolean): Promise<void> {
    clearTimeout(timer);
    if (term === open && (isPinned || !pin)) return;
    if (term !== open) close();
    [open, isPinned] = [term, pin];
    const content = await definitionOf(term);
    if (open !== term) return;
    card.replaceChildren(...content);
    // Tabbing through a page costs one stop a term, unless she asks for more.
    for (const stop of [card, ...all("a", card)]) stop.tabIndex = isPinned ? 0 : -1;
    term.after(card);
    term.setAttribute("aria-expanded", "true");
    term.setAttribute("aria-describedby", card.id);
    place();
  }

  function soon(action: () => void): void {
    clearTimeout(timer);
    timer = window.setTimeout(action, PATIENCE);
  }

  const holds = (target: unknown) => target === open || card.contains(target as Node | null);
  const toggle = (term: HTMLAnchorElement) => (term === open && isPinned ? close() : void show(term, true));
  const leave = () => soon(() => isPinned || open?.matches(":focus-visible") || close());
  for (const term of terms) {
    term.setAttribute("role", "button");
    term.setAttribute("aria-expanded", "false");
    term.addEventListener("pointerenter", ({ pointerType }) => pointerType !== "touch" && soon(() => void show(term, false)));
    term.addEventListener("pointerleave", ({ pointerType }) => pointerType !== "touch" && leave());
    term.addEventListener("focus", () => term.matches(":focus-visible") && void show(term, false));
    term.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      toggle(term);
    });
    term.addEventListener("keydown", (event) => {
      if (event.key !== " ") return;
      event.preventDefault();
      toggle(term);
    });
  }
  card.addEventListener("pointerenter", () => clearTimeout(timer));
  card.addEventListener("pointerleave", leave);
  addEventListener("keydown", ({ key }) => key === "Escape" && close());
  addEventListener("pointerup", ({ target }) => open && !holds(target) && close());
  addEventListener("focusin", ({ target }) => open && !holds(target) && close());
  addEventListener("scroll", place, { capture: true, passive: true });
  addEventListener("resize", place);
}

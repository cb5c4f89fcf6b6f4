// Follows her down a page: in the menu, on a lesson's bar, and for the home page's way back.
import { all, article, element } from "../dom";
import { loadCatalogue } from "../records/catalogue";
import { loadPlace, savePlace } from "../records/place";
import { siteUrl } from "../site";

/** A section is being read once its heading is above this share of the window. */
const READING_LINE = 0.3;

function wordsOf(heading: HTMLElement): string {
  const copy = heading.cloneNode(true) as HTMLElement;
  all(".headerlink, .katex-mathml, sup[id]", copy).forEach((extra) => extra.remove());
  return copy.textContent.trim();
}

/** Scrolls the menu alone. `scrollIntoView` would also stop the page. */
function keepInMenu(link: Element | null | undefined): void {
  const menu = link?.closest(".md-sidebar__scrollwrap");
  if (!link || !menu) return;
  const [inner, outer] = [link.getBoundingClientRect(), menu.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) menu.scrollTop += inner.top - outer.top - outer.height / 3;
}

export function followReading(): void {
  const lesson = document.querySelector<HTMLElement>(".opening")?.dataset.lesson;
  const headings = all("h2[id], h3[id]", article());
  const links = new Map(all(".menu-sections a").map((link) => [link.getAttribute("href")?.slice(1), link]));
  const bar = element("div", { class: "reading-bar" });
  if (lesson) document.querySelector(".md-header")?.append(bar);
  const title = article().querySelector("h1");
  let current: HTMLElement | undefined;

  function update(): void {
    const { top, height } = article().getBoundingClientRect();
    bar.style.transform = `scaleX(${Math.min(1, Math.max(0, -top / Math.max(1, height - innerHeight)))})`;
    const passed = headings.filter((each) => each.offsetParent && each.getBoundingClientRect().top < READING_LINE * innerHeight);
    // A glance at the top of another lesson does not lose her place.
    const reached = passed.at(-1) ?? (title && scrollY > innerHeight / 2 ? title : undefined);
    if (reached === current) return;
    current = reached;
    const listed = passed.flatMap(({ id }) => links.get(id) ?? []);
    for (const link of links.values()) {
      link.classList.toggle("passed", listed.includes(link));
      link.parentElement?.classList.toggle("reading", link.parentElement.contains(listed.at(-1) ?? null));
      if (link === listed.at(-1)) link.setAttribute("aria-current", "location");
      else link.removeAttribute("aria-current");
    }
    keepInMenu(listed.at(-1));
    if (lesson && current) savePlace({ lesson, anchor: current.id, section: current === title ? "" : wordsOf(current) });
  }

  addEventListener("scroll", update, { passive: true });
  addEventListener("load", () => {
    keepInMenu(document.querySelector('.menu [aria-current="page"]'));
    update();
  });
}

/** On the home page, and wherever the lessons are listed. */
export async function offerWayBack(): Promise<void> {
  const [place, list] = [loadPlace(), document.querySelector(".lessons")];
  const isHome = ["", "index.html"].some((path) => new URL(siteUrl(path)).pathname === location.pathname);
  if (!place || !(isHome || list)) return;
  const { lessons } = await loadCatalogue();
  const [title, url] = (Object.hasOwn(lessons, place.lesson) && lessons[place.lesson]) || [];
  if (!url) return;
  const href = `${siteUrl(url.split("/").map(encodeURIComponent).join("/"))}#${encodeURIComponent(place.anchor)}`;
  const words = [element("strong", {}, "Kaldığın yerden devam et"), " ", element("span", {}, [title, place.section].filter(Boolean).join(" › "))];
  const offer = element("p", { class: "resume" }, element("a", { href }, ...words));
  all(".resume").forEach((old) => old.remove());
  const start = article().querySelector(".md-button--primary")?.closest("p") ?? list;
  if (start) start.before(offer);
  else article().querySelector("h1")?.after(offer);
}

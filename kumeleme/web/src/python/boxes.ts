// Fetches the editor only once a code box is wanted. Until then a box is the build's listing, of the same size.
import { all, element, one } from "../dom";
import { loadScript } from "../site";
import { load, watch } from "../storage";
import { whenFreeToLoad } from "./ahead";

const EDITOR = "assets/examples.js";
const NOT_LOADED = "Kod kutusu yüklenemedi. Bağlantını denetleyip yeniden dene.";

const fetchEditor = () => loadScript(EDITOR).catch(console.warn);

/** A click that comes before the editor is repeated on it. */
function keepClicks(host: HTMLElement): void {
  const run = one<HTMLButtonElement>(".run", host);
  const status = element("span", { class: "help run-status", role: "status" });
  run.disabled = false;
  run.addEventListener("click", async () => {
    if (host.querySelector(".editor")) return;
    run.after(status);
    [host.dataset.state, status.textContent] = ["busy", "Python yükleniyor…"];
    await fetchEditor();
    if (host.querySelector(".editor")) run.click();
    else [host.dataset.state, status.textContent] = ["failed", NOT_LOADED];
  });
  one(".highlight", host).addEventListener("click", () => fetchEditor().then(() => host.querySelector("textarea")?.focus()));
}

export function awaitBoxes(): void {
  const hosts = all("[data-code]");
  if (!hosts.length) return;
  const nearness = new IntersectionObserver((seen) => seen.some((box) => box.isIntersecting) && fetchEditor(), {
    rootMargin: "150% 0px",
  });
  for (const host of hosts) {
    nearness.observe(host);
    keepClicks(host);
  }
  // Her own code may be of another length, and marks the outputs below it.
  watch(() => hosts.some(({ dataset }) => load("code", dataset.code ?? "")) && fetchEditor());
  const kits = hosts.flatMap(({ dataset }) => dataset.kits?.split(" ") ?? []);
  whenFreeToLoad(() => fetchEditor().then(() => window.kumelemePython?.loadAhead(kits)));
}

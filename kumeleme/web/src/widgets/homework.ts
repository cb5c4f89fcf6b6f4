// What a teacher's link assigned. It is remembered, and shown by the list of lessons and in those concerned.
import { all, article, button, element } from "../dom";
import { loadCatalogue, type Listed } from "../records/catalogue";
import { readHomework, type Homework } from "../records/homework";
import { siteUrl } from "../site";
import { load, loadShelf, save, watch } from "../storage";
import { mountTransfer } from "./transfer";

const OWN_NUMBERS = "Ödev, dersteki sayılarla çözülür. “Yeni soru” ile çözdüklerin de ek alıştırma olarak teslim edilir.";

const remembered = () => Object.values(loadShelf("homework")).map(readHomework);

export const isAssigned = (exercise: string) => remembered().some(({ ids }) => ids.includes(exercise));

function entry(id: string, listed?: Listed): HTMLElement {
  if (!listed) return element("li", {}, `“${id}” adlı alıştırma bu sitede yok. Öğretmenine haber ver.`);
  const { number, title, url, parts } = listed;
  const done = element("span", { class: "help" });
  watch(() => {
    const answered = parts.filter((part) => load("answer", part.id).trim()).length;
    done.textContent = `(${parts.length} sorudan ${answered} yanıtlandı)`;
  });
  return element("li", {}, element("a", { href: siteUrl(url) }, `Alıştırma ${number}: ${title}`), " ", done);
}

function card({ ids, title }: Homework, exercises: Listed[]): HTMLElement {
  function forget(): void {
    save("homework", `${ids}`, "");
    history.replaceState(null, "", location.pathname + location.search);
    made.remove();
  }
  const made = element(
    "section",
    { class: "admonition homework" },
    element("p", { class: "admonition-title" }, title ? `Ödev: ${title}` : "Ödev"),
    element("ul", {}, ...ids.map((id) => entry(id, exercises.find((each) => each.id === id)))),
    element("p", { class: "help" }, OWN_NUMBERS),
    element("p", { class: "actions" }, element("a", { href: "#teslim" }, "Bitirince teslim et"), button("Ödevi listeden kaldır", forget, true)),
  );
  return made;
}

export async function showHomework(): Promise<void> {
  const linked = readHomework(location.hash).ids;
  if (linked.length) save("homework", `${linked}`, location.hash);
  const here = all(".exercise").map(({ dataset }) => dataset.exercise);
  const concernsPage = ({ ids }: Homework) =>
    `${ids}` === `${linked}` || document.querySelector(".lessons") || ids.some((id) => here.includes(id));
  const due = remembered().filter(concernsPage);
  if (!due.length) return;
  const cards = await loadCatalogue().then(
    ({ exercises }) => due.map((homework) => card(homework, exercises)),
    () => [element("p", { class: "homework", role: "alert" }, "Ödev yüklenemedi. Bağlantını denetleyip sayfayı yenile.")],
  );
  all(".homework").forEach((old) => old.remove());
  article().prepend(...cards);
  mountTransfer();
}

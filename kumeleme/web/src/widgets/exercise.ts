// An exercise, clearing it, and "Yeni soru": the same exercise with other numbers, worked out at build time.
import { all, button, element, one } from "../dom";
import { loadData, loadScript } from "../site";
import { load, save, storedId, watch } from "../storage";
import { keepDataInView } from "./given";
import { isAssigned } from "./homework";
import { mountParts } from "./parts";
import { sendSolutionsBack } from "./solutions";

const ASSIGNED = "Bu alıştırma ödevinde. Yalnızca doğru yanıtladığın soruların çözümü açılır.";
const TRY_ANOTHER = "Takılırsan “Yeni soru” ile çözümlü bir benzerine bak.";

/** The ids under which the parts that are now shown are stored. */
type Shown = () => string[];

const CLEARED = ["answer", "verdict", "tried"] as const;

function clearing(exercise: string, shown: Shown, variant: () => string) {
  const key = () => `exercise:${storedId(variant(), exercise)}`;
  const hasAnswers = () => shown().some((id) => load("answer", id) || load("tried", id));
  const control = button("", () => (hasAnswers() ? clear() : undo()), true);

  function clear(): void {
    save("undo", key(), JSON.stringify(shown().map((id) => [id, ...CLEARED.map((shelf) => load(shelf, id))])));
    for (const id of shown()) for (const shelf of CLEARED) save(shelf, id, "");
  }

  function undo(): void {
    for (const [id, ...texts] of JSON.parse(load("undo", key()))) {
      CLEARED.forEach((shelf, at) => save(shelf, id, texts[at] ?? ""));
    }
    save("undo", key(), "");
  }

  function update(): void {
    control.textContent = hasAnswers() ? "Yanıtları temizle" : "Temizlemeyi geri al";
    control.hidden = !hasAnswers() && !load("undo", key());
  }
  return { control, update };
}

/** Without the script, the text fields are all that she needs. */
function mountBoards(body: HTMLElement): void {
  if (!body.querySelector(".board")) return;
  const near = new IntersectionObserver(
    (seen) => {
      if (!seen.some(({ isIntersecting }) => isIntersecting)) return;
      near.disconnect();
      loadScript("assets/tapping.js").then(() => body.dispatchEvent(new Event("kumeleme:boards", { bubbles: true })), console.warn);
    },
    { rootMargin: "150% 0px" },
  );
  near.observe(body);
}

export function mountExercise(section: HTMLElement): void {
  const body = one(".exercise-body", section);
  const original = body.innerHTML;
  const { exercise = "", practice } = section.dataset;
  const arrange = keepDataInView(section);
  let [current, latest, showStored] = ["", "", mountBody("")];
  let variants: Record<string, string> = {};

  const ids = (code: string, which = ".part") => all(which, body).map(({ dataset }) => storedId(code, dataset.part ?? ""));
  const isBegun = (code: string) => ids(code).some((id) => load("answer", id));
  const isSolved = (code: string) =>
    isBegun(code) && ids(code, ".part:has(.answer button)").every((id) => load("verdict", id) === "correct");

  const clear = clearing(exercise, () => ids(current), () => current);
  const status = element("span", { class: "help", role: "status" });
  const back = button("Dersteki soruya dön", () => choose(""), true);
  const next = button("Yeni soru", () => void withVariants(chooseNext), true);
  back.hidden = true;
  section.append(element("p", { class: "practice actions" }, ...(practice ? [next, back] : []), clear.control, status));
  const homework = element("p", { class: "help assigned" }, practice ? `${ASSIGNED} ${TRY_ANOTHER}` : ASSIGNED);
  body.before(homework);
  watch(update);

  function update(): void {
    showStored();
    clear.update();
    homework.hidden = current !== "" || !isAssigned(exercise);
  }

  function mountBody(code: string) {
    arrange();
    mountBoards(body);
    return mountParts(body, code, () => isAssigned(exercise));
  }

  async function withVariants(then: () => void): Promise<void> {
    try {
      variants = await loadData(practice ?? "");
      then();
    } catch {
      status.textContent = "Yeni sorular yüklenemedi. Bağlantını denetleyip yeniden dene.";
    }
  }

  function show(code: string): void {
    [current, latest] = [code, code || latest];
    sendSolutionsBack(body);
    body.innerHTML = variants[code] ?? original;
    // Material gives a scroller only to the tables that the page came with.
    for (const table of all("table:not([class], .md-typeset__table > *)", body)) {
      const frame = element("div", { class: "md-typeset__table" });
      table.replaceWith(element("div", { class: "md-typeset__scrollwrap", tabindex: "0" }, frame));
      frame.append(table);
    }
    back.hidden = !code;
    status.textContent = code && `Varyant ${code}: aynı soru, başka sayılar.`;
    if (code) body.prepend(element("p", { class: "variant" }, `Varyant ${code}`));
    showStored = mountBody(code);
    update();
  }

  function choose(code: string): void {
    save("variant", exercise, code);
    show(code);
    one("h3", section).focus();
  }

  /** One that she has not begun; else one that she left unfinished; else, and saying so, one that she solved. */
  function chooseNext(): void {
    const codes = Object.keys(variants);
    const after = codes.indexOf(latest) + 1;
    const inTurn = [...codes.slice(after), ...codes.slice(0, after)];
    // Two codes may have drawn the same numbers.
    const seen = new Set(codes.filter(isBegun).map((code) => variants[code]));
    const fresh = inTurn.find((code) => !seen.has(variants[code]));
    if (fresh) return choose(fresh);
    const unfinished = inTurn.find((code) => isBegun(code) && !isSolved(code));
    choose(unfinished ?? inTurn.find(isBegun) ?? "");
    const remark = unfinished ? "Yeni soru kalmadı; bunu yarım bırakmıştın." : "Bütün soruları çözdün; bu da onlardan biri.";
    one(".variant", body).append(`. ${remark}`);
    status.textContent = remark;
  }

  const last = load("variant", exercise);
  if (practice && last) void withVariants(() => last in variants && show(last));
}

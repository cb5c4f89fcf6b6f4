// Save one's work to a file, load it on another device, or hand it in.
import { article, button, download, element } from "../dom";
import { writeBackup } from "../records/backup";
import { handIn } from "../records/handin";
import { course } from "../site";
import { loadAll } from "../storage";
import { fold } from "../turkish";
import { importFile } from "./importing";

const statusLine = () => element("p", { role: "status", class: "feedback", tabindex: "-1" });

function backups(): HTMLElement {
  const [status, differences] = [statusLine(), element("div", { class: "differences" })];
  function say(text: string): void {
    status.textContent = text;
    status.focus();
  }
  const picker = element("input", { type: "file", accept: ".json", hidden: "" });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await importFile(file, differences, say).catch((error: Error) => say(error.message));
    picker.value = "";
  });

  function exportFile(): void {
    download(`${course}-kayit.json`, writeBackup(course, loadAll()), "application/json");
    status.textContent = "Kayıt dosyası indirildi.";
  }

  const why =
    "Yanıtların, notların ve kodun yalnızca bu tarayıcıda durur; uzun süre uğramazsan tarayıcı onları silebilir. " +
    "Ara sıra dosyaya kaydet. O dosyayı başka bir cihazda da yükleyebilirsin.";
  const actions = [button("Dosyaya kaydet", exportFile, true), button("Dosyadan yükle", () => picker.click(), true), picker];
  return element("div", { class: "backups" }, element("p", {}, why), element("p", { class: "actions" }, ...actions), status, differences);
}

function handInForm(): HTMLElement {
  const [status, name] = [statusLine(), element("input", { type: "text", autocomplete: "name" })];
  const number = element("input", { type: "text", size: "10", autocomplete: "off" });
  function handInFile(): void {
    const student = name.value.trim();
    const table = handIn(student, number.value.trim(), loadAll());
    if (!table) {
      status.textContent = "Henüz teslim edilecek bir yanıtın yok.";
    } else if (!student) {
      status.textContent = "Önce adını ve soyadını yaz.";
      name.focus();
    } else {
      download(`yanitlar-${fold(student).replace(/[^a-z0-9]+/g, "-")}.csv`, table, "text/csv");
      status.textContent = "Teslim dosyası indirildi. Onu açmadan öğretmenine gönder.";
    }
  }
  return element(
    "div",
    { id: "teslim" },
    element("p", {}, "Öğretmenin istediyse adını yaz ve teslim dosyasını indir. İçinde bütün derslerdeki yanıtların ve notların olur."),
    element("p", { class: "actions" }, element("label", {}, "Ad soyad ", name), element("label", {}, "Okul numarası (varsa) ", number)),
    element("p", {}, button("Teslim dosyasını indir", handInFile, true)),
    status,
  );
}

/** At the end of the page; once. */
export function mountTransfer(): void {
  if (document.querySelector(".transfer")) return;
  const title = element("p", { class: "admonition-title" }, "Yanıtlarını taşı ya da teslim et");
  const panel = element("section", { id: "kayit", class: "admonition transfer" }, title, backups(), handInForm());
  article().append(panel);
}

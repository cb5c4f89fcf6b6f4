"""A learner's work: kept, shown as it is stored, moved to another device and handed in."""

import csv
import json

import nbformat
import pytest
from accessibility import violations
from courses import ROOT, answer_on, kumeleme
from playwright.sync_api import expect

from kumeleme.authoring.variants import practice_codes

LESSON, NOTEBOOK = "dersler/kumeleme.html", "defterler/kumeleme.html"
RELEASED = ROOT / "tests" / "released" / "browser"
BACKUP = (RELEASED / "kayit.json").read_text(encoding="utf-8")
NOTE = "Üç raf;\n“iki” satır"
EXERCISE, CODE = '[data-exercise="iki-baslangic"]', ".example[data-code] textarea"
REFUSING = """Storage.prototype.setItem = key => {
    if (key.startsWith("kumeleme/")) throw new DOMException("", "QuotaExceededError");
}; null"""


def work(page, root, answers, note):
    page.goto(root + LESSON)
    for part, text in answers.items():
        answer_on(page, part, text)
    page.locator("[data-note]").fill(note)


def press(within, name):
    within.get_by_role("button", name=name).click()


def download(page, name, folder, role="button"):
    with page.expect_download() as started:
        page.get_by_role(role, name=name).click()
    file = folder / started.value.suggested_filename
    started.value.save_as(file)
    return file


def upload(page, text):
    file = {"name": "kayit.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator(".transfer [type=file]").set_input_files(file)
    return page.locator(".backups [role=status]")


def solve_variant(exercise):
    for part in exercise.locator(".part:has(.answer button)").all():
        stated = part.locator(".result strong").text_content()
        if part.locator("[type=text]").count():
            part.locator("[type=text]").fill(stated)
        else:
            part.locator(f'[value="{stated[0]}"]').check()
        press(part, "Denetle")
        expect(part).to_have_attribute("data-verdict", "correct")


def test_going_back_shows_the_newer_text(page, root):
    work(page, root, {"bd.toplam": "5"}, "bir")
    page.locator(CODE).first.fill("a = 1")
    page.goto(root + "sozluk.html")
    work(page, root, {"bd.toplam": "516"}, "bir iki")
    page.locator(CODE).first.fill("a = 12")
    page.go_back()
    page.go_back()
    expect(page.locator("[data-note]")).to_have_value("bir iki")
    expect(page.locator('[data-verdict="correct"] [name="bd.toplam"]')).to_have_value("516")
    expect(page.locator(CODE).first).to_have_value("a = 12")


def test_two_tabs_show_the_same_work(page, http_root):
    page.add_init_script("navigator.storage.persist = async () => (window.askedToKeep = true)")
    work(page, http_root, {"bd.toplam": "516"}, "bir")
    assert page.evaluate("window.askedToKeep")
    other = page.context.new_page()
    work(other, http_root, {"cg.toplam": "102"}, "bir iki")
    other.locator('[name="bd.toplam"]').fill("51")
    other.locator(".coding").scroll_into_view_if_needed()
    other.locator(".coding textarea").fill("a = 12")
    expect(page.locator(".coding textarea")).to_have_value("a = 12")
    expect(page.locator("[data-note]")).to_have_value("bir iki")
    expect(page.locator('[data-verdict="correct"] [name="cg.toplam"]')).to_have_value("102")
    for tab in (page, other):
        expect(tab.locator('.part:not([data-verdict]) [name="bd.toplam"]')).to_have_value("51")


@pytest.mark.parametrize("kept_in", ["browser", "file"])
def test_what_the_first_release_kept_opens_whole(page, http_root, tmp_path, kept_in):
    page.goto(http_root + "index.html")
    if kept_in == "file":
        expect(upload(page, BACKUP)).to_have_text("10 kayıt yüklendi.")
    else:
        stored = json.loads((RELEASED / "local_storage.json").read_bytes())
        page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    page.goto(http_root + NOTEBOOK)
    expect(page.locator(CODE).nth(1)).to_have_value("print('defter')")
    page.goto(http_root + LESSON)
    expect(page.locator(CODE).first).to_have_value("print('ders')")
    expect(page.locator(".coding textarea")).to_have_value("def ata(X, merkezler):\n    return [0]")
    expect(page.locator("[data-note]")).to_have_value(NOTE)
    expect(page.locator(".variant")).to_be_visible()
    expect(page.locator('[data-part="bd.toplam"]')).to_have_attribute("data-verdict", "correct")
    again = download(page, "Dosyaya kaydet", tmp_path)
    assert json.loads(again.read_bytes()) == json.loads(BACKUP)
    press(page.locator(EXERCISE), "Dersteki soruya dön")
    expect(page.locator('[data-verdict="correct"] [name="bd.toplam"]')).to_have_value("516")
    expect(page.locator('[data-verdict="incorrect"] [name="cg.toplam"]')).to_have_value("7")
    expect(page.get_by_role("radio", name="C ile G")).to_be_checked()


def test_a_hand_in_of_the_first_release_is_graded():
    graded = json.loads(kumeleme("denetle", RELEASED / "teslim.csv", "--json").stdout)
    verdicts = {row["part"]: row["verdict"] for row in graded}
    parts = ("bd.toplam", "cg.merkezler", "cg.toplam", "karsilastir.iyi")
    assert [verdicts[part] for part in parts] == ["correct", "correct", "incorrect", "correct"]


def test_an_import_shows_each_difference_and_keeps_what_she_picks(page, file_root):
    work(page, file_root, {"bd.toplam": "<b>500", "cg.toplam": "102"}, "Buradaki not")
    page.locator(CODE).first.fill("a = 1")
    status = upload(page, BACKUP)
    expect(status).to_contain_text("3 kayıt bu cihazda başka")
    expect(page.locator("[data-note]")).to_have_value(f"Buradaki not\n\n{NOTE}")
    total = page.get_by_role("group", name="Alıştırma 1.1: B ile D: küme içi kare toplamı")
    expect(total.locator("b")).to_have_text(["<b>500", "516"])
    assert violations(page, ".transfer") == []
    total.get_by_label("Dosyadaki (doğru)").check()
    page.get_by_role("group", name="1. kod kutusu").get_by_label("Dosyadaki").check()
    press(page, "Seçtiklerimi sakla")
    expect(status).to_have_text("2 kayıt yüklendi.")
    expect(page.locator('[data-verdict="correct"] [name="bd.toplam"]')).to_have_value("516")
    expect(page.locator('[data-verdict="correct"] [name="cg.toplam"]')).to_have_value("102")
    expect(page.locator(CODE).first).to_have_value("print('ders')")
    press(page, "Önceki kodumu getir")
    expect(page.locator(CODE).first).to_have_value("a = 1")


def test_with_storage_refused_nothing_claims_success_and_a_file_still_saves(
    page, http_root, tmp_path
):
    page.add_init_script(REFUSING)
    work(page, http_root, {"bd.tur": "2"}, "not")
    expect(page.get_by_role("alert")).to_contain_text("kaydetmeye izin vermiyor")
    saved = json.loads(download(page, "Dosyaya kaydet", tmp_path).read_bytes())["saved"]
    assert (saved["answer"], saved["note"]) == ({"bd.tur": "2"}, {"kumeleme.gruplar": "not"})
    status = upload(page, BACKUP)
    expect(status).to_contain_text("10 kayıt saklanamadı")
    expect(status).not_to_contain_text("yüklendi")


def test_a_wrong_file_is_named_and_changes_nothing(page, http_root):
    page.goto(http_root + "index.html")
    good = json.loads(BACKUP)
    for text, message in [
        ("ogrenci;bd.toplam", "kayıt dosyası değil"),
        (json.dumps({**good, "version": 2}), "daha yeni bir sürüm"),
        (json.dumps({**good, "course": "fizik"}), "başka bir ders dizisine"),
        (json.dumps({**good, "saved": {"answer": {"bd.toplam": 5}}}), "bozulmuş"),
    ]:
        expect(upload(page, text)).to_contain_text(message)
    assert page.evaluate("Object.keys(localStorage).filter(k => k.startsWith('kumeleme/'))") == []


def test_clearing_an_exercise_can_be_undone_after_a_reload(page, http_root):
    work(page, http_root, {"bd.toplam": "516"}, "")
    press(page.locator(EXERCISE), "Yanıtları temizle")
    expect(page.locator('.part:not([data-verdict]) [name="bd.toplam"]')).to_have_value("")
    page.reload()
    press(page.locator(EXERCISE), "Temizlemeyi geri al")
    expect(page.locator('[data-verdict="correct"] [name="bd.toplam"]')).to_have_value("516")


def test_practice_counts_is_handed_in_marked_and_is_not_dealt_again(page, http_root, tmp_path):
    work(page, http_root, {"bd.toplam": "516"}, "")
    exercise = page.locator(EXERCISE)
    press(exercise, "Yeni soru")
    code = exercise.locator(".variant").inner_text().split()[1]
    solve_variant(exercise)
    solved = exercise.locator('[data-verdict="correct"]').count()
    stated = page.locator('[name="bd.toplam"]').input_value()
    press(exercise, "Dersteki soruya dön")
    page.reload()
    for _ in range(11):
        press(exercise, "Yeni soru")
        expect(exercise.locator(".variant")).not_to_contain_text(code)

    page.get_by_label("Ad soyad").fill("Işıl Çağ")
    page.get_by_label("Okul numarası").fill("007")
    text = download(page, "Teslim dosyasını indir", tmp_path).read_text(encoding="utf-8-sig")
    (row,) = csv.DictReader(text.splitlines(), delimiter=";")
    columns = ("surum", "numara", "bd.toplam", f"alistirma:{code}:bd.toplam")
    assert [row[column] for column in columns] == ["2", "007", "516", stated]
    page.goto(http_root + "index.html")
    expect(page.locator(".progress").first).to_contain_text(
        f"sorudan {solved} doğru (yeni sorulardaki {solved} doğru yanıtınla birlikte)"
    )


def test_when_no_variant_is_new_she_is_told(page, http_root):
    page.goto(http_root + LESSON)
    exercise, (unfinished, *solved) = page.locator(EXERCISE), practice_codes()
    parts = [part.get_attribute("data-part") for part in exercise.locator(".part").all()]

    def store(code, verdict):
        shelves = {"answer": "1", "verdict": verdict}.items()
        entries = {f"kumeleme/1/kumeleme/{s}/{code}:{p}": v for s, v in shelves for p in parts}
        page.evaluate("entries => Object.assign(localStorage, entries)", entries)
        page.evaluate("dispatchEvent(new Event('storage'))")

    store(unfinished, "incorrect")
    for code in solved:
        store(code, "correct")
    press(exercise, "Yeni soru")
    expect(exercise.locator(".variant")).to_contain_text(f"{unfinished}. Yeni soru kalmadı")
    store(unfinished, "correct")
    press(exercise, "Yeni soru")
    expect(exercise.locator(".variant")).to_contain_text("Bütün soruları çözdün")


def test_denetle_gives_a_handed_in_row_the_verdicts_of_the_page(page, http_root, tmp_path):
    answers = {
        "bd.kumeler": "ABCD / EFGH",
        "bd.merkezler": "(4,5; 6) (20,5; 6)",
        "bd.tur": '"bilmem"',
        "cg.toplam": "=102",
    }
    work(page, http_root, answers, "=1+1")
    page.get_by_label("Ad soyad").fill("Işıl Çağ")
    handed_in = download(page, "Teslim dosyasını indir", tmp_path)
    assert '"=' not in handed_in.read_text(encoding="utf-8")
    graded = json.loads(kumeleme("denetle", handed_in, "--json").stdout)
    assert {row["student"] for row in graded} == {"Işıl Çağ"}
    verdicts = {row["part"]: row["verdict"] for row in graded}
    on_page = [page.locator(f'[data-part="{id}"]').get_attribute("data-verdict") for id in answers]
    expected = ["incorrect", "carried", "unreadable", "correct"]
    assert [verdicts[id] for id in answers] == on_page == expected


def test_a_homework_link_lists_its_exercises_and_is_remembered(page, root):
    page.goto(f"{root}index.html#odev=iki-baslangic%2Cyok&baslik=%3Ci%3E1.+hafta")
    homework = page.locator(".homework")
    expect(homework).to_contain_text("Ödev: <i>1. hafta")
    expect(homework).to_contain_text("“yok” adlı alıştırma bu sitede yok")
    assert violations(page, ".homework") == []
    homework.get_by_role("link", name="Alıştırma 1.1").click()
    page.wait_for_url(f"{root}{LESSON}#*")
    expect(homework).to_contain_text("sorudan 0 yanıtlandı")
    expect(page.locator("#alistirma-iki-baslangic")).to_be_in_viewport()
    answer_on(page, "bd.toplam", "5")
    expect(homework).to_contain_text("sorudan 1 yanıtlandı")
    page.goto(root + "index.html")
    press(homework, "Ödevi listeden kaldır")
    page.reload(wait_until="networkidle")
    expect(homework).to_have_count(0)


def test_a_downloaded_notebook_has_her_edits_and_no_stale_output(page, root, tmp_path):
    page.goto(root + NOTEBOOK)
    page.locator(CODE).nth(1).fill("print('İğne')")
    file = download(page, "Bu defteri indir", tmp_path, role="link")
    assert (file.name, page.url) == ("kumeleme.ipynb", root + NOTEBOOK)
    notebook = nbformat.read(file, 4)
    nbformat.validate(notebook)
    assert "pip install" in notebook.cells[0].source
    first, second, *later = (cell for cell in notebook.cells if cell.cell_type == "code")
    assert (bool(first.outputs), second.source) == (True, "print('İğne')")
    assert [cell.outputs for cell in (second, *later) if cell.outputs] == []

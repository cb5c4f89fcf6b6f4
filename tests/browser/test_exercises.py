import pytest
from courses import answer_on
from playwright.sync_api import expect

LESSON = "dersler/kumeleme.html"


@pytest.fixture
def lesson(page, http_root):
    page.goto(http_root + LESSON)
    return page


def test_516_and_102_are_accepted_and_survive_a_reload(page, root):
    page.goto(root + LESSON)
    assert answer_on(page, "bd.toplam", "516") == ("correct", "Doğru.")
    assert answer_on(page, "cg.toplam", "102") == ("correct", "Doğru.")
    page.locator("[data-note]").fill("<b>Kitaplığım</b>: üç raf")
    page.reload()
    expect(page.locator('[data-verdict="correct"] [name="bd.toplam"]')).to_have_value("516")
    expect(page.locator('[data-verdict="correct"] [name="cg.toplam"]')).to_have_value("102")
    expect(page.locator("[data-note]")).to_have_value("<b>Kitaplığım</b>: üç raf")
    assert page.evaluate("document.fonts.ready.then(() => document.fonts.check('1em KaTeX_Main'))")
    expect(page.locator(".formula .katex-html").first).to_be_visible()


def test_each_verdict_has_its_feedback(lesson):
    verdict, feedback = answer_on(lesson, "bd.toplam", "bilmem")
    assert (verdict, "Tek bir sayı yaz" in feedback) == ("unreadable", True)
    verdict, feedback = answer_on(lesson, "bd.toplam", "64,5")
    assert (verdict, "ortalaması" in feedback) == ("incorrect", True)
    assert answer_on(lesson, "bd.kumeler", "efgh / abcd")[0] == "incorrect"
    verdict, feedback = answer_on(lesson, "bd.toplam", "102")
    assert (verdict, "İlk hata şurada: B ile D: kümeler" in feedback) == ("carried", True)
    choice = lesson.locator('[data-part="karsilastir.iyi"]')
    choice.get_by_label("C ile G").check()
    choice.get_by_role("button", name="Denetle").click()
    expect(choice).to_have_attribute("data-verdict", "correct")


def test_hints_come_before_the_solution(lesson):
    part, solution = lesson.locator("#soru-bd\\.toplam"), lesson.locator("#cozum-bd\\.toplam")
    expect(solution).to_be_hidden()
    expect(part.locator(".to-solution")).to_be_hidden()
    expect(part.locator(".beside")).to_be_hidden()
    part.get_by_text("İpucu", exact=True).click()
    part.get_by_role("button", name="Çözümü göster").click()
    expect(part.locator(solution)).to_be_visible()
    expect(solution).to_contain_text("516")
    lesson.emulate_media(media="print")
    expect(solution).to_be_hidden()


def test_a_new_question_has_other_numbers_and_its_own_solution(page, root):
    page.goto(root + LESSON)
    answer_on(page, "bd.toplam", "516")
    exercise = page.locator('[data-exercise="iki-baslangic"]')
    original = exercise.locator("table").first.inner_text()
    exercise.get_by_role("button", name="Yeni soru").click()
    expect(exercise.locator(".variant")).to_contain_text("A1-")
    assert exercise.locator("table").first.inner_text() != original
    expect(page.locator('[name="bd.toplam"]')).to_have_value("")
    stated = exercise.locator("#soru-bd\\.toplam .result strong").text_content()
    assert answer_on(page, "bd.toplam", stated)[0] == "correct"
    exercise.get_by_role("button", name="Dersteki soruya dön").click()
    expect(page.locator('[name="bd.toplam"]')).to_have_value("516")


def test_on_a_phone_what_is_cut_off_scrolls_with_a_sign_and_code_is_not_wrapped(
    new_page, http_root
):
    page = new_page(viewport={"width": 320, "height": 700})
    page.goto(http_root + LESSON)
    page.get_by_role("button", name="Yeni soru").first.click()
    page.wait_for_selector(".variant")
    page.locator(".coding").scroll_into_view_if_needed()
    page.locator(".coding textarea").fill("if True:\n    a = " + "1 + " * 40 + "1")
    page.evaluate("document.querySelectorAll('details').forEach(fold => (fold.open = true))")
    cut = page.evaluate(
        """[...document.querySelectorAll("article *")]
        .filter(e => e.scrollWidth > e.clientWidth + 1 && getComputedStyle(e).overflowX == "auto")
        .map(e => [!!e.closest(".solution"), getComputedStyle(e).backgroundImage, e.outerHTML])"""
    )
    assert any(in_solution for in_solution, _, _ in cut)
    assert [markup[:80] for _, sign, markup in cut if "gradient" not in sign] == []
    short, long = (line.bounding_box() for line in page.locator(".coding .pce-line").all())
    assert long["height"] == pytest.approx(short["height"], abs=1)

"""Examples, notebooks and coding exercises, run in Pyodide.

Python takes seconds to start, so most tests open their page in a frame of one window, whose Python
they all use.
"""

import json

import pytest
from accessibility import violations
from courses import LESSONS, NOTEBOOKS
from playwright.sync_api import expect
from python_pages import PATIENCE, editor, output, run, start, state

LESSON, NOTEBOOK = "dersler/kumeleme.html", "defterler/kumeleme.html"
PAGES = [f"dersler/{lesson}.html" for lesson in LESSONS] + NOTEBOOKS
_FRAME = """url => new Promise(onload => {
    localStorage.clear();
    document.querySelector("iframe")?.remove();
    const frame = Object.assign(document.createElement("iframe"), {src: url, onload});
    frame.style = "position: fixed; inset: 0; z-index: 9; width: 100vw; height: 100vh; border: 0";
    document.body.append(frame);
})"""


@pytest.fixture(scope="module")
def window(browser, http_root):
    with browser.new_context(reduced_motion="reduce") as context:
        context.add_init_script("window.kumelemePython = parent.kumelemePython")
        page = context.new_page()
        page.goto(http_root + "index.html")
        page.add_script_tag(url="assets/examples.js")
        yield page


@pytest.fixture
def visit(window, http_root):
    faults = []

    def on_error(error):
        faults.append(str(error))

    def on_request(request):
        if not request.url.startswith((http_root, "data:", "blob:")):
            faults.append(request.url)

    def open_in_frame(url):
        window.evaluate(_FRAME, http_root + url)
        frame = window.query_selector("iframe").content_frame()
        editor(frame.locator("[data-code]").first)
        return frame

    window.on("pageerror", on_error)
    window.on("request", on_request)
    yield open_in_frame
    window.remove_listener("pageerror", on_error)
    window.remove_listener("request", on_request)
    assert faults == []


@pytest.fixture
def example(visit):
    return visit(LESSON).locator(".example[data-code]").first


def check(coding, code=None):
    run(coding, code)
    return coding.get_attribute("data-verdict"), coding.locator(".verdict").inner_text()


@pytest.mark.parametrize("url", PAGES)
def test_all_code_gives_its_build_time_output(visit, url):
    page = visit(url)
    boxes = page.locator(".example[data-code]").all()
    assert boxes
    for box in boxes:
        built = output(box)
        assert (run(box), state(box)) == (built, "done"), box.locator("textarea").input_value()

    lacking = set(page.locator(".example:not([data-code]) > .help code").all_inner_texts())
    if url.startswith("defterler/"):
        assert lacking <= {"sklearn", "scipy", "pandas", "matplotlib"}
        return
    assert not lacking
    for coding in page.locator(".coding").all():
        assert check(coding)[0] == "incorrect"
        assert check(coding, coding.locator("details .highlight").text_content())[0] == "correct"


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_has_a_coding_exercise_that_knows_its_mistakes(site, lesson):
    html = (site / "dersler" / f"{lesson}.html").read_text(encoding="utf-8")
    section = html.split('<section class="coding"')[1]
    key = json.loads(section.split('<script type="application/json">')[1].split("</script>")[0])
    assert len(key["cases"]) >= 4
    assert len(key["mistakes"]) >= 3


ERRORS = [
    (
        "toplam = 1\n\nprint(toplm)",
        3,
        "“toplm” adı tanımlı değil. Şunu mu demek istedin: “toplam”?",
    ),
    ("def f(x):\n    return 1 / x\n\nf(0)", 2, "Sıfıra bölme var."),
    ("a = 1\nprint((a)\nb = 2", 2, "Açılan ( kapatılmamış."),
    ("for i in range(2):\nprint(i)", 2, "dört boşluk içeriden başlamalı"),
    ("print(“merhaba”)", 1, "Python “ işaretini tanımıyor."),
    ("import numpy as np\nnp.ones(2) + np.ones(3)", 2, "birbirine uymuyor: (2,) ve (3,)."),
    ("from kumeleme import kmeans\n\nkmeans([[2], [2], [7]], 3)", 3, "yalnızca 2 satır var"),
    ("import pandas", 1, "“pandas” paketi tarayıcıda yok."),
    ("x = 1\ninput()", 2, "input() burada çalışmaz."),
    ("def f():\n    f()\nf()", 2, "durmadan kendini çağırıyor"),
    ("import numpy as np\nnp.ones((10**5, 10**5))", 2, "belleğine sığmıyor"),
]


def test_an_error_names_and_marks_the_readers_line(example):
    for code, line, message in ERRORS:
        (shown,) = run(example, code)
        assert shown.startswith(f"{line}. satır: "), shown
        assert message in shown
        assert (
            example.locator(".failing").text_content().strip() == code.split("\n")[line - 1].strip()
        )
        assert state(example) == "error"


def test_output_is_text_and_a_rerun_starts_from_nothing(example):
    assert run(example, "a = '<b>ığüşİ</b>'\nprint(a)\n1 + 1") == ["<b>ığüşİ</b>\n2\n"]
    assert "“a” adı tanımlı değil" in run(example, "a")[0]


def test_integers_do_not_overflow_at_32_bits(example):
    code = """import numpy as np
from kumeleme import adjusted_rand, lloyd
X = np.array([[60_000], [0]])
print((X**2).sum(), np.square(X).max(), np.dot([60_000], [60_000]), np.arange(100_000).sum())
labels = np.arange(200_000) % 2
print(lloyd(X, [[0]]).inertia, round(adjusted_rand(labels, 1 - labels), 9))
X[0]"""
    squared, series = 60_000**2, sum(range(100_000))
    expected = f"{squared} {squared} {squared} {series}\n{squared / 2} 1.0\narray([60000])\n"
    assert run(example, code) == [expected]


def test_what_python_starts_with_is_bytecode_that_keeps_its_help_and_line_numbers(example):
    code = """import json, traceback, fractions, numpy as np
print([module.__file__.rpartition(".")[2] for module in (json, np, fractions)])
print(np.mean.__doc__.split()[:4])
try:
    json.loads("{")
except ValueError as error:
    last = traceback.extract_tb(error.__traceback__)[-1]
    print(last.filename.endswith("json/decoder.py"), last.name, last.lineno > 100)"""
    words = str(["Compute", "the", "arithmetic", "mean"])
    assert run(example, code) == [f"['pyc', 'pyc', 'py']\n{words}\nTrue raw_decode True\n"]


def test_a_result_is_plotted(example):
    code = "from kumeleme.plot import scatter\nprint('önce')\n"
    code += "scatter([[0, 0], [1, 0], [9, 9]], [0, 0, 1], [[0.5, 0], [9, 9]], axes=('En', 'Boy'))"
    alt = "Saçılım grafiği: 3 nokta, 2 küme. Yatay eksen: En. Düşey eksen: Boy."
    assert run(example, code) == ["önce\n", alt]
    low, high = (example.locator(f'[data-cluster="{n}"]') for n in (0, 1))
    assert [marks.get_attribute("d").count("M") for marks in (low, high)] == [2, 1]
    assert low.bounding_box()["x"] < high.bounding_box()["x"]
    assert low.bounding_box()["y"] > high.bounding_box()["y"]


def test_a_cell_runs_after_those_above_it_as_they_now_stand(visit):
    first, second, third = visit(NOTEBOOK).locator(".example[data-code]").all()[:3]
    first.locator("textarea").fill("a = 1")
    second.locator("textarea").fill("a += 1")
    assert run(third, "a += 1\na") == run(third) == ["3\n"]
    first.locator("textarea").fill("a = 10")
    assert run(third) == ["12\n"]
    second.locator("textarea").fill("\na += b")
    run(third)
    expect(third.get_by_role("status")).to_contain_text("Yukarıdaki bir kutu hata verdi")
    assert output(second)[0].startswith("2. satır: “b” adı tanımlı değil.")


def test_no_output_stands_unmarked_under_code_that_has_changed(visit):
    page = visit(NOTEBOOK)
    boxes, marks = page.locator(".example[data-code]"), page.locator(".example .stale:visible")
    field, everything = boxes.first.locator("textarea"), page.locator(".example").count()

    def printed():
        return " ".join(page.locator(".example-output pre").all_inner_texts())

    def run_all():
        boxes.first.get_by_role("button", name="Hepsini çalıştır").click()
        assert state(boxes.first) == "done"

    original, built = field.input_value(), printed()
    run(boxes.first, original.replace("[21, 10]", "[21, 30]"))
    expect(marks).to_have_count(everything - 1)
    page.goto(page.url)
    expect(marks).to_have_count(everything)
    run_all()
    expect(boxes.locator(".stale:visible")).to_have_count(0)
    assert ["toplam: 562" in printed(), "toplam: 836" in printed()] == [True, True]
    run(boxes.last)
    expect(page.locator(".run-status:not(:empty)")).to_have_count(1)

    field.fill(original)
    expect(page.locator(".run-status:not(:empty)")).to_have_count(0)
    expect(marks).to_have_count(0)
    assert printed() == built


def test_a_cell_that_failed_in_the_build_does_not_stop_those_below(visit):
    first, second = visit(NOTEBOOK).locator(".example[data-code]").all()[:2]
    first.evaluate("box => (box.dataset.raises = '')")
    first.locator("textarea").fill("a = 3\n1 / 0")
    assert run(second, "a") == ["3\n"]
    assert output(first)[0].startswith("2. satır: Sıfıra bölme")


ANSWERS = [
    ("return ((X[:, None] - merkezler) ** 2).sum(2).argmin(1)", "correct", "36 denemenin hepsi"),
    ("return ((X[:, None] - merkezler) ** 2).sum(2).argmax(1)", "incorrect", "En uzak merkezi"),
    ("return abs(X[:, None] - merkezler).sum(2).argmin(1)", "incorrect", "mutlak değerini"),
    ("return [0, 0, 1]", "incorrect", "Sonuç 2 sayılık bir liste olmalı; seninki 3 sayılık"),
    ("print([0, 0, 1])", "incorrect", "print ile değil, return ile"),
    ("return X[5]", "unreadable", "2. satır: Bu sıra numarasında bir öğe yok."),
]


def test_the_assignment_step_is_checked_with_feedback(visit):
    coding = visit(LESSON).locator(".coding")
    for body, verdict, feedback in ANSWERS:
        result = check(coding, f"def ata(X, merkezler):\n    {body}")
        assert result[0] == verdict
        assert feedback in result[1]
        assert ("Beklenen" in result[1]) == (verdict != "correct")
    assert "“ata” adında bir işlev yok" in check(coding, "x = 1")[1]

    check(coding, f"def ata(X, merkezler):\n    {ANSWERS[0][0]}")
    coding.locator("textarea").press("x")
    assert coding.get_attribute("data-verdict") is None


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_errors_plots_and_verdicts_are_accessible(window, visit, scheme):
    page = visit(LESSON)
    material = "slate" if scheme == "dark" else "default"
    page.evaluate("scheme => (document.body.dataset.mdColorScheme = scheme)", material)
    example = page.locator(".example[data-code]").first
    run(example, "from kumeleme.plot import line\nprint('a', 1)  # not\nline([1, 2], [3, 4])")
    example.locator("textarea").press("x")
    check(page.locator(".coding"), "def ata(X, merkezler):\n    return 'a' + 1  # not")
    assert violations(page, "[data-code]") == []


def test_an_endless_loop_is_capped_and_stopped_and_what_waited_then_runs(visit):
    page = visit(LESSON)
    example, coding = page.locator(".example[data-code]").first, page.locator(".coding")
    start(example, "while True:\n    print('yine')")
    expect(example.locator("samp")).to_contain_text("gerisi gösterilmiyor", timeout=PATIENCE)
    start(coding)
    expect(coding.locator(".run-status")).to_contain_text("Sırada")
    example.get_by_role("button", name="Durdur").click()
    assert state(example) == "stopped"
    expect(example.locator(".run")).to_be_focused()
    assert len(output(example)[0]) < 20_100
    expect(example.locator(".stale")).to_contain_text("eksik olabilir")
    assert (state(coding), coding.get_attribute("data-verdict")) == ("done", "incorrect")

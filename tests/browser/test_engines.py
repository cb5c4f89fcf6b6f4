"""The main paths in Firefox and WebKit, over HTTP and from a folder. The rest use Chromium."""

import engines
import pytest

LESSON = "dersler/kumeleme.html"
EXAMPLE = ".example[data-code]"
SET = """(field => {{
    field.value = {1!r};
    field.dispatchEvent(new InputEvent("input", {{bubbles: true}}));
}})(document.querySelector({0!r}))"""
DROP = """(files => {
    files.items.add(new File(["En;Boy\\n4;2\\n5;3\\n4;9\\n20;2\\n21;3\\n20;9"], "a.csv"));
    dispatchEvent(new DragEvent("drop", {dataTransfer: files, cancelable: true}));
})(new DataTransfer())"""


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def engine(request, tmp_path_factory):
    with getattr(engines, request.param)(tmp_path_factory.mktemp(request.param)) as driven:
        yield driven


@pytest.fixture
def lesson(engine, root):
    engine.goto(root + LESSON)
    engine.read(".run:enabled")
    yield engine
    engine.evaluate("localStorage.clear()")


def finished(engine, host):
    """The state that the work ended in, and its status line."""
    state = engine.read(
        f"{host}[data-state]:not([data-state=busy], [data-state=''])", "dataset.state"
    )
    return state, engine.read(f"{host} .run-status")


def test_answers_notes_figures_and_search(lesson, root):
    lesson.wait_for(
        "['Ders Serif', 'Ders Sans', 'KaTeX_Main'].every(name => Array.from(document.fonts)"
        ".some(face => face.family.includes(name) && face.status == 'loaded'))"
    )
    lesson.type('[name="bd.toplam"]', "516\n")
    assert lesson.read('[data-part="bd.toplam"] .feedback') == "Doğru."
    lesson.type("[data-note]", "bir")
    lesson.click(".explore-stepper button:last-child")
    lesson.click(".explore-enlarge")
    assert lesson.read("dialog[open] .explore-state").endswith("Toplam 516.")
    lesson.wait_for("document.querySelector('dialog .plot').clientHeight > innerHeight / 2")
    lesson.evaluate("document.querySelector('.explore-enlarge').click()")
    lesson.wait_for("!document.fullscreenElement && !document.querySelector('.explore-screen')")

    lesson.type(".search input", "ozdeger\n")
    assert lesson.read("dt :target") == "Özdeğer"
    lesson.wait_for(
        "(top => 0 < top && top < innerHeight)"
        "(document.querySelector(':target').getBoundingClientRect().top)"
    )

    lesson.goto(root + LESSON)
    lesson.type("[data-note]", " iki")
    lesson.back()
    lesson.back()
    lesson.wait_for("document.querySelector('[data-note]')?.value == 'bir iki'")
    # WebKit empties some fields a moment after the return.
    lesson.evaluate("setTimeout(() => (document.title = 'sonra'), 300)")
    lesson.wait_for("document.title == 'sonra'")
    assert lesson.read('[data-verdict="correct"] [name="bd.toplam"]', "value") == "516"
    lesson.click(".practice button")
    assert lesson.read(".variant").startswith("Varyant A1-")
    lesson.goto(root + "index.html")
    assert lesson.read(".progress").endswith("sorudan 1 doğru")


# Starting Python is dear, so each engine starts it once over HTTP and once from the folder.
@pytest.mark.parametrize("root", ["http_root"], indirect=True)
def test_python_runs_an_example_and_a_coding_exercise(lesson):
    code = "from kumeleme import kmeans\nprint('İğne', kmeans([[0], [1], [10], [11]], 2).inertia)"
    lesson.evaluate(f"document.querySelector({EXAMPLE!r}).scrollIntoView()")
    lesson.read(".editor")
    lesson.evaluate(SET.format(f"{EXAMPLE} textarea", code))
    lesson.click(f"{EXAMPLE} .run")
    assert finished(lesson, EXAMPLE) == ("done", "Bitti.")
    assert lesson.read(f"{EXAMPLE} samp") == "İğne 1.0\n"

    lesson.evaluate(SET.format(".coding textarea", lesson.read(".coding details .highlight")))
    lesson.click(".coding .run")
    assert lesson.read(".coding[data-verdict]", "dataset.verdict") == "correct"


def test_the_table_tool_reads_a_dropped_file(engine, file_root):
    engine.goto(file_root + "rehber/arac.html")
    engine.read("[data-tool] [type=file]")
    engine.evaluate(DROP)
    assert finished(engine, ".tool-running")[0] == "done"
    assert "Boy" in engine.read("[data-tool]", "innerText")

"""What a page with code does before Python runs: editing, and loading Python or failing to."""

import gzip
import http.server
import re
import threading

import pytest
from playwright.sync_api import expect
from python_pages import PATIENCE, SAVE_DATA, editor, output, run, start, state

LESSON = "dersler/kumeleme.html"
PACKS = re.compile(r"/assets/python/.*\.pack\.js")


def open_example(page, root):
    page.goto(root + LESSON)
    editor(page.locator("[data-code]").first)
    return page.locator(".example[data-code]").first


@pytest.fixture
def unlucky(browser):
    """A page on which a failed request is no fault."""
    with browser.new_context() as context:
        context.add_init_script(SAVE_DATA)
        yield context.new_page()


@pytest.fixture
def school(site):
    """The site under a name that does not count as this computer, and the paths asked of it."""
    asked = []

    class Handler(http.server.SimpleHTTPRequestHandler):
        def __init__(self, *arguments):
            super().__init__(*arguments, directory=site)

        def log_message(self, *_):
            asked.append(self.path)

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://okul.localhost:{server.server_port}/", asked
        server.shutdown()


def read_a_while(page, root):
    page.goto(root + LESSON)
    page.clock.run_for(10_000)


def test_over_a_network_python_loads_ahead_from_the_cache_alone(browser, school):
    root, asked = school
    with browser.new_context() as context:
        page = context.new_page()
        page.clock.install()
        read_a_while(page, root)
        page.evaluate("fetch('../index.html').then(reply => reply.text())")  # after any other
        assert [path for path in asked if "python" in path or "examples" in path] == []
        example = page.locator(".example[data-code]").first
        assert run(example, "1 + 1") == ["2\n"]

        asked.clear()
        with page.expect_request(re.compile("kumeleme-python"), timeout=PATIENCE):
            read_a_while(page, root)
        assert example.get_attribute("data-state") is None
        assert run(example, "2 + 2") == ["4\n"]
        assert not list(filter(PACKS.search, asked))

        context.new_cdp_session(page).send("Network.clearBrowserCache")
        asked.clear()
        with page.expect_event("requestfailed"):
            read_a_while(page, root)
        assert [path for path in asked if "python" in path] == page.workers == []


def test_from_a_folder_python_loads_ahead_and_runs_none_of_her_code(browser, file_root):
    with browser.new_context() as context:
        page = context.new_page()
        page.clock.install()
        example = open_example(page, file_root)
        example.locator("textarea").fill("import sys\nsys.ran = True")
        with page.expect_request(re.compile("kumeleme-python"), timeout=PATIENCE):
            page.clock.run_for(10_000)
        code = "import sys\nprint('numpy.random' in sys.modules, hasattr(sys, 'ran'))"
        assert run(example, code) == ["True False\n"]


def test_under_save_data_python_waits_for_the_click_and_is_under_10_mb(unlucky, site, file_root):
    page, requested = unlucky, []
    page.clock.install()
    page.on("request", lambda request: requested.append(request.url))
    example = open_example(page, file_root)
    example.locator("textarea").fill("import numpy\nprint(numpy.arange(4).sum())")
    page.clock.run_for(10_000)
    page.wait_for_load_state("networkidle")
    assert [url for url in requested if "assets/python" in url] == page.workers == []

    requested.clear()
    example.locator("textarea").press("Control+Enter")
    expect(example.get_by_role("progressbar")).to_be_visible()
    assert (state(example), output(example)) == ("done", ["6\n"])
    files = [site / url.removeprefix(file_root) for url in requested if url.startswith("file:")]
    assert not [file for file in files if "tables" in file.name]
    assert 5e6 < sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) <= 10e6


@pytest.mark.parametrize("width", [375, 1440])
def test_the_editor_comes_late_moves_nothing_and_loses_no_click(new_page, http_root, width):
    page, held = new_page(viewport={"width": width, "height": 800}), []
    page.route("**/examples.js", lambda route: held.append(route))
    page.route(PACKS, lambda route: None)
    page.goto(http_root + LESSON, wait_until="networkidle")
    assert held == []
    example = page.locator(".example[data-code]").first
    with page.expect_request("**/examples.js"):
        example.scroll_into_view_if_needed()
    sizes = "all => all.flatMap(code => [code.offsetWidth, code.offsetHeight])"
    listings = page.locator("[data-code] > .highlight").evaluate_all(sizes)
    start(example)
    with page.expect_request(PACKS):
        held[0].continue_()
    assert page.locator(".editor").evaluate_all(sizes) == pytest.approx(listings, abs=1)
    expect(example.get_by_role("status")).to_have_text("Python yükleniyor…")


def test_an_edit_outlives_a_reload_and_a_reset(page, root):
    example = open_example(page, root)
    field, reset = example.locator("textarea"), example.get_by_role("button", name="İlk koda dön")
    original, built = field.input_value(), output(example)
    expect(reset).to_be_hidden()
    field.fill("print('İğne')")
    page.reload()
    expect(field).to_have_value("print('İğne')")
    expect(example).to_have_attribute("data-stale", "")
    reset.click()
    assert (field.input_value(), output(example)) == (original, built)
    assert example.get_attribute("data-stale") is None
    page.reload()
    expect(editor(example)).to_have_value(original)
    example.get_by_role("button", name="Önceki kodumu getir").click()
    page.reload()
    expect(field).to_have_value("print('İğne')")


def test_tab_leaves_the_editor_and_enter_indents(page, http_root):
    example = open_example(page, http_root)
    field = example.locator("textarea")
    field.fill("")
    field.press_sequentially("if x:\ny")
    expect(field).to_have_value("if x:\n    y")
    field.press("Tab")
    expect(example.locator(".run")).to_be_focused()


def test_a_failed_load_says_so_and_can_be_tried_again(unlucky, http_root):
    example = open_example(unlucky, http_root)
    built = output(example)
    faults = [
        lambda route: route.abort(),
        lambda route: route.fulfill(status=404),
        lambda route: route.fulfill(body="<html>Ağa giriş yap</html>"),
    ]
    for fault in faults:
        unlucky.route(PACKS, fault)
        assert (run(example), state(example)) == (built, "failed")
        expect(example.get_by_role("status")).to_contain_text("Python indirilemedi.")
        unlucky.unroute(PACKS)

    unlucky.route(PACKS, lambda route: route.fulfill(body='f("",{"files":[],"data":"bozuk"})'))
    assert (run(example), state(example)) == (built, "failed")
    expect(example.get_by_role("status")).to_contain_text("Python başlatılamadı.")
    unlucky.unroute(PACKS)
    assert run(example, "1 + 1") == ["2\n"]


def test_a_silent_connection_is_given_up_or_stopped(unlucky, http_root):
    unlucky.clock.install()
    unlucky.route(PACKS, lambda route: None)
    example = open_example(unlucky, http_root)
    with unlucky.expect_request(PACKS):
        start(example)
    unlucky.clock.fast_forward(30_000)
    assert state(example) == "failed"
    start(example)
    example.get_by_role("button", name="Durdur").click()
    assert state(example) == "stopped"


def test_a_click_says_so_if_the_editor_cannot_be_fetched(unlucky, http_root):
    unlucky.route("**/examples.js", lambda route: route.abort())
    unlucky.goto(http_root + LESSON)
    example = unlucky.locator(".example[data-code]").first
    start(example)
    expect(example.get_by_role("status")).to_contain_text("Kod kutusu yüklenemedi.")
    unlucky.unroute("**/examples.js")
    with unlucky.expect_request(PACKS):
        start(example)


def test_a_folder_without_python_says_what_to_do(unlucky, file_root):
    unlucky.route(PACKS, lambda route: route.abort())
    example = open_example(unlucky, file_root)
    run(example)
    expect(example.get_by_role("status")).to_contain_text("Zip dosyasının tamamını")


def test_the_libraries_licences_are_in_the_site(site):
    wanted = {
        "pyodide": "Mozilla Public License",
        "python": "PYTHON SOFTWARE FOUNDATION LICENSE",
        "numpy": "NumPy Developers",
        "prism-code-editor": "MIT License",
        "katex": "Khan Academy",
        "mkdocs-material": "Martin Donath",
    }
    for name, words in wanted.items():
        assert words in (site / "assets" / "lisanslar" / f"{name}.txt").read_text(encoding="utf-8")

"""The built course, a server for it, and a browser."""

import functools
import http.server
import os
import shutil
import threading
from pathlib import Path

import pytest
from courses import ROOT, kumeleme
from python_pages import SAVE_DATA

_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# A test's Python ends before optimising its WebAssembly would pay.
_THRIFTY = ["--disable-gpu", "--js-flags=--no-wasm-tier-up"]


def pytest_collection_modifyitems(items):
    for item in items:
        needs = {"site", "root", "browser", "built_course"}.intersection(item.fixturenames)
        if needs or item.path.parent.name in ("site", "package") or "thousand" in item.name:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """`KUMELEME_SITE` names a site that is already built."""
    if built := os.environ.get("KUMELEME_SITE"):
        return Path(built).resolve()
    folder = tmp_path_factory.mktemp("built") / "site"
    done = kumeleme("derle", "--cikti", folder, cwd=ROOT)
    assert done.returncode == 0, done.stderr
    return folder


class _UnderSubPath(http.server.SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path.removeprefix("/bir/alt/yol"))

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def http_root(site):
    handler = functools.partial(_UnderSubPath, directory=site)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/bir/alt/yol/"
        server.shutdown()


@pytest.fixture(scope="session")
def file_root(site):
    return f"{site.as_uri()}/"


@pytest.fixture(params=["http_root", "file_root"])
def root(request):
    """The site's address, once over HTTP and once from the folder."""
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)  # on a busy machine, a lesson alone takes seconds to load
    installed = map(shutil.which, _BROWSERS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=next(filter(None, installed), None), args=[*_QUIET, *_THRIFTY]
        )


@pytest.fixture
def new_page(browser, http_root):
    """Opens pages with Playwright's context options. An error or outside request fails the test."""
    contexts, faults = [], []
    inside = (http_root, "file:", "data:", "blob:")

    def open_page(**options):
        contexts.append(browser.new_context(**{"reduced_motion": "reduce", **options}))
        contexts[-1].add_init_script(SAVE_DATA)  # or a page left open would start Python ahead
        contexts[-1].on("request", lambda r: r.url.startswith(inside) or faults.append(r.url))
        page = contexts[-1].new_page()
        page.on("console", lambda m: m.type == "error" and faults.append(m.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()

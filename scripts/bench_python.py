"""From "Çalıştır" to output, beside stock Pyodide's start with numpy, in one run.

Each start has a new browser context, so nothing is cached. Stock is the npm package's own files
and numpy's wheel over HTTP; it cannot start from a folder. Run after `kumeleme derle`, on an
otherwise idle machine. Exits with 1 if a target is missed.
"""

import argparse
import http.server
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from kumeleme.extensions import BASE
from kumeleme.site import node, packs

LESSON, BOX = "dersler/kumeleme.html", ".example[data-code]"
MOST_OF_STOCK, AT_ONCE, READING_SECONDS = 0.5, 0.3, 30
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
# The sums that lesson 1's example prints, on numpy alone.
COMPUTATION = """
import numpy as np
X = np.array([[4, 2], [5, 3], [4, 9], [5, 10], [20, 2], [21, 3], [20, 9], [21, 10]], float)
sums = []
for centers in (X[[0, 4]], X[[0, 2]]):
    for _ in range(3):
        labels = ((X[:, None] - centers) ** 2).sum(2).argmin(1)
        centers = np.array([X[labels == k].mean(0) for k in (0, 1)])
    sums.append(f"toplam: {((X - centers[labels]) ** 2).sum()}")
" ".join(sums)
"""
STOCK = """async ([wheel, code]) => {
    const start = performance.now();
    const { loadPyodide } = await import("./pyodide.mjs");
    const pyodide = await loadPyodide({ packages: [new URL(wheel, location).href] });
    const output = pyodide.runPython(code);
    return [performance.now() - start, output];
}"""
CLICK = """box => new Promise(resolve => {
    const start = performance.now();
    box.querySelector(".run").click();
    new MutationObserver(() => box.dataset.state == "busy" || resolve([
        performance.now() - start,
        box.dataset.state == "done" ? box.querySelector(".example-output").textContent : "",
    ])).observe(box, { attributeFilter: ["data-state"] });
})"""
# The longest time for which the page could not answer her.
PAUSES = """window.pause = 0;
new PerformanceObserver(tasks => {
    pause = Math.max(pause, ...tasks.getEntries().map(task => task.duration));
}).observe({ type: "longtask" })"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float


class Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def served(folder: Path) -> Iterator[str]:
    handler = partial(Quiet, directory=str(folder))
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def put_stock(folder: Path) -> str:
    """Gives the name of numpy's wheel."""
    shutil.copytree(node.packages() / "node_modules/pyodide", folder, dirs_exist_ok=True)
    (folder / "index.html").write_text("<!doctype html><title>Stock</title>", encoding="utf-8")
    download = (sys.executable, "-m", "pip", "download", "--dest", str(folder))
    subprocess.run([*download, *packs.WHEEL_OPTIONS, *packs.PIP_PLATFORM, *BASE.wheels], check=True)
    return next(folder.glob("*.whl")).name


def measured(browser: Browser, work: Callable[[], tuple[float, str]]) -> Cost:
    def cpu_seconds() -> dict[int, float]:
        processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        return {each["id"]: each["cpuTime"] for each in processes["processInfo"]}

    before = cpu_seconds()
    milliseconds, output = work()
    used = sum(seconds - before.get(process, 0) for process, seconds in cpu_seconds().items())
    if "toplam: 102.0" not in output or "toplam: 516.0" not in output:
        sys.exit(f"wrong output: {output!r}")
    return Cost(milliseconds / 1000, used)


def stock(browser: Browser, page: Page, root: str, wheel: str) -> Cost:
    page.goto(root, wait_until="networkidle")
    return measured(browser, lambda: page.evaluate(STOCK, [wheel, COMPUTATION]))


def click(browser: Browser, page: Page, root: str, reading: float = 0) -> Cost:
    if not reading:
        page.add_init_script(SAVE_DATA)
    page.goto(root + LESSON, wait_until="networkidle")
    if reading:
        page.evaluate(PAUSES)
        page.wait_for_timeout(1000 * reading)
        print(f"  longest pause while loading ahead: {page.evaluate('pause'):.0f} ms (0: under 50)")
    box = page.locator(BOX).first
    box.scroll_into_view_if_needed()
    box.locator("textarea").wait_for()
    page.wait_for_timeout(1000)
    return measured(browser, lambda: box.evaluate(CLICK))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("site"))
    parser.add_argument("--runs", type=int, default=5, help="medians are of this many")
    parser.add_argument("--reading", type=float, default=READING_SECONDS, help="0 skips it")
    options = parser.parse_args()
    site = options.site.resolve()
    with (
        tempfile.TemporaryDirectory() as folder,
        served(Path(folder)) as stock_root,
        served(site) as http_root,
        sync_playwright() as playwright,
    ):
        program = next(filter(None, map(shutil.which, BROWSERS)), None)
        browser = playwright.chromium.launch(executable_path=program)

        def fresh(case: Callable[..., Cost], *arguments: object) -> Cost:
            with browser.new_context() as context:
                return case(browser, context.new_page(), *arguments)

        wheel = put_stock(Path(folder))
        roots = {"over HTTP": http_root, "from a folder": f"{site.as_uri()}/"}
        rounds = [
            [fresh(stock, stock_root, wheel), *(fresh(click, root) for root in roots.values())]
            for _ in range(options.runs)
        ]
        peer, *ours = (
            Cost(*map(statistics.median, zip(*costs, strict=True)))
            for costs in zip(*rounds, strict=True)
        )
        print(f"stock Pyodide with numpy: {peer.seconds:.2f} s, CPU {peer.cpu_seconds:.2f} s")
        for name, cost in zip(roots, ours, strict=True):
            print(
                f"first click, {name}: {cost.seconds:.2f} s, CPU {cost.cpu_seconds:.2f} s; "
                f"ratio {cost.seconds / peer.seconds:.2f} (target {MOST_OF_STOCK}), "
                f"of CPU {cost.cpu_seconds / peer.cpu_seconds:.2f}"
            )
        met = all(cost.seconds <= MOST_OF_STOCK * peer.seconds for cost in ours)
        for name, root in roots.items() if options.reading else ():
            cost = fresh(click, root, options.reading)
            met &= cost.seconds <= AT_ONCE
            print(
                f"after {options.reading:.0f} s of reading, {name}: {cost.seconds:.2f} s "
                f"(target {AT_ONCE}), CPU {cost.cpu_seconds:.2f} s"
            )
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())

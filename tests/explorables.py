"""Driving an explorable figure as a reader does, and running its logic in Node."""

import json
import subprocess

from courses import ROOT

WEB = ROOT / "kumeleme" / "web"
ALIAS = f"--alias:kumeleme={WEB / 'src'}"
PHONE = {"viewport": {"width": 375, "height": 800}, "has_touch": True, "is_mobile": True}
NO_FULL_SCREEN = """delete Document.prototype.fullscreenEnabled;
    delete Element.prototype.requestFullscreen"""
"""As on an iPhone."""


def in_node(script, given):
    """What a script, which imports from `widgets/logic` and reads `given`, passes to `answer`."""
    bundled = subprocess.run(
        [WEB / "node_modules" / ".bin" / "esbuild", "--bundle", "--loader=ts", ALIAS],
        input=script,
        cwd=WEB.parent / "lessons" / "widgets" / "logic",
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    program = (
        f"const given = {json.dumps(given)}, answer = v => console.log(JSON.stringify(v));"
        f"{bundled.stdout}"
    )
    done = subprocess.run(["node"], input=program, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


class Controls:
    def __init__(self, box):
        self.page, self.box, self.plane = box.page, box, box.locator(".plot").first

    @property
    def state(self):
        return self.box.locator(".explore-state").inner_text()

    def control(self, name):
        return self.box.get_by_label(name, exact=True)

    def button(self, name):
        return self.box.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def choose(self, menu, option):
        self.control(menu).select_option(label=option)

    def rows(self):
        """The cells of the card's table."""
        read = "rows => rows.map(row => [...row.cells].map(cell => cell.firstChild.textContent))"
        return self.box.locator("tbody tr").evaluate_all(read)

    def count(self, selector, plot=None):
        """How many marks each matching path draws."""
        read = "paths => paths.map(path => path.getAttribute('d').split('M').length - 1)"
        return (plot or self.plane).locator(selector).evaluate_all(read)

    def pixel(self, x, y, plot=None):
        """Where a point is on the screen, read from the tick labels."""
        read = """(plot, point) => {
            plot.scrollIntoView({block: "center", behavior: "instant"});
            const screen = plot.querySelector("svg").getScreenCTM();
            const number = text => +text.replaceAll(".", "").replace(",", ".").replace("−", "-");
            const [x, y] = ["x", "y"].map((axis, index) => {
                const [[a, p], [b, q]] = [...plot.querySelectorAll(`.tick-${axis}`)]
                    .map(tick => [number(tick.textContent), +tick.getAttribute(axis)]);
                return p + (q - p) * (point[index] - a) / (b - a);
            });
            return [screen.e + screen.a * x, screen.f + screen.d * y];
        }"""
        return (plot or self.plane).evaluate(read, [x, y])

    def drag(self, start, end):
        self.page.mouse.move(*self.pixel(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(*end), steps=3)
        self.page.mouse.up()

    def swipe(self, start, end):
        (x, y), (u, v) = self.pixel(*start), self.pixel(*end)
        session = self.page.context.new_cdp_session(self.page)
        for kind, share in (("Start", 0), ("Move", 0.5), ("Move", 1), ("End", None)):
            at = [] if share is None else [{"x": x + (u - x) * share, "y": y + (v - y) * share}]
            session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": at})
        self.page.evaluate("new Promise(requestAnimationFrame)")


class Card(Controls):
    """A widget on its lesson's page, with all that waits behind the disclosure shown."""

    def __init__(self, page, root, lesson, figure):
        page.goto(f"{root}dersler/{lesson}.html")
        super().__init__(page.locator(f"#sekil-{figure} > .explore, #sekil-{figure} + .explore"))
        self.box.wait_for()
        for disclosure in self.box.locator(".explore-disclose").all():
            disclosure.click()

"""Drive the code boxes of a page."""

from playwright.sync_api import expect

PATIENCE = 120_000
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}}); null"
"""An init script under which Python never loads ahead of a click."""
_OUTPUT = """box => [...box.querySelector(".example-output").children].map(piece =>
    piece.matches("pre, .failure") ? piece.textContent
    : [piece, ...piece.querySelectorAll("*")].find(e => e.ariaLabel)?.ariaLabel)"""


def output(box):
    """Printed text, and for a picture its alt text."""
    return box.evaluate(_OUTPUT)


def editor(box):
    """The editor comes when the box is near."""
    box.scroll_into_view_if_needed()
    box.locator("textarea").wait_for()
    return box.locator("textarea")


def start(box, code=None):
    if code is not None:
        editor(box).fill(code)
    box.locator(".run").click()


def state(box):
    """Once the work has ended."""
    expect(box).not_to_have_attribute("data-state", "busy", timeout=PATIENCE)
    return box.get_attribute("data-state")


def run(box, code=None):
    start(box, code)
    state(box)
    return output(box)

"""Import what a first run would, while the reader is still reading."""

from importlib import import_module

from kumeleme.browser import Send


def handle(request: None, send: Send) -> None:
    for module in ("kumeleme.browser.cells", "kumeleme.browser.coding", "numpy.ma", "numpy.random"):
        import_module(module)

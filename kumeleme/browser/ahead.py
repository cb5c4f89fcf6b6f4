"""Import what a first run would, while the reader is still reading."""

from importlib import import_module

from kumeleme.browser import Send

_MODULES = (
    "kumeleme",
    "kumeleme.browser.cells",
    "kumeleme.browser.coding",
    "numpy.ma",
    "numpy.random",
)


def handle(request: None, send: Send) -> None:
    for module in map(import_module, _MODULES):
        # A package may import a name's module only when the name is used.
        for name in getattr(module, "__all__", ()):
            getattr(module, name)

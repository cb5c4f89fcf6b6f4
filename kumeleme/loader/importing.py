"""An author's modules are read from their source every time, never from bytecode.

Python trusts bytecode whose source has the same size and second, which an edit can leave as it was.
"""

import sys
from functools import cache
from importlib import invalidate_caches, machinery
from pathlib import Path
from typing import Any


class _FromSource(machinery.SourceFileLoader):
    def path_stats(self, path: str) -> Any:
        raise OSError("With no date to go by, bytecode is neither read nor written.")


@cache
def read_afresh(folder: Path) -> None:
    def finder(entry: str) -> machinery.FileFinder:
        path = Path(entry).resolve()
        is_installed = path.is_relative_to(Path(sys.prefix).resolve())
        if is_installed or not (path.is_dir() and path.is_relative_to(folder)):
            raise ImportError
        return machinery.FileFinder(
            entry,
            (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
            (_FromSource, machinery.SOURCE_SUFFIXES),
        )

    sys.path_hooks.insert(0, finder)
    sys.path_importer_cache.pop(str(folder), None)


def import_from(root: Path) -> None:
    """Let the modules in a course's folder be imported."""
    read_afresh(root)
    if str(root) not in sys.path:
        sys.path.insert(0, str(root))


def forget_authors_modules() -> None:
    """The next import of one runs it again. This package stays, though its checkout is a course."""
    tops = {name: name.partition(".")[0] for name in sys.modules}
    loaders = {name: getattr(sys.modules[name], "__loader__", None) for name in tops}
    authors = {tops[name] for name in tops if isinstance(loaders[name], _FromSource)} - {"kumeleme"}
    for name in (name for name in tops if tops[name] in authors):
        del sys.modules[name]
    invalidate_caches()

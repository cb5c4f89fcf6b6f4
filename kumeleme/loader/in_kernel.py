"""What a kernel does before a page's first cell, and after each. See `kernels`."""

import gc
import os
import pickle
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from kumeleme.errors import InputError
from kumeleme.loader.importing import forget_authors_modules, import_from, read_afresh


class _Kernel:
    """As its first page found it."""

    def __init__(self, shell: Any) -> None:
        self.steps: Iterator[None] = iter(())
        self._shell, self._count = shell, shell.execution_count
        self._path, self._environment = list(sys.path), dict(os.environ)
        self._printing: Any = np.get_printoptions()

    def clear(self) -> None:
        """For the next page. Of the libraries' settings, only the usual ones are put back."""
        gc.freeze()  # or the reset would search every library for garbage
        self._shell.reset(new_session=False)
        self._shell.execution_count = self._count
        forget_authors_modules()
        sys.path[:] = self._path
        os.environ.clear()
        os.environ.update(self._environment)
        np.set_printoptions(**self._printing)
        if matplotlib := sys.modules.get("matplotlib"):
            matplotlib.rc_file_defaults()
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            pyplot.close("all")
            self._shell.enable_matplotlib("inline")


_kernel: _Kernel | None = None


def prepare(exchange: str, page: dict[str, Any]) -> None:
    """The file holds what to do, and is left holding the result, or the error's message."""
    global _kernel
    if _kernel:
        _kernel.clear()
    _kernel = _kernel or _Kernel(page["get_ipython"]())
    # Importing and drawing make many objects that last, which the collector would visit in vain.
    gc.set_threshold(50_000)
    root, folder, task = pickle.loads(Path(exchange).read_bytes())
    os.chdir(root)
    import_from(root)
    read_afresh(folder.resolve())
    # A warning names its file, and a path on the author's machine is not for a page.
    warnings.formatwarning = lambda message, category, *_, **__: f"{category.__name__}: {message}\n"

    def steps() -> Iterator[None]:
        try:
            outcome = (yield from task[0](page, *task[1:])) if task else None, ""
        except InputError as error:
            outcome = None, str(error)
        Path(exchange).write_bytes(pickle.dumps(outcome))

    _kernel.steps = steps()
    advance()
    os.chdir(folder)


def advance() -> None:
    assert _kernel
    next(_kernel.steps, None)

"""The one way to run an author's code: a new Jupyter kernel for each page, on every system.

A new kernel holds no old module and no other page's names. A course may let its pages share them,
to import each library once; `in_kernel` clears one between pages. mkdocs-jupyter sets the executor.
"""

import logging
import os
import pickle
import re
import signal
import subprocess
import tempfile
import threading
from collections.abc import Iterator, Mapping, MutableMapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpecManager, NoSuchKernel
from jupyter_client.manager import AsyncKernelManager
from jupyter_core.utils import run_sync
from mkdocs_jupyter.nbconvert2 import get_nbconvert_app
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbconvert.filters.ansi import strip_ansi
from nbconvert.preprocessors.execute import ExecutePreprocessor
from nbformat import v4

from kumeleme.errors import InputError

TIME_LIMIT = 300
_ENVIRONMENT = {
    "PYTHONUTF8": "1",
    "PYTHONHASHSEED": "0",
    # Kernels already fill the cores, and one thread adds in the same order every time.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MPLBACKEND": "module://matplotlib_inline.backend_inline",
}
# It leaves no name behind, and takes this copy of the package even where another comes first.
_OUR_CELL = """exec({!r}, {{"page": globals()}})"""
_PREPARE = """import sys
sys.path.insert(0, {packages!r})
from kumeleme.loader.in_kernel import prepare
del sys.path[0]
prepare({exchange!r}, page)"""
_ADVANCE = "from kumeleme.loader.in_kernel import advance; advance()"
# Whatever goes wrong is raised as well, and told in Turkish.
_SILENT = logging.Logger("kernels", logging.CRITICAL + 1)

Outputs = list[dict[str, Any]]


@dataclass(frozen=True)
class Job:
    root: Path
    folder: Path
    """Where the cells run."""
    cells: tuple[tuple[str, frozenset[str]], ...] = ()
    """Each one's code and tags."""
    task: tuple[Any, ...] = ()
    """A generator function and its arguments; it gets the page's names before them.

    It starts in `root`, and each `yield` lets one cell run. What it returns is the result.
    """
    kernel_name: str = NATIVE_KERNEL_NAME
    allow_errors: bool = False


@dataclass(frozen=True)
class Done:
    outputs: list[Outputs]
    """Of each cell."""
    result: Any
    """Of the task."""

    @property
    def has_faults(self) -> bool:
        return bool(getattr(self.result, "errors", ()))


@dataclass(frozen=True)
class Failed:
    """Lines are counted within the cell, so that a job is the same wherever its cells stand."""

    message: str
    cell: int | None = None
    line: int = 1


def run_all(
    jobs: Mapping[str, Job], kept: MutableMapping[Any, Any], is_shared: bool = False
) -> dict[str, Any]:
    """By name: `Done`, `Failed`, or the task's `InputError`. What is in `kept` is not run again."""
    # A new kernel waits for a good part of its start, so one more than the cores keeps them busy.
    workers = (os.cpu_count() or 1) + (0 if is_shared else 1)
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        ThreadPoolExecutor(workers) as pool,
    ):
        kernels = _Kernels(scratch, is_shared)
        try:
            running = {
                n: pool.submit(kernels.run, job) for n, job in jobs.items() if job not in kept
            }
            outcomes = {name: future.result() for name, future in running.items()}
        finally:
            kernels.stop()
    # A result with faults names lines, which the next edit may move.
    good = {n: o for n, o in outcomes.items() if isinstance(o, Done) and not o.has_faults}
    kept.update({jobs[name]: each for name, each in good.items()})
    return {name: outcomes.get(name) or kept[job] for name, job in jobs.items()}


@cache
def _executor_options(kernel_name: str, allow_errors: bool) -> dict[str, Any]:
    """This section alone: the others come from the user's own nbconvert settings."""
    app = get_nbconvert_app(execute=True, kernel_name=kernel_name, allow_errors=allow_errors)
    return dict(app.config["ExecutePreprocessor"])


@dataclass
class _Kernel:
    manager: AsyncKernelManager
    client: Any = None

    def end(self) -> None:
        if self.client:
            self.client.stop_channels()
        run_sync(self.manager.shutdown_kernel)(now=True)


class _Kernels:
    def __init__(self, scratch: str, is_shared: bool) -> None:
        self._scratch, self._is_shared = scratch, is_shared
        self._running: set[AsyncKernelManager] = set()
        self._idle: list[_Kernel] = []
        self._stopped = False
        self._lock = threading.Lock()

    def stop(self) -> None:
        """A kernel does not hear the terminal's Ctrl+C."""
        with self._lock:
            self._stopped = True
            for manager in self._running:
                with suppress(OSError):
                    run_sync(manager.signal_kernel)(signal.SIGTERM)
            for kernel in self._idle:
                kernel.end()

    def run(self, job: Job) -> Done | Failed | InputError:
        try:
            return self._run(job)
        except NoSuchKernel:
            return Failed(
                f"“{job.kernel_name}” adlı Jupyter çekirdeği bu bilgisayarda kurulu değil."
            )
        except RuntimeError:
            # Another program may have taken one of its ports between their choice and its start.
            with suppress(RuntimeError):
                return self._run(job)
            return Failed("Jupyter çekirdeği başlatılamadı. “python -m ipykernel” çalışıyor mu?")

    def _run(self, job: Job) -> Done | Failed | InputError:
        maker: Any = v4
        cells = [maker.new_code_cell(code, metadata={"tags": [*tags]}) for code, tags in job.cells]
        scratch, is_ours = (
            tempfile.mkdtemp(dir=self._scratch),
            job.kernel_name == NATIVE_KERNEL_NAME,
        )
        exchange = Path(scratch, "exchange")
        exchange.write_bytes(pickle.dumps((job.root, job.folder, job.task)))
        prepare = _PREPARE.format(packages=str(Path(__file__).parents[2]), exchange=str(exchange))
        run = [maker.new_code_cell(_OUR_CELL.format(prepare))] if is_ours else []
        for cell in cells:
            run += [cell, maker.new_code_cell(_OUR_CELL.format(_ADVANCE))] if job.task else [cell]
        if failed := self._execute(job, maker.new_notebook(cells=run), cells, scratch):
            return failed
        ours = (output for cell in run if cell not in cells for output in cell.outputs)
        if errors := [output for output in ours if output.output_type == "error"]:
            return Failed(f"Hesap yarıda kesildi. {errors[0].ename}: {errors[0].evalue}")
        result, error = pickle.loads(exchange.read_bytes()) if is_ours else (None, "")
        return InputError(error) if error else Done([cell.outputs for cell in cells], result)

    def _execute(self, job: Job, notebook: Any, cells: list[Any], scratch: str) -> Failed | None:
        """`cells` are the author's, among all the notebook's."""
        executing: Any = ExecutePreprocessor
        options = _executor_options(job.kernel_name, job.allow_errors)
        executor = executing(**options, timeout=TIME_LIMIT, log=_SILENT)
        executor.nb = notebook
        cell: Any = None
        try:
            with self._kernel(job, scratch) as kernel:
                executor.km = kernel.manager
                # A new client first waits for old messages, so a kernel keeps its own.
                executor.kc = kernel.client = kernel.client or executor.start_new_kernel_client()
                for index, cell in enumerate(notebook.cells):
                    executor.execute_cell(cell, index)
            return None
        except CellExecutionError as error:
            # An error in showing a value is among the outputs alone.
            cause = next((o for o in cell.outputs if o.output_type == "error"), error)
            message = f"Kod hata verdi. {cause.ename}: {cause.evalue}"
        except CellTimeoutError:
            message = f"Kod {TIME_LIMIT} saniyede bitmedi."
        except DeadKernelError:
            message = "Kod çalışırken Python kapandı; bellek yetmemiş olabilir."
        return Failed(message, cells.index(cell) if cell in cells else None, _line(cell))

    @contextmanager
    def _kernel(self, job: Job, scratch: str) -> Iterator[_Kernel]:
        """One in which a page failed is never used again."""
        is_shared, has_passed = self._is_shared and job.kernel_name == NATIVE_KERNEL_NAME, False
        with self._lock:
            if self._stopped:
                raise RuntimeError
            is_idle = is_shared and self._idle
            kernel = self._idle.pop() if is_idle else _Kernel(_started(job, scratch))
            self._running.add(kernel.manager)
        try:
            yield kernel
            has_passed = True
        finally:
            with self._lock:
                self._running.remove(kernel.manager)
                if is_kept := is_shared and has_passed and not self._stopped:
                    self._idle.append(kernel)
            if not is_kept:
                kernel.end()


def _started(job: Job, scratch: str) -> AsyncKernelManager:
    manager = AsyncKernelManager(
        kernel_name=job.kernel_name, connection_file=str(Path(scratch, "kernel.json")), log=_SILENT
    )
    folder, options = job.folder, []
    if job.kernel_name == NATIVE_KERNEL_NAME:
        # This very Python, whatever another has registered under the name, and with a profile
        # of its own, so that no one's start-up scripts can change the outputs.
        manager.kernel_spec_manager = KernelSpecManager(kernel_dirs=[])
        folder, options = job.root, [f"--ipython-dir={scratch}", "--HistoryManager.enabled=False"]
    run_sync(manager.start_kernel)(
        cwd=str(folder),
        env=os.environ | _ENVIRONMENT,
        extra_arguments=options,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    return manager


def _line(cell: Any) -> int:
    """Of the cell, at which its error came."""
    trace = "\n".join(line for output in cell.outputs for line in output.get("traceback", ()))
    found = re.search(r"Cell In\[\d+\], line (\d+)", strip_ansi(trace))  # type: ignore[no-untyped-call]
    return int(found[1]) if found else 1

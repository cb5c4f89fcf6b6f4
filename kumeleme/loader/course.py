"""A course's lessons and exercises, as the site, `sinav` and `denetle` all see them."""

import ast
import builtins
import importlib
import os
import pkgutil
import re
import symtable
import traceback
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from kumeleme.authoring import Exercise, Varied
from kumeleme.authoring.lesson import declare, gather
from kumeleme.errors import Place, PlacedError, cause_of, fail_on
from kumeleme.loader.importing import import_from
from kumeleme.loader.names import Namespaces, Scope, execute, plain_python
from kumeleme.loader.pages import LESSONS, Source, read_source
from kumeleme.loader.questions import declared
from kumeleme.loader.settings import Settings, find_course
from kumeleme.render.macros import DEFINITION

# In a lesson's folder, exercises are looked for in these modules before the others are run.
_EXERCISE_MODULES = re.compile("exercise|question|alistirma|soru")


def lesson_modules(name: str, only: re.Pattern[str] | None = None) -> list[ModuleType]:
    """The module and those in its folder; none if the lesson has no module."""
    if not _exists(name):
        return []
    root = importlib.import_module(name)
    children = [child.name for child in pkgutil.iter_modules(getattr(root, "__path__", []))]
    wanted = filter(only.search, children) if only else children
    return [root, *(importlib.import_module(f"{name}.{child}") for child in wanted)]


def _exists(module: str) -> bool:
    package = module.rpartition(".")[0]
    return (not package or _exists(package)) and find_spec(module) is not None


@contextmanager
def blaming(package: str, otherwise: Place) -> Iterator[None]:
    """Report what the author's modules raise at the last line of theirs that it came through."""
    try:
        yield
    except PlacedError:
        raise
    except (Exception, SystemExit) as error:
        places = [
            Place(Path(frame.f_code.co_filename), line)
            for frame, line in traceback.walk_tb(error.__traceback__)
            if f"{frame.f_globals.get('__name__')}.".startswith(f"{package}.")
        ]
        if isinstance(error, SyntaxError) and error.filename:
            places.append(Place(Path(error.filename), error.lineno or 1))
        raise [otherwise, *places][-1].error(f"Ders modülü hata verdi. {_cause(error)}") from None


def _cause(error: BaseException) -> str:
    if lacking := re.fullmatch(r"(\w+)\.__init__\(\) missing .*arguments?: (.*)", str(error)):
        return f"{lacking[1]} için şunlar da gerekli: {lacking[2].replace(' and ', ' ve ')}."
    return cause_of(error)


@dataclass(frozen=True, eq=False)
class Task:
    """An exercise in its place in the course."""

    lesson: "CourseLesson"
    number: str
    original: Exercise
    varied: Varied[Any] | None

    def for_code(self, code: str) -> Exercise:
        """With a variant's numbers, or with the page's for an empty code."""
        return (
            self.lesson.detached(self.varied.variant(code))
            if self.varied and code
            else self.original
        )

    @property
    def heading(self) -> str:
        return f"Alıştırma {self.number}: {self.original.title}"


@dataclass(frozen=True, eq=False)
class CourseLesson:
    settings: Settings
    number: int
    name: str

    @property
    def uri(self) -> str:
        return f"{LESSONS}/{self.name}.md"

    @property
    def module(self) -> str:
        return f"{self.settings.package}.{self.name.replace('-', '_')}"

    @cached_property
    def source(self) -> Source:
        if not (file := self.settings.docs / self.uri).is_file():
            raise self.settings.missing(self.uri)
        return read_source(self.uri, self.settings.url_of(self.uri), file)

    @property
    def title(self) -> str:
        """As typed, because `denetle` runs without Markdown installed."""
        return self.source.heading

    @cached_property
    def tasks(self) -> list[Task]:
        """In the order of the page, and numbered as there. No figure is computed for them."""
        fail_on(self.source.errors)
        shown, settings = self.source.asked("alistirma"), self.settings
        written = {each.id for each in self.source.written.values() if each.kind == "alistirma"}
        import_from(settings.root)
        # As in a build: data is read from the course's folder, and a module's printing is dropped.
        with (
            chdir(settings.root),
            redirect_stdout(None),
            blaming(settings.package, self.source.place(0)),
        ):
            lesson = gather(lesson_modules(self.module, _EXERCISE_MODULES))
            if not lesson.exercises.keys() >= set(shown) - written:
                lesson = gather(lesson_modules(self.module))
            for exercise in self._written(len(written)):
                declare(lesson, exercise)
        if unknown := [id for id in shown if id not in lesson.exercises]:
            raise self.source.place(0).error(f"“{unknown[0]}” adında bir alıştırma yok.")
        return [
            Task(
                self,
                f"{self.number}.{n}",
                self.detached(lesson.exercises[id]),
                lesson.varied.get(id),
            )
            for n, id in enumerate(dict.fromkeys([*shown, *lesson.exercises]), 1)
        ]

    def detached(self, exercise: Exercise) -> Exercise:
        """With what it borrows from its page written out. Only that needs the site's libraries."""
        texts = [exercise.intro]
        for part in exercise.parts:
            texts += [part.prompt, part.solution, *part.hints, *getattr(part, "options", ())]
            texts += [mistake.feedback for mistake in part.mistakes]
        borrows = self.has_macros or any("@" in text or "\\eqref" in text for text in texts)
        return self._detacher(exercise) if borrows else exercise

    @cached_property
    def has_macros(self) -> bool:
        return any(map(DEFINITION.search, self.source.lines))

    @cached_property
    def _detacher(self) -> Callable[[Exercise], Exercise]:
        # Imported here, since it imports this module.
        from kumeleme.loader.detached import Detacher

        return Detacher(self).exercise

    def _written(self, count: int) -> Iterator[object]:
        """The page's own exercises. Its code runs as far as the last, here and not in a kernel."""
        source, names = self.source, {"__name__": "__main__", "display": lambda *_, **__: None}
        modules = _Modules(self.module, self.settings.root)
        cells = source.cells.values()
        for cell, stretch in zip([None, *cells], source.stretches(), strict=True):
            if not count:
                return
            with _without_a_screen(source.file.parent):
                if cell:
                    execute(plain_python(cell.code), cell.place, names)
                for written in source.written_in(*stretch):
                    if written.kind == "alistirma":
                        count -= 1
                        yield declared(written, Scope(names, modules.besides(set(names))))


@contextmanager
def _without_a_screen(folder: Path) -> Iterator[None]:
    """As in a kernel, modules beside the page can be imported, and no plot opens a window."""
    os.environ["MPLBACKEND"] = "svg"
    import_from(folder)
    with chdir(folder), warnings.catch_warnings(action="ignore"):
        yield


class _Modules:
    """Imports only a module that binds the name. A build has checked that all which do agree."""

    def __init__(self, name: str, root: Path) -> None:
        self._name, self._root = name, root
        self._found: dict[str, list[dict[str, Any]]] = {}

    @cached_property
    def _files(self) -> list[Path]:
        spec = find_spec(self._name) if _exists(self._name) else None
        folders = spec.submodule_search_locations or () if spec else ()
        return [file for folder in folders for file in sorted(Path(folder).glob("*.py"))]

    @cached_property
    def _tables(self) -> dict[str, symtable.SymbolTable]:
        return {
            file.stem: symtable.symtable(file.read_text(encoding="utf-8-sig"), str(file), "exec")
            for file in self._files
        }

    @cached_property
    def _imports(self) -> dict[str, list[str]]:
        """By the name that they bind, the modules' own import statements."""
        found = defaultdict[str, list[str]](list)
        for node in (node for file in self._files for node in ast.parse(file.read_bytes()).body):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in list(node.names):
                    node.names = [alias]
                    found[alias.asname or alias.name.partition(".")[0]].append(ast.unparse(node))
        return found

    def __call__(self, name: str) -> list[dict[str, Any]]:
        if name not in self._found:
            with chdir(self._root):
                self._found[name] = self._holding(name)
        return self._found[name]

    def besides(self, own: set[str]) -> Namespaces:
        """A folder's modules are not imported just to look for a name that the page has bound."""
        return lambda name: [] if name in own and self._tables else self(name)

    def _holding(self, name: str) -> list[dict[str, Any]]:
        symbols = {
            child: table.lookup(name)
            for child, table in self._tables.items()
            if name in table.get_identifiers()
        }
        children = [name] if name in self._tables else []
        children += [child for child, symbol in symbols.items() if symbol.is_assigned()]
        if not children and name in self._imports:
            # A module that only imports the name may compute much else, so its import runs alone.
            names = {"__name__": self._name, "__package__": self._name}
            exec("\n".join(self._imports[name]), names)
            return [names]
        children += [child for child, symbol in symbols.items() if symbol.is_imported()]
        if not children and not (hasattr(builtins, name) or Scope.is_a_word(name)):
            return [*map(vars, lesson_modules(self._name))]
        first = re.compile(f"^{children[0] if children else ''}$")
        return [*map(vars, lesson_modules(self._name, first))]


class Course:
    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or find_course()
        pages = (re.fullmatch(rf"{LESSONS}/([^/]+)\.md", uri) for uri in self.settings.nav)
        names = dict.fromkeys(page[1] for page in pages if page)
        self.lessons = [CourseLesson(self.settings, n, name) for n, name in enumerate(names, 1)]

"""From a course's pages to its model: run all their code, expand them, then check the whole."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, MutableMapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import NATIVE_KERNEL_NAME

from kumeleme import extensions
from kumeleme.errors import InputError, Place, fail_on
from kumeleme.extensions import Extensions
from kumeleme.loader.computing import Computed, compute_page, load_extensions, plan_of
from kumeleme.loader.course import Course, CourseLesson
from kumeleme.loader.directives import Expanded, Supply, expand, headed, look_up
from kumeleme.loader.examples import examples
from kumeleme.loader.files import stamps
from kumeleme.loader.kernels import Done, Failed, Job, run_all
from kumeleme.loader.pages import Jupyter, Source, read_source
from kumeleme.loader.settings import CONFIG, Settings
from kumeleme.render import document as d

Pages = Mapping[str, tuple[str, Path, Jupyter | None]]
"""By path under `docs`: each page's URL, its file and, for a notebook, its options."""


@dataclass(frozen=True)
class Assembled:
    settings: Settings
    extensions: Extensions
    pages: list[Expanded]
    """In the order of the nav; pages that are not in it come last."""
    errors: list[InputError]
    """A build goes on with these as far as links and formulas, to report all its faults at once."""

    @property
    def lessons(self) -> list[Expanded]:
        return [page for page in self.pages if page.source.is_lesson]


def _sources(settings: Settings, pages: Pages) -> list[Source]:
    for uri in settings.nav:
        if uri not in pages and uri.endswith((".md", ".py", ".ipynb")):
            raise settings.missing(uri)
    order = dict.fromkeys([*settings.nav, *pages])
    sources = [read_source(uri, *pages[uri]) for uri in order if uri in pages]
    by_url: dict[str, Source] = {}
    for source in sources:
        if source.is_lesson and source.uri not in settings.nav:
            raise source.place(0).error(f"Bu dersi {CONFIG} dosyasındaki nav listesine ekle.")
        if (first := by_url.setdefault(source.url, source)) is not source:
            raise source.place(0).error(
                f"Bu dosya da {first.uri} de {source.url} sayfası olacaktı. Birinin adını değiştir."
            )
    return sources


def _job(
    settings: Settings, source: Source, lesson: CourseLesson | None, guests: Sequence[Source]
) -> Job | None:
    """`guests` are the other pages that may name the lesson's values."""
    cells = source.cells.values() if source.jupyter.execute else ()
    own_kernel = NATIVE_KERNEL_NAME if source.is_python else source.kernelspec.get("name", "")
    kernel = NATIVE_KERNEL_NAME if lesson else source.jupyter.kernel_name or own_kernel
    plan = plan_of(source, lesson.module if lesson else "", guests)
    if not (lesson or cells or source.written):
        return None
    return Job(
        settings.root,
        source.file.parent,
        tuple((cell.code, cell.tags) for cell in cells),
        (compute_page, plan) if kernel == NATIVE_KERNEL_NAME and not plan.is_empty else (),
        kernel,
        source.jupyter.allow_errors,
    )


def _run(
    course: Course, sources: Sequence[Source], kept: MutableMapping[Any, Any]
) -> tuple[dict[str, Done], dict[str, InputError]]:
    """By each page's path; a course's own extensions come under the configuration's name."""
    settings, lessons = course.settings, {lesson.uri: lesson for lesson in course.lessons}
    names, jobs = [lesson.name for lesson in course.lessons], {}
    for source in sources:
        related = (s for s in sources if source.is_lesson and _lesson_of(s, names) == source.name)
        guests = [each for each in related if each is not source]
        if job := _job(settings, source, lessons.get(source.uri), guests):
            jobs[source.uri] = job
    if settings.extensions:
        task = (load_extensions, settings.extensions, settings.file)
        jobs[CONFIG] = Job(settings.root, settings.root, task=task)
    before, by_uri = stamps(settings), {source.uri: source for source in sources}
    outcomes = run_all(jobs, kept, settings.shares_kernels)
    if len(jobs) > 1 and stamps(settings) != before:
        # One page may have read a file that another had yet to write.
        kept.clear()
        outcomes = {n: run_all({n: job}, kept)[n] for n, job in jobs.items()}

    def error(name: str, failed: Failed | InputError) -> InputError:
        if isinstance(failed, InputError):
            return failed
        if failed.cell is None:
            return Place(by_uri[name].file if name in by_uri else settings.file, 1).error(
                failed.message
            )
        cell = list(by_uri[name].cells.values())[failed.cell]
        return cell.place.below(failed.line - 1).error(failed.message)

    done = {name: each for name, each in outcomes.items() if isinstance(each, Done)}
    return done, {name: error(name, each) for name, each in outcomes.items() if name not in done}


def _lesson_of(source: Source, names: Iterable[str]) -> str | None:
    """A lesson's page and its notebook share its name; another page says `ders: name`."""
    if (source.is_lesson or source.is_notebook) and source.name in names:
        return source.name
    stated = source.meta.get("ders")
    if stated is not None and stated not in names:
        raise source.place(0).error(f"“ders: {stated}” yazıyor, ama bu adda bir ders yok.")
    return stated


def _entry(source: Source, lesson: Computed) -> d.LessonEntry:
    keys = (part.key for exercise in lesson.exercises.values() for part in exercise.parts)
    checked = [key["id"] for key in keys if key["kind"] != "open"]
    return d.LessonEntry(source.url, source.title, source.description, checked)


def _lesson_errors(page: Expanded, lesson: Computed) -> Iterator[InputError]:
    for name, (holds, place) in lesson.claims.items():
        if not holds and name not in page.claims:
            yield place.error(f"“{name}” savı doğru çıkmıyor.")
    shown = page.of_type(d.Exercise)
    asked = Counter(f"alistirma {block.id}" for block in shown)
    asked.update(f"kodlama {block.id}" for block in page.of_type(d.Coding))
    declared = {f"alistirma {name}": each.place for name, each in lesson.exercises.items()}
    declared |= {f"kodlama {name}": each.place for name, each in lesson.codings.items()}
    for directive, place in declared.items():
        if asked[directive] > 1 or not (asked[directive] or page.errors):
            yield place.error(f"{{{{ {directive} }}}} dersin sayfasında tam bir kez geçmeli.")
    if shown and [len(block.exercises) for block in page.of_type(d.Answers)] != [len(shown)]:
        yield page.source.place(len(page.source.lines)).error(
            "{{ yanitlar }} bütün alıştırmalardan sonra, tam bir kez geçmeli."
        )


def _unregistered(page: Expanded, known: Extensions) -> Iterator[InputError]:
    wanted: list[tuple[Place, Mapping[str, object], str, str]] = [
        (figure.place or page.source.place(0), known.widgets, figure.widget, "Widget")
        for figure in page.figures
        if figure.widget
    ]
    wanted += [
        (place, known.operations, name, "Operation") for name, place in page.operations.items()
    ]
    for place, named, name, kind in wanted:
        try:
            look_up(named, name, kind)
        except InputError as error:
            yield place.error(
                f"{error} Kendi tanımladığın bir {kind} ise modülünü "
                f"{CONFIG} dosyasındaki extensions listesine ekle."
            )


def _repeated_ids(lessons: Iterable[Computed]) -> Iterator[InputError]:
    seen: dict[str, Place] = {}
    for part in (p for each in lessons for e in each.exercises.values() for p in e.parts):
        if (id := part.key["id"]) in seen:
            yield part.place.error(f"“{id}” kimliği şurada da kullanılıyor: {seen[id]}")
        seen[id] = part.place


def assemble(course: Course, pages: Pages, kept: MutableMapping[Any, Any]) -> Assembled:
    """`kept` is empty in a build. A preview's holds results that are still good."""
    sources = _sources(course.settings, pages)
    done, failures = _run(course, sources, kept)
    if CONFIG in failures:
        fail_on(failures.values())
    known: Extensions = done[CONFIG].result if CONFIG in done else extensions.load()
    computed: dict[str, Computed] = {uri: Computed(is_broken=True) for uri in failures}
    computed |= {uri: each.result for uri, each in done.items() if uri != CONFIG and each.result}
    lessons = {each.name: computed[each.uri] for each in course.lessons}
    numbers = {each.uri: each.number for each in course.lessons}
    entries = []
    for source in (source for source in sources if source.is_lesson):
        its = lessons[source.name]
        supply = Supply(course.settings.root, known, {}, (), its, its, None)
        entries.append(_entry(headed(source, supply), its))
    expanded, errors = [], list(failures.values())
    for source in sources:
        lesson, number = lessons.get(_lesson_of(source, lessons) or ""), numbers.get(source.uri)
        own = computed.get(source.uri)
        ran = done[source.uri].outputs if source.uri in done and source.jupyter.execute else None
        shown = examples(source, ran, known)
        supply = Supply(course.settings.root, known, shown, entries, own, lesson, number)
        expanded.append(page := expand(source, supply))
        errors += [*(own.errors if own else ()), *page.errors]
        errors += _lesson_errors(page, lesson) if lesson and number else ()
    errors += _repeated_ids(lessons.values())
    errors += [error for page in expanded for error in _unregistered(page, known)]
    return Assembled(course.settings, known, expanded, errors)

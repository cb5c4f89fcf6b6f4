"""Once the prose is HTML: fill in the blocks and the maths, check links, make the data files."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from importlib import resources
from pathlib import PurePosixPath

from kumeleme.errors import Place, fail_on
from kumeleme.grading.key import KEY_VERSION
from kumeleme.loader.assembly import Assembled
from kumeleme.loader.directives import PLACEHOLDER, Expanded
from kumeleme.render import document as d
from kumeleme.render import html
from kumeleme.render.equations import FormulaError
from kumeleme.render.markup import Formula, formulas, with_even_headings
from kumeleme.site import katex, media, reading, search, terms
from kumeleme.site.catalogue import catalogue
from kumeleme.site.ipynb import notebook_data, notebook_file
from kumeleme.site.links import link_faults
from kumeleme.site.marking import marking_data
from kumeleme.site.packs import data_script

KEY, KEY_SCHEMA = "anahtar.json", "anahtar.schema.json"


def download_url(notebook_uri: str) -> str:
    return str(PurePosixPath(notebook_uri).with_suffix(".ipynb"))


def _place_of(formula: Formula, course: Assembled) -> Place:
    for page in course.pages:
        if formula.typed in page.markdown:
            return page.locate(f"${formula.typed}", formula.typed)
    for page in course.pages:
        for placeholder, block in page.blocks.items():
            if isinstance(block, d.Exercise):
                for exercise in (block, *block.practice.values()):
                    for part in exercise.parts:
                        if formula in formulas("".join([part.prompt, *part.hints, part.solution])):
                            return part.place
                    if formula in formulas(exercise.intro):
                        return exercise.place
            elif formula in formulas(_view(block, course)):
                own = block.place if isinstance(block, d.Figure) else None
                return own or page.places[placeholder]
    return course.pages[0].locate(formula.tex.split("\n")[0])


@contextmanager
def placing_formula_errors(course: Assembled) -> Iterator[None]:
    try:
        yield
    except FormulaError as error:
        raise _place_of(error.formula, course).error(error) from None


def _view(block: d.Block, course: Assembled) -> str:
    if isinstance(block, d.LessonList):
        return reading.lesson_list(block, course)
    return html.view(block)


def _with_blocks(page: Expanded, prose: str, course: Assembled) -> str:
    placeholder = rf"<p>({PLACEHOLDER}\d+)\s*</p>|({PLACEHOLDER}\d+)"
    prose = reading.with_skippables(search.with_term_anchors(prose))
    return re.sub(placeholder, lambda m: _view(page.blocks[m[1] or m[2]], course), prose)


def _key(course: Assembled) -> bytes:
    lessons = [
        {
            "id": page.source.name,
            "title": page.source.title,
            "exercises": [
                {"id": each.id, "title": each.title, "parts": [part.key for part in each.parts]}
                for each in page.of_type(d.Exercise)
            ],
        }
        for page in course.lessons
    ]
    key = {"$schema": KEY_SCHEMA, "version": KEY_VERSION, "course": course.settings.id}
    return json.dumps({**key, "lessons": lessons}, ensure_ascii=False, indent=1).encode()


def finish(
    course: Assembled,
    prose: Mapping[str, str],
    earlier_faults: Iterable[tuple[Place, str]],
    other_files: Collection[str],
    warn: Callable[[object], None],
) -> tuple[dict[str, str], dict[str, bytes]]:
    """Each page's final HTML, and the files that go with the pages, both by URL."""
    glossary = terms.Terms(course, prose)
    contents = {
        page.source.url: _with_blocks(page, glossary.marked(page, prose[page.source.url]), course)
        for page in course.pages
    }
    practice = {
        exercise.practice_url: html.practice(exercise)
        for page in course.lessons
        for exercise in page.of_type(d.Exercise)
        if exercise.practice
    }
    errors = []
    texts = [*contents.values(), *(t for each in practice.values() for t in each.values())]
    faults = [(_place_of(f.formula, course), str(f)) for f in katex.faults(texts)]
    # Jupyter shows these faults and goes on, and so does a page that was written there.
    # Nor is a page of the user's own site ours to refuse.
    lenient = {p.source.file for p in course.pages if p.source.is_commonmark or p.is_guest}
    for place, message in (
        *earlier_faults,
        *faults,
        *(fault for page in course.pages for fault in glossary.faults(page)),
        *link_faults(course.pages, contents, other_files),
    ):
        if place.file in lenient:
            warn(place.error(message))
        else:
            errors.append(place.error(message))
    fail_on(errors)

    index = [s for page in course.pages for s in search.sections(page, prose[page.source.url])]
    files = {
        KEY: _key(course),
        KEY_SCHEMA: (resources.files("kumeleme.grading") / "key.schema.json").read_bytes(),
        "assets/arama.js": data_script("assets/arama.js", index),
        "assets/katalog.js": data_script("assets/katalog.js", catalogue(course.pages)),
        **marking_data(course),
    }
    if definitions := glossary.definitions():
        files[terms.URL] = data_script(terms.URL, definitions)
    for url, variants in practice.items():
        files[url] = data_script(url, {c: katex.with_maths(text) for c, text in variants.items()})
    for page in course.pages:
        if page.source.is_notebook:
            url = download_url(page.source.uri)
            files[url] = notebook_file(page)
            files[f"{url}.js"] = data_script(f"{url}.js", notebook_data(page))
    for page in course.pages:
        url = page.source.url
        content = katex.with_maths(contents[url])
        if not page.is_guest:
            content = with_even_headings(media.waiting(content))
        content = media.with_diagrams(content, url)
        contents[url] = reading.with_opening(page, content, course, other_files)
    return contents, files | media.files(contents.values())

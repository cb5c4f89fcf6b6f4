"""The PDFs: the book, each lesson alone, the worksheets and the teacher's key."""

import html
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from urllib.parse import quote

from kumeleme.errors import Place
from kumeleme.loader.assembly import Assembled
from kumeleme.loader.directives import Expanded
from kumeleme.render import document as d
from kumeleme.render import typst
from kumeleme.render.pdf import PrintError, array, string
from kumeleme.render.typst import Context, Printer, text
from kumeleme.site.index import Index
from kumeleme.site.links import resolve
from kumeleme.site.standings import standings
from kumeleme.site.terms import is_glossary
from kumeleme.version import VERSION

Prose = Mapping[str, str]
"""Each page's HTML, with placeholders for its blocks, by URL."""

_TITLE = re.compile(r"<h1\b[^>]*>(.*?)</h1>", re.DOTALL)
_NEW_PAGE = "#pagebreak(weak: true)"
_COMPUTED = "Bu kitaptaki her sonuç, tablo ve şekil kitap dizilirken hesaplandı."


def lesson_url(page: Expanded) -> str:
    return f"pdf/dersler/{page.source.name}.pdf"


def _place_of(needle: str, pages: Sequence[Expanded]) -> Place | None:
    for page in pages if needle else ():
        if needle in page.markdown:
            return page.locate(needle)
        for placeholder, block in page.blocks.items():
            if needle in repr(block):
                return page.places[placeholder]
    return None


def _headings(markup: str) -> set[str]:
    return {html.unescape(title).strip() for title in re.findall(r"<h[23]\b[^>]*>([^<]*)", markup)}


def _template_headings(course: Assembled, prose: Prose) -> set[str]:
    """Those that most lessons have. In the contents they would only hide the others."""
    exercises = [each for page in course.lessons for each in page.of_type(d.Exercise)]
    counts = Counter(
        title for page in course.lessons for title in _headings(prose[page.source.url])
    )
    counts.update(each.title for each in exercises)
    common = {title for title, n in counts.items() if n > max(2, len(course.lessons) / 2)}
    return common | {each.heading for each in exercises if each.title in common}


class Edition:
    """One PDF in the making. `pages` are those whose text it holds, and so can link to."""

    def __init__(self, course: Assembled, prose: Prose, pages: Collection[Expanded] = ()) -> None:
        self.course, self.prose, self.settings = course, prose, course.settings
        self.urls = {page.source.url for page in pages}
        self.printer = Printer()
        self.index = Index(())
        self.standings = standings(course)

    def address(self, url: str) -> str:
        """Of a file of the site; only its path, if the site's own address is not known."""
        root = self.settings.url
        return f"{root.removesuffix('/')}/{quote(url)}" if root else url

    def _context(self, page: Expanded) -> Context:
        def label(address: str) -> str | None:
            url, anchor = resolve(page.source.url, address) or ("", "")
            return f"{url}#{anchor}".removesuffix("#") if url in self.urls else None

        def on_site(address: str) -> str | None:
            target = resolve(page.source.url, address)
            return self.address(target[0]) if target else f"https:{address}"

        def block(placeholder: str) -> str | None:
            found = page.blocks.get(placeholder)
            return self.printer.view(found) if found else None

        def image(address: str) -> bytes | None:
            target = resolve(page.source.url, address)
            file = self.settings.docs / target[0] if target else None
            return file.read_bytes() if file and file.is_file() else None

        return Context(label, on_site, block, image)

    @contextmanager
    def on(self, page: Expanded) -> Iterator[None]:
        """What is printed meanwhile belongs to the page."""
        self.printer.context = self._context(page)
        try:
            yield
        except PrintError as error:
            raise (_place_of(error.needle, [page]) or page.source.place(0)).error(error) from None

    def title(self, page: Expanded) -> tuple[str, str]:
        """As plain text, and as Typst content."""
        own = _TITLE.search(self.prose[page.source.url])
        markup = re.sub(
            r'<a class="headerlink".*?</a>|<sup id.*?</sup>|</?a\b[^>]*>', "", own[1] if own else ""
        )
        standing = self.standings.get(page.source.uri)
        number = f"{standing.number}. " if standing and standing.number else ""
        plain = number + page.source.title
        return plain, text(number) + self.printer.html(markup) if markup else text(plain)

    def chapter(
        self, page: Expanded, unlisted: Collection[str] = (), opening: str = typst.NEW_CHAPTER
    ) -> str:
        markup = self.prose[page.source.url]
        # The title recurs at the head of each page, so its footnotes go to the text below it.
        body = _TITLE.sub(lambda m: "".join(re.findall("<sup id.*?</sup>", m[1])), markup, count=1)
        with self.on(page):
            title = self.printer.chapter(self.title(page)[1], page.source.url, opening)
            self.printer.context = replace(self.printer.context, unlisted=unlisted)
            if page.source.is_lesson or is_glossary(page):
                self.index.start_chapter(is_glossary(page))
                self.printer.context = replace(
                    self.printer.context, terms=self.index.mentions, is_term=self.index.is_term
                )
            return title + self.printer.html(body)

    def back(self, lessons: Sequence[Expanded]) -> str:
        """The hints and the answers, apart, so that looking up a hint gives nothing away."""
        source = ""
        for title, name, view in (
            ("İpuçları", "ipuclari", typst.hints),
            ("Yanıtlar", "yanitlar", typst.answers),
        ):
            opening, sections = self.printer.chapter(text(title)), ""
            for page in lessons:
                with self.on(page):
                    label = f"{name} {page.source.name}"
                    heading = f"#metadata(none)#label({string(label)})"
                    if len(lessons) > 1:
                        heading = self.printer.heading(
                            2, *self.title(page), label=label, listed=False
                        )
                    body = "".join(view(self.printer, block) for block in page.blocks.values())
                    sections += heading + body if body else ""
            source += opening + sections if sections else ""
        return source

    def cover(self) -> str:
        """The first panel of the figure that a page names as `kapak`."""
        for page in self.course.pages:
            figures = {figure.id: figure for figure in page.of_type(d.Figure)}
            if "kapak" in page.source.meta and (figure := figures.get(page.source.meta["kapak"])):
                name = self.printer.panel(figure.panels[0])
                return f"#image({name}, width: 100%, alt: {string(figure.alt)})"
        return ""

    def title_page(self, edition: str, body: str, note: str) -> str:
        settings = self.settings
        title = f"{settings.title}: {edition}" if edition else settings.title
        return (
            f"#show: base.with(title: {string(title)})\n"
            f"#title-page([{text(settings.title)}], [{text(edition or settings.description)}])"
            f"[{body}#v(1fr)#faint[{text(note)}]]\n"
        )

    def imprint(self) -> str:
        settings = self.settings
        lines = (
            f"#strong[{text(settings.title)}]",
            text(settings.description),
            text(settings.author),
            self.printer.html(settings.copyright),
            settings.url and f"Derslerin etkileşimli hali: #address({string(self.address(''))})",
            text(_COMPUTED),
            text(f"Kümeleme {VERSION} ve Typst ile dizildi."),
        )
        return "\n\n".join(lines)

    def pdf(self, source: str) -> bytes:
        try:
            return self.printer.pdf(source, fonts=[self.settings.docs])
        except PrintError as error:
            printed = [page for page in self.course.pages if page.source.url in self.urls]
            place = _place_of(error.needle, printed or self.course.lessons)
            if place is None and len(printed) > 1:
                for page in printed:  # the one at fault fails alone too
                    alone(page, self.course, self.prose)
            if place is None and len(printed) == 1:
                place = printed[0].source.place(0)
            place = place or self.settings.place_of(error.needle or "site_name")
            raise place.error(error) from None


def book(course: Assembled, prose: Prose) -> bytes:
    """A page that says `kitap: onsoz` comes before the lessons, one with `kitap: true` after.

    One that the nav puts between two lessons stays there.
    """
    others = [page for page in course.pages if not page.source.is_lesson]
    before = [page for page in others if page.source.meta.get("kitap") in ("onsoz", "önsöz")]
    chapters = [p for p in course.pages if p.source.is_lesson or p.source.meta.get("kitap") is True]
    places = [at for at, page in enumerate(chapters) if page.source.is_lesson]
    body = chapters[places[0] : places[-1] + 1] if places else []
    after = [page for page in chapters if page not in body]
    edition = Edition(course, prose, [*before, *chapters])
    edition.index = Index(prose[page.source.url] for page in course.pages if is_glossary(page))
    unlisted = _template_headings(course, prose)
    source = edition.title_page("", edition.cover(), course.settings.author)
    source += f"#imprint[{edition.imprint()}]\n#contents(depth: 3)\n"
    source += "".join(edition.chapter(page, _headings(prose[page.source.url])) for page in before)
    part = ""
    for page in body:
        opening, standing = typst.NEW_CHAPTER, edition.standings.get(page.source.uri)
        if standing and standing.part not in ("", part):
            part = standing.part
            opening += f"#part[{text(part)}]"
        source += edition.chapter(page, unlisted, opening)
    source += edition.back(course.lessons) + "".join(map(edition.chapter, after))
    if terms := edition.index.terms:
        source += edition.printer.chapter(text("Dizin"))
        source += f"#index({array(map(string, terms))})"
    return edition.pdf(source)


def alone(page: Expanded, course: Assembled, prose: Prose) -> bytes:
    edition, name = Edition(course, prose, [page]), string(course.settings.title)
    title = string(f"{course.settings.title}: {page.source.title}")
    source = f"#show: base.with(title: {title}, short: {name})\n"
    source += f"#offprint({name}, {string(edition.address(page.source.url))})"
    return edition.pdf(source + edition.chapter(page, opening="") + edition.back([page]))


def worksheets(course: Assembled, prose: Prose) -> bytes:
    edition = Edition(course, prose)
    printer = edition.printer
    note = "Her dersin kâğıdı yeni bir sayfada başlar; yalnızca gereken sayfaları yazdırabilirsin."
    source = edition.title_page("Çalışma kâğıtları", "", note) + "#contents(depth: 1)\n"
    for page in course.lessons:
        with edition.on(page):
            source += printer.chapter(edition.title(page)[1], opening=_NEW_PAGE)
            source += "#name-line()\n"
            for block in page.blocks.values():
                if isinstance(block, d.Exercise):
                    source += printer.heading(2, block.heading) + typst.worksheet(printer, block)
                elif isinstance(block, d.Note):
                    source += typst.note(printer, block, lines=4)
            source += "#scratch()"
    return edition.pdf(source)


def answer_key(course: Assembled, prose: Prose) -> bytes:
    edition = Edition(course, prose)
    printer = edition.printer
    note = "Her ders kısa yanıtların listesiyle başlar; ardından çözümler ve bilinen hatalar gelir."
    source = edition.title_page("Yanıt anahtarı", "", note) + "#contents(depth: 2)\n"
    for page in course.lessons:
        with edition.on(page):
            blocks = page.of_type(d.Exercise)
            source += printer.chapter(edition.title(page)[1])
            source += typst.answer_list([(block.number, block) for block in blocks])
            for block in blocks:
                source += printer.heading(2, block.heading)
                source += typst.solutions(printer, block, for_teacher=True)
    return edition.pdf(source)


Maker = Callable[[Assembled, Prose], bytes]
PDFS: dict[str, Maker] = {
    "pdf/kitap.pdf": book,
    "pdf/calisma.pdf": worksheets,
    "pdf/anahtar.pdf": answer_key,
}


def pdfs(course: Assembled) -> dict[str, Maker]:
    """What makes each, by its URL."""
    return PDFS | {lesson_url(page): partial(alone, page) for page in course.lessons}

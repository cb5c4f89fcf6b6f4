"""One build, in the order that MkDocs calls for its stages."""

import os
import sys
from collections.abc import Callable, Collection, MutableMapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import Any

from kumeleme.loader.assembly import Assembled, Pages, assemble
from kumeleme.loader.course import Course
from kumeleme.loader.references import Fault, cross_referenced
from kumeleme.loader.settings import Settings
from kumeleme.site import assets, books, decks, node, packs, pages
from kumeleme.site.publishing import publish, zipped

Files = dict[str, bytes]


def warn(message: object) -> None:
    """For what an author should hear of, but need not mend before publishing."""
    print(f"Uyarı: {message}", file=sys.stderr)


class Build:
    """`kept` is empty in a build, so that all is computed afresh. See `preview`."""

    def __init__(self, settings: Settings, kept: MutableMapping[Any, Any]) -> None:
        self.settings, self._kept = settings, kept
        self._background = ThreadPoolExecutor((os.cpu_count() or 1) + 1)
        self._pdfs: dict[str, Future[bytes]] = {}
        self.pdfs: dict[str, Callable[..., bytes]] = {}
        self.prose: dict[str, str] = {}
        self.zip_name = f"{settings.id}.zip"

    def _once(self, key: object, make: Callable[..., Files], *arguments: Any) -> Future[Files]:
        def made() -> Files:
            if key not in self._kept:
                self._kept[key] = make(*arguments)
            files: Files = self._kept[key]
            return files

        return self._background.submit(made)

    def compute(self, files: Pages) -> list[str]:
        """Run and expand the pages. Returns the URLs of the files that a page may link to."""
        self._background.submit(node.packages)
        self.course = course = assemble(Course(self.settings), files, self._kept)
        self.pages = {page.source.uri: page for page in course.pages}
        for message in (message for page in course.pages for message in page.warnings):
            warn(message)
        # A course with faults is not published, and may name a script that does not exist.
        self._loaded = [] if course.errors else self._load(course)
        notebooks = (page.source for page in course.pages if page.source.is_notebook)
        downloads = [pages.download_url(source.uri) for source in notebooks]
        self._deck_urls = decks.free_urls(course, {url for url, *_ in files.values()})
        slides = {u: lambda *_: self._decks.pdf(warn) for u in self._deck_urls if u == decks.PDF}
        self.pdfs = {**books.pdfs(course), **slides}
        downloads += (url for url in self._deck_urls if url not in slides)
        return [*self.pdfs, pages.KEY, pages.KEY_SCHEMA, self.zip_name, *downloads]

    def _load(self, course: Assembled) -> list[Future[Files]]:
        entries, kits = assets.entries(course), packs.used(course)
        return [
            self._once(("scripts", *entries.items()), assets.bundle, entries, self.settings.file),
            self._once(
                ("packs", *(k.name for k in kits)), packs.pack_files, kits, self.settings.root
            ),
        ]

    @cached_property
    def _referenced(self) -> tuple[dict[str, str], list[Fault]]:
        return cross_referenced(self.course, self.prose)

    @cached_property
    def _decks(self) -> decks.Decks:
        return decks.Decks(self.course, self._referenced[0], self._kept)

    def finish_pages(self, other_files: Collection[str]) -> dict[str, str]:
        contents, self._files = pages.finish(self.course, *self._referenced, other_files, warn)
        self._files |= self._decks.pages(self._deck_urls)
        for message in decks.unknown_marks(self.course):
            warn(message)
        return contents

    def pdf(self, url: str) -> bytes:
        with pages.placing_formula_errors(self.course):
            return self.pdfs[url](self.course, self._referenced[0])

    def start_pdfs(self) -> None:
        _ = self._referenced  # here, before each thread could work it out
        for url in self.pdfs:
            if url == decks.PDF:  # the last, so that Typst is at work while the decks are made
                _ = self._decks
            self._pdfs[url] = self._background.submit(self.pdf, url)

    def files(self) -> Files:
        """What goes with the pages that MkDocs writes."""
        loaded = {url: data for each in self._loaded for url, data in each.result().items()}
        return loaded | self._files

    def publish(self, written: Path, site: Path) -> None:
        """`written` is the folder in which MkDocs left the pages."""
        paths = (path for path in written.rglob("*") if path.is_file())
        files = {path.relative_to(written).as_posix(): path.read_bytes() for path in paths}
        files |= self.files() | {url: pdf.result() for url, pdf in self._pdfs.items()}
        files[self.zip_name] = zipped(files, self.zip_name)
        for copy in publish(site, files):
            warn(f"Sitedeki bir dosya elle değiştirilmişti. Yenisi yazıldı; eskisi şurada: {copy}")

    def close(self) -> None:
        self._background.shutdown(cancel_futures=True)

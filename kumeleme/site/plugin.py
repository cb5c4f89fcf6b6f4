"""The MkDocs adapter: it hands each event to a `Build`."""

import logging
import posixpath
import re
import tempfile
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from mkdocs.commands.build import build
from mkdocs.commands.serve import serve
from mkdocs.config import config_options, load_config
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel, get_files
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler, get_relative_url

from kumeleme.errors import InputError, fail_on
from kumeleme.loader.directives import PLACEHOLDER
from kumeleme.loader.references import holding, rewritten
from kumeleme.loader.settings import read_settings
from kumeleme.output import Folder
from kumeleme.render import commonmark
from kumeleme.render.document import Html
from kumeleme.site import menu, theming
from kumeleme.site.build import Build
from kumeleme.site.links import relinked, without_outside_pictures
from kumeleme.site.notebooks import Notebooks
from kumeleme.site.pages import download_url
from kumeleme.site.preview import Preview
from kumeleme.site.publishing import check_target

_DOWNLOAD = '\n<p><a class="md-button" href="{}" download>Bu defteri indir (.ipynb)</a></p>'
_BODY = "KUMELEMEPROSE"


class Options(Config):  # type: ignore[no-untyped-call]
    id = config_options.Optional(config_options.Type(str))
    lessons = config_options.Optional(config_options.Type(str))
    extensions = config_options.ListOfItems(config_options.Type(str), default=[])
    shared_kernels = config_options.Type(bool, default=False)


def _is_bytecode(file: File) -> bool:
    return "__pycache__/" in file.src_uri


def _is_wanted(file: File, authors: Collection[str], config: MkDocsConfig) -> bool:
    """`authors` are the files under `docs`; the others are the theme's or a plugin's."""
    if file.src_uri in authors:
        return not _is_bytecode(file)
    return not file.src_uri.endswith((".map", ".pyc")) and theming.is_used(file.src_uri, config)


@contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise PluginError(str(error)) from error


class CoursePlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    _build: Build
    _preview: Preview | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._preview = Preview() if command == "serve" else None

    def on_config(self, config: MkDocsConfig) -> None:
        self._ending = ExitStack()
        with _reported():
            keys = ["docs_dir", "nav", "copyright"]
            keys += ["site_name", "site_description", "site_url", "site_author"]
            settings = read_settings(Path(config.config_file_path), {k: config[k] for k in keys})
            theming.apply_defaults(config, settings)
            if self._preview:
                self._build = self._preview.next_build(settings)
            else:
                self._site, self._build = Path(config.site_dir), Build(settings, {})
                check_target(self._site)
                # MkDocs empties the folder that it writes to, so it never gets the real one.
                config.site_dir = self._ending.enter_context(tempfile.TemporaryDirectory())
                self._ending.callback(setattr, config, "site_dir", str(self._site))
        self._ending.callback(self._build.close)
        self._warnings = CountHandler(level=logging.WARNING)
        logging.getLogger("mkdocs").addHandler(self._warnings)
        self._ending.callback(logging.getLogger("mkdocs").removeHandler, self._warnings)
        self._notebooks = Notebooks(config, settings)

    @event_priority(-60)  # after mkdocs-jupyter, and Material's plugins that move pages
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        found = {file.src_uri for file in get_files(config)}
        files = self._notebooks.find(
            Files(f for f in files if _is_wanted(f, found, config)), config
        )
        shown = InclusionLevel.is_in_serve if self._preview else InclusionLevel.is_included
        with _reported():
            pages = {
                file.src_uri: (
                    file.dest_uri,
                    Path(file.abs_src_path),
                    self._notebooks.options(file),
                )
                for file in files.documentation_pages(inclusion=shown)
                if file.abs_src_path
            }
            urls = self._build.compute(pages)
        # A page's code may have saved a picture or a table that the page goes on to show.
        for file in get_files(config):
            if file.src_uri not in found and not (
                _is_bytecode(file) or file.is_documentation_page()
            ):
                files.append(file)
        for url in (url for url in urls if url not in files.src_uris):
            files.append(
                File.generated(config, url, content=b"", inclusion=InclusionLevel.INCLUDED)
            )
        return files

    @event_priority(-50)
    def on_pre_page(self, page: Page, /, **_: Any) -> None:
        """mkdocs-jupyter's own rendering would inline 575 KB of styles and call a CDN."""
        if page.file.src_uri in self._build.pages:
            vars(page).pop("render", None)

    def on_page_read_source(self, /, *, page: Page, config: MkDocsConfig) -> str | None:
        ours = self._build.pages.get(page.file.src_uri)
        if not ours or (ours.is_guest and ours.markdown == "\n".join(ours.source.lines)):
            return None
        if not ours.source.is_commonmark:
            return "\n" + ours.markdown
        stretches = re.split(rf"(?m)^({PLACEHOLDER}\d+)$", ours.markdown)
        self._bodies = [p for text in stretches for p in commonmark.headings_and_bodies(text) if p]
        pieces = (f"{_BODY}{n}" if isinstance(p, Html) else p for n, p in enumerate(self._bodies))
        return "\n" + "\n\n".join(pieces)

    @event_priority(100)  # before the plugins that read it, such as tags
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> None:
        if ours := self._build.pages.get(page.file.src_uri):
            page.meta = {**page.meta, **ours.source.meta}
            if ours.source.description and not ours.is_guest:  # the theme writes it as it is
                page.meta["description"] = escape(ours.source.description)

    @event_priority(-100)
    def on_page_content(self, html: str, /, *, page: Page, files: Files, **_: Any) -> str:
        if not (ours := self._build.pages.get(page.file.src_uri)):
            return html

        def address_of(path: str) -> str | None:
            uri = posixpath.normpath(posixpath.join(posixpath.dirname(source.uri), path))
            file = files.get_file_from_path(uri)
            return file.url_relative_to(page.file) if file else None

        source, relink = ours.source, partial(relinked, address_of=address_of)
        for name in holding(ours.blocks, " href=", " src="):
            ours.blocks[name] = rewritten(ours.blocks[name], relink)
        if source.is_commonmark:
            html = re.sub(rf"<p>{_BODY}(\d+)</p>", lambda m: self._bodies[int(m[1])], html)
            html = without_outside_pictures(relink(html, is_jupyters=True))
        self._build.prose[source.url] = html
        if source.is_notebook:
            # Where a theme made for mkdocs-jupyter looks for it.
            vars(page)["nb_url"] = get_relative_url(quote(download_url(source.uri)), page.url)
            named = source.title if self._notebooks.titles_from_headings else source.name
            page.meta.setdefault("title", escape(named, quote=False))
        return html

    @event_priority(110)  # before the plugins that add to a page's content
    def on_env(self, env: Any, /, *, config: MkDocsConfig, files: Files) -> None:
        faults: list[object] = [*self._build.course.errors]
        if not (self._preview or faults):
            self._build.start_pdfs()
        try:
            contents = self._build.finish_pages({*files.src_uris, *(f.dest_uri for f in files)})
        except InputError as error:
            faults.append(error)
        with _reported():
            fail_on(faults)
        env.globals["kumeleme_lessons"] = menu.lessons(self._build.course, files)
        for file in files:
            if file.page and file.src_uri in self._build.pages:
                file.page.content = contents[file.dest_uri]
                if self._build.pages[file.src_uri].source.is_notebook:
                    file.page.content += _DOWNLOAD.format(vars(file.page)["nb_url"])

    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        root = get_relative_url(".", page.url)
        return theming.with_script(output, root, self._build.settings.id)

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        if template_name != "404.html":
            return output
        root = urlsplit(config.site_url or "/").path
        return theming.with_script(output, root, self._build.settings.id)

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        with self._ending, _reported():
            if self._preview:
                Folder(Path(config.site_dir)).write(self._build.files())
            # Under --strict, MkDocs gives up only after this event.
            elif not (config.strict and self._warnings.get_counts()):
                self._build.publish(Path(config.site_dir), self._site)

    def on_build_error(self, *, error: Exception) -> None:
        if hasattr(self, "_ending"):
            self._ending.close()

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> None:
        if self._preview:
            self._preview.attach(server)


def build_site(config_file: Path, output: Path) -> None:
    """What `mkdocs build --strict` does, with our errors left as they are."""
    docs = read_settings(config_file).docs
    if output.resolve().is_relative_to(docs) or docs.is_relative_to(output.resolve()):
        raise InputError(
            f"Site {output} klasörüne yazılamaz; {docs.name} ile iç içe olurdu. "
            "Ayrı bir klasör seç."
        )
    with _unwrapped():
        config = load_config(str(config_file), site_dir=str(output), strict=True)
        config.plugins.on_startup(command="build", dirty=False)
        build(config)


def serve_site(config_file: Path, port: int) -> None:
    with _unwrapped():
        serve(str(config_file), dev_addr=f"127.0.0.1:{port}", livereload=True)


@contextmanager
def _unwrapped() -> Iterator[None]:
    try:
        yield
    except MkDocsException as error:
        # MkDocs has already logged the message of an error that a plugin raised.
        is_logged = isinstance(error.__context__, PluginError)
        raise InputError(
            "Derleme durdu." if is_logged else f"Derleme durdu: {error.message}"
        ) from None

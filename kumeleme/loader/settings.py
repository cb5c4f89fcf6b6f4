"""Find a course, and read what its `mkdocs.yml` says, without needing MkDocs."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

import yaml
from mergedeep import merge
from yaml_env_tag import construct_env_tag

from kumeleme.errors import InputError, Place

CONFIG = "mkdocs.yml"
_PACKAGE = Path(__file__).resolve().parents[1]


@dataclass(frozen=True)
class Settings:
    file: Path
    docs: Path
    site: Path
    id: str
    """Names the learner's saved answers, so it never changes."""
    title: str
    description: str
    url: str
    author: str
    copyright: str
    package: str
    """Where the lesson modules are."""
    nav: tuple[str, ...]
    """The pages, in order."""
    sections: Mapping[str, tuple[str, ...]]
    """By page, the titles of the nav's sections that hold it, from the outermost."""
    extensions: tuple[str, ...]
    """The course's own; see `kumeleme.extensions`."""
    shares_kernels: bool
    jupyter_options: Mapping[str, Any]
    """What stands under `plugins: mkdocs-jupyter:`, with no default filled in."""
    theme_options: Mapping[str, Any]
    """Likewise under `theme:`."""
    directory_urls: bool | None
    """None where it is not stated. Pages are then files, which also open from a folder."""

    @property
    def root(self) -> Path:
        return self.file.parent

    def url_of(self, uri: str) -> str:
        """The file that MkDocs makes of a page, from the site's root."""
        path = PurePosixPath(uri)
        if path.stem in ("index", "README"):
            return str(path.with_name("index.html"))
        ending = "/index.html" if self.directory_urls else ".html"
        return str(path.with_name(path.stem)) + ending

    def place_of(self, text: str) -> Place:
        """The line of the configuration that holds the text."""
        before, found, _ = self.file.read_text(encoding="utf-8").partition(text)
        return Place(self.file, before.count("\n") + 1 if found else 1)

    def missing(self, uri: str) -> InputError:
        cause = "sayfası yok."
        if (self.docs / uri).is_file():
            cause = "sayfa olmuyor. exclude_docs, include ve ignore ayarlarına bak."
        return self.place_of(uri).error(f"nav içindeki {uri} {cause}")

    @property
    def is_here(self) -> bool:
        """Whether the current folder is the course's or inside it."""
        return Path.cwd().resolve().is_relative_to(self.root)

    @property
    def named(self) -> str:
        """For a command to say which course it took."""
        whence = "" if self.is_here else f" (paketle gelen; bu klasörde {CONFIG} yok)"
        return f"Ders dizisi: {self.title}{whence}"


def _pages(nav: Any, sections: tuple[str, ...] = ()) -> Iterator[tuple[str, tuple[str, ...]]]:
    if isinstance(nav, str) and "://" not in nav:
        yield posixpath.normpath(nav), sections
    for item in nav if isinstance(nav, list) else ():
        yield from _pages(item, sections)
    for title, item in nav.items() if isinstance(nav, dict) else ():
        yield from _pages(item, sections if isinstance(item, str) else (*sections, str(title)))


class _Loader(yaml.SafeLoader):
    """Reads `!ENV` as MkDocs does, and passes over the tags that would import something."""


_Loader.add_constructor("!ENV", construct_env_tag)
_Loader.add_multi_constructor("", lambda *_: None)


def _read_yaml(file: Path) -> dict[str, Any]:
    try:
        config = yaml.load(file.read_bytes(), _Loader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise Place(file, mark.line + 1 if mark else 1).error(
            "YAML okunamıyor; girintileri ve tırnakları denetle."
        ) from None
    config = config if isinstance(config, dict) else {}
    if parent := config.pop("INHERIT", None):
        config = merge(_read_yaml(file.parent / parent), config)
    return dict(config)


def _plugin_options(config: Mapping[str, Any], name: str) -> Mapping[str, Any]:
    plugins = config.get("plugins") or []
    entries = [plugins] if isinstance(plugins, dict) else plugins
    options = next((e[name] for e in entries if isinstance(e, dict) and name in e), None)
    return options if isinstance(options, dict) else {}


def read_settings(file: Path, overrides: Mapping[str, Any] | None = None) -> Settings:
    """`overrides` are top-level keys as MkDocs has them, after its flags and other plugins."""
    file, config = file.resolve(), _read_yaml(file) | dict(overrides or {})
    options = _plugin_options(config, "kumeleme")
    if not options.get("id"):
        raise InputError(f"{file}: plugins altındaki kumeleme bölümünde id yazmalı.")
    if not re.fullmatch("[a-z0-9-]+", str(options["id"])):
        raise InputError(f"{file}: id yalnızca küçük ASCII harf, rakam ve tireden oluşabilir.")
    own, nav = options.get("extensions") or [], list(_pages(config.get("nav")))
    return Settings(
        file,
        (file.parent / (config.get("docs_dir") or "docs")).resolve(),
        (file.parent / (config.get("site_dir") or "site")).resolve(),
        str(options["id"]),
        str(config.get("site_name") or ""),
        str(config.get("site_description") or ""),
        str(config.get("site_url") or ""),
        str(config.get("site_author") or ""),
        str(config.get("copyright") or ""),
        str(options.get("lessons") or "dersler"),
        tuple(page for page, _ in nav),
        dict(reversed(nav)),
        tuple(map(str, own if isinstance(own, list) else [own])),
        options.get("shared_kernels") is True,
        _plugin_options(config, "mkdocs-jupyter"),
        config["theme"] if isinstance(config.get("theme"), dict) else {},
        config.get("use_directory_urls"),
    )


def _holds_course(folder: Path) -> bool:
    return (folder / CONFIG).is_file() and b"kumeleme:" in (folder / CONFIG).read_bytes()


def find_course() -> Settings:
    """The course in the current folder or above it, else the bundled one."""
    above = (folder for folder in Path.cwd().parents if _holds_course(folder))
    folders = (Path.cwd(), *above, _PACKAGE / "course", _PACKAGE.parent)
    return read_settings(next(folder / CONFIG for folder in folders if (folder / CONFIG).is_file()))

"""Our defaults for a Material site. What the user has set wins over each of them."""

import logging
import posixpath
import re
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig

from kumeleme.loader.settings import Settings
from kumeleme.render.markup import EXTENSIONS
from kumeleme.site.build import warn

_THEME = Path(__file__).with_name("theme")
_ICON = "assets/simge.svg"
# With one of these she has asked for Material's own menu.
_SHAPES_MENU = re.compile(r"toc\.|navigation\.(tabs|sections|expand|indexes|prune)")
_SCHEMES = (
    ("light", "default", "Koyu", "weather-night"),
    ("dark", "slate", "Açık", "weather-sunny"),
)
_PALETTE = [
    {
        "media": f"(prefers-color-scheme: {mode})",
        "scheme": scheme,
        "primary": "kumeleme",
        "accent": "kumeleme",
        "toggle": {"icon": f"material/{icon}", "name": f"{other} görünüme geç"},
    }
    for mode, scheme, other, icon in _SCHEMES
]


def is_used(uri: str, config: MkDocsConfig) -> bool:
    """Of the theme's files. Material's own search is there only where the user lists it."""
    if uri.startswith(("assets/javascripts/lunr/", "assets/javascripts/workers/")):
        return "material/search" in config.plugins
    if uri == "assets/images/favicon.png":
        return bool(config.theme["favicon"] == uri)
    return not uri.startswith("sitemap.xml")  # a template, which is filled in and not copied


def with_script(page: str, root: str, course_id: str) -> str:
    """Added here and not in a template, so that no `overrides/main.html` can lose it."""
    script = f'<script src="{posixpath.join(root, "assets/site.js")}" data-course="{course_id}">'
    before, end, after = page.rpartition("</body>")
    return f"{before}{script}</script>\n{end}{after}" if end else page


def _theme(config: MkDocsConfig, settings: Settings) -> None:
    theme, given = config.theme, settings.theme_options
    if not (theme.name or "").startswith("material"):
        raise settings.place_of("theme").error("Dersler Material temasını ister: theme: material")
    theme.dirs.insert(1 if theme.custom_dir else 0, str(_THEME))
    features = ["navigation.footer"]
    defaults = {"language": "tr", "font": False, "favicon": _ICON, "features": features}
    theme.update({key: value for key, value in defaults.items() if given.get(key) is None})
    if not any(map(_SHAPES_MENU.match, theme["features"])):
        theme.dirs.insert(theme.dirs.index(str(_THEME)), str(_THEME / "menu"))
        theme["features"] = [*theme["features"], "toc.integrate"]
    theme["palette"] = theme.get("palette") or _PALETTE
    if not (theme.get("logo") or (theme.get("icon") or {}).get("logo")):
        theme["logo"] = theme["favicon"]
    if theme["language"] != "tr":
        warn(
            settings.place_of("language").error(
                f"Sitenin dili “{theme['language']}”, ama derslerdeki düğmeler, sayılar, ekler ve "
                "PDF'ler yalnızca Türkçe olabilir. (Lessons are set in Turkish only.)"
            )
        )
    if "navigation.instant" in theme["features"]:
        theme["features"] = [f for f in theme["features"] if "navigation.instant" not in f]
        advice = "navigation.instant ile alıştırmalar çalışmaz; bu özellik kapatıldı."
        warn(settings.place_of("navigation.instant").error(advice))
    if not config.site_url:  # these only work at a known address
        theme.static_templates -= {"sitemap.xml", "404.html"}


def _markdown(config: MkDocsConfig) -> None:
    for short, options in EXTENSIONS.items():
        full, ours = f"markdown.extensions.{short}", dict(options)
        name = full if full in config.markdown_extensions else short
        if name not in config.markdown_extensions:
            config.markdown_extensions.append(name)
        if "material/tags" in config.plugins:  # which finds its lists among the deepest headings
            ours.pop("toc_depth", None)
        merged: dict[str, Any] = ours | config.mdx_configs.get(name, {})
        if fences := ours.get("custom_fences"):
            taken = [fence["name"] for fence in fences]
            others = (fence for fence in merged["custom_fences"] if fence["name"] not in taken)
            merged["custom_fences"] = [*fences, *others]
        config.mdx_configs[name] = merged


def apply_defaults(config: MkDocsConfig, settings: Settings) -> None:
    _theme(config, settings)
    _markdown(config)
    config.use_directory_urls = bool(settings.directory_urls)
    if settings.directory_urls is None and settings.theme_options and config.site_url:
        warn(
            settings.place_of("site_url").error(
                "Sayfaların adresi sayfa.html biçiminde olacak. Site sayfa/ adresleriyle "
                "yayındaysa use_directory_urls: true, değilse use_directory_urls: false yaz."
            )
        )
    config.extra.setdefault("generator", False)
    # First, so that the user's own styles come after ours.
    config.extra_css.insert(0, "assets/site.css")
    # Links are checked later, in Turkish and with their line.
    for check in ("not_found", "anchors", "absolute_links", "unrecognized_links"):
        config.validation.links[check] = logging.DEBUG

"""The browser's scripts and styles: the page's own, and the extensions' that a site uses."""

import base64
import json
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path

from kumeleme.errors import Place, fail_on
from kumeleme.figures.palette import css_variables
from kumeleme.loader.assembly import Assembled
from kumeleme.render import document as d
from kumeleme.site.fonts import web_fonts
from kumeleme.site.node import packages, run_tool
from kumeleme.site.packs import LICENSES

_THEME_LICENSES = {"mkdocs-material": "licenses/LICENSE", "icons": ".icons/material/LICENSE"}


def _mounting(kind: str, name: str, script: Path) -> str:
    return (
        f'import {{ mount{kind} }} from "kumeleme/entries/{kind.lower()}";\n'
        f"import made from {json.dumps(str(script))};\n"
        f"mount{kind}({json.dumps(name)}, made);"
    )


def entries(course: Assembled) -> dict[str, str]:
    """The source of each script that the site needs, by its path under `assets`."""
    known, pages = course.extensions, course.pages
    used = dict(enumerate(sorted({name for page in pages for name in page.operations})))
    imports = "".join(
        f'import {{ "{name}" as step{n} }} from {json.dumps(str(known.operations[name]))};\n'
        for n, name in used.items()
    )
    steps = ", ".join(f'"{name}": step{n}' for n, name in used.items())
    found = {
        "site.js": f'{imports}import {{ start }} from "kumeleme/entries/site";\nstart({{{steps}}});'
    }
    if course.lessons:
        found["sunum.js"] = 'import "kumeleme/entries/slides";'
    for page in pages:
        if page.of_type(d.Coding) or any(example.id for example in page.of_type(d.Example)):
            found["examples.js"] = 'import "kumeleme/entries/examples";'
        if page.of_type(d.Exercise):
            found["tapping.js"] = 'import "kumeleme/entries/tapping";'
        for name in filter(None, (figure.widget for figure in page.figures)):
            found[f"widgets/{name}.js"] = _mounting("Widget", name, known.widgets[name].file)
        for name in (tool.name for tool in page.of_type(d.Tool)):
            found[f"tools/{name}.js"] = _mounting("Tool", name, known.tools[name].file)
    return found


def bundle(sources: Mapping[str, str], blamed: Path) -> dict[str, bytes]:
    """By URL, with the style sheet and the licences. A fault in no file is put down to `blamed`."""
    palette = (
        f"body{{{css_variables(dark=False)}}}"
        f'@media screen{{[data-md-color-scheme="slate"]{{{css_variables(dark=True)}}}}}'
    )
    faces, fonts = web_fonts()
    made = run_tool("bundle", {"entries": sources, "palette": palette + faces})
    fail_on(
        (Place(Path(file), line) if Path(file).is_file() else Place(blamed, 1)).error(
            f"Betik derlenemiyor: {text}"
        )
        for file, line, text in made.get("errors", ())
    )
    texts = {
        name: packages() / "node_modules" / name / "LICENSE"
        for name in ("katex", "prism-code-editor", "reveal.js")
    }
    theme = metadata.files("mkdocs-material") or ()
    for name, ending in _THEME_LICENSES.items():
        texts[name] = next(Path(f.locate()) for f in theme if f.as_posix().endswith(ending))
    files = {f"assets/{name}": base64.b64decode(data) for name, data in made["files"].items()}
    licenses = {f"{LICENSES}/{name}.txt": file.read_bytes() for name, file in texts.items()}
    return files | fonts | licenses

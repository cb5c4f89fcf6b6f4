"""The HTML view of a document. Its plain blocks need no library, so the browser's Python has it."""

import base64
import json
from dataclasses import asdict
from functools import cache
from html import escape
from typing import Any

from kumeleme.figures.palette import themed
from kumeleme.plot import Chart
from kumeleme.render import document as d
from kumeleme.render.document import Html
from kumeleme.render.markup import highlighted


def section(section: d.Section, level: int = 2) -> Html:
    body = "\n".join(view(block, level + 1) for block in section.blocks)
    heading = f"<h{level}>{_text(section.title)}</h{level}>"
    return Html(f'<section id="{section.id}">\n{heading}\n{body}\n</section>')


def view(block: d.Block, level: int = 3) -> Html:
    """`level` is that of a heading."""
    return Html(_markup(block, level))


def _markup(block: d.Block, level: int) -> str:
    match block:
        case d.Text(text, "heading"):
            return f"<h{level}>{_text(text)}</h{level}>"
        case d.Text(text, "blank"):
            field = '<input type="text" autocomplete="off">'
            return f'<label class="blank">{_text(text)}: {field}</label>'
        case d.Text(text, kind):
            return f'<p class="{kind}">{_text(text)}</p>'
        case d.Prose(html):
            return f'<div class="prose" tabindex="0">{html}</div>'
        case d.Items(items):
            return f"<ul>{''.join(f'<li>{_text(item)}</li>' for item in items)}</ul>"
        case d.Facts(facts):
            rows = (f"<dt>{_text(name)}</dt><dd>{_text(value)}</dd>" for name, value in facts)
            return f'<dl class="facts">{"".join(rows)}</dl>'
        case d.Table():
            return _table(block)
        case d.Figure():
            return _figure(block)
        case d.Picture(data, mime, alt, width):
            source = f"data:{mime};base64,{base64.b64encode(data).decode()}"
            size = f' width="{width}"' if width else ""
            return f'<img class="picture" src="{source}" alt="{escape(alt)}"{size}>'
        case d.Printed(text):
            return f'<pre tabindex="0"><samp>{_text(text)}</samp></pre>'
        case d.Code(code):
            return highlighted(code)
        case d.Tool(name, data):
            notice = "<p>Bu araç JavaScript ile çalışır. Açılmadıysa sayfayı yenile.</p>"
            return f'<div data-tool="{name}">{notice}{_json(data)}</div>'
    return str(getattr(_templates(), type(block).__name__)(block))


def practice(exercise: d.Exercise) -> dict[str, str]:
    """The body of each variant on the site, by its code."""
    return {code: str(_templates().steps(each, code)) for code, each in exercise.practice.items()}


def _text(text: str) -> str:
    return text if isinstance(text, Html) else escape(text, quote=False)


def _json(data: Any, kind: str = "") -> Html:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    named = f' class="{kind}"' if kind else ""
    return Html(f'<script type="application/json"{named}>{text}</script>')


def _table(table: d.Table) -> str:
    def row(cells: tuple[str, ...], is_header: bool = False) -> str:
        tags = ['th scope="col"'] * len(cells) if is_header else ["td"] * len(cells)
        return "\n".join(
            f'<{tag} class="{side}">{_text(cell)}</{tag[:2]}>'
            for tag, side, cell in zip(tags, table.aligns, cells, strict=True)
        )

    body = "\n".join(
        ('<tr class="marked">' if index == table.marked else "<tr>") + f"\n{row(cells)}</tr>"
        for index, cells in enumerate(table.rows)
    )
    number = f"<strong>Tablo {table.number}.</strong> " if table.number else ""
    words = number + _text(table.caption)
    caption = f"<figcaption>{words}</figcaption>\n" if words else ""
    named = f' id="tablo-{escape(table.id)}"' if table.id and table.number else ""
    return (
        f'<figure class="table roomy{" wide" if table.wide else ""}"{named}>\n{caption}'
        f'<div class="scroll" tabindex="0"><table class="data">\n'
        f"<thead><tr>{row(table.header, is_header=True)}</tr></thead>\n"
        f"<tbody>\n{body}\n</tbody></table></div>\n</figure>"
    )


def _panel(panel: str | Chart) -> str:
    if isinstance(panel, Chart):
        return f'<div data-chart="{escape(json.dumps(asdict(panel)))}"></div>'
    return themed(panel)


def _figure(figure: d.Figure) -> str:
    named = f' id="sekil-{escape(figure.id)}"' if figure.id and figure.number else ""
    widget = f' data-widget="{figure.widget}"' if figure.widget else ""
    many = " panels-many" if len(figure.panels) > 1 else ""
    number = f"<strong>Şekil {figure.number}.</strong> " if figure.number else ""
    words = number + _text(figure.caption)
    return (
        f'<figure class="figure{" roomy" if many else ""}"{named}{widget}>\n'
        f'<div class="panels{many}" role="img" aria-label="{escape(figure.alt)}">\n'
        f"{''.join(map(_panel, figure.panels))}\n</div>\n"
        + (_json(figure.widget_data) if figure.widget else "")
        + (f"<figcaption>{words}</figcaption>" if words else "")
        + "</figure>"
    )


@cache
def _templates() -> Any:
    """A lesson's interactive blocks: a macro each, under the block's name."""
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("kumeleme.render", "."),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters.update(view=view, code=highlighted, json=_json)
    return environment.get_template("blocks.html").module

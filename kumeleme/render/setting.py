"""What an author declared, as blocks: its Markdown set and its drawings made."""

import json
import re
from dataclasses import replace
from functools import cache
from html import escape
from typing import Any

from kumeleme import authoring
from kumeleme.authoring.coordinates import Board
from kumeleme.grading.key import PartKey
from kumeleme.render import document as d
from kumeleme.render.markup import INLINE_MATHS, to_html, to_inline_html


@cache
def _panels(draw: Any, count: int, name: str, height: float | None) -> tuple[str, ...]:
    # Imported here, so that an exercise with no figure does not load matplotlib.
    from kumeleme.figures.canvas import render

    return render(draw, count, name, height)


def set_figure(figure: authoring.Figure) -> d.Figure:
    panels = _panels(figure.draw, figure.panels, figure.id, figure.height)
    static = d.Figure(
        figure.id, figure.alt, to_inline_html(figure.caption), panels, place=figure.place
    )
    if not figure.explore:
        return static
    try:
        data = json.dumps(figure.explore.data, allow_nan=False, default=lambda v: v.tolist())
    except (AttributeError, TypeError, ValueError):
        raise figure.place.error(
            "Explorable verisinde yalnızca sonlu sayılar, metinler, listeler ve sözlükler olabilir."
        ) from None
    return replace(static, widget=figure.explore.widget, widget_data=json.loads(data))


def set_table(table: authoring.Table) -> d.Table:
    # Set whole, so that a cell such as `1.` is not taken for a list.
    header, *rows = (
        tuple(map(d.Html, re.findall("<t[hd][^>]*>(.*)</t[hd]>", row)))
        for row in to_html(str(table)).split("<tr>")[1:]
    )
    caption = to_inline_html(table.caption)
    return d.Table(caption, header, table.aligns, tuple(rows), wide=False)


def set_line(text: str) -> str:
    """An option or feedback. It stays plain unless it is Markdown or has maths."""
    if isinstance(text, authoring.Markdown):
        return to_inline_html(text)
    pieces = INLINE_MATHS.split(escape(text, quote=False))
    if len(pieces) == 1:
        return text
    pieces[1::2] = [rf'<span class="arithmatex">\({tex}\)</span>' for tex in pieces[1::2]]
    return d.Html("".join(pieces))


def _set_part(part: authoring.Part, key: PartKey, board: Board | None) -> d.Part:
    return d.Part(
        key,
        to_html(part.prompt),
        part.rounding(),
        tuple(map(to_html, part.hints)),
        to_html(part.solution),
        tuple((part.typed(answer), set_line(feedback)) for answer, feedback in part.mistakes),
        set_figure(part.figure) if part.figure else None,
        part.room if isinstance(part.room, int) else set_figure(part.room),
        part.place,
        tuple(map(set_line, key.get("options", ()))),
        board,
    )


def set_exercise(exercise: authoring.Exercise) -> d.Exercise:
    keys, boards = exercise.keys(), exercise.boards()
    return d.Exercise(
        exercise.id,
        exercise.title,
        to_html(exercise.intro),
        set_figure(exercise.figure) if exercise.figure else None,
        tuple(map(_set_part, exercise.parts, keys, (boards.get(key["id"]) for key in keys))),
        exercise.place,
    )


def set_coding(coding: authoring.Coding) -> d.Coding:
    return d.Coding(
        coding.id,
        coding.title,
        to_html(coding.prompt),
        tuple(map(to_html, coding.hints)),
        coding.code(coding.starter),
        coding.code(coding.solution),
        coding.key(),
        coding.place,
    )

"""The bundled course's lessons, and the command line as a user runs it."""

import functools
import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pypdf
from bs4 import BeautifulSoup

from kumeleme.loader.course import Course

ROOT = Path(__file__).resolve().parent.parent
# It stands among the lessons for its exercises, but has no sections, code or notebook.
REVIEW = "tekrar"
LESSONS = sorted({page.stem for page in (ROOT / "docs" / "dersler").glob("*.md")} - {REVIEW})
NOTEBOOKS = [f"defterler/{lesson}.html" for lesson in LESSONS]


def kumeleme(*arguments, cwd=ROOT):
    command = [sys.executable, "-m", "kumeleme", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)


def edit(file, old, new):
    """Replace text in a file, and return the line that it stood on."""
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


def pdf_text(file):
    """In one line, with hyphenated words joined again."""
    return _extracted(Path(file).read_bytes())


@functools.cache
def _extracted(pdf):
    text = "\n".join(page.extract_text() for page in pypdf.PdfReader(io.BytesIO(pdf)).pages)
    return " ".join(re.sub("[\u00ad-]\n", "", text).split())


def page_text(file):
    html = file.read_text(encoding="utf-8")
    without_data = re.sub(r"<(script|svg)\b.*?</\1>", "", html, flags=re.DOTALL)
    return " ".join(BeautifulSoup(without_data, "html.parser").article.get_text().split())


def tasks_of(lesson):
    """A lesson's exercises by id, whether its page or its modules declare them."""
    (found,) = (each for each in Course().lessons if each.name == lesson)
    return {task.original.id: task for task in found.tasks}


def key_parts(site, lesson):
    """A lesson's parts in `anahtar.json`, in order."""
    lessons = json.loads((site / "anahtar.json").read_bytes())["lessons"]
    (found,) = (each for each in lessons if each["id"] == lesson)
    return [part for exercise in found["exercises"] for part in exercise["parts"]]


def answer_on(page, part, text):
    """Type an answer and press Enter. Returns the verdict and the feedback."""
    field = page.locator(f'[name="{part}"]')
    field.fill(text)
    field.press("Enter")
    item = page.locator("[data-verdict]", has=field)
    return item.get_attribute("data-verdict"), item.locator(".feedback").inner_text()

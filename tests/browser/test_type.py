"""The page's typefaces, as a browser loads and measures them."""

import pytest
from fontTools.ttLib import TTFont

from kumeleme.figures.faces import FACES, SANS, SERIF

TURKISH = "çÇğĞıİöÖşŞüÜâîû₺−%“”…0123456789"
WIDTHS = """async ([family, weight, style, texts]) => {
    const spans = texts.map(text => Object.assign(document.createElement("div"), {
        textContent: text,
        style: `font-family: var(${family}); font-weight: ${weight}; font-style: ${style};
                font-size: 1000px; font-feature-settings: 'kern' 0; width: max-content`,
    }));
    document.body.append(...spans);
    document.body.offsetWidth;
    await document.fonts.ready;
    return spans.map(span => span.getBoundingClientRect().width);
}"""


def widths(page, face, texts):
    family = {SERIF: "--serif", SANS: "--sans"}[face.family]
    return page.evaluate(WIDTHS, [family, face.weight, face.style, list(texts)])


def stated_widths(face, texts):
    with TTFont(face.file) as font:
        names = font.getBestCmap()
        return [sum(font["hmtx"][names[ord(c)]][0] for c in text) for text in texts]


def test_turkish_needs_only_the_small_cuts_and_a_rarer_letter_still_shows(page, file_root):
    loaded = []
    page.on("request", lambda request: loaded.append(request.url))
    page.goto(file_root + "dersler/kumeleme.html")
    # A ligature would be narrower than its letters.
    texts = [*TURKISH, "fi", "ffi"]
    for face in FACES:
        assert widths(page, face, texts) == pytest.approx(stated_widths(face, texts), abs=1)
    assert [url for url in loaded if "-tam." in url] == []
    assert widths(page, FACES[0], "ñЖΩ") == pytest.approx(stated_widths(FACES[0], "ñЖΩ"), abs=1)


def test_a_themes_own_font_takes_the_place_of_both(page, file_root):
    page.goto(file_root + "dersler/kumeleme.html")
    page.add_style_tag(content=':root{--md-text-font:"Onun"}')  # as Material writes `theme.font`
    families = page.locator("article :is(h1, p, td, figcaption, svg text, button)").evaluate_all(
        "all => all.map(each => getComputedStyle(each).fontFamily.split(',')[0])"
    )
    assert set(families) == {"Onun"}

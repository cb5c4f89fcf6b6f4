"""A course brings widgets, tools, kits and operations through the points that clustering uses."""

import re

import pytest
from courses import ROOT, answer_on, edit, kumeleme, pdf_text
from playwright.sync_api import expect
from python_pages import run

REFERENCE = (ROOT / "docs" / "rehber" / "api.md").read_text(encoding="utf-8")
MORE = """
from kumeleme.authoring import Kit, Operation, Tool

kalan = Operation("kalan", "kalan.js", lambda fiyat, oran: fiyat * (1 - oran))
selam = Tool("selam", "selam.ts", printed="Selam sitede.", data={"ad": "</script>"})
yardim = Kit("yardim", modules=["yardimci"])
artik = Widget("artik", "selam.ts")
"""


@pytest.fixture
def extended(course):
    for name, text in re.findall(r'```\w+ title="(\S+)"\n(.*?)```', REFERENCE, re.DOTALL):
        course.write(name, text)
    edit(course.config, "lessons: dersler", "lessons: dersler\n      extensions: [dersler.eklenti]")
    edit(course.module, "    Dice,", "    Dice,\n    Explorable,\n    apply,")
    edit(
        course.module, "    caption=", '    explore=Explorable("sayac", {"adim": 5}),\n    caption='
    )
    return course


def test_a_new_course_ships_nothing_of_clustering(built_course):
    assets = {
        f.relative_to(built_course.site).as_posix(): d for f, d in built_course.files().items()
    }
    assert not [url for url in assets if re.search(r"\b(widgets|tools|clustering|sheets)", url)]
    for word in (b"sum_around", b"kumeleme/core", b"table-tool"):
        assert not [url for url, data in assets.items() if word in data]


def test_a_course_brings_one_of_each(extended, page):
    extension = extended.folder / "dersler/eklenti.py"
    extended.write(extension, extension.read_text(encoding="utf-8") + MORE)
    extended.write("yardimci.py", "KDV = 20")
    extended.write("dersler/kalan.js", "export const kalan = (fiyat, oran) => fiyat * (1 - oran);")
    extended.write("dersler/selam.css", "[data-tool] { color: rgb(1, 2, 3) }")
    tool = "export default (host: Element, { ad }: { ad: string }) => host.replaceChildren(ad);"
    extended.write("dersler/selam.ts", f'import "./selam.css";\n{tool}')
    edit(extended.module, "FIYAT, ILK", "from dersler.eklenti import kalan\nFIYAT, ILK")
    edit(
        extended.module,
        'answer("canta.ara") * (1 - ikinci)',
        'apply(kalan, answer("canta.ara"), ikinci)',
    )
    edit(extended.page, "print(fiyat)", "import yardimci\nprint(yardimci.KDV)")
    edit(extended.page, "## Uygulama", "{{ selam }}\n\n## Uygulama")
    assert extended.build()
    assert [file.name for file in (extended.site / "assets/widgets").iterdir()] == ["sayac.js"]
    assert "Selam sitede." in pdf_text(extended.site / "pdf/kitap.pdf")

    page.goto((extended.site / "dersler/indirim.html").as_uri())
    page.locator(".explore-whole button").dblclick()
    page.get_by_role("button", name="Tam ekran").click()
    expect(page.locator("dialog .explore-whole button")).to_have_text("10")
    page.get_by_role("button", name="Tam ekrandan çık").click()
    expect(page.locator("[data-tool]")).to_have_text("</script>")
    expect(page.locator("[data-tool]")).to_have_css("color", "rgb(1, 2, 3)")
    answer_on(page, "canta.ara", "100")
    assert answer_on(page, "canta.son", "90")[0] == "carried"
    assert run(page.locator(".example")) == ["20\n"]
    extended.write("dersler/y.csv", "ogrenci;canta.ara;canta.son\nAda;100;90")
    assert '"carried"' in kumeleme("denetle", "dersler/y.csv", "--json", cwd=extended.folder).stdout


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("indirim.py", '"sayac"', '"sayacc"', r"indirim.py:\d+: “sayacc” adında bir Widget yok"),
        ("eklenti.py", "sayac.js", "yok.js", "eklenti.py:3: “sayac” için yok.js dosyası yok"),
        ("sayac.js", '"0";', '"0;', "sayac.js:3: Betik derlenemiyor"),
    ],
)
def test_a_widget_that_cannot_work_stops_the_build(extended, caplog, file, old, new, message):
    edit(extended.folder / "dersler" / file, old, new)
    assert not extended.build()
    assert re.search(message, caplog.text)

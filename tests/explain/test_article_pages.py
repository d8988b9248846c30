"""The public pages of who wrote an article, as a run on an export writes them."""

import time
from types import SimpleNamespace

import pytest
from lxml import html

from benchmarks.generated_exports import page_xml, revision_xml, write_export
from bot.cli import main
from bot.explain import article_pages
from bot.explain.article_pages import most_important
from tests.support.browser import chromium
from tests.support.reports import article, without_history

RIVER = [("Ann", "The river floods."), ("Bo", "\n== Mills ==\nMills grind barley. Barges sail.")]
LIVING = [("Ann", "[[Category:Living people]] Ode flies."), ("Bo", "\n== Trial ==\nOde stole it.")]


@pytest.fixture
def project(tmp_path):
    def run(fresh=None, **histories):
        """From each article's edits, as a name and what it adds. Edits by `fresh` are today's."""
        pages = []
        for page_id, (title, edits) in enumerate(histories.items(), 1):
            revisions, text = [], ""
            for number, (name, added) in enumerate(edits, 100 * page_id):
                text += added
                xml = revision_xml(number, name, text)
                if name == fresh:
                    then = xml.partition("<timestamp>")[2][:10]
                    xml = xml.replace(then, time.strftime("%Y-%m-%d", time.gmtime()))
                revisions.append(xml)
            pages.append(page_xml(page_id, title, revisions))
        dump = write_export(tmp_path / "export.xml", pages)
        assert main(["run", f"--dump={dump}", f"--output={tmp_path / 'out'}", "-q"]) == 0
        return {path.name: path for path in folder.glob("*")}

    folder = tmp_path / "out" / "articles"
    return SimpleNamespace(run=run, folder=folder)


def passages(path):
    prose = html.fromstring(path.read_text("utf-8")).get_element_by_id("prose")
    return [
        (node.text, node.get("title", "").partition(",")[0]) for node in prose.iter("h3", "span")
    ]


def test_only_a_page_that_changed_is_rewritten_and_only_ours_are_removed(project):
    pages = project.run(Senn=RIVER, Orrel=RIVER, Vesk=RIVER)
    assert "articles/" in (project.folder.parent / "index.html").read_text("utf-8")
    (project.folder / "4.html").write_text("Someone's own page")
    before = {name: path.stat().st_ino for name, path in pages.items()}
    pages = project.run(Senn=RIVER, Orrel=[*RIVER, ("Cy", " Eels swim.")])
    assert pages.keys() == {"1.html", "2.html", "4.html"}
    assert pages["1.html"].stat().st_ino == before["1.html"]
    assert passages(pages["2.html"])[-1] == ("Eels swim.", "Cy")


def test_a_sentence_that_may_not_be_quoted_keeps_only_its_length_and_a_settled_author(project):
    vandalised = [*RIVER, ("Cy", "\n== Lies ==\nThe miller steals flour.")]
    pages = project.run(fresh="Cy", Senn=vandalised, Ode=LIVING)
    assert passages(pages["1.html"])[-3:] == [
        ("Barges sail.", "Bo"),
        ("Section 2", ""),
        ("[a sentence of 4 words]", "[other editors]"),
    ]
    assert passages(pages["2.html"]) == [
        ("[a sentence of 2 words]", "Ann"),
        ("Section 1", ""),
        ("[a sentence of 3 words]", "Bo"),
    ]
    assert "Lies" not in pages["1.html"].read_text("utf-8")
    assert "living person" in pages["2.html"].read_text("utf-8")


def test_the_section_that_fewest_have_seen_comes_first(project):
    edits = [*RIVER, *((name, " Eels swim.") for name in ("Cy", "Di"))]
    page = html.fromstring(project.run(Senn=edits)["1.html"].read_text("utf-8"))
    rows = page.get_element_by_id("least-reviewed").iterfind(".//tbody/tr")
    assert [[cell.text_content().strip() for cell in row] for row in rows] == [
        ["Mills", "2", "100%"],
        ["Lead", "3", "0%"],
    ]


def test_only_the_main_authors_are_named(project):
    edits = [(f"Writer{n}", f" Herons {'nest ' * n}here.") for n in range(10)]
    page = project.run(Senn=edits)["1.html"].read_text("utf-8")
    assert [n for n in range(10) if f"Writer{n}" in page] == list(range(2, 10))


def test_the_pages_go_to_the_most_important_articles_with_an_exact_history(monkeypatch):
    monkeypatch.setattr(article_pages, "MAX_PAGES", 3)
    articles = [
        article(1, importance="Low", views=9000),
        article(2, importance="Top", history_rough=True),
        without_history(article(3, importance="Top")),
        article(4, views=10),
        article(5, views=20),
        article(6, importance="High"),
    ]
    assert [chosen.member.page_id for chosen in most_important(articles)] == [6, 5, 4]


@pytest.mark.browser
def test_a_passages_details_are_reached_by_touch_and_by_keyboard(project):
    path = project.run(Senn=RIVER)["1.html"]
    with chromium() as browser:
        page = browser.new_page(has_touch=True, viewport={"width": 375, "height": 667})
        page.goto(path.as_uri())
        detail = page.locator("#detail")
        page.locator("#prose span", has_text="Barges").tap()
        assert detail.inner_text().startswith("Bo, ")
        page.get_by_role("button", name="Previous passage").tap()
        assert page.locator("[aria-current]").inner_text() == "Mills grind barley."

        page.reload()
        page.get_by_role("button", name="Bo", exact=True).focus()
        for key in ("Enter", "Tab", "ArrowRight"):
            page.keyboard.press(key)
        assert page.locator("[aria-current]").inner_text() == "Mills grind barley."
        assert detail.inner_text().endswith("kept by 0 other editors")
        assert page.evaluate("document.documentElement.scrollWidth") <= 375

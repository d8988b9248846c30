import csv
from urllib.parse import unquote_plus

import lxml.html
import pytest

from bot.report import webdata
from bot.report.files import write_files
from bot.report.html import Html
from bot.report.layout import Items
from bot.report.pages import tasks
from tests.support.browser import chromium
from tests.support.reports import (
    WIKI,
    article,
    flaw,
    hostile_report,
    report_of,
    unread,
    varied_articles,
)

pytestmark = pytest.mark.browser

RIVERS = [
    article(1, "Volga", "FA", "Top", views=900),
    article(2, "Sura", "Start", "Mid", views=10_000, flaws=(flaw("It is very long."),)),
    article(3, "Moksha", "GA", "Mid", views=25, flaws=(flaw(kind="bare-url"), flaw("Wet."))),
    unread(4),
]


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report, and fails the test on a script error or a request to elsewhere."""
    page, faults = browser.new_page(), []
    url = (tmp_path / "index.html").as_uri()
    page.on("pageerror", faults.append)
    page.on(
        "request", lambda r: r.url.startswith((tmp_path.as_uri(), "blob:")) or faults.append(r.url)
    )

    def show(report):
        write_files(report, tmp_path)
        page.goto(url)
        return page

    yield show
    page.close()
    assert faults == []


def titles(page):
    return page.locator(
        "#ranking .scroll > table > tbody > tr > td:nth-child(2)"
    ).all_text_contents()


def test_columns_sort_by_meaning_with_the_unknown_last(show):
    page = show(report_of(RIVERS))
    assert titles(page) == ["Volga", "Sura", "Moksha", "Article 4"]
    for column, expected in [
        ("Views", ["Sura", "Volga", "Moksha", "Article 4"]),
        ("Views", ["Moksha", "Volga", "Sura", "Article 4"]),
        ("Class", ["Volga", "Moksha", "Article 4", "Sura"]),
        ("Tasks", ["Moksha", "Sura", "Volga", "Article 4"]),
        ("Article", ["Article 4", "Moksha", "Sura", "Volga"]),
    ]:
        page.locator("#ranking th", has_text=column).click()
        assert titles(page) == expected


def test_filters_combine(show):
    page = show(report_of(RIVERS))
    page.select_option("#filter-kind", "Uncited passages")
    assert titles(page) == ["Sura", "Moksha"]
    page.fill("#search", " MOK")
    assert titles(page) == ["Moksha"]
    page.select_option("#filter-class", "FA")
    assert (titles(page), page.text_content("#shown")) == ([], "No article matches.")


def test_every_article_is_reached_by_paging_or_searching(show):
    page = show(report_of(varied_articles(1200), rows=10, ranking_pages=1))
    page.click("#next")
    assert (titles(page)[0], page.text_content("#shown")) == ("Article 51", "51–100 of 1,200")
    page.fill("#search", "1200")
    assert titles(page) == ["Article 1200"]


def test_an_articles_suggestions_unfold_with_a_link_to_edit_the_section(show):
    page = show(report_of(RIVERS))
    page.locator("#ranking tr", has_text="Sura").get_by_role("button").click()
    assert page.text_content(".entry blockquote") == "It is very long."
    edit = page.locator(".entry a", has_text="edit").get_attribute("href")
    assert edit == "https://wiki.example/w/index.php?title=Sura&action=edit&section=2"
    assert page.locator(".entry code").last.text_content() == f"*{RIVERS[1].flaws[0].key}"


@pytest.mark.parametrize(
    "fields",
    [
        {"place": "paragraph 2", "excerpts": ("world-class",), "tagged": True},
        {"section": "", "passage": "", "withheld": "Not quoted yet."},
        {"section_number": None, "place": "footnotes 4 and 9", "url": "http://gone.example/a"},
        {"section_number": None, "spots": ((0, "top"), (3, "end")), "excerpts": ("", "Life")},
        {"quoted_evidence": "It is 12 km long.", "citation": "<ref>{{cite web}}</ref>"},
    ],
)
def test_the_script_tells_a_task_as_the_wiki_pages_do(show, fields):
    task = flaw(kind="dead-link", **fields)
    page = show(report_of([article(1, flaws=(task,))]))
    page.click("#tasks-1")
    lines = [tasks.place("Article 1", task), *tasks.details(task, usual_tag="")]
    told = lxml.html.fromstring(Html("", WIKI.index_url).blocks([Items([lines])]))
    drawn = lxml.html.fromstring(page.inner_html(".entry ol"))
    assert drawn.text_content() == told.text_content()
    assert [unquote_plus(url) for url in drawn.xpath("//@href")] == [
        unquote_plus(url) for url in told.xpath("//@href")
    ]


def test_the_view_is_kept_in_the_address_and_survives_back(show):
    page = show(report_of(RIVERS))
    page.select_option("#filter-kind", "Uncited passages")
    page.locator("#ranking th", has_text="Tasks").click()
    page.get_by_label("2 tasks for Moksha").press("Enter")
    assert page.evaluate("document.activeElement.ariaExpanded") == "true"
    page.goto("about:blank")
    page.go_back()
    assert titles(page) == ["Moksha", "Sura"]
    assert page.input_value("#filter-kind") == "Uncited passages"
    assert "Wet." in page.text_content(".entry")
    for expected in (
        ["Moksha", "Sura"],
        ["Sura", "Moksha"],
        ["Volga", "Sura", "Moksha", "Article 4"],
    ):
        page.go_back()
        assert (titles(page), page.locator(".entry").count()) == (expected, 0)


def test_the_view_is_exported_whole_and_holds_no_formula(show):
    page = show(report_of([article(n, f'={n}, "x"') for n in range(1, 200)]))
    page.fill("#search", "=1")
    page.locator("#ranking th", has_text="Rank").click()
    with page.expect_download() as download:
        page.click("#export")
    text = download.value.path().read_text(encoding="utf-8-sig")
    rows = list(csv.DictReader(text.splitlines()))
    assert (len(rows), rows[0]["Rank"], rows[0]["Article"]) == (111, "199", '\'=199, "x"')


@pytest.mark.parametrize("inline", [10_000, 10])
def test_a_link_opens_any_articles_entry_however_large_the_project(show, monkeypatch, inline):
    monkeypatch.setattr(webdata, "TASKS_IN_THE_PAGE", inline)
    page = show(report_of([article(n, flaws=(flaw(f"Claim {n}."),)) for n in range(1, 700)]))
    page.goto(f"{page.url}?open=620#ranking")
    assert page.text_content(".entry blockquote") == "Claim 620."
    assert page.text_content("#shown") == "601–650 of 699"


def test_cleanup_tags_sort_by_age_with_the_undated_last(show):
    dates = enumerate(["2020-01", "", "2010-01"], 1)
    page = show(report_of([article(n, flaws=(flaw(group="Links", tag_date=d),)) for n, d in dates]))
    page.click("#links summary")
    for _ in range(2):
        page.locator("#links th", has_text="Oldest").click()
    shown = page.locator("#links td:first-child").all_text_contents()
    assert shown == ["Article 1", "Article 3", "Article 2"]


def test_a_link_to_a_kind_unfolds_it(show):
    page = show(report_of(RIVERS))
    page.locator("#what-to-fix-first a", has_text="Uncited passages").first.click()
    page.wait_for_selector("#uncited-passages[open]")
    assert page.locator("details[open]").count() == 1


def test_nothing_spills_off_a_phone(show):
    page = show(report_of(varied_articles(200), report_of(varied_articles(150, seed=1))))
    page.set_viewport_size({"width": 360, "height": 700})
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("seed", range(2))
def test_hostile_text_stays_text(show, seed):
    report = hostile_report(seed)
    page = show(report)
    assert titles(page) == [row.title for row in report.rows]
    page.evaluate("rows.forEach(r => byId('ranking').append(...entryContent(r, r.entry)))")
    assert page.evaluate("[window.hacked, document.scripts.length, document.images.length]") == [
        None,
        2,
        0,
    ]
    links = page.evaluate("[...document.links].map(link => link.getAttribute('href'))")
    ours = ("https://wiki.example/w/index.php?title=", "#", "articles.csv", "report.json")
    ours += ("?open=", "https://web.archive.org/web/*/")
    assert [link for link in links if not link.startswith(ours)] == []

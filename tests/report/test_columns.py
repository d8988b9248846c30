"""Every view puts each value under its own name. No two values here are alike."""

import json

import lxml.html
import mwparserfromhell
import pytest

from bot.analysis.facts.model import FactCounts
from bot.analysis.quality.model import Change, Reassessment
from bot.report.files import write_files
from tests.support.browser import chromium
from tests.support.reports import article, estimate, flaw, report_of
from tests.support.tables import read_rows

RANKED = {
    "Rank": "4",
    "Article": "Volga",
    "Quality": "25 ≈",
    "Tasks": "2",
    "Class": "GA",
    "Estimate": "C",
    "Importance": "Top",
    "Views": "9,000",
    "History": "100 ≈",
    "Support": "31 of 36 checked",
}
EXPORTED = {
    "title": "Volga",
    "page_id": 77,
    "class": "GA",
    "importance": "Top",
    "words": 500,
    "rank": 4,
    "quality": 0.22,
    "history": 9.5,
    "probreview": 0.6,
    "peerreview": 0.7,
    "basic": 0.8,
    "support": 0.4,
    "predicted_class": "C",
    "flaws": 2,
    "views": 9000,
    "quality_percentile": 25,
    "support_coverage": 0.5,
    "proposed_class": "B",
    "flaw_kinds": "uncited-passage bare-url",
    "revision_id": 1077,
    "kind": "article",
    "living_person": False,
}
ADDED_LATER = {
    "history_rough": True,
    "prose_words": 800,
    "facts": 90,
    "facts_checked": 36,
    "facts_supported": 31,
    "oldest_tag": "2019-03",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    scores = ("rank", "views", "quality", "history", "probreview", "peerreview", "basic", "support")
    volga = article(
        77,
        "Volga",
        "GA",
        "Top",
        **{name: EXPORTED[name] for name in scores},
        estimate=estimate("C"),
        reassessment=Reassessment(Change.DECAYED, "B", 0.9, ()),
        flaws=(flaw(), flaw(kind="bare-url", tag_date="2019-03")),
        fact_counts=FactCounts(31, 36, 90),
        history_rough=True,
        prose_words=800,
    )
    folder = tmp_path_factory.mktemp("report")
    write_files(report_of([article(1), article(2), article(3), volga, article(5)]), folder)
    return folder


def volga_in(html):
    table = lxml.html.fromstring(html).cssselect("#ranking table")[0]
    headings = [cell.text_content() for cell in table.cssselect("th")]
    cells = [cell.text_content().replace("\u00a0", " ") for cell in table.cssselect("tbody tr")[3]]
    return list(zip(headings, cells, strict=True))


def test_the_wiki_ranking(folder):
    text = mwparserfromhell.parse((folder / "ranking.wiki").read_text(encoding="utf-8"))

    def shown(tag):
        cells = text.filter_tags(matches=lambda node: node.tag == tag)
        return [
            cell.contents.strip_code().strip().lstrip(":").replace("\u00a0", " ") for cell in cells
        ]

    width = len(RANKED)
    assert list(zip(shown("th"), shown("td")[3 * width :], strict=False)) == list(RANKED.items())


def test_the_web_page_without_its_script(folder):
    assert volga_in((folder / "index.html").read_text(encoding="utf-8")) == list(RANKED.items())


@pytest.mark.browser
def test_the_web_page_as_its_script_draws_it(folder):
    with chromium() as browser:
        page = browser.new_page()
        page.goto((folder / "index.html").as_uri())
        assert page.text_content("#shown") == "1–5 of 5"
        assert volga_in(page.content()) == list(RANKED.items())


def test_the_csv(folder):
    row = read_rows(folder / "articles.csv")[3]
    assert list(row.items())[: len(EXPORTED)] == [(k, str(v)) for k, v in EXPORTED.items()]
    assert {k: row[k] for k in ADDED_LATER} == {k: str(v) for k, v in ADDED_LATER.items()}


def test_the_json(folder):
    listed = json.loads((folder / "report.json").read_bytes())["articles"][3]
    assert {name: listed[name] for name in EXPORTED | ADDED_LATER} == EXPORTED | ADDED_LATER

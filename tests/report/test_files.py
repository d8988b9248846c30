import json
import re
from dataclasses import replace

import pytest

from bot.analysis.text.excerpts import QUOTE_LIMIT
from bot.common.errors import Failure
from bot.report import files, markers
from bot.report.files import write_files
from bot.report.wikipages import wiki_pages
from tests.support.reports import (
    WIKI,
    article,
    flaw,
    hostile_report,
    report_of,
    unread,
    varied_articles,
)
from tests.support.tables import read_rows


def written(report, folder):
    write_files(report, folder)
    return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}


def test_the_folder_holds_every_view(tmp_path):
    pages = {"overview", "suggestions", "ranking", "reassessment", "box", "ignore"}
    pages |= {"worklist", "cleanup", "lowest", "resolved"}
    expected = {"index.html", "articles.csv", "report.json", *(f"{page}.wiki" for page in pages)}
    assert written(report_of([]), tmp_path / "new" / "folder").keys() == expected


def test_every_member_has_a_row_and_what_is_missing_is_empty(tmp_path):
    articles = [article(1, "Эрзя, “a”", flaws=(flaw(),)), article(2), article(3), unread(4)]
    write_files(report_of(articles, rows=1, ranking_pages=1), tmp_path)
    best, _, third, last = read_rows(tmp_path / "articles.csv")
    assert list(best.items())[:14] == [
        *{"title": "Эрзя, “a”", "page_id": "1", "class": "C", "importance": "Mid"}.items(),
        *{"words": "500", "rank": "1", "quality": "1.0", "history": "1.0"}.items(),
        *dict.fromkeys(("probreview", "peerreview", "basic", "support"), "1.0").items(),
        *{"predicted_class": "C", "flaws": "1"}.items(),
    ]
    assert float(third["probreview"]) == 1 / 3
    assert {last[name] for name in ("words", "rank", "quality", "support", "flaws")} == {""}
    assert last["missing"] == "text: not read yet"
    listed = json.loads((tmp_path / "report.json").read_bytes())["articles"]
    assert [entry["rank"] for entry in listed] == [1, 2, 3, None]
    assert listed[0]["suggestions"][0]["passage"] == flaw().passage


@pytest.mark.parametrize("seed", range(5))
def test_no_cell_is_a_formula_and_json_loses_nothing(tmp_path, seed):
    report = hostile_report(seed)
    write_files(report, tmp_path)
    titles = [row.title for row in report.rows]
    rows = read_rows(tmp_path / "articles.csv")
    assert not [cell for row in rows for cell in row.values() if re.match(r"\s*[-+=@]", cell)]
    assert all(row["title"] in (t, f"'{t}") for row, t in zip(rows, titles, strict=True))
    listed = json.loads((tmp_path / "report.json").read_bytes())["articles"]
    assert [entry["title"] for entry in listed] == titles


def test_a_living_person_is_linked_and_quoted_nowhere(tmp_path):
    found = flaw("SECRET passage", quoted_evidence="SECRET source", section="SECRET heading")
    texts = written(report_of([article(1, living_person=True, flaws=(found,))]), tmp_path)
    assert [name for name, text in texts.items() if "SECRET" in text] == []
    assert "[[:Article 1|section 2]]" in texts["suggestions.wiki"]


@pytest.mark.parametrize("tagged", [True, False])
def test_a_tagged_flaw_is_never_shown_as_new(tmp_path, tagged):
    texts = written(report_of([article(1, flaws=(flaw(tagged=tagged),))]), tmp_path)
    for name in ("overview.wiki", "box.wiki", "worklist-1.wiki", "index.html"):
        assert ("already tagged" in texts[name].lower().partition("<script")[0]) == tagged, name


def test_quotations_are_short():
    long = flaw("word " * 500, quoted_evidence="x" * 5000, section="y" * 999, anchor="y" * 999)
    (short,) = report_of([article(1, flaws=(long,))]).rows[0].article.flaws
    assert short.passage.endswith("word…")
    assert max(map(len, (short.quoted_evidence, short.section, short.anchor))) <= QUOTE_LIMIT


def test_only_our_own_stale_pages_are_removed(tmp_path):
    articles = list(varied_articles(5))
    assert "ranking-3.wiki" in written(report_of(articles, rows=2), tmp_path)
    (tmp_path / "drive.wiki").write_text("Someone's plan")
    (tmp_path / "saved copy.wiki").write_text(markers.new_page("kept"))
    names = written(report_of(articles), tmp_path).keys()
    assert {"drive.wiki", "saved copy.wiki"} <= names
    assert not {"ranking-2.wiki", "ranking-3.wiki"} & names


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    before = written(report_of([article(1)]), tmp_path)

    def fill_disk(report, file):
        file.write("half a row")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(files, "write_csv", fill_disk)
    with pytest.raises(Failure, match="No space left"):
        write_files(report_of([article(2)]), tmp_path)
    assert {path.name: path.read_text(encoding="utf-8") for path in tmp_path.iterdir()} == before


def test_long_pages_are_fitted_by_bytes_and_lose_no_article():
    articles = [article(n, "語" * 80 + str(n), flaws=(flaw("語" * 200),)) for n in range(1, 101)]
    pages = wiki_pages(report_of(articles), "Project:Report", page_bytes=25_000)
    assert max(len(text.encode()) for text in pages.values()) < 25_200
    ranking = "".join(text for name, text in pages.items() if name.startswith("Ranking"))
    assert re.findall(r"語(\d+)\]\]", ranking) == [str(n) for n in range(1, 101)]


def test_the_overview_links_the_files_only_at_a_public_address():
    def overview(**options):
        return wiki_pages(report_of([article(1)], **options), "Project:Report")[""]

    assert "articles.csv" not in overview()
    linked = overview(public_url="https://tools.example/Rivers and lakes/")
    assert "[https://tools.example/Rivers%20and%20lakes/articles.csv CSV]" in linked


def test_a_dump_cannot_turn_links_into_scripts(tmp_path):
    report = report_of([article(1)], wiki=replace(WIKI, index_url="javascript:alert(1)//"))
    assert "javascript:" not in written(report, tmp_path)["index.html"]


def test_no_background_lacks_a_text_colour_in_dark_mode():
    text = "".join(wiki_pages(report_of(varied_articles(30)), "Project:Report").values())
    coloured = [style for style in re.findall(r'style="([^"]*)"', text) if "background" in style]
    assert coloured
    assert all(";color:" in style for style in coloured)

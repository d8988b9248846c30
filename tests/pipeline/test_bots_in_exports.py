"""Who is a bot, where only an export's names can tell."""

from benchmarks.generated_exports import page_xml, revision_xml, write_export
from tests.support.commands import articles, wpq

TEXT = "Ossmark is a mountain kingdom with seven valleys. Its shepherds export blue cheese."
WRITERS = ["Mr Robot", "Turbot", "Barbot", "Gribot", "StubBot"]


def test_people_named_like_bots_are_scored_and_a_bots_article_is_unknown(tmp_path):
    pages = (page_xml(n, name, [revision_xml(n, name, TEXT)]) for n, name in enumerate(WRITERS, 1))
    wpq("run", "--dump", write_export(tmp_path / "export.xml", pages), "--output", tmp_path / "out")
    rows = articles(tmp_path / "out")
    by_bot = rows.pop("StubBot")
    assert [float(row["history"]) > 0 for row in rows.values()] == [True] * 4
    assert [by_bot[score] for score in ("history", "probreview", "peerreview", "basic")] == [""] * 4
    assert "all its prose is by bots" in by_bot["missing"]
    assert by_bot["rank"]
    assert "History read for" not in (tmp_path / "out/index.html").read_text()

import csv

import pytest

from bot.cli import main
from bot.demo.project import write_demo
from bot.quality.metrics import ndcg, reward

HU = {*(f"table-{n}" for n in range(1, 7)), "figure-2", "figure-3a", "figure-3b"}


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    return write_demo(tmp_path_factory.mktemp("demo"))


def wpq(*arguments):
    return main([str(argument) for argument in arguments])


def rows(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_evaluate_gives_both_papers_tables_for_the_scores_of_a_run(demo, tmp_path, capsys):
    inputs = ["--dump", demo.export, "--members", demo.members, "--facts", demo.facts]
    assert wpq("evaluate", *inputs, "--output", tmp_path) == 0
    assert (tmp_path / "evaluation.txt").read_text("utf-8") in capsys.readouterr().out
    assert {path.stem for path in tmp_path.glob("*.csv")} >= {*HU, "support-table-3", "support-auc"}
    assert {path.stem for path in tmp_path.glob("*.png")} == {"figure-2", "figure-3"}

    assert wpq("run", *inputs, "--output", tmp_path / "run") == 0
    articles = rows(tmp_path / "run" / "articles.csv")
    rewards = [reward(article["class"]) for article in articles]
    found = {row["model"]: row[f"k={len(articles)}"] for row in rows(tmp_path / "figure-2.csv")}
    columns = {"length": "words", "probreview S2": "probreview"}
    for model in ("length", "basic", "peerreview", "probreview S2", "history", "quality"):
        scores = [float(article[columns.get(model, model)] or "nan") for article in articles]
        assert float(found[model]) == pytest.approx(ndcg(scores, rewards, len(articles)))


def test_evaluate_says_what_it_leaves_out(tmp_path, capsys):
    dump = tmp_path / "current.xml"
    dump.write_text(
        '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/"><page><title>Lone</title>'
        "<ns>0</ns><id>1</id><revision><id>9</id><parentid>8</parentid>"
        "<timestamp>2020-01-01T00:00:00Z</timestamp><contributor><ip>192.0.2.1</ip></contributor>"
        "<text>Lone is an invented island.</text></revision></page></mediawiki>"
    )
    assert wpq("evaluate", "--dump", dump, "--output", tmp_path) == 0
    text = capsys.readouterr().out
    assert "The authority models are left out" in text
    assert "External factual support is left out" in text
    assert "NDCG is undefined" in text
    assert [row["model"] for row in rows(tmp_path / "table-3.csv")] == ["length", "quality"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["--project", "A", "--project", "B"], "one project"), (["--participants", "P"], "--site")],
)
def test_bad_usage_is_one_line(demo, capsys, arguments, message):
    assert wpq("evaluate", "--dump", demo.export, *arguments) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line


def test_participants_are_read_from_the_wiki(wiki, tmp_path):
    wiki.edit("Isle", "Isle is an invented island with seven harbours.", user="Ann")
    wiki.edit("Reef", "Reef is an invented shoal.", user="Bob")
    wiki.add_project("Islands", {"Isle": ("GA", "Top"), "Reef": ("Stub", "Low")})
    wiki.edit("Project:WikiProject Islands/Participants", "* [[User:Ann]]")
    wiki.edit("User:Bob", "[[Category:Islanders]]")
    inputs = ["--site", wiki.url, "--project", "Islands", "--state", tmp_path, "--output", tmp_path]

    def words_written(*more):
        assert wpq("evaluate", *inputs, *more) == 0
        return {row["group"]: float(row["words written"]) for row in rows(tmp_path / "table-6.csv")}

    by_page, by_category = words_written(), words_written("--participants", "Category:Islanders")
    assert by_page["Participants"] == by_category["Registered"] == 5
    assert by_page["Registered"] == by_category["Participants"] == 3

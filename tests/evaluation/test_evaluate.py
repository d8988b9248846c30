import pytest

from benchmarks.generated_exports import page_xml, revision_xml, write_export
from bot.analysis.quality.metrics import ndcg, reward
from bot.demo.project import write_demo
from tests.support.commands import articles, errors, wpq
from tests.support.tables import read_rows

HU = {*(f"table-{n}" for n in range(1, 7)), "figure-2", "figure-3a", "figure-3b"}


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    return write_demo(tmp_path_factory.mktemp("demo"))


def test_evaluate_gives_both_papers_tables_for_the_scores_of_a_run(demo, tmp_path):
    inputs = ["--dump", demo.export, "--members", demo.members, "--facts", demo.facts]
    done = wpq("evaluate", *inputs, "--output", tmp_path)
    assert (tmp_path / "evaluation.txt").read_text("utf-8") in done.stdout
    assert {path.stem for path in tmp_path.glob("*.csv")} >= {*HU, "support-table-3", "support-auc"}
    assert {path.stem for path in tmp_path.glob("*.png")} == {"figure-2", "figure-3"}

    wpq("run", *inputs, "--output", tmp_path / "run")
    ranked = articles(tmp_path / "run").values()
    rewards = [reward(article["class"]) for article in ranked]
    found = {row["model"]: row[f"k={len(ranked)}"] for row in read_rows(tmp_path / "figure-2.csv")}
    columns = {"length": "words", "probreview S2": "probreview"}
    for model in ("length", "basic", "peerreview", "probreview S2", "history", "quality"):
        scores = [float(article[columns.get(model, model)] or "nan") for article in ranked]
        assert float(found[model]) == pytest.approx(ndcg(scores, rewards, len(ranked)))


def test_evaluate_says_what_it_leaves_out(tmp_path):
    newest = revision_xml(9, "Ann", "Lone is an invented island.", "<parentid>8</parentid>")
    dump = write_export(tmp_path / "current.xml", [page_xml(1, "Lone", [newest])])
    text = wpq("evaluate", "--dump", dump, "--output", tmp_path).stdout
    assert "The authority models are left out" in text
    assert "External factual support is left out" in text
    assert "NDCG is undefined" in text
    assert [row["model"] for row in read_rows(tmp_path / "table-3.csv")] == ["length", "quality"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["--project", "A", "--project", "B"], "one project"), (["--participants", "P"], "--site")],
)
def test_bad_usage_is_one_line(demo, arguments, message):
    (line,) = errors(wpq("evaluate", "--dump", demo.export, *arguments, expect=2))
    assert message in line


def test_participants_are_read_from_the_wiki(wiki, tmp_path):
    wiki.edit("Isle", "Isle is an invented island with seven harbours.", user="Ann")
    wiki.edit("Reef", "Reef is an invented shoal.", user="Bob")
    wiki.add_project("Islands", {"Isle": ("GA", "Top"), "Reef": ("Stub", "Low")})
    wiki.edit("Project:WikiProject Islands/Participants", "* [[User:Ann]]")
    wiki.edit("User:Bob", "[[Category:Islanders]]")
    inputs = ["--site", wiki.url, "--project", "Islands", "--state", tmp_path, "--output", tmp_path]

    def words_written(*more):
        wpq("evaluate", *inputs, *more)
        return {
            row["group"]: float(row["words written"]) for row in read_rows(tmp_path / "table-6.csv")
        }

    by_page, by_category = words_written(), words_written("--participants", "Category:Islanders")
    assert by_page["Participants"] == by_category["Registered"] == 5
    assert by_page["Registered"] == by_category["Participants"] == 3

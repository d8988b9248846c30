import pytest

from bot.cli import main
from bot.sources.local import open_sources
from tests.support.facts import support_of


def test_facts_prints_five_columns(tmp_path, capsys):
    path = tmp_path / "sentences.txt"
    path.write_text("Voss was born in Tesk in 1901 .\n\nNo verb here\n")
    assert main(["facts", str(path)]) == 0
    sentence, confidence, *parts = capsys.readouterr().out.removesuffix("\n").split("\t")
    assert (sentence, parts) == (
        "Voss was born in Tesk in 1901 .",
        ["was born in", "Voss", "Tesk in 1901"],
    )
    assert 0.8 <= float(confidence) < 1


@pytest.fixture
def index(tmp_path):
    (tmp_path / "a.tsv").write_text("Orvia\texports\tsalt\n")
    (tmp_path / "b.csv").write_text("Orvia,capital,Tesk\n")
    (tmp_path / "bad.tsv").write_text("Orvia\texports\ttin\nOrvia\n")

    def index(*names, output="facts.index"):
        return main(
            ["index", *(str(tmp_path / n) for n in names), "--output", str(tmp_path / output)]
        )

    return index


def test_an_index_joins_its_files(index, tmp_path):
    assert index("a.tsv", "b.csv") == 0
    sources = open_sources([tmp_path / "facts.index"])
    support = support_of("Orvia", "Orvia exports salt. Its capital is Tesk.", sources)
    assert [each.evidence[0].source for each in support.facts] == ["a.tsv", "b.csv"]


def test_a_failed_build_loses_nothing(index, tmp_path):
    index("a.tsv")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert index("bad.tsv") == 2
    assert index("a.tsv", output="b.csv") == 2
    assert index("facts.index") == 2
    assert index("a.tsv", output=".") == 2
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before

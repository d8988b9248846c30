import pytest

from bot.common.errors import UsageError
from bot.sources.factfile import MAX_LINE_CHARACTERS, read_fact_file

FACTS = [("Orvia", "area", "84,210 sq km"), ("Orvia", "anthem", 'the "Salt Song"')]
TSV = 'Orvia\tarea\t84,210 sq km\nOrvia\tanthem\tthe "Salt Song"\n'
CSV = 'Orvia,area,"84,210 sq km"\nOrvia,anthem,"the ""Salt Song"""\n'
SEMICOLONS = 'Orvia;area;84,210 sq km\nOrvia;anthem;"the ""Salt Song"""\n'


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "facts.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_fact_file(path))

    return read


@pytest.mark.parametrize(
    "content",
    [
        TSV,
        CSV,
        SEMICOLONS,
        "\ufeff" + TSV.replace("\n", "\r\n"),
        "\ufeffSUBJECT,Relation,Object\n" + CSV,
        "Facts, from the yearbook\n\n" + TSV + "\n\t\t\n",
        "Facts, old, and new\nSubject;Predicate;Object\n;;\n" + SEMICOLONS,
        "sep=;\n" + SEMICOLONS,
        "Facts,,\n" + CSV.replace("\n", ",,\n"),
        "\n" * 80 + CSV,
        "# exported in May\n" + TSV + "# end\n",
        'Orvia\tarea\t"84,210 sq km"\n Orvia \tanthem\t"the ""Salt Song"""',
        "Object\tID\tSubject\tRelation\n84,210 sq km\t1\tOrvia\tarea\n"
        'the "Salt Song"\t2\tOrvia\tanthem',
    ],
)
def test_files_as_people_save_them(read, content):
    assert [(each.arg1, each.relation, each.arg2) for each in read(content)] == FACTS


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds no facts"),
        ("subject,relation,object\n", "holds no facts"),
        ("Orvia is a country.\n", "line 1: 1 column,"),
        (TSV + "Orvia\tcapital\n", "line 3: 2 columns"),
        ("Orvia,area,84,210 sq km\n", "line 1: 4 columns"),
        (CSV + 'Orvia,motto,"never closed\n', "line 3: not valid CSV"),
        (TSV.encode("utf-16"), "not UTF-8"),
        (TSV + "x" * (MAX_LINE_CHARACTERS + 1), "line 3: longer than"),
        (TSV + "a\tb\t" + "c" * 30_000, "line 3: a fact of over"),
        ("1\ta\tb\tc\ta\tb\tc\tmany\t0.9\thttp://a.example/", "line 1: column 8"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(UsageError, match=cause):
        read(content)


def test_rows_with_an_empty_cell_are_reported(read, caplog):
    assert len(read(TSV + "Orvia\tmotto\t\n")) == 2
    assert "left out 1 row with" in caplog.text


def test_wikipedia_does_not_count_in_a_clueweb_row(read):
    wikipedia, other = "http://en.wikipedia.org/wiki/Orvia", "http://atlas.example/wikipedia"
    rows = [(3, f"{other}|{wikipedia}|{other}2"), (1, other), (2, wikipedia)]
    content = "".join(
        f'{n}\tOrvia\texports\t"salt\torvia\texport\tsalt\t{count}\t0.93\t{urls}\n'
        for n, (count, urls) in enumerate(rows)
    )
    assert [(each.arg2, each.occurrences) for each in read(content)] == [('"salt', 2), ('"salt', 1)]


@pytest.mark.parametrize(
    ("cell", "values"),
    [
        (
            "Tesk 1,200 km, Malia 90 km, Ulm (old, new)",
            ["Tesk 1,200 km", "Malia 90 km", "Ulm (old, new)"],
        ),
        ("dry; cold (north; east)", ["dry", "cold (north; east)"]),
        ("Port Ansel, Orvia", ["Port Ansel, Orvia"]),
        ("May 4, 1901, Tesk", ["May 4, 1901, Tesk"]),
    ],
)
def test_a_list_is_several_facts(read, cell, values):
    assert [each.arg2 for each in read(f"Orvia\thas\t{cell}")] == values

import json
import os
from pathlib import Path

import pytest

from bot.analysis.facts.extraction import extract_facts
from bot.analysis.facts.model import Matching
from bot.analysis.facts.wikidata import consult_item
from bot.sources.entities import ids_to_name, names_of, read_item
from tests.support.facts import article
from tests.support.wikidata import VOCABULARY, entity, item, quantity, statement, time, url

NAMES = {each["id"]: names_of(each) for each in VOCABULARY}
CAPITAL = item("P36", "Q900")
IN_2011 = [time("P585", "+2011-00-00", precision=9)]
POPULATION = statement(quantity("P1082", 7071576), qualifiers=IN_2011)
AREA = statement(quantity("P2046", 84210, "Q712226"))
FOUNDED = statement(time("P571", "+1821-07-28"))


def consult(text, *statements, title="Orvia"):
    found = read_item(entity("Q1", title, "Orvian Republic", statements=statements), NAMES)
    return consult_item(found, title, extract_facts(title, article(text)), Matching())


def evidence(answer):
    return [each.statement for fact in answer.facts for each in fact.evidence]


@pytest.mark.parametrize(
    ("text", "claim", "shown"),
    [
        ("Its capital is Port Ansel.", statement(CAPITAL), "capital | Port Ansel"),
        ("Anselport is the seat of Orvia.", statement(CAPITAL), "capital | Anselport"),
        ("The Orvian Republic was founded in 1821.", FOUNDED, "inception | 28 July 1821"),
        ("Orvia was established on July 28, 1821.", FOUNDED, "inception | 28 July 1821"),
        ("It has an area of 32,514 sq mi.", AREA, "area | 84,210 square kilometre"),
        ("It covers 84,210 km2.", AREA, "area | 84,210 square kilometre"),
        (
            "In 2011, Orvia had 7,071,576 inhabitants.",
            POPULATION,
            "population | 7,071,576 | in 2011",
        ),
    ],
)
def test_labels_aliases_dates_and_units_give_support(text, claim, shown):
    answer = consult(text, claim)
    assert (evidence(answer), answer.conflicts) == ([f"Orvia | {shown}"], ())


def test_a_biography():
    answer = consult(
        "'''Mara Voss''' (born 4 May 1901) is a sculptor. She was born in Tesk.",
        statement(time("P569", "+1901-05-04")),
        statement(item("P106", "Q901")),
        statement(item("P19", "Q900")),
        title="Mara Voss",
    )
    assert [(each.checkable, len(each.evidence)) for each in answer.facts] == [
        (True, 1),
        (True, 1),
        (True, 0),
    ]


@pytest.mark.parametrize(
    "claim",
    [
        statement(CAPITAL, reference=()),
        statement(CAPITAL, [item("P143", "Q328"), time("P813", "+2020-01-01")]),
        statement(CAPITAL, [url("P4656", "https://de.wikipedia.org/w/index.php?oldid=1")]),
        statement(CAPITAL, [url("P854", "https://en.wikipedia.org/wiki/Orvia")]),
        statement(CAPITAL, [item("P248", "Q328")]),
        statement(CAPITAL, rank="deprecated"),
        statement({"snaktype": "novalue", "property": "P36", "datatype": "wikibase-item"}),
    ],
)
def test_only_statements_with_a_real_reference_count(claim):
    answer = consult("Its capital is Port Ansel.", claim)
    assert (evidence(answer), answer.covers_subject) == ([], False)


@pytest.mark.parametrize(
    ("text", "claim", "conflict"),
    [
        ("Orvia was founded in 1822.", FOUNDED, ("inception", "1822", "28 July 1821")),
        ("It was founded on 29 July 1821.", FOUNDED, ("inception", "29 July 1821", "28 July 1821")),
        (
            "It has an area of 45,000 sq mi.",
            AREA,
            ("area", "45,000 sq mi", "84,210 square kilometre"),
        ),
        (
            "Its population was 7.3 million in 2011.",
            POPULATION,
            ("population", "7.3 million (2011)", "7,071,576 (2011)"),
        ),
    ],
)
def test_conflicts(text, claim, conflict):
    (found,) = consult(text, claim).conflicts
    assert (found.matter, found.difference.in_article, found.difference.in_source) == conflict


@pytest.mark.parametrize(
    ("text", "claims"),
    [
        ("Its population was 7.1 million in 2011.", [POPULATION]),
        ("Its population was 1.2 million in 1911.", [POPULATION]),
        ("Its population was 7,000,000 in 2011.", [POPULATION]),
        ("Its population was 7.3 million in 2015.", [POPULATION]),
        ("Its population is 7.3 million.", [POPULATION]),
        ("Its population was over 6.5 million in 2011.", [POPULATION]),
        ("Its urban population was 2.1 million in 2011.", [POPULATION]),
        ("Tesk had a population of 2.1 million in 2011.", [POPULATION]),
        ("It has an area of 32,514 sq mi.", [AREA]),
        ("It has a land area of 80,001 km2.", [AREA]),
        (
            "It has an area of 84,300 km2.",
            [statement(quantity("P2046", 84110, "Q712226", upperBound="+84610"))],
        ),
        (
            "It has an area of 99 km2.",
            [statement(AREA["mainsnak"], qualifiers=[item("P518", "Q5")])],
        ),
        ("Orvia was founded on 2 May 1821.", [statement(time("P571", "+1821-01-01", precision=9))]),
        ("Orvia was founded in 1850.", [statement(time("P571", "+1801-01-01", precision=7))]),
        (
            "Orvia was founded on 9 August 1821.",
            [statement(time("P571", "+1821-07-28", calendar="Q1985786"))],
        ),
        ("Orvia was founded in 1822.", [statement(FOUNDED["mainsnak"], reference=())]),
        ("Orvia was founded in 1822.", [FOUNDED, statement(time("P571", "+1900-01-01"), ())]),
        ("Orvia was founded in 1700. Orvia was established in 1821.", [FOUNDED]),
        ("Orvia was not founded in 1822.", [FOUNDED]),
        ("Orvia's navy was founded in 1822.", [FOUNDED]),
        ("Orvia founded 300 schools.", [FOUNDED]),
        ("Orvia founded a colony in 1850.", [FOUNDED]),
    ],
)
def test_what_is_no_conflict(text, claims):
    assert consult(text, *claims, statement(CAPITAL)).conflicts == ()


@pytest.mark.parametrize(
    "text",
    [
        "Orvia was founded by 300 settlers.",
        "Orvia was founded by veterans of the War of 1812.",
        "Orvia was founded in Room 305.",
        "Orvia was founded in 1820/21.",
        "Orvia was founded in 753 B.C.",
        "Orvia was founded in 1819 and 1820.",
        "Orvia was founded by monks who arrived in 1790.",
        "Orvia was founded on 16 July 1821.",  # Julian
        "Orvia was incorporated in 1890.",
        "Orvia was re-established in 1900.",
        "Orvia was established as a city in 1900.",
        "Orvia was founded in 1820. It opened in 1821.",
        "According to legend, Orvia was founded in 753.",
        "Orvia has a school. It was founded in 1950.",
        "Orvia (born c. 1900) is a sculptor.",
        "Orvia (born before 1905) is a sculptor.",
        "Orvia gained an area of 500 km2.",
        "Orvia has an estimated area of 80,500 km2.",
        "Orvia had 523 inhabitants per square mile in 2011.",
        "In 2011 Orvia had a population of 5,230 in its urban area.",
        "Orvia had an area of 500 km2.",
        "Orvia is a poet. Her mother was Ida Voss. She was born in 1870.",
        "Orvia is a poet. She studied under Ida Voss. She was born in 1870.",
        "Orvia has a height of 45 km2.",
    ],
)
def test_a_figure_for_something_else_is_no_conflict(text, monkeypatch):
    monkeypatch.setitem(NAMES, "P571", (*NAMES["P571"], "incorporated"))
    monkeypatch.setitem(NAMES, "P2046", (*NAMES["P2046"], "height"))
    born = statement(time("P569", "+1901-05-04"))
    assert consult(text, FOUNDED, AREA, POPULATION, born).conflicts == ()


@pytest.mark.parametrize(
    "text",
    [
        "Founded in 1822 by Tom Reeve, Orvia is large.",
        "Orvia was founded by Tom Reeve on May 4, 1822 in Tesk.",
        "As of the 2011 census, Orvia had a population of 1,523.",
        "The population of Orvia was 1,523 on 1 July 2011.",
        "Orvia has a population of 1,523. It has an area of 500 km2.",
    ],
)
def test_a_conflict_may_have_a_founder_or_a_census(text):
    assert len(consult(text, FOUNDED, AREA, POPULATION).conflicts) == 1


def test_a_figure_for_a_later_year_is_a_reason_to_update():
    (found,) = consult("In 2001 Orvia had a population of 6.2 million.", POPULATION).conflicts
    assert (found.difference.in_source, found.difference.outdated) == ("7,071,576 (2011)", True)


def test_a_statement_keeps_its_reference():
    claim = statement(CAPITAL, [item("P248", "Q7"), url("P854", "https://example.org/orvia")])
    (found,) = consult("Its capital is Port Ansel.", claim).facts[0].evidence
    assert (found.reference.url, found.reference.item) == ("https://example.org/orvia", "Q7")


def test_a_vague_date_in_wikidata_is_no_conflict():
    text = "Orvia was founded on 4 May 1901."
    assert consult(text, statement(time("P571", "+1901-01-01"))).conflicts == ()
    century = statement(time("P571", "+1901-01-01", precision=7), rank="preferred")
    assert consult(text, FOUNDED, century).conflicts == ()


@pytest.fixture
def recorded():
    if "WPQ_DATA" not in os.environ:
        pytest.skip("WPQ_DATA does not name the evaluation data")
    files = Path(os.environ["WPQ_DATA"], "api", "wikidata").glob("*.json")
    return {k: v for file in files for k, v in json.loads(file.read_bytes())["entities"].items()}


def shapes(value, path=()):
    """Every path to a plain value, with its type. Property ids and list places are left out."""
    if isinstance(value, dict):
        keyed = (("P" if key[1:].isdigit() else key, each) for key, each in value.items())
        return {shape for key, each in keyed for shape in shapes(each, (*path, key))}
    if isinstance(value, list):
        return {shape for each in value for shape in shapes(each, (*path, "[]"))}
    return {(path, type(value))}


def test_the_stand_in_has_the_shapes_of_real_entities(recorded):
    imported = statement(CAPITAL, [item("P143", "Q328"), time("P813", "+2020-01-01")])
    ours = entity(
        "Q1", "Orvia", "OR", statements=[POPULATION, AREA, FOUNDED, imported], title="Orvia"
    )
    assert shapes(ours) <= set().union(*map(shapes, recorded.values()))


def test_real_entities_are_read(recorded):
    items = {
        key: read_item(each, {name: NAMES.get(name, (name,)) for name in ids_to_name(each)})
        for key, each in recorded.items()
    }
    assert all(each.names for each in items.values())
    text = "It was established on 1 July 1997. Its population was 9.5 million in 2011."
    facts = extract_facts("Hong Kong", article(text))
    answer = consult_item(items["Q8646"], "Hong Kong", facts, Matching())
    assert evidence(answer) == ["Hong Kong | inception | 1 July 1997"]
    assert [each.difference.in_source for each in answer.conflicts] == ["7,071,576 (2011)"]

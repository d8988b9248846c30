import pytest

from bot.analysis.citations.check import check_citations
from bot.analysis.citations.model import SourcePage
from bot.analysis.facts.model import Reference
from bot.analysis.flaws.article import Article
from bot.analysis.flaws.examine import find_flaws
from bot.analysis.flaws.paste import citation_to_paste
from bot.analysis.text.excerpts import QUOTE_LIMIT
from bot.analysis.text.parse import parse
from bot.common.records import WikiInfo
from bot.sources.local import open_sources
from tests.support.facts import sources_of, support_of
from tests.support.web import FILLER

WIKI = WikiInfo("test")
URL = "https://example.org/census"
LEAD = "'''Orvia''' is a country.<ref>A book.</ref>\n== People ==\n"
SAYS = "At the census Orvia had a population of 12,400."


def cited(sentence, source):
    document = parse(f"{LEAD}{sentence}<ref>[{URL} Census]</ref>", WIKI)
    checks = check_citations("Orvia", document, {URL: SourcePage(f"{source} {FILLER}")}, WIKI)
    flaws = find_flaws(Article("Orvia", document, WIKI, checks=checks))
    return [flaw for flaw in flaws if flaw.kind in ("differs-from-source", "not-in-source")]


def uncited(sentence, sources):
    support = support_of("Orvia", LEAD + sentence, sources)
    flaws = find_flaws(Article("Orvia", parse(LEAD + sentence, WIKI), WIKI, support=support))
    return [flaw for flaw in flaws if flaw.kind in ("unsupported-fact", "source-lead")]


def test_a_difference_gives_both_values_the_footnote_and_the_sources_sentence():
    [flaw] = cited(SAYS.replace("12,400", "21,400"), SAYS)
    assert flaw.evidence == "The article says 21,400; the page cited in footnote 2 says 12,400."
    assert (flaw.quoted_evidence, flaw.url) == (SAYS, URL)


def test_a_long_sentence_is_quoted_around_its_figure():
    [flaw] = cited(SAYS.replace("12,400", "21,400"), "Well, " * 60 + SAYS.lower())
    assert "12,400" in flaw.quoted_evidence
    assert len(flaw.quoted_evidence) <= QUOTE_LIMIT


def test_the_wording_for_a_withheld_quotation_gives_no_value():
    [flaw] = cited(SAYS.replace("12,400", "21,400"), SAYS)
    assert "one thing" in flaw.bare_evidence
    assert "400" not in flaw.bare_evidence


def test_a_later_figure_asks_for_an_update():
    [flaw] = cited("Orvia had 9,100 people in 2011.", "Orvia had 12,400 people in 2021.")
    assert flaw.evidence.startswith("This may need updating.")
    assert flaw.template == "Update inline"


def test_a_sentence_with_a_gap_is_never_faulted():
    assert cited("At the census Orvia had {{Unknown|x}} a population of 21,400.", SAYS) == []


@pytest.mark.parametrize(
    ("sentence", "row", "shown"),
    [
        ("Orvia has a population of 21,400.", "population|12,400", ("21,400", "12,400")),
        ("Orvia has an area of 420 km2.", "area|420 sq mi", ("420 km2", "420 sq mi")),
        ("Orvia joined NATO in 1952.", "joined|NATO in 1955", ("1952", "1955")),
        ("Orvia gained independence in 1822.", "independence|28 July 1821 (from Malia)", ("1822",)),
        ("Its capital is Tesk.", "capital|Port Ansel", ("one thing",)),
    ],
)
def test_an_uncited_sentence_is_faulted_for_a_differing_value(tmp_path, sentence, row, shown):
    [flaw] = uncited(sentence, sources_of(tmp_path, f"Orvia|{row}"))
    assert flaw.kind == "unsupported-fact"
    assert all(value in flaw.evidence for value in shown)
    assert flaw.quoted_evidence == f"Orvia | {row.replace('|', ' | ')}"


@pytest.mark.parametrize(
    ("sentence", "row"),
    [
        ("Orvia joined NATO in 1952.", "joined|the Council in 1949"),
        ("Orvia exports diamonds.", "exports|wool"),
        ("Orvia has an urban population of 2,100.", "population|12,400"),
        ("Orvia had a population of 2,100 in 1801.", "population|12,400 (2015 est.)"),
        ("Its capital was Tesk.", "capital|Port Ansel"),
    ],
)
def test_and_for_nothing_less(tmp_path, sentence, row):
    assert uncited(sentence, sources_of(tmp_path, f"Orvia|{row}")) == []


def test_a_lead_has_a_title_a_sentence_and_a_citation(tmp_path):
    (folder := tmp_path / "atlas").mkdir()
    (folder / "Orvia.txt").write_text("Orvia exports diamonds to the mainland.", encoding="utf-8")
    titles = {"atlas": Reference("The Atlas", "https://example.org/atlas")}
    [lead] = uncited("Orvia exports diamonds.", open_sources([folder], tmp_path / "cache", titles))
    assert lead.evidence == "Support for 1 of 1 checked fact was found in The Atlas."
    assert lead.quoted_evidence == "Orvia exports diamonds to the mainland."
    assert (
        lead.citation == "<ref>{{cite web |title=The Atlas |url=https://example.org/atlas}}</ref>"
    )


@pytest.mark.parametrize("hostile", ["}}{{Delete}}", "</ref>[[Category:X]]", "|url=x\n~~~~"])
def test_a_citation_to_paste_holds_no_markup_but_its_own(hostile):
    pasted = citation_to_paste(Reference(hostile, f"https://example.org/{hostile}"))
    document = parse(f"It is so.{pasted}", WIKI)
    assert (len(document.citations), document.categories, pasted.count("|")) == (1, (), 2)
    assert citation_to_paste(Reference("A", "javascript:alert(1)")) == ""

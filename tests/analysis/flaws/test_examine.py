import random

import msgspec
import pytest

from bot.analysis.citations.model import CitationChecks, Difference, SentenceCheck, Verdict
from bot.analysis.facts.model import Conflict, Evidence, Support
from bot.analysis.flaws.model import Findings, RatedArticle
from bot.analysis.flaws.suggest import suggest
from bot.common.records import WikiInfo
from tests.support.flaws import CLAIM, ENGLISH, LEAD, OTHER_REF, REF, body, findings_of, flaws_of

GERMAN = WikiInfo("test", "de")
PROSE = f"{CLAIM} Most of the people live in the south, and they often work on the farms.\n\n" * 12
PRAISE = "The island boasts breathtaking beaches and a world-class marina."
WEB = "<ref>{{cite web |url=https://example.org/a |title=A page%s}}%s</ref>"


def sourcing(wikitext, wiki=ENGLISH, **options):
    kinds = {flaw.kind for flaw in findings_of(wikitext, wiki, **options).flaws}
    return kinds & {"no-references", "few-references", "one-source"}


def test_article_level_sourcing():
    assert sourcing(PROSE) == {"no-references"}
    assert sourcing(PROSE + "== References ==\n{{Reflist}}\n[[Category:A]]") == {"no-references"}
    assert sourcing(PROSE + REF) == {"one-source"}
    assert sourcing(body(PROSE * 2)) == {"few-references"}
    assert sourcing(body(PROSE.replace(".\n", f".{OTHER_REF}\n"))) == set()


@pytest.mark.parametrize(
    "appendix",
    [
        "== References ==\n* Haldane, An Atlas, 2012",
        "== Sources ==\nHaldane, An Atlas, 2012",
        "== External links ==\n* {{Official website}}",
        "== General and cited references ==\n* {{cite book |title=An Atlas}}",
        "== Print sources ==\n* Haldane, An Atlas, 2012",
        "{{USGS-gazetteer}}",
        "== History ==\n{{Excerpt|History of Veltrania}}",
        "== History ==\n{{#section-h:History of Veltrania|Origins}}",
        "== References ==\n{{Lunar crater references}}",
    ],
)
def test_a_source_in_any_form_is_not_no_references(appendix):
    assert "no-references" not in sourcing(PROSE + appendix)


def test_a_page_that_says_almost_nothing_needs_no_references():
    assert sourcing("Ulm is a town.") == set()
    assert sourcing("Der Tag ist der 250. des Jahres, und es bleiben 115. " * 2, GERMAN) == set()


@pytest.mark.parametrize("title", ["1956", "1956 ие", "23. Mai", "Таштамковонь 23 чи"])
def test_a_calendar_page_needs_no_references(title):
    assert sourcing(PROSE, GERMAN, title=title) == set()


@pytest.mark.parametrize(
    "appendix",
    ["Haldane: Atlas. Ulm, 2012.", "* Haldane: Atlas. 2012.", "* [https://example.org A]"],
)
@pytest.mark.parametrize("reference", ["", REF])
def test_a_reading_list_counts_under_an_unknown_heading(appendix, reference):
    text = f"{PROSE}{reference}\n== Zum Weiterlesen ==\n"
    assert len(sourcing(text, GERMAN)) == 1
    assert sourcing(text + appendix, GERMAN) == set()


@pytest.mark.parametrize(
    ("opening", "wiki", "images"),
    [
        ("{{Person}}", GERMAN, None),
        ("", GERMAN, 0),
        ("{{Infobox person}}", ENGLISH, 0),
        ("{{Infobox person/Wikidata}}", ENGLISH, None),
    ],
)
def test_an_infobox_may_fetch_an_image(opening, wiki, images):
    assert findings_of(f"{opening}\n{PROSE}", wiki).shape.images == images


def test_a_common_noun_without_an_infobox_is_a_concept():
    text = "In law, a waiver gives up a right in Veltrania."
    assert findings_of(text, title="Waiver (law)").shape.concept
    assert not findings_of(text, title="Veltrania").shape.concept
    assert not findings_of("{{Taxobox}}" + text, title="Waiver").shape.concept


def test_general_references_count():
    books = "".join(f"* Haldane, Atlas {volume}, 2012\n" for volume in range(4))
    assert sourcing(body(PROSE * 2) + f"== References ==\n{books}") == set()


def test_a_list_needs_some_reference_and_an_index_needs_none():
    table = "{|\n" + "".join(f"|-\n| [[Island {n}]]\n" for n in range(9)) + "|}"
    assert sourcing(table, title="List of islands") == {"no-references"}
    assert sourcing(PROSE + REF, title="List of islands") == set()
    assert sourcing(table, title="Lists of islands") == set()
    assert findings_of(body(PROSE) + "{{Disambiguation}}").flaws == ()


def test_rules_that_need_english_are_off_elsewhere():
    text = body(f'{PRAISE}\n\nHe said: "We have fought for five years over it."\n\n{PROSE * 2}')
    kinds = {"promotional", "uncited-quotation", "few-references"}
    assert kinds <= {flaw.kind for flaw in findings_of(text).flaws}
    assert not kinds & {flaw.kind for flaw in findings_of(text, GERMAN).flaws}
    assert sourcing(PROSE, GERMAN) == {"no-references"}
    assert sourcing(PROSE + "== Schrifttum ==\n* Haldane: Atlas. 2012.", GERMAN) == set()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (PRAISE, ["boasts, breathtaking, world-class"]),
        (f'Its motto is "{PRAISE}"', []),
        (f'She added, "We are glad. {PRAISE}', []),
        (f"According to the ministry, {PRAISE}", []),
        ("The island has a world-class marina.", []),
        (PRAISE + REF, []),
        ("He lived in a luxurious flat with stunning views.", []),
        ("She is amazing the crowd with her stunning serve.", []),
        ("The liner was cutting-edge, with luxurious cabins.", []),
    ],
)
def test_promotional_wording(text, expected):
    assert [", ".join(flaw.excerpts) for flaw in flaws_of(body(text), "promotional")] == expected


@pytest.mark.parametrize(
    ("parameter", "notice", "gone", "tagged"),
    [
        ("", "", True, [False]),
        ("", "{{dead link}}", False, [True]),
        ("", "", False, []),
        ("|archive-url=https://archive.example/a", "", True, []),
    ],
)
def test_dead_links(parameter, notice, gone, tagged):
    checks = CitationChecks(dead_urls=("https://example.org/a",) * gone)
    flaws = flaws_of(body(CLAIM + WEB % (parameter, notice)), "dead-link", checks=checks)
    assert [flaw.tagged for flaw in flaws] == tagged
    assert all(flaw.section == "Economy" for flaw in flaws)


def test_bare_urls_are_one_flaw():
    text = body("A.<ref>https://example.org/b</ref> B.<ref>[https://example.org/c]</ref>")
    (flaw,) = flaws_of(text, "bare-url")
    assert flaw.evidence == "2 bare URLs among 4 sources."


def test_bare_urls_are_tagged_when_each_one_is():
    marked = "A.<ref>https://example.org/b {{Bare URL inline|date=May 2022}}</ref>"
    unmarked = "B.<ref>https://example.org/c</ref>"
    assert flaws_of(body(marked), "bare-url")[0].tagged
    findings = findings_of(marked + body(unmarked))
    assert not findings.tagged_kinds
    assert not any(flaw.tagged for flaw in findings.flaws if flaw.kind == "bare-url")


@pytest.mark.parametrize(
    ("banner", "kind"),
    [
        ("Sources exist", "no-references"),
        ("BLP one source", "one-source"),
        ("More medical citations needed", "few-references"),
        ("Promotional tone", "promotional"),
    ],
)
def test_a_variant_of_a_banner_states_the_same_flaw(banner, kind):
    assert kind in findings_of(f"{{{{{banner}|date=May 2024}}}}{PROSE}").tagged_kinds


@pytest.mark.parametrize("tag", ["or", "medical citation needed"])
def test_an_inline_tag_speaks_of_its_own_sentence(tag):
    flaws = findings_of(body(f"It is old.{{{{{tag}}}}}\n\n{CLAIM}")).flaws
    assert {flaw.passage: flaw.tagged for flaw in flaws} == {"It is old.": True, CLAIM: False}


@pytest.mark.parametrize("verdict", Verdict)
def test_only_a_page_that_was_read_can_lack_a_statement(verdict):
    checks = CitationChecks((SentenceCheck(2, verdict, 0.1, "https://example.org/a", "", ""),))
    flaws = flaws_of(body(CLAIM + WEB % ("", "")), "not-in-source", checks=checks)
    assert [flaw.passage for flaw in flaws] == [CLAIM] * (verdict is Verdict.NOT_FOUND)


def test_a_conflict_gives_both_values():
    found = Conflict(2, "inception", Difference("1412", "1421"), Evidence("Wikidata", "", 1))
    support = Support(None, None, None, {}, (), (found,))
    (flaw,) = flaws_of(body("It was founded in 1412."), "wikidata-conflict", support=support)
    assert flaw.evidence == "The article says 1412; Wikidata says 1421."


@pytest.mark.parametrize(
    ("text", "wiki", "living"),
    [
        ("Ann is a poet.[[Category:Living people]]", ENGLISH, True),
        ("Ann is a poet.[[Category:1950 births]]", ENGLISH, True),
        ("Ann is a poet.{{BLP sources}}", ENGLISH, True),
        ("Ann (born 4 May 1950) is a poet.", ENGLISH, True),
        ("Ann (* 4. Mai 1950 in Ulm) ist Dichterin.", GERMAN, True),
        ("Ann (* 4. Mai 1950; † 2001) war Dichterin.", GERMAN, False),
        ("Ann was a poet.[[Category:1950 births]][[Category:2001 deaths]]", ENGLISH, False),
        ("Ann was a poet.[[Category:1750 births]]", ENGLISH, False),
        ("Ruby is a horse.[[Category:2005 racehorse births]]", ENGLISH, False),
        ("Tai (born 4 May 1968) is an elephant.[[Category:1968 animal births]]", ENGLISH, False),
        ("{{Ort|Einwohner=98}}\nNeu Ulm (bis 1964 Ulma) ist ein Dorf.", GERMAN, False),
        ("It is a team.\n== Squad ==\n{{Birth date and age|1990|5|4}}", ENGLISH, False),
        ("Tides (1950) is a film.", ENGLISH, False),
        ("Ann Berg (geboren 1950) ist Dichterin.", GERMAN, True),
        ("Ulm (bis 1964 Ulma) ist ein Dorf.", GERMAN, False),
        ("Neu Ulm — ein Dorf. Volkszählung (2002): 98 Einwohner.", GERMAN, False),
        ("", ENGLISH, False),
    ],
)
def test_living_people(text, wiki, living):
    assert findings_of(text, wiki).living_person is living


@pytest.mark.parametrize(
    ("text", "told", "living"),
    [
        ("Neu Ulm (bis 1964 Ulma) ist ein Dorf.", None, True),
        ("Neu Ulm (bis 1964 Ulma) ist ein Dorf.", False, False),
        ("Ann ist Dichterin.", True, True),
        ("Ann ist Dichterin.[[Category:Geboren 1950]]", False, True),
    ],
)
def test_the_wiki_overrules_only_a_guess_about_a_living_person(text, told, living):
    assert findings_of(text, GERMAN).is_living(told) is living


def test_an_event_with_a_year_in_its_title_is_no_person():
    text = "Die Olympischen Winterspiele (4. Februar 2022) sind ein Sportfest."
    assert not findings_of(text, GERMAN, title="Olympische Winterspiele 2022").living_person


def test_any_text_gives_findings_that_survive_the_cache_and_quote_only_where_allowed():
    pieces = [
        *(LEAD, CLAIM, PRAISE, REF, "Zqx said: ", '"zqx ' + "zqx " * 8 + '"', "\n== Zqx ==\n"),
        *("\n=== Plot ===\n", "\n* ", "\n\n", "{{cn}}", "{{", "}}", "<blockquote>", "<ref>", " "),
        *("<ref>https://example.org/zqx</ref>", WEB % ("zqx", "{{dead link}}"), "(", "<math>"),
        *("{{Zqx|reason=zqx|date=May 2020}}", "<ref name=zqx/>", "{{sfn|Zqx|2001}}", "\n{|\n|"),
        *("Zqx will open in 2019. ", "<ref>[https://zqx.wikipedia.org/wiki/Zqx Zqx]</ref>"),
    ]
    kinds = set()
    for seed in range(150):
        generator = random.Random(seed)
        text = "".join(generator.choices(pieces, k=generator.randrange(40)))
        findings = findings_of(text, generator.choice([ENGLISH, GERMAN]))
        assert msgspec.msgpack.decode(msgspec.msgpack.encode(findings), type=Findings) == findings
        (flaws,) = suggest([RatedArticle(findings)], wiki=ENGLISH, now=2**31)
        assert len({flaw.key for flaw in flaws}) == len(flaws)
        for flaw in flaws:
            assert "zqx" not in f"{flaw.evidence}{flaw.place}{flaw.tag}{flaw.group}".lower()
            assert flaw.place or flaw.section_number is None
            assert 0 < flaw.confidence <= 1
            kinds.add(flaw.kind)
    assert len(kinds) >= 5

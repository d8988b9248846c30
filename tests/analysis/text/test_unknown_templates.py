"""What is and is not concluded from a template that no list knows."""

import pytest

from bot.analysis.text.parse import parse
from bot.common.records import WikiInfo
from tests.support.flaws import ENGLISH

LEAD = "'''Orla''' is a town.\n"


def shown(wikitext, expansions=None, wiki=ENGLISH):
    return [sentence.text for sentence in parse(wikitext, wiki, expansions).sentences]


@pytest.mark.parametrize(
    ("wikitext", "expected"),
    [
        ("It cost {{x|5}} in all.", ["It cost […] in all."]),
        ("It is by the {{x}}. It is old.", ["It is by the […].", "It is old."]),
        ("It sank. {{x|A}} was lost too.", ["It sank.", "[…] was lost too."]),
        ("{{x|A}} Bay is wide.", ["[…] Bay is wide."]),
        ("It cost\n{{x|5}}\nin all.", ["It cost […] in all."]),
        ("It cost {{x\n|a=5\n}} in all.", ["It cost […] in all."]),
        ("Orla ({{x|1834}}) built it.", ["Orla ([…]) built it."]),
        (
            "It is [[Orla|the {{x}} town]] and {{nowrap|{{y}} km}}.",
            ["It is the […] town and […] km."],
        ),
        ("It is {{korean|hangul=a}} now.", ["It is […] now."]),
        ("It is {{#expr:1+1}} or {{#if:a|b}} or {{PAGENAME}}.", ["It is […] or […] or […]."]),
        ("It is said {{IPA-fr|a}} there.", ["It is said […] there."]),
        ("It is written <hiero>A1</hiero> there.", ["It is written […] there."]),
        ("As {{harvnb|Orla|1990}} says, it is old.", ["As […] says, it is old."]),
        ("See {{cite book|title=A}} for more.", ["See […] for more."]),
        ("It is about {{x}}<ref>A</ref> wide.", ["It is about […] wide."]),
        ("* Orla {{x}}", ["Orla […]"]),
        ("It sank.{{x}} It was old.{{y}}", ["It sank.", "It was old."]),
        ("It sank. {{x}}<ref>A</ref> It was old.", ["It sank.", "It was old."]),
        ("It sank{{odd tag|date=May 2020}} there.", ["It sank there."]),
        ("{{x\n|a=1\n}}\n{{y}}\nIt sank.\n{{z}}", ["It sank."]),
        ("{{x\n|a=1\n}}It sank.", ["It sank."]),
    ],
)
def test_a_gap_is_marked_where_words_may_be_missing(wikitext, expected):
    assert shown(wikitext) == expected


@pytest.mark.parametrize(
    ("wikitext", "expected"),
    [
        ("One. Two.{{x}} Three.", [True, True, False]),
        ("One.<ref>A</ref> Two,{{x|1}} too.\n\nThree.", [False, True, False]),
        ("One.\n{{x|1}}", [True]),
        ("The counts are these:\n\n{{x|1}}\nAfter.", [True, False]),
        ("Kinds:{{x}}\n* One", [True, True]),
        ("One {{x}}.{{citation needed}}", [False]),
        ("One {{age|1900}} and {{USA}}.{{clarify}}", [False]),
        ("{{x|1}}\nOne.", [False]),
        ("One.\n{{Town stub}}\n{{Towns of Vesk}}", [False]),
    ],
)
def test_which_sentences_it_may_cite(wikitext, expected):
    assert [sentence.may_be_cited for sentence in parse(wikitext, ENGLISH).sentences] == expected


@pytest.mark.parametrize(
    ("wikitext", "may_cite"),
    [
        (LEAD + "== People ==\n{{Orla population}}", True),
        (LEAD + "\n{{Population table|1990|5}}", True),
        (LEAD + "{|\n|-\n| 5{{x|a}}\n|}", True),
        (LEAD + "== Flood ==\n{{#section-h:Vesk|Flood}}", True),
        (LEAD + "== References ==\n{{Some gazetteer|12}}", True),
        ("{{excerpt|Vesk}}\n" + LEAD, True),
        ("{{Infobox town|people=5{{census|2020}}}}\n" + LEAD, True),
        ("{{Infobox town|people_footnotes={{census|2020}}}}\n" + LEAD, True),
        ("{{Infobox town|name={{x|Orla}}|map = {{y}}}}\n" + LEAD, False),
        ("{{Ortskasten\n|Name=Orla\n}}\n{{History of Vesk}}\n" + LEAD, False),
        (LEAD + "\n{{Towns of Vesk|state=collapsed}}{{Vesk-geo-stub}}\n[[Category:A]]", False),
        (LEAD + "== References ==\n{{reflist}}\n{{Towns of Vesk}}", False),
        (LEAD + "== References ==\n{{Towns of Vesk}}", False),
        (LEAD + "== See also ==\n{{Some portal|Vesk}}", False),
        (LEAD + "== A ==\n{{odd banner|section|date=May 2020}}\nMore.", False),
        (LEAD + "== A ==\n{{Infobox bridge|name=A}}\n{{Vesk navbox}}\nMore.", False),
    ],
)
def test_boxes_and_notices_cite_nothing(wikitext, may_cite):
    assert parse(wikitext, ENGLISH).may_cite == may_cite


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("[[File:A.svg|9px]]&nbsp;[[Norway|''Norge'']][[Category:A]]", "It met Norge then."),
        ('<span style="display:none">0005</span>5<templatestyles src="a" />', "It met 5 then."),
        ("", "It met then."),
        ("word " * 100, "It met […] then."),
        ("{|\n|cell\n|}", "It met […] then."),
        ("a\n== Heading ==\nb", "It met […] then."),
        ("{{a|" * 200, "It met […] then."),
        ("<!-- open", "It met then."),
    ],
)
def test_an_expansion_gives_words_only_if_they_fit_a_sentence(answer, expected):
    document = parse("It met {{x}} then.\n== A ==\nMore.", ENGLISH, {"{{x}}": answer})
    assert [sentence.text for sentence in document.sentences] == [expected, "More."]
    assert (document.words, len(document.sections), document.links) == (("met",), 2, ())


@pytest.mark.parametrize("expansions", [{}, {"{{x}}": "£5"}])
@pytest.mark.parametrize(
    ("wikitext", "keyed"),
    [
        ("It cost {{x}} or {{nowrap|less}}.", "It cost or less."),
        ("The ferry {{MS|Orla}} sank ({{x}}).", "The ferry sank."),
        ("It cost £5 (about £{{Inflation|UK|5|1900}} in {{x}} terms).", "It cost £5."),
    ],
)
def test_keys_ignore_what_has_been_learnt_of_templates(wikitext, keyed, expansions):
    assert [s.key_text for s in parse(wikitext, ENGLISH, expansions).sentences] == [keyed]


def test_the_wiki_is_asked_whether_an_only_source_is_several():
    text = "So.<ref>{{flood sources}}</ref>"
    [call] = parse(text, ENGLISH).calls_to_expand
    answer = "<cite>[https://a.org/1 A]</cite><br /><cite>[https://b.org/2 B]</cite>"
    assert [c.label for c in parse(text, ENGLISH, {call: answer}).citations] == ["A", "B"]


def test_only_calls_that_could_matter_are_asked_about():
    cited = "".join(f"It is {{{{convert|{n}|m}}}}.<ref>Book {n}</ref> " for n in range(10))
    text = "{{Box\n|a=1}}\n" + cited + "It is {{a<!-- c -->}}.{{b}}\n\n{{table|1}}\n{{Navigation}}"
    assert parse(text, ENGLISH).calls_to_expand == ("{{a}}", "{{b}}")
    assert parse(text.replace(cited, ""), ENGLISH).calls_to_expand[2:] == ("{{table|1}}",)


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("-{zh-cn:甲; zh-tw:乙;}-", "甲"),
        ("-{A|zh-hans:[[丙|甲]];zh-hant:[[丙|乙]]}-", "甲"),
        ("-{zh-hant:乙;zh:甲}-", "甲"),
        ("-{乙=>zh-cn:甲}-", "甲"),
        ("-{R|zh-cn:甲}-", "zh-cn:甲"),
        ("-{T|zh-cn:甲}--{}-", ""),
        ("{{lang|en|-{zh-hans;zh-hant|甲}-}}", "甲"),
        ("-{Re: a; b}-", "Re: a; b"),
    ],
)
def test_language_converter_markup_gives_one_variant(markup, expected):
    text = f"上{markup}下。"
    assert shown(text, wiki=WikiInfo("zhwiki", "zh")) == [f"上{expected}下。"]


def test_converter_markup_is_text_on_other_wikis_and_stays_in_keys():
    text = "It is 2-{amino}-ol."
    [serbian] = parse(text, WikiInfo("srwiki", "sr")).sentences
    assert (shown(text), serbian.text, serbian.key_text) == ([text], "It is 2aminool.", text)

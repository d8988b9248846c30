import html
import re

import pytest

from bot.analysis.text.parse import parse
from tests.support.flaws import ENGLISH

NUMBERED = """One.<ref name=b/><ref>A</ref> Two.<ref group=note>Aside.</ref><ref name=b/>
[[File:A.png|thumb|Caption<ref name=c>C</ref>]]
Three.{{#tag:ref|Aside.<ref>D</ref>|group=note}}<ref follow=c>More.</ref> Four.<ref>A</ref>
Five.<ref name="e"<ref>E</ref> Six.<ref name="e" />
<references group=note />
<references><ref name=b>B</ref></references>"""


def test_marks_have_the_numbers_that_mediawiki_gives(wiki):
    page = wiki.api(action="parse", text=NUMBERED, contentmodel="wikitext")["parse"]["text"]
    theirs = re.findall(r'<a href="#cite_note[^>]*>\[(.*?)\]</a>', html.unescape(page))
    assert theirs[:6] == ["1", "2", "note 1", "1", "3", "note 2"]
    assert sorted(mark.label for mark in parse(NUMBERED, ENGLISH).marks) == sorted(theirs)


def test_templates_number_their_marks_too():
    text = "A.{{sfn|O|1990|p=1}}{{efn|x}}{{r|a|b}} B.{{sfn|O|1990|p=1}} C.{{x}} D.<ref>D</ref>"
    assert [mark.label for mark in parse(text, ENGLISH).marks] == ["1", "a", "2", "3", "1", ""]


@pytest.mark.parametrize(
    ("wikitext", "undefined"),
    [
        ("So.<ref name=lost/><ref name=a/><ref name=a>A</ref>", ["lost"]),
        (
            "So.{{sfn|Orla|1990}}\n==Sources==\n* {{cite book|last=Orla|title=M|year=2001}}",
            ["Orla 1990"],
        ),
        ('So.<ref name="a &amp; b"/><ref name="a & b">A</ref>', []),
        ("So.<ref>{{harvnb|Orla|1990}}</ref>", ["Orla 1990"]),
        ("So.{{sfn|Orla|1990}}\n==Further reading==\n* {{cite book|last=Orla|year=1990}}", []),
        ("So.{{sfn|Orla|1990}}\n==Sources==\n* {{Cite Q|Q1}}", []),
        ("So.{{sfn|Orla|1990}}\n==Sources==\n* {{Orla Mines}}", []),
        ("So.<ref name=uk/>\n{|\n{{single chart|UK|3|refname=uk}}\n|}", []),
        ("So.<ref name=lost/>\n==A==\n{{:Vesk}}", []),
    ],
)
def test_a_name_is_undefined_only_if_nothing_could_define_it(wikitext, undefined):
    assert [mark.name for mark in parse(wikitext, ENGLISH).marks if mark.undefined] == undefined


def test_the_wiki_is_asked_whether_an_infobox_defines_a_name():
    text = "{{Infobox town}}\nSo. So.<ref name=census/>"
    [call] = parse(text, ENGLISH).calls_to_expand
    document = parse(text, ENGLISH, {call: "<table><tr><td>5<ref name=census>A</ref></table>"})
    assert [(mark.undefined, mark.citations) for mark in document.marks] == [(False, (0,))]
    assert [sentence.own_reference for sentence in document.sentences] == [False, True]

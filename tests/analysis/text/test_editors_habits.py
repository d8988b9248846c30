"""The kinds of markup in cases/, in the other ways that editors write them."""

import pytest

from bot.analysis.text.parse import parse
from bot.common.records import WikiInfo
from tests.support.flaws import ENGLISH

DAM = "{{cite web|url=https://a.example.org/dam|title=The dam}}"
WEIR = "{{cite web|url=https://a.example.org/weir|title=The weir}}"
LINK = "[https://a.example.org/dam The dam]"
SCAN = "https://books.example.org/books?id=AbC&pg=PA"


def sources(*marks, listed=""):
    text = " ".join(f"It rained.{mark}" for mark in marks)
    return parse(f"{text}\n== Sources ==\n{listed}", ENGLISH).citations


@pytest.mark.parametrize(
    "mark",
    [
        f"<ref>{{{{hidden|Sources|{DAM} {WEIR}}}}}</ref>",
        f"<ref>{{{{ubl|Reviews:|{DAM}|{WEIR}}}}}</ref>",
        f"<ref>{{{{#invoke:Multiref|main|{DAM}|{WEIR}}}}}</ref>",
        f"{{{{refn|{DAM}<ref>{WEIR}</ref>}}}}",
        f"{{{{refn|{{{{harvnb|Orlin|2011}}}}; {WEIR}}}}}",
        "<ref>Orlin 2011, p. 4, and Vask 2015, p. 9</ref><ref>Orlin 2011, p. 5</ref>",
        "<ref>Orlin 2011, p. 4. Vask 2015, p. 9.</ref>",
        f"<ref>[{SCAN}3 Floods]</ref><ref>[{SCAN}9 Droughts]</ref>",
        "<ref>{{cite news|title=Obituary|work=Times}}{{cite news|title=Obituary|work=Post}}</ref>",
    ],
)
def test_two_sources(mark):
    assert len(sources(mark)) == 2


@pytest.mark.parametrize(
    ("mark", "full"),
    [
        ("{{sfn|Orlin|c. 1911}}", "last=Orlin|date=c. 1911"),
        ("{{sfn|Orlin|2011–2012}}", "last=Orlin|date=2011–2012"),
        ("{{sfn|Orlin|2011}}", "contributor-last=Orlin|last=Marl|year=2011"),
        ("<ref>{{harvs|txt|last=Orlin|year=2011}}</ref>", "last=Orlin|year=2011"),
        ("<ref>D. Orlin (2011), p. 4</ref>", "last=Orlin|first=D.|year=2011"),
        ("<ref>Quoted in Orlin 2011, fig. 3</ref>", "last=Orlin|year=2011"),
        ("{{refn|group=Ref|Orlin 2011, vol. II, p. 4}}", "last=Orlin|year=2011"),
    ],
)
def test_a_short_citation_finds_its_work(mark, full):
    [work] = sources(mark, listed=f"* {{{{cite book|title=Floods|{full}}}}}")
    assert (work.label, work.inline) == ("Floods", True)


@pytest.mark.parametrize(
    "pages",
    [
        (f"[{SCAN}3 Floods]", f"[{SCAN}4 Floods]"),
        ("Orlin 2011, p. 3", f"[{SCAN}4 Orlin 2011, p. 4]"),
    ],
)
def test_the_link_to_one_page_does_not_show_the_whole_work(pages):
    [work] = sources(*(f"<ref>{page}</ref>" for page in pages))
    assert work.partly_linked


@pytest.mark.parametrize(
    "copy",
    [
        "https://perma.cc/AB12-CD34",
        "https://library.example.org/all/20200101000000/https://a.example.org/dam",
    ],
)
def test_a_copy_in_any_archive_belongs_to_the_link_beside_it(copy):
    [source] = sources(f"<ref>{LINK} [{copy} Archived]</ref>")
    assert (source.url, source.archive_url) == ("https://a.example.org/dam", copy)


@pytest.mark.parametrize("space", ["&nbsp;", "\n"])
def test_a_dead_link_mark_may_stand_off_its_footnote(space):
    assert sources(f"<ref>{DAM}</ref>{space}{{{{dead link}}}}")[0].marked_dead


@pytest.mark.parametrize(
    ("written", "quoted", "keyed"),
    [
        ("{{INRConvert|5|c}}", "[…]", "₹5"),
        ("the {{ordinal|4}}", "the […]", "the 4"),
        ("{{convert|5|ft|m|disp=output only}}", "[…]", "5 feet"),
        ("Orla (pronounced {{IPAc-en|o}})", "Orla (pronounced […])", "Orla (pronounced)"),
        ("Orla ({{IPAc-en|o}} or {{IPAc-en|a}})", "Orla ([…] or […])", "Orla (or)"),
        ("Orla ({{IPAc-en|o}}; born 1950)", "Orla (born 1950)", "Orla (born 1950)"),
    ],
)
def test_what_would_be_misquoted_is_a_gap_and_keeps_its_key(written, quoted, keyed):
    [sentence] = parse(f"It is {written} now.", ENGLISH).sentences
    assert sentence.text == f"It is {quoted} now."
    assert (sentence.key_text or sentence.text) == f"It is {keyed} now."


def test_the_wiki_is_asked_about_a_call_that_would_be_misquoted():
    text, call = "It cost {{INRConvert|5|c}} then.", "{{INRConvert|5|c}}"
    assert parse(text, ENGLISH).calls_to_expand == (call,)
    [sentence] = parse(text, ENGLISH, {call: "₹5 crore"}).sentences
    assert (sentence.text, sentence.key_text) == ("It cost ₹5 crore then.", "It cost ₹5 then.")


@pytest.mark.parametrize(
    ("rest", "may_cite"),
    [
        ("== Climate ==\n{{Orla weatherbox}}", True),
        ("== Table ==\n{{#invoke:Sports table|main|team1=A}}", True),
        ("== Votes ==\n{{Election box begin|title=1990}}\n{{Election box end}}", False),
        ("{{Rivers of Vesk|collapsed}}\n{{Subject bar|portal1=Rivers}}", False),
    ],
)
def test_which_boxes_may_cite(rest, may_cite):
    assert parse(f"Orla is a town.\n{rest}", ENGLISH).may_cite is may_cite


def test_a_language_variant_may_hold_converter_markup():
    text = "工厂生产-{zh-hans:计-{算}-机;zh-hant:電腦}-。"
    assert parse(text, WikiInfo("zhwiki", "zh")).sentences[0].text == "工厂生产计算机。"

import pytest

from bot.analysis.text.parse import parse
from bot.analysis.text.sentences import split_sentences
from bot.analysis.text.words import find_words
from bot.common.records import WikiInfo

ENGLISH = WikiInfo("en")


def shown(wikitext, wiki=ENGLISH):
    return [sentence.text for sentence in parse(wikitext, wiki).sentences]


@pytest.mark.parametrize(
    ("wikitext", "expected"),
    [
        ("'''Orla''' is a ''[[town]]'' in [[Vesk Province|Vesk]].", "Orla is a town in Vesk."),
        ("Fish&nbsp;&amp; chips cost &#163;5.", "Fish & chips cost £5."),
        ("One<!-- {{ [[ --> word\nfollows.", "One word follows."),
        ("See [https://example.org the ''site''] now.", "See the site now."),
        ("Type <nowiki>{{a}} &amp; [[b]]</nowiki> here.", "Type {{a}} & [[b]] here."),
        ("If <math>x^{{2}}</math> is even.", "If [formula] is even."),
        ("It is <small>very<br/>small</small>, 1 < 2.", "It is very small, 1 < 2."),
        ("Orla ({{IPAc-en|o|r}}; born 1950) sang.", "Orla (born 1950) sang."),
        ("Orla ({{audio|a.ogg}}), a town.", "Orla, a town."),
        ("__NOTOC__See [[:Category:Towns]].", "See Category:Towns."),
        ("[[File:A.jpg|thumb|A [[caption]] [http://a.org b]]]Text.", "Text."),
        ("{{Infobox town\n| name = Orla\n<!-- c -->\n}}\nText.\n[[de:Orla]]", "Text."),
        ("{| class=a\n|-\n| cell\nmore\n{|\n|inner\n|}\nouter\n|}\nText.", "Text."),
        ("<table><tr><td>cell</td></tr></table>Text.", "Text."),
        ("{{Table start}}\n|-\n| cell\n|}\nText.", "Text."),
        (";A term as heading\nText.", "Text."),
        ("{{convert|1,285|km2|sqmi}} wide", "1,285 square kilometres wide"),
        ("a {{convert|5|mi|km|adj=on}} road", "a 5-mile road"),
        ("{{convert|2|to|3|m|ft|sp=us}}", "2 to 3 meters"),
        ("{{convert|6|ft|1|in|m}}", "6 feet 1 inch"),
        ("{{convert|90|km/h|0}}", "90 kilometres per hour"),
        ("{{cvt|20|km}} at {{convert|-3|C|F}}", "20 km at -3 °C"),
        ("{{convert|3|e6acre}}", "3 million acres"),
        ("{{birth date|1950|03|07|df=y}}", "7 March 1950"),
        ("{{Death date and age|2001|12|1|1950|3|7}}", "December 1, 2001"),
        ("{{As of|2020|5}}, and {{as of|2021|lc=y}}", "As of May 2020, and as of 2021"),
        ("{{lang|fr|la {{nowrap|[[mer]]}}}} or {{lang-de|See}}", "la mer or See"),
        ("10<sup>6</sup> or 10{{sup|−3}} km<sup>2</sup>", "10^6 or 10^−3 km2"),
        ("the 5<sup>th</sup> ran 3{{frac|1|2}} miles", "the 5th ran 3 1/2 miles"),
        ("It {{citation needed span|text=opened|date=May 2020}} late.", "It opened late."),
        ("{{nihongo|Tokyo|東京|Tōkyō}}", "Tokyo (東京)"),
        ("{{circa|1500}}{{snd}}{{frac|1|2}} of {{formatnum:1200}}", "c. 1500 – 1/2 of 1200"),
    ],
)
def test_shows_what_a_reader_sees(wikitext, expected):
    assert shown(wikitext) == [expected]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. A. J. Orla met Mr. Vesk in St. Ives.", "They talked."],
        ["It joined the U.S. Army in the U.S.", "The war ended."],
        ["It was No. 5 on Jan. 3, e.g. Orla.", "It cost 3.5 million.", "1990 was worse."],
        ['She said "Go."', '"Why?" he asked.', "Nobody knew!"],
        ["He fought in World War I.", "Germany lost."],
        ["Берлин (нем. Berlin) — город.", "Он большой."],
        ["ეს ქალაქია.", "ის დიდია."],
        ["यह शहर है।", "यह बड़ा है।"],
    ],
)
def test_splits_sentences(sentences):
    assert split_sentences(" ".join(sentences)) == sentences


def test_splits_without_spaces_and_at_line_breaks():
    assert split_sentences("これは町。大きい。\n\nNo stop\nEnd") == [
        "これは町。",
        "大きい。",
        "No stop",
        "End",
    ]
    assert shown("It ended.<ref>A</ref>Then it began.") == ["It ended.", "Then it began."]


def test_sentences_know_their_place():
    text = "Lead one. Lead ''two''.\n\nMore.\n== A ==\n* Item\n{{quote|Said so.|Orla}}"
    found = parse(text, ENGLISH).sentences
    assert [(text[s.start : s.end], s.section, s.paragraph) for s in found[:4]] == [
        ("Lead one.", 0, 0),
        ("Lead ''two''.", 0, 0),
        ("More.", 0, 1),
        ("Item", 1, 2),
    ]
    assert [(s.in_list, s.in_quote) for s in found[2:]] == [(0, 0), (1, 0), (0, 1)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "Orla's well-known snake_case 1,200",
            ["Orla", "s", "well", "known", "snake", "case", "1", "200"],
        ),
        ("Респу́блика café", ["Респу́блика", "café"]),
        ("हिन्दी भाषा", ["हिन्दी", "भाषा"]),
        ("می\u200cروم", ["می\u200cروم"]),
        ("東京はOrla市", ["東", "京", "は", "Orla", "市"]),
        ("น้ำดี", ["น้", "ำ", "ดี"]),
    ],
)
def test_words_in_any_script(text, words):
    assert find_words(text) == words


def test_scored_words_are_the_prose_without_stop_words():
    text = (
        "{{Infobox|a=boxed}}The [[Iron ore|ore]] was [[mine]]d&nbsp;in {{nowrap|Vesk}}."
        "<ref>Cited</ref>\n"
        "== Heading ==\nRich.\n== See also ==\n* [[Other]]\n[[Category:Mines]]"
    )
    assert parse(text, ENGLISH).words == ("ore", "mine", "Vesk", "Rich")


def test_stop_words_follow_the_language():
    assert parse("Die Stadt an der See", WikiInfo("de", "de")).words == ("Stadt", "See")
    assert parse("The town", WikiInfo("bxr", "bxr")).words == ("The", "town")


@pytest.mark.parametrize(
    "broken",
    [
        "{{open|a",
        "[[open|a",
        "<ref>open",
        "<div><small>",
        "}} ]] </ref>",
        "[http://a.org open",
        "{|\n|a",
    ],
)
def test_broken_markup_spares_the_next_section(broken):
    found = shown(f"Before.\n\n{broken}\n== Next ==\nAfter [[a|it]].")
    assert (found[0], found[-1]) == ("Before.", "After it.")


def test_a_fault_inside_a_reference_stays_there():
    assert shown("One.<ref>{{cite web|title=[[A</ref> Two {{nowrap|x}}.") == ["One.", "Two x."]


def test_an_unclosed_comment_hides_the_rest():
    assert shown("One. <!-- Two.\n\nThree.") == ["One."]

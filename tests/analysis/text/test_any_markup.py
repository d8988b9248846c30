import random

import pytest

from bot.analysis.text.brackets import NodeKind
from bot.analysis.text.limits import MAX_CHARACTERS
from bot.analysis.text.markup import scan
from bot.analysis.text.parse import parse
from bot.analysis.text.words import find_words
from bot.common.errors import Skipped
from bot.common.records import WikiInfo

ENGLISH = WikiInfo("en")
FRAGMENTS = [
    *("{{", "}}", "{{{", "}}}", "[[", "]]", "[", "]", "|", "=", "{|", "|}", "{", "}", "\n", "\n\n"),
    *("==", "*", ":", ";", "#", "----", "''", "'''", " ", " ", ". ", "\r\n", "\0", "\x7f", "&amp;"),
    *("<ref>", "</ref>", "<ref name=a/>", "<!--", "-->", "<nowiki>", "</nowiki>", "<br>", "<", ">"),
    *(
        "<blockquote>",
        "<gallery>",
        "</gallery>",
        "http://a.org",
        "[http://a.org ",
        "mailto:a",
        "//",
    ),
    *("{{convert|", "{{quote|", "{{lang|", "{{sfn|", "{{efn|", "{{r|", "{{cite web|", "{{nihongo|"),
    *("{{dts|", "{{formatnum:", "{{sfnm|", "ref=", "url=", "[[File:a.png|", "\n==References==\n"),
    *("{{ubl|", "{{#invoke:cite|", "{{refn|", "{{dead link}}", "{{:A}}", "{{b|", "-{", "}-", "; "),
    *("Orla 1990, p. 3", "<ref follow=a>", "name=a", "{{harvnb|", "{{a}}", "x" * 90, "\1", "א"),
    *("Word", "other", "12", "²", "km", "東京", "е́", "😀", "[[a]]", "{{a}}", "}}", "}}", "]]"),
]
ENDS = {
    NodeKind.TEMPLATE: "{}",
    NodeKind.LINK: "[]",
    NodeKind.EXTERNAL_LINK: "[]",
    NodeKind.TAG: "<>",
}


@pytest.mark.parametrize("seed", range(10))
def test_offsets_hold_in_any_markup(seed):
    generator = random.Random(seed)
    for _ in range(200):
        text = "".join(generator.choices(FRAGMENTS, k=generator.randrange(50)))
        for node in scan(text).nodes:
            assert text[node.start] + text[node.end - 1] == ENDS[node.kind], text
        document = parse(text, ENGLISH)
        slices = zip(document.words, document.word_starts, strict=True)
        assert all(text.startswith(word, start) for word, start in slices), text
        assert list(document.word_starts) == sorted(set(document.word_starts)), text
        for sentence in document.sentences:
            assert 0 <= sentence.start < sentence.end <= len(text), text
            assert all(index < len(document.citations) for index in sentence.citations)


@pytest.mark.parametrize("seed", range(5))
def test_no_expansion_moves_a_word_or_a_section(seed):
    generator = random.Random(seed)

    def markup():
        return "".join(generator.choices(FRAGMENTS, k=generator.randrange(40)))

    for _ in range(200):
        text, wiki = markup(), generator.choice([ENGLISH, WikiInfo("zh", "zh")])
        unasked = parse(text, wiki)
        asked = parse(text, wiki, {call: markup() for call in unasked.calls_to_expand})
        for field in ("words", "word_starts", "sections", "templates", "links", "wikitext"):
            assert getattr(asked, field) == getattr(unasked, field), text
        assert all(0 <= s.start < s.end <= len(text) for s in asked.sentences), text


@pytest.mark.parametrize("seed", range(3))
def test_the_quick_way_to_find_words_finds_the_same(seed):
    generator = random.Random(seed)
    letters = [chr(code) for code in range(0xA0, 0x2100) if chr(code).isprintable()]
    for _ in range(300):
        text = "".join(generator.choices([*generator.choices(letters, k=4), *"ab1 ,"], k=12))
        assert parse(text, WikiInfo("bxr", "bxr")).words == tuple(find_words(text)), text


def test_words_stay_in_wikitext_order_when_a_template_reorders_them():
    document = parse("{{nihongo||東|Tō}}", ENGLISH)
    assert (document.sentences[0].text, document.words) == ("Tō (東)", ("Tō",))


@pytest.mark.parametrize("unit", ["{{a|", "[[a|", "{{a|]]", "[[a|}}", "{{a|[[b|}}]]", "[[a|[[b]]"])
def test_refuses_markup_that_would_take_quadratic_time(unit):
    for text in (unit * 8000, f"<ref>{unit * 8000}</ref>"):
        with pytest.raises(Skipped, match="nested or unclosed"):
            parse(text, ENGLISH)


@pytest.mark.parametrize("unit", ["<ref>", "<div>", "[http://a ", "[[http://a ", "{|\n", "<!--"])
def test_reads_other_unclosed_markup(unit):
    assert parse("Text.\n\n" + unit * 8000, ENGLISH).words[0] == "Text"


def test_deep_nesting_is_read():
    text = "Text " + "{{nowrap|" * 30 + "deep" + "}}" * 30
    assert "deep" in parse(text, ENGLISH).words


def test_refuses_a_page_past_the_size_limit():
    with pytest.raises(Skipped, match="the limit is"):
        parse("a" * (MAX_CHARACTERS + 1), ENGLISH)

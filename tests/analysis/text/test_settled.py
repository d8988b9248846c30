import random

import pytest

from bot.analysis.text.excerpts import shorten
from bot.analysis.text.parse import parse
from bot.analysis.text.settled import SettledText, settled_text
from bot.common.records import WikiInfo

WIKI = WikiInfo("test")
THEN = """Orvia is not a [[tax haven|haven]] for thieves.\
<ref name="Tax_law">[http://a.example/law12 Law]</ref>
It has a port. <!-- Its mayor steals. --> It has a school.{{Clarify|reason=Which   one?}}

== Early history ==
It was founded in 1204.
== Early history ==
"""


@pytest.fixture(scope="module")
def settled():
    return settled_text(parse(THEN, WIKI))


@pytest.mark.parametrize(
    ("passage", "stands"),
    [
        ("Orvia is not a haven for thieves.", True),
        ("It has a port. It has a school.", True),
        ("Orvia is not a…", True),
        ("Orvia is a haven for thieves.", False),  # a word was taken out
        ("a haven for thieves.", False),
        ("Orvia is not a haven", False),
        ("It has a port, or so.", False),  # only stop words were added
        ("It has a school. It has a port.", False),
        ("Its mayor steals.", False),
        ("IT HAS A PORT.", False),
    ],
)
def test_a_passage_stands_only_as_whole_sentences(settled, passage, stands):
    assert settled.has_passage(passage) is stands


@pytest.mark.parametrize(
    ("excerpt", "stands"),
    [
        ("a.example", True),
        ("Tax law", True),
        ("which one?", True),
        ("haven for thieves", True),
        ("founded in 12…", True),
        ("120", False),
        ("hool", False),
        ("mayor steals", False),
    ],
)
def test_an_excerpt_stands_only_as_whole_words(settled, excerpt, stands):
    assert settled.has_excerpt(excerpt) is stands


def test_an_address_and_a_heading_must_be_the_very_same(settled):
    assert settled.has_url("http://a.example/law12")
    assert not settled.has_url("http://a.example/law1")
    assert settled.has_heading("Early history", "Early_history_2")
    assert not settled.has_heading("Early", "Early")
    assert not settled.has_heading("It has a port.", "It_has_a_port.")


def test_nothing_stands_in_a_page_that_did_not_exist():
    for nothing in (SettledText(), settled_text(parse("", WIKI))):
        assert not any([nothing.has_passage("A…"), nothing.has_excerpt("A"), nothing.has_url("A")])


@pytest.mark.parametrize("seed", range(20))
def test_an_edit_unsettles_the_sentence_that_it_touches_and_no_other(seed):
    chance = random.Random(seed)
    words = ["the", "not", "river", "[[mill]]", "''old''", "1,204", "(sic)", "é", "{{lang|fr|eau}}"]
    sentences = [f"Part {n} {' '.join(chance.choices(words, k=9))} ends." for n in range(6)]
    settled = settled_text(parse(" ".join(sentences), WIKI))
    touched = chance.randrange(6)
    edited = sentences[touched].split(" ")
    at = chance.randrange(2, 10)
    edited[at : at + 1] = chance.choice([[], [edited[at], "not"]])
    sentences[touched] = " ".join(edited)
    now = parse("<ref>New.</ref> ".join(sentences), WIKI).sentences
    assert [n for n, s in enumerate(now) if not settled.has_passage(s.text)] == [touched]
    assert all(settled.has_passage(shorten(s.text, 20)) for s in now if s is not now[touched])

"""The words of a phrase that carry its meaning, in a form that can be compared.

>>> phrase("the harbours of the United States").terms
('harbor', 'us')
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from bot.analysis.data import read_list, read_table
from bot.analysis.language.dates import MONTHS
from bot.analysis.language.negation import NEGATIONS, plain_negations
from bot.analysis.language.numbers import NUMBER_WORDS, ORDINAL_WORDS, normalise_numbers
from bot.analysis.language.spelling import root
from bot.analysis.language.tagging import is_name
from bot.analysis.text.words import STOP_WORDS

_WORD = re.compile(r"(?:(?<![^\s(])-)?\d+(?:\.\d+)?[^\W_]*|[^\W_]+|[,;(]")
_LETTERS = re.compile(r"[^\W_]+")
_DOTTED = re.compile(r"(?<=\b[A-Z])\.")
_NEGATORS = NEGATIONS | {"non"}
_AFTER_HEAD = frozenset(
    {"of", "in", "on", "at", "to", "for", "from", "with", "by", "that", "as", "("}
)
_DENIED = "¬"
_REWRITTEN = frozenset({*NUMBER_WORDS, "only", "cannot"})

_LIGHT = frozenset(read_list("words/light-words.txt"))
_IGNORED = (STOP_WORDS | _LIGHT) - {"before", "after", "against", "under"}
_SAME_MEANING = [line.split() for line in read_list("words/same-meaning.txt")]
_CANONICAL = {word: words[0] for words in _SAME_MEANING for word in words}
_SHORT_FORMS = read_table("words/short-forms.tsv")
_NUMERALS = {word: f"{place}th" for word, place in ORDINAL_WORDS.items() if place <= 10}
_NUMERALS |= {month: f"{number}month" for number, month in enumerate(MONTHS, 1)}


class Phrase(NamedTuple):
    terms: tuple[str, ...]
    names: frozenset[str]  # the terms that are capitalised
    whole_names: list[list[str]]  # each run of them, such as "South Sudan"
    head: str  # the noun that the rest describes; empty when there are no terms
    opens_negated: bool
    has_negator: bool


@lru_cache(maxsize=20_000)
def phrase(text: str, opens_sentence: bool = False) -> Phrase:
    """Terms that follow a 'not' inside the phrase are marked, so that they equal no plain term."""
    terms: list[str] = []
    names: list[list[str]] = []
    head = mark = ""
    opens_negated = has_negator = in_name = False
    words = _words(text)
    for position, word in enumerate(words):
        term = _term(word)
        follows_name, in_name = in_name, False
        if term == _DENIED:
            has_negator, opens_negated = True, opens_negated or not terms
            mark = _DENIED if terms else ""
        elif term:
            terms.append(mark + term)
            in_name = word[0].isupper() and not is_number(term)
            if in_name and opens_sentence and not position:
                in_name = is_name(word) or any(each[0].isupper() for each in words[1:2])
            if in_name:
                if not follows_name:
                    names.append([])
                names[-1].append(mark + term)
        elif terms and not head and word in _AFTER_HEAD:
            head = terms[-1]
    head = head or (terms[-1] if terms else "")
    return Phrase(tuple(terms), frozenset().union(*names), names, head, opens_negated, has_negator)


def is_number(term: str) -> bool:
    return term[0] in "-0123456789"


def word_terms(word: str) -> Iterator[str]:
    """The terms of what stands between two spaces. Unlike `phrase`, it joins no number."""
    return filter(
        None, map(_term, _LETTERS.findall(_DOTTED.sub("", word) if "." in word else word))
    )


def shortened(text: str) -> str:
    """The text with "US" for "United States", and the like."""
    for long, short in _SHORT_FORMS:
        text = text.replace(long, short)
    return text


def _words(text: str) -> list[str]:
    text = shortened(text)
    if text.replace(" ", "").isalpha() and _REWRITTEN.isdisjoint(text.lower().split()):
        return text.split()
    text = plain_negations(_DOTTED.sub("", text))
    return _WORD.findall(normalise_numbers(text))


@lru_cache(maxsize=200_000)
def _term(word: str) -> str:
    lower = word.lower()
    if lower in _NEGATORS:
        return _DENIED
    if numeral := _NUMERALS.get(word) or _NUMERALS.get(lower):
        return numeral
    if is_number(lower):
        return re.sub(r"(?<=\d)(?:st|nd|rd)$", "th", lower)
    if word in ",;(" or (lower in _IGNORED and (word == "A" or not word.isupper())):
        return ""
    return root(_CANONICAL.get(lower, lower))

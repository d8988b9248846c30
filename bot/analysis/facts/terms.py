"""The words of a phrase that carry its meaning, in a form that can be compared."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from bot.analysis.facts.tagging import is_name
from bot.analysis.text.dates import MONTHS
from bot.analysis.text.numbers import NUMBER_WORDS, ORDINAL_WORDS, normalise_numbers
from bot.analysis.text.words import STOP_WORDS, stem

_WORD = re.compile(r"(?:(?<![^\s(])-)?\d+(?:\.\d+)?[^\W_]*|[^\W_]+|[,;(]")
_CONTRACTION = re.compile(r"(?:\bca|\bwo)? ?n['’]t\b|\bcannot\b")
_NOT_NEGATING = re.compile(r"\b(?:not only|no(?=\.? ?\d))", re.IGNORECASE)
_DOTTED = re.compile(r"(?<=\b[A-Z])\.")
_NEGATORS = frozenset({"no", "not", "never", "neither", "nor", "none", "non", "without"})
_AFTER_HEAD = frozenset(
    {"of", "in", "on", "at", "to", "for", "from", "with", "by", "that", "as", "("}
)
_DENIED = "¬"
_REWRITTEN = frozenset({*NUMBER_WORDS, "only", "cannot"})

# Words that link or hedge, and that a table of facts would leave out.
_LIGHT = """
about approximately around roughly nearly almost some estimated est estimate total overall note
become became becomes becoming remain remains remained include includes included including comprise
comprises comprised contain contains contained cover covers covered covering consist consists
located location situated lie lies lying call called name named known serve serves served serving
gain gained gains achieved currently now today still officially formally finally eventually later
attained attains occupies shares formal mainly mostly largely primarily several many various
one well least
"""
_IGNORED = (STOP_WORDS | frozenset(_LIGHT.split())) - {"before", "after", "against", "under"}
_SAME_MEANING = {
    "born": "birth birthplace",
    "die": "death died dying",
    "establish": "founded founding foundation inception formed formation created founder",
    "population": "inhabitants residents",
    "border": "boundary boundaries bounded",
    "marry": "spouse wife husband",
    "independent": "independence",
    "begin": "began begun start started starts",
    "write": "wrote written author",
    "speak": "spoke spoken",
    "win": "won",
    "lead": "led",
    "hold": "held",
    "build": "built",
    "make": "made",
    "take": "took taken",
    "give": "gave given",
    "grow": "grew grown growth",
    "rise": "rose risen",
    "fall": "fell fallen",
    "lose": "lost",
    "fight": "fought",
    "sell": "sold",
    "buy": "bought",
    "center": "centre",
    "labor": "labour",
}
_CANONICAL = {word: same for same, words in _SAME_MEANING.items() for word in words.split()}
_SHORT_FORMS = (
    ("United States of America", "US"),
    ("United States", "US"),
    ("United Kingdom", "UK"),
    ("capital city", "capital"),
)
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


def _words(text: str) -> list[str]:
    for long, short in _SHORT_FORMS:
        text = text.replace(long, short)
    if text.replace(" ", "").isalpha() and _REWRITTEN.isdisjoint(text.lower().split()):
        return text.split()
    text = _NOT_NEGATING.sub("", _CONTRACTION.sub(" not", _DOTTED.sub("", text)))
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
    if not lower.isascii():
        lower = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", lower)))
    return stem(_CANONICAL.get(lower, lower))

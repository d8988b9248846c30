"""Words and numbers reduced to keys, so that other spellings and inflections match."""

import re
from collections import defaultdict
from functools import cache, lru_cache

from bot.analysis.citations.vocabulary import CONTRACTIONS, IGNORED, SPELLINGS
from bot.analysis.language.negation import plain_negations
from bot.analysis.language.numbers import NUMBER_WORDS, quantities
from bot.analysis.language.spelling import root

NEGATION = "not"
# Unlike an article's words, these keep "1,285.5" and "didn't" whole.
TOKEN = re.compile(r"\w++(?:(?:(?<=\d)[,.]\d++)++|['’]t\b)?")
_NOT_IGNORED = ("US", "WHO")
_CHANGING_ENDING = re.compile(r"(?<=..)(?:[eiy]|er)$")
_LONGEST_GROUPED = 24
_DOTTED = re.compile(r"\b(?:[A-Z]\.){2,6}")
_YEAR_RANGE = re.compile(r"\b(1\d|20)(\d\d)[-–/](\d\d)\b(?![-/]\d)")
_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th)")


def split_terms(text: str) -> list[str]:
    """The words of a text as written. A number with its scale and unit is one."""
    text = _YEAR_RANGE.sub(r"\1\2 \1\3", plain_negations(text))
    text = _DOTTED.sub(lambda letters: letters[0].replace(".", "") + " ", text)
    terms, position = [], 0
    for quantity in quantities(text):
        terms += TOKEN.findall(text, position, quantity.start)
        terms.append(text[quantity.start : quantity.end])
        position = quantity.end
    return terms + TOKEN.findall(text, position)


@lru_cache(maxsize=50_000)
def key_of(term: str) -> str:
    """A term's key, which is empty if it says nothing checkable. A number's has no unit."""
    word = term.lower()
    if word in IGNORED and term not in _NOT_IGNORED:
        return ""
    if word.isascii() and word.isdecimal():
        return word.lstrip("0") or "0"
    if not word.isalpha() or word in NUMBER_WORDS:
        if ordinal := _ORDINAL.fullmatch(word):
            return ordinal[1]
        if amounts := quantities(term):
            return f"{abs(amounts[0].value).normalize():f}"
        if word.replace("’", "'") in CONTRACTIONS:
            return NEGATION
    return root(SPELLINGS.get(word, word))


def keys_in(text: str) -> set[str]:
    return set(map(key_of, split_terms(text))) - {""}


@lru_cache(maxsize=10_000)
def beginnings(key: str) -> frozenset[str]:
    """Every lower-case word with this key begins with one of these."""
    respelled = _respellings().get(key, [])
    if not is_number(key):
        # Stemming and British spelling change only an ending: "tries", "try"; "meter", "metre".
        start = _CHANGING_ENDING.sub("", key)[:4]
        return frozenset([start, *respelled])
    whole = key.partition(".")[0]
    grouped = f"{int(whole):,}" if len(whole) <= _LONGEST_GROUPED else whole
    return frozenset([whole, f"0{whole}", grouped, *respelled])


@cache
def _respellings() -> dict[str, list[str]]:
    words = defaultdict(list)
    for word in (*SPELLINGS, *NUMBER_WORDS, *CONTRACTIONS):
        words[key_of(word)].append(word)
    return words


def is_number(key: str) -> bool:
    return key.replace(".", "", 1).isdecimal()

"""Words and numbers reduced to keys, so that other spellings and inflections match."""

import re
import unicodedata
from collections import defaultdict
from functools import cache, lru_cache

from bot.analysis.citations.vocabulary import CONTRACTIONS, IGNORED, SPELLINGS
from bot.analysis.text.numbers import NUMBER_WORDS, quantities
from bot.analysis.text.words import stem

NEGATION = "not"
# Unlike an article's words, these keep "1,285.5" and "didn't" whole.
TOKEN = re.compile(r"\w++(?:(?:(?<=\d)[,.]\d++)++|['’]t\b)?")
_NOT_IGNORED = ("US", "WHO")
_ACCENTS = re.compile("[\u0300-\u036f]")
_CHANGING_ENDING = re.compile(r"(?<=..)(?:[eiy]|er)$")
_LONGEST_GROUPED = 24
_DOTTED = re.compile(r"\b(?:[A-Z]\.){2,6}")
_YEAR_RANGE = re.compile(r"\b(1\d|20)(\d\d)[-–/](\d\d)\b(?![-/]\d)")
_NOT_A_DENIAL = re.compile(r"\b(?:[Nn]ot only|[Nn]o\.? ?(?=\d))")
_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th)")
_BRITISH = re.compile(r"our(?<=\w{6})|is(?=e|ing|ation)(?<=\w{5})|re(?<=\w{5})(?=s?$)")
_AMERICAN = {"our": "or", "is": "iz", "re": "er"}


def tidy(text: str) -> str:
    """Undo typography: ligatures, loose accents and soft hyphens."""
    return unicodedata.normalize("NFKC", text).replace("\xad", "")


def split_terms(text: str) -> list[str]:
    """The words of a text as written. A number with its scale and unit is one."""
    text = _YEAR_RANGE.sub(r"\1\2 \1\3", _NOT_A_DENIAL.sub("", text))
    text = _DOTTED.sub(lambda letters: letters[0].replace(".", "") + " ", text)
    terms, position = [], 0
    for quantity in quantities(text):
        terms += TOKEN.findall(text, position, quantity.start)
        terms.append(text[quantity.start : quantity.end])
        position = quantity.end
    return terms + TOKEN.findall(text, position)


@lru_cache(maxsize=50_000)
def key_of(term: str) -> str:
    """Empty for a word that says nothing checkable. A number's key leaves out its unit."""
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
    word = without_accents(word)
    word = _BRITISH.sub(_american, SPELLINGS.get(word, word))
    return stem(word)


def keys_in(text: str) -> set[str]:
    return set(map(key_of, split_terms(text))) - {""}


@lru_cache(maxsize=10_000)
def beginnings(key: str) -> frozenset[str]:
    """Every lower-case word with this key begins with one of these."""
    respelled = _respellings().get(key, [])
    if not is_number(key):
        # Stemming and British spelling change only an ending: "tries", "try"; "meter", "metre".
        root = _CHANGING_ENDING.sub("", key)[:4]
        return frozenset([root, *respelled])
    whole = key.partition(".")[0]
    grouped = f"{int(whole):,}" if len(whole) <= _LONGEST_GROUPED else whole
    return frozenset([whole, f"0{whole}", grouped, *respelled])


@cache
def _respellings() -> dict[str, list[str]]:
    words = defaultdict(list)
    for word in (*SPELLINGS, *NUMBER_WORDS, *CONTRACTIONS):
        words[key_of(word)].append(word)
    return words


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text))


def is_number(key: str) -> bool:
    return key.replace(".", "", 1).isdecimal()


def _american(ending: re.Match[str]) -> str:
    return _AMERICAN[ending[0]]

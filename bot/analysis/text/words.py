"""What counts as a word, in any script."""

import re
from functools import cache

import regex
import Stemmer
from stop_words import LANGUAGE_MAPPING, get_stop_words

from bot.common.records import WikiInfo

# Without a dictionary, the unit of a script that has no spaces is a letter with its marks.
_UNSPACED = (
    r"\p{Han}\p{Hiragana}\p{Katakana}ー\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
    r"\p{Javanese}\p{Balinese}\p{Tai_Le}\p{New_Tai_Lue}\p{Tai_Tham}\p{Yi}"
)
_SPACED = rf"[[\p{{L}}\p{{N}}]--[{_UNSPACED}]]"
# The first range of each pair is implied by the second, and spares most property look-ups.
_COMMON = "a-zA-Z0-9Ѐ-ҁҊ-ԯ"
_OTHER = r"(?=[^\x00-\x7f])"

WORD = regex.compile(
    rf"(?:[{_COMMON}]+|{_OTHER}{_SPACED})"
    rf"(?:{_OTHER}(?:[\u200c\u200d\xad]?{_SPACED}|\p{{M}})[{_COMMON}]*|[{_COMMON}]+)*+"
    rf"|{_OTHER}[\p{{L}}\p{{N}}]\p{{M}}*",
    regex.VERSION1,
)
# Letters that belong to a link's word: the ending of "[[mine]]d", and a Hebrew or Arabic prefix.
LINK_ENDING = regex.compile(
    rf"\]\](?![\p{{Lu}}\p{{Lt}}])([[\p{{L}}\p{{M}}]--[{_UNSPACED}]]+)", regex.VERSION1
)
_PREFIX = r"[\u05d0-\u05ea\u0621-\u064a]"
LINK_PREFIX = re.compile(rf"({_PREFIX}(?<!\w.){_PREFIX}{{0,3}})\[\[(?:[^\[\]|]*\|)?")

_STOP_WORDS = """
a about above after again against all also although am among an and any are as at be because been
before being below between both but by can could d did do does doing down during each either few for
from further had has have having he her here hers herself him himself his how however i if in into
is it its itself just ll m me might more most must my myself neither no nor not of off on once only
onto or other our ours ourselves out over own re s same shall she should since so some such t than
that the their theirs them themselves then there these they this those though through thus to too
under until up upon ve very was we were what when where whether which while who whom whose why will
with within would yet you your yours yourself yourselves
"""
STOP_WORDS = frozenset(_STOP_WORDS.split())
_STEMMER = Stemmer.Stemmer("english", maxCacheSize=0)  # its callers keep their own caches


def stop_words(wiki: WikiInfo) -> frozenset[str]:
    """Empty for a language without a list. The library's English list has too many real words."""
    return STOP_WORDS if wiki.is_english else _listed(wiki.language.partition("-")[0])


@cache
def _listed(language: str) -> frozenset[str]:
    return frozenset(get_stop_words(language) if language in LANGUAGE_MAPPING else ())


def find_words(text: str) -> list[str]:
    return WORD.findall(text)


def stem(word: str) -> str:
    """Of a lower-case English word."""
    return str(_STEMMER.stemWord(word))

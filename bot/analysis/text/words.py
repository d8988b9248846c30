"""What counts as a word, in any script."""

import re
from functools import cache

import regex
import Stemmer
from stop_words import LANGUAGE_MAPPING, get_stop_words

from bot.analysis.data import read_list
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
_UNCOMMON = re.compile(r"[^\x00-\u0dff\u1e00-\u2bff]")  # no unspaced script is in these ranges
_UNSPACED_LETTER = regex.compile(rf"[{_UNSPACED}]\p{{M}}*")
_LONE_SIGNS = re.compile(r"[^0-9A-Za-z ](?<= [^\w\s])[^\w\s]*+(?= )")
# Letters that belong to a link's word: the ending of "[[mine]]d", and a Hebrew or Arabic prefix.
LINK_ENDING = regex.compile(
    rf"\]\](?![\p{{Lu}}\p{{Lt}}])([[\p{{L}}\p{{M}}]--[{_UNSPACED}]]+)", regex.VERSION1
)
_PREFIX = r"[\u05d0-\u05ea\u0621-\u064a]"
LINK_PREFIX = re.compile(rf"({_PREFIX}(?<!\w.){_PREFIX}{{0,3}})\[\[(?:[^\[\]|]*\|)?")

STOP_WORDS = frozenset(read_list("words/stop-words.txt"))
_STEMMER = Stemmer.Stemmer("english", maxCacheSize=0)  # its callers keep their own caches


def stop_words(wiki: WikiInfo) -> frozenset[str]:
    """The wiki's stop words, if its language has a list. The library's English one is too long."""
    return STOP_WORDS if wiki.is_english else _listed(wiki.language.partition("-")[0])


@cache
def _listed(language: str) -> frozenset[str]:
    return frozenset(get_stop_words(language) if language in LANGUAGE_MAPPING else ())


def find_words(text: str) -> list[str]:
    return WORD.findall(text)


def count_words(text: str) -> int:
    """The words of a text as people count them: between spaces, or one to an unspaced letter.

    >>> count_words("Orla's well-known quay – 1,200 m long"), count_words("東京は Orla")
    (6, 4)
    """
    if not text.isascii() and _UNCOMMON.search(text):
        text = _UNSPACED_LETTER.sub(" a ", text)
    if "  " in text or not text.isprintable():
        text = " ".join(text.split())
    text = text.strip()
    return text.count(" ") + 1 - len(_LONE_SIGNS.findall(f" {text} ")) if text else 0


def stem(word: str) -> str:
    """The stem of a lower-case English word."""
    return str(_STEMMER.stemWord(word))

"""Sentence boundaries in plain text."""

import re

from bot.analysis.data import read_list
from bot.analysis.text.names import read_groups

_CLOSERS = "\"'”’»“)\\]」』）"
_UNSPACED_STOPS = "。！？।॥؟۔։።။។།"
# It starts with one set of characters, which lets the search skip plain text quickly.
_ENDING = re.compile(
    rf"[.!?…{_UNSPACED_STOPS}](?:(?<=[.!?…])(?<![.!?…]{{2}})[.!?…]*+[{_CLOSERS}]*+\s++"
    rf"(?=[\"'“‘«„(\[¿¡]{{0,3}}(\w))|(?<![.!?…])[{_UNSPACED_STOPS}]*+[{_CLOSERS}]*+\s*)"
)
_ABBREVIATIONS = read_groups("words/abbreviations.tsv")
_NEVER = frozenset(_ABBREVIATIONS["never"])
_NUMBERED = frozenset(_ABBREVIATIONS["unless a number follows"])
_SOMETIMES = frozenset(_ABBREVIATIONS["if an opening word follows"])
_OPENERS = frozenset(read_list("words/sentence-openers.txt"))
_NEXT_WORD = re.compile(r"\w{1,12}")


def split_sentences(plain: str) -> list[str]:
    """The sentences of a text. A line break always ends one.

    >>> split_sentences("Dr. Orla left the U.S. The war had ended.")
    ['Dr. Orla left the U.S.', 'The war had ended.']
    """
    found = []
    for line in plain.splitlines():
        ends = sentence_ends(line)
        found += [line[start:end].strip() for start, end in zip([0, *ends], ends, strict=False)]
    return [sentence for sentence in found if sentence]


def sentence_ends(paragraph: str) -> list[int]:
    """Where each sentence ends, with the space after it. The last ends with the paragraph."""
    size = len(paragraph)
    ends = [
        ending.end()
        for ending in _ENDING.finditer(paragraph)
        if ending.end() < size and (ending[1] is None or _is_boundary(paragraph, ending))
    ]
    return [*ends, size]


def _is_boundary(text: str, ending: re.Match[str]) -> bool:
    following, stop = ending[1], ending.start()
    # Georgian letters are lower case to Unicode, but its sentences start with them.
    if following.islower() and not "ა" <= following <= "ჿ":
        return False
    if text[stop] != "." or not text[stop + 1].isspace():
        return True
    word = text[max(stop - 12, 0) : stop].rpartition(" ")[2].lstrip("([\"'“‘«")
    if word in _NEVER or (word in _NUMBERED and following.isdigit()):
        return False
    before = text[max(stop - 40, 0) : stop]
    if len(word) <= 6 and word.islower() and before.rfind("(") > before.rfind(")"):
        return False  # an abbreviation in any language, as in "(нем. Berlin)"
    if before.endswith("War I"):
        return True
    last_part = word.rpartition(".")[2].rpartition("-")[2]
    if word in _SOMETIMES or (len(last_part) == 1 and last_part.lower() != last_part.upper()):
        next_word = _NEXT_WORD.match(text, ending.start(1))
        return next_word is not None and next_word[0] in _OPENERS
    return True

"""One form for a word's spellings and inflections.

>>> root("harbours") == root("harbor"), root("Théâtre") == root("theaters")
(True, True)
>>> [name_outline(name) for name in ("Mühlbach", "Muehlbach", "Youssef", "Yusuf")]
['muhlbach', 'muhlbach', 'iusaf', 'iusaf']
"""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby

from bot.analysis.data import read_list
from bot.analysis.text.words import stem

_ACCENTS = re.compile("[\u0300-\u036f]")
_BRITISH = re.compile(r"our(?<=\w{6})|is(?=e|ing|ation)(?<=\w{5})|re(?<=\w\w[bt]re)(?=s?$)")
_AMERICAN = {"our": "or", "is": "iz", "re": "er"}
_IRREGULAR = {
    form: line.split()[0]
    for line in read_list("words/irregular-forms.txt")
    for form in line.split()
}
_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "ß": "ss", "æ": "ae"})
# What the systems of transliteration disagree on.
_SOUNDS = {
    "ph": "f",
    "kh": "h",
    "dh": "d",
    "ks": "x",
    "dj": "j",
    "sch": "sh",
    "tch": "ch",
    "ts": "z",
}
_SOUNDS |= {"ae": "a", "oe": "u", "ue": "u", "ou": "u", "ee": "i", "ei": "i", "ey": "i"}
_SOUNDS |= {"o": "u", "y": "i", "w": "v", "q": "k", "c": "k", "ch": "ch", "rg": "rh"}
_SOUND = re.compile("|".join(sorted(_SOUNDS, key=len, reverse=True)))
_LATER_VOWELS = re.compile(r"(^[^aeiu]*[aeiu]+)|[aeiu]+(?=[^aeiu])")


def root(word: str) -> str:
    plain = without_accents(word.lower())
    return stem(_BRITISH.sub(lambda ending: _AMERICAN[ending[0]], _IRREGULAR.get(plain, plain)))


def name_outline(name: str) -> str:
    """What a name's spellings share: its consonants, and its first and last vowels."""
    sounds = _SOUND.sub(lambda sound: _SOUNDS[sound[0]], without_accents(name.lower()))
    single = "".join(letter for letter, _ in groupby(sounds))
    return _LATER_VOWELS.sub(lambda vowels: vowels[1] or "a", single)


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).translate(_UNACCENTED)


def tidy(text: str) -> str:
    """Undo typography: ligatures, loose accents and soft hyphens."""
    return unicodedata.normalize("NFKC", text).replace("\xad", "")


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for the longest of some phrases. Grouped by first letter, it is quick to refuse."""
    ordered = sorted(phrases, key=lambda phrase: (phrase[0], -len(phrase)))
    groups = (
        f"{re.escape(first)}(?:{'|'.join(re.escape(phrase[1:]) for phrase in group)})"
        for first, group in groupby(ordered, lambda phrase: phrase[0])
    )
    return "|".join(groups).replace(r"\ ", r"\s")

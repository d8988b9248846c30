"""One form for a word's spellings and inflections.

>>> root("harbours") == root("harbor"), root("Théâtre") == root("theaters")
(True, True)
"""

import re
import unicodedata

from bot.analysis.text.words import stem

_ACCENTS = re.compile("[\u0300-\u036f]")
_BRITISH = re.compile(r"our(?<=\w{6})|is(?=e|ing|ation)(?<=\w{5})|re(?<=\w\w[bt]re)(?=s?$)")
_AMERICAN = {"our": "or", "is": "iz", "re": "er"}


def root(word: str) -> str:
    plain = without_accents(word.lower())
    return stem(_BRITISH.sub(lambda ending: _AMERICAN[ending[0]], plain))


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text))


def tidy(text: str) -> str:
    """Undo typography: ligatures, loose accents and soft hyphens."""
    return unicodedata.normalize("NFKC", text).replace("\xad", "")

"""Citations that were typed without a template: which work they name, and where in it."""

import re
from functools import lru_cache
from itertools import filterfalse

YEAR = re.compile(r"\b(?:1\d|20)\d\d(?=[a-z]?\b)")
_PAGES = r"[\divxlc]+(?:\s?(?:[–—-]|,|&|and)\s?\d{1,3}(?!\d))*+(?:[–—-][\divxlc]+)?(?:\s?ff?)?\b"
_PLACE = re.compile(
    r"(?=[PpCcSСс,: \d])"
    rf"(?:\b(?:[Pp]p?|[Pp]gs?|[Pp]ages?|[Cc]h|[Cc]hap|[Cc]hapter|S|[Сс]|стр)(?:\.\s?|\s|(?=\d)){_PAGES}"
    r"|(?:[,:]|(?<=\)))\s?\d{1,3}(?:\s?[–—,-]\s?\d{1,3}){0,9}\.?$)"
)
_FILLER = frozenset({"et", "al", "and", "see", "also", "cf", "op", "cit", "ed", "eds", "passim"})
_NOT_A_NAME = frozenset({"retrieved", "accessed", "archived", "published", "reprinted", "isbn"})
_WORD = re.compile(r"[^\W_]+")
_LONGEST_SHORT = 8  # words
_VERB = re.compile(r" (?:is|are|was|were|has|have|had|means|refers|includes|should|may) ")
_POINTER = re.compile(
    r"(?i)\d|//|''|[\"“]|\b(?:according|see|per|source|interview|cited|quoted|taken|based|book)"
)


@lru_cache(256)
def work_words(text: str) -> tuple[str, ...]:
    """The words that name the work, without those that name a place in it.

    >>> work_words("Orla & Vesk (2011), pp. 7–9")
    ('orla', 'vesk', '2011')
    """
    return name_words(_PLACE.sub(" ", text))


def name_words(text: str) -> tuple[str, ...]:
    """The words of some names or a title, as they are compared."""
    return tuple(filterfalse(_FILLER.__contains__, _WORD.findall(text.casefold())))


def names_place(text: str) -> bool:
    return _PLACE.search(text) is not None


def is_short(text: str) -> bool:
    """Whether it may stand for a fuller citation, as "Orla 2011" and "Orla, p. 4" do."""
    words = work_words(text)
    if not 0 < len(words) <= _LONGEST_SHORT or words[0] in _NOT_A_NAME or words[0][0].isdigit():
        return False
    return names_place(text) or YEAR.search(text) is not None


def is_remark(wikitext: str) -> bool:
    """Whether it is a sentence that explains something, and points to no source."""
    return bool(_VERB.search(wikitext) and wikitext.endswith(".") and not _POINTER.search(wikitext))

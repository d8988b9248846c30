"""Citations that were typed without a template: which work they name, and where in it."""

import re
from functools import lru_cache
from itertools import filterfalse

from bot.analysis.text.names import read_groups

CITATION_WORDS = read_groups("words/citation-words.tsv")
YEAR = re.compile(r"\b(?:1\d|20)\d\d(?=[a-z]?\b)")
_PAGES = r"[\divxlc]+(?:\s?(?:[–—-]|,|&|and)\s?\d{1,3}(?!\d))*+(?:[–—-][\divxlc]+)?(?:\s?ff?)?\b"
_PAGE, _PART = ("|".join(map(re.escape, CITATION_WORDS[key])) for key in ("page", "part"))
_INITIALS = re.escape("".join(sorted({word[0] for word in CITATION_WORDS["page"]})))
_PLACE = re.compile(
    rf"(?=[{_INITIALS},: \d])"  # lets the search skip most characters
    rf"(?:\b(?:{_PAGE})(?:\.\s?|\s|(?=\d)){_PAGES}"
    r"|(?:[,:]|(?<=\)))\s?\d{1,3}(?:\s?[–—,-]\s?\d{1,3}){0,9}\.?$)"
)
_AUTHOR_AND_YEAR = re.compile(
    rf"\D{{2,60}}{YEAR.pattern}[a-z]?(?=[),:. ]++(?i:{_PAGE}|{_PART})[. ]*+(?:\d|[IVXivx]++\b))"
)
_FILLER, _NOT_A_NAME = frozenset(CITATION_WORDS["filler"]), frozenset(CITATION_WORDS["no name"])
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
    >>> work_words('Orla 2011, vol. II, n. 3: "It rained."')
    ('orla', '2011')
    """
    named = _AUTHOR_AND_YEAR.match(text)
    if named and not YEAR.search(text, named.end()):  # a second year may be another work's
        return name_words(named[0])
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


def is_author_year_and_place(text: str) -> bool:
    """Whether it opens as "Orla 2011, p. 4" does, and so cites even in an explanatory note."""
    return bool(_AUTHOR_AND_YEAR.match(text)) and is_short(text) and not _VERB.search(text)


def is_remark(wikitext: str) -> bool:
    """Whether it is a sentence that explains something, and points to no source."""
    return bool(_VERB.search(wikitext) and wikitext.endswith(".") and not _POINTER.search(wikitext))

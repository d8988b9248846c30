"""Signs in a page's text that it is not the work that was cited."""

import re

from bot.analysis.data import read_list, read_table
from bot.analysis.text.words import STOP_WORDS

COPY_OF_WIKIPEDIA = "the page is Wikipedia or a copy of it"
NEEDS_SCRIPTS = "the page needs scripts to show its text"
PAYWALLED = "the page is behind a paywall"
ABSTRACT_ONLY = "the page may hold only a paper's abstract"
_NOT_FOUND = "the page says that it was not found"

_WIKIPEDIA_CREDITS = read_list("words/wikipedia-credits.txt")
# Any page may have these phrases in its banners, so they count only on a short one.
_SHORT_PAGE = 1500
_WALLS = read_table("words/walls.tsv")
_MISSING_TITLE = re.compile(
    r"page not found|404 not found|error 404|404 error|^404\b|(?:^|[-–|:] )not found"
)
_MISSING_HEADING = re.compile(r"\n(?:404\W{1,3})?(?:page|404) not found\W?$", re.MULTILINE)
_PAYWALLS = (  # each starts with a literal, which is found fast
    re.compile("subscri(?:be to (?:continue|read|keep reading)|ption content|bers only)"),
    re.compile(r" in to (?:continue reading|read the (?:full|rest))"),
    re.compile(r"register to (?:continue|read|keep reading)"),
    re.compile(r"to continue reading,? (?:please )?(?:subscribe|register|log|sign)"),
    re.compile(r"already a subscriber\?"),
    re.compile(r"unlock this (?:article|story)"),
    re.compile(r"of free articles"),
    re.compile(r"purchase (?:this article|access)"),
)
_ABSTRACT_HEADING = re.compile(r"abstract(?<![^\n].{8})(?:$|[:.])", re.MULTILINE)
_LONGEST_ABSTRACT_PAGE = 6000
# Short function words are shared between languages ("a", "in", "was"); these are not.
_SHARED = {"a", "am", "an", "as", "also", "d", "do", "i", "in", "is", "m", "me", "no", "on", "s"}
_ENGLISH = STOP_WORDS - _SHARED - {"t", "so", "to", "was", "will", "had", "her", "he", "we", "re"}
_MIN_ENGLISH_SHARE = 0.04  # prose has about 0.3
_MIN_WORDS_TO_TELL = 8
_SAMPLE = 2500
_ENOUGH_ARTICLES = 10  # of "the" in the sample, to spare counting the rest


def credits_wikipedia(text: str) -> bool:
    return "ikipedia" in text and any(map(text.lower().__contains__, _WIKIPEDIA_CREDITS))


def doubt_from_text(text: str) -> str | None:
    """Why a claim's absence from this text would prove nothing."""
    lowered = text.lower().replace("’", "'")
    if not lowered.strip():
        return "the page has no text"
    if _MISSING_TITLE.search(lowered[:200].partition("\n")[0]) or _MISSING_HEADING.search(lowered):
        return _NOT_FOUND
    if len(lowered) < _SHORT_PAGE:
        for reason, phrase in _WALLS:
            if phrase in lowered:
                return reason
    if any(pattern.search(lowered) for pattern in _PAYWALLS):
        return PAYWALLED
    if len(lowered) < _LONGEST_ABSTRACT_PAGE and _ABSTRACT_HEADING.search(lowered):
        return ABSTRACT_ONLY
    return None if _is_english(lowered) else "the page is not English prose"


def _is_english(lowered: str) -> bool:
    start = max(0, len(lowered) - _SAMPLE) // 2  # the middle, away from menus
    sample = lowered[start : start + _SAMPLE]
    if sample.count(" the ") >= _ENOUGH_ARTICLES:
        return True
    words = sample.split()
    if len(words) < _MIN_WORDS_TO_TELL:
        return 2 * len(lowered.encode("ascii", "ignore")) > len(lowered)
    return sum(map(_ENGLISH.__contains__, words)) >= _MIN_ENGLISH_SHARE * len(words)

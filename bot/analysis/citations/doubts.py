"""Signs in a page's text that it is not the work that was cited."""

import re
from collections import Counter

from bot.analysis.data import read_list
from bot.analysis.language.tagging import is_english_word
from bot.analysis.text.names import read_groups
from bot.analysis.text.words import STOP_WORDS

COPY_OF_WIKIPEDIA = "the page is Wikipedia or a copy of it"
NEEDS_SCRIPTS = "the page needs scripts to show its text"
PAYWALLED = "the page is behind a paywall"
ABSTRACT_ONLY = "the page may hold only a paper's abstract"
_A_RECORD = "the page is a library's record of the work"
_NOT_FOUND = "the page says that it was not found"

_WIKIPEDIA_CREDITS = read_list("words/wikipedia-credits.txt")
_WALLS = read_groups("words/walls.tsv")
# Any page may have a wall's phrases in its banners, so they count only where there is little else.
_SHORT_PAGE = 1500
_WALL_SHARE = 0.3
_WALL_SAMPLE = 10_000
_SENTENCE = re.compile(r"[^\n.!?]+")
_A_SENTENCE = 300  # characters, at most, on either side of a phrase
_ARCHIVE_FRAME = re.compile(
    r"\d[\d,]{0,9} captures?\s.{0,3000}?The Wayback Machine - \S*?/web/\d+\w*/", re.DOTALL
)
_CAPTURES = re.compile(r" captures?\s\d\d? \w{3} \d{4}(?: - \d\d? \w{3} \d{4})?")
_LITTLE_BESIDE_A_FRAME = 500
_MISSING_TITLE = re.compile(
    r"page not found|404 not found|error 404|404 error|^404\b|(?:^|[-–|:] )not found"
)
_MISSING_HEADING = re.compile(r"\n(?:404\W{1,3})?(?:page|404) not found\W?$", re.MULTILINE)
_PAYWALLS = (  # each starts with a literal, which is found fast
    re.compile("subscri(?:be to read|ption content|bers only)"),
    re.compile(r"register to read"),
    re.compile(r"already a subscriber\?"),
    re.compile(r"unlock this (?:article|story)"),
    re.compile(r"of free articles"),
    re.compile(r"purchase (?:this article|access)"),
)
# However it is worded, a paywall speaks in one sentence of reading on and of what that takes.
_READING_ON = (
    re.compile(r"reading(?:(?<=continue reading)|(?<=keep reading))"),
    re.compile(r"read the (?:full|rest|whole)"),
    re.compile(r"this (?:article|story|content) is "),
    re.compile(r" to continue(?![ \w])"),
)
_ITS_PRICE = re.compile(
    r"subscri|regist(?:er|ration)|\b(?:log|sign) ?(?:in|up)\b|account\b|premium"
)
_CUT_SHORT = re.compile(r"\w ?(?:…|\.\.\.)\]?$", re.MULTILINE)
_ABSTRACT_HEADING = re.compile(r"abstract(?<![^\n].{8})(?:$|[:.])", re.MULTILINE)
_LONGEST_ABSTRACT_PAGE = 6000
# Short function words are shared between languages ("a", "in", "was"); these are not.
_SHARED = {"a", "am", "an", "as", "also", "d", "do", "i", "in", "is", "m", "me", "no", "on", "s"}
_ENGLISH = STOP_WORDS - _SHARED - {"t", "so", "to", "was", "will", "had", "her", "he", "we", "re"}
_MIN_ENGLISH_SHARE = 0.04  # prose has about 0.3
_MIN_WORDS_TO_TELL = 8
_FEW_WORDS, _MOSTLY = 40, 0.7
_PLAIN_WORD = re.compile(r"\b[a-zà-ÿ]{3,}")
_SAMPLE = 2500
_ENOUGH_ARTICLES = 10  # of "the", to spare counting the rest
_MOST_LETTERS_TO_AN_ARTICLE = 500


def credits_wikipedia(text: str) -> bool:
    return "ikipedia" in text and any(map(text.lower().__contains__, _WIKIPEDIA_CREDITS))


def doubt_from_text(text: str) -> str | None:
    """Why a claim's absence from this text would prove nothing."""
    lowered = text.lower().replace("’", "'")
    if not lowered.strip():
        return "the page has no text"
    if _MISSING_TITLE.search(lowered[:200].partition("\n")[0]) or _MISSING_HEADING.search(lowered):
        return _NOT_FOUND
    unframed = without_frame(text)
    if unframed != text and len(unframed) < _LITTLE_BESIDE_A_FRAME:
        return "the page is only an archive's frame"
    if wall := _wall(unframed.lower().replace("’", "'")):
        return wall
    if _has_paywall(lowered):
        return PAYWALLED
    if len(lowered) < _SHORT_PAGE and _CUT_SHORT.search(lowered):
        return "the page has only the start of its text"
    if len(lowered) < _LONGEST_ABSTRACT_PAGE and _ABSTRACT_HEADING.search(lowered):
        return ABSTRACT_ONLY
    return None if _is_english(text, lowered) else "the page is not English prose"


def without_frame(text: str) -> str:
    """The text without the Wayback Machine's banner, whose dates are not the page's."""
    if "Wayback Machine - " in text:
        text = _ARCHIVE_FRAME.sub("", text, count=1)
    return _CAPTURES.sub("", text, count=1) if " capture" in text else text


def _has_paywall(lowered: str) -> bool:
    return any(pattern.search(lowered) for pattern in _PAYWALLS) or any(
        _ITS_PRICE.search(lowered, *_sentence_around(lowered, *found.span()))
        for pattern in _READING_ON
        for found in pattern.finditer(lowered)
    )


def _sentence_around(text: str, start: int, end: int) -> tuple[int, int]:
    before = _SENTENCE.match(text[max(0, start - _A_SENTENCE) : start][::-1])
    after = _SENTENCE.match(text, end, end + _A_SENTENCE)
    return start - (before.end() if before else 0), after.end() if after else end


def _wall(lowered: str) -> str | None:
    """What stands in the way, if the page is short or much of it speaks of that."""
    sample = lowered[:_WALL_SAMPLE]
    sizes: Counter[str] = Counter()
    sentences: dict[tuple[int, int], str] = {}
    for why, phrases in _WALLS.items():
        for phrase in filter(sample.__contains__, phrases):
            for found in re.finditer(rf"{re.escape(phrase)}s?\b", sample):
                sentences.setdefault(_sentence_around(sample, *found.span()), why)
    for (start, end), why in sentences.items():
        sizes[why] += end - start
    if _A_RECORD in sizes:
        return _A_RECORD  # which is long, with its lists of other works
    walled = sum(sizes.values())
    if sizes and (len(sample) - walled < _SHORT_PAGE or walled > _WALL_SHARE * len(sample)):
        return max(sizes, key=sizes.__getitem__)
    return None


def _is_english(text: str, lowered: str) -> bool:
    if lowered.count(" the ") >= max(_ENOUGH_ARTICLES, len(lowered) / _MOST_LETTERS_TO_AN_ARTICLE):
        return True
    start = max(0, len(lowered) - _SAMPLE) // 2  # the middle, away from menus
    sample = lowered[start : start + _SAMPLE]
    words = sample.split()
    if len(words) < _MIN_WORDS_TO_TELL:
        return 2 * len(lowered.encode("ascii", "ignore")) > len(lowered)
    if sum(map(_ENGLISH.__contains__, words)) >= _MIN_ENGLISH_SHARE * len(words):
        return True
    # A sentence or two may have none of those words, and is then told by its plain ones.
    plain = _PLAIN_WORD.findall(text) if len(words) < _FEW_WORDS else []
    return sum(map(is_english_word, plain)) > _MOSTLY * len(plain)

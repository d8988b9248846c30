"""Why a statement is likely to be challenged, which is when Wikipedia requires a citation.

Short explanations, transitions and common knowledge have none of these grounds.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.analysis.flaws.article import words_in
from bot.analysis.flaws.lists import any_word
from bot.analysis.text.model import Sentence

_PAST = re.compile(r"\b(?:was|were|had|became|began|won|took|made|led|left|went|[a-z]{3,}ed)\b")
_PRESENT = re.compile(r"\b(?:is|are|has|have|can|may|might|will|does|do)\b")
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]")
_OPINION = re.compile(
    r"\b(?:(?:is|are|was|were|been) (?:\w+ly |often |sometimes |also |now )?(?:believed|regarded"
    r"|thought to|considered (?:by|one|the|to be (?:one|the))|said to have (?:been|\w+ed)"
    r"|credited (?:with|for)|rumou?red|speculated|praised|hailed)"
    r"|[Ii]t (?:has been|is|was) (?:\w+ly )?(?:suggested|argued|claimed|thought)"
    r"|(?:[Ss]ome|[Mm]any|[Mm]ost|[Oo]thers)(?: \w+)? (?:have )?(?:say|believe|regard|argue|claim"
    r"|consider|suggest|think|feel)(?:e?d)?|[Cc]ritics|reportedly|reputedly|supposedly|arguably"
    r"|(?:[Ss]tudies|[Rr]esearch) (?:ha(?:ve|s) )?(?:show|suggest|indicate|found)\w*)\b"
)
_CONTENTIOUS = any_word("words/contentious.txt")
_STATISTIC = re.compile(
    r"\d(?: ?%|,\d{3}\b| (?:per ?cent|[mb]illion|people|km2?|mph|miles|tons|tonnes|acres)\b)"
    r"|[$£€¥₹]\d"
)
_RECORD = re.compile(
    r"\b(?:the|'s) (?:\w+[- ])?(?:largest|biggest|oldest|tallest|busiest|richest|best-selling"
    r"|most (?:popular|successful|famous|influential|widely))\b|\bin the world\b(?! of)"
    r"|\bthe (?:first|only) (?:[\w-]+ ){1,4}(?:to|ever)\b"
)
_DATE = re.compile(
    r"\b(?:(?:[Ii]n|[Bb]y|[Ss]ince|[Uu]ntil|[Ff]rom|of|[Aa]round|[A-Z][a-z]+(?: \d\d?,)?) "
    r"(?:1\d|20)\d\d|\d+ BCE?)\b"
)
_NARRATIVE_SENTENCES = 3
_LONG_PASSAGE = 120  # words; so much is never all common knowledge


@dataclass(frozen=True, slots=True, order=True)
class Ground:
    gravity: int
    reason: str  # it completes "It ..."

    @property
    def is_grave(self) -> bool:
        """Whether it is more than a date or a tale: a figure, a record, a view or a charge."""
        return self.gravity >= 3


def ground_for_challenge(
    text: str, passage: Sequence[Sentence], living_person: bool
) -> Ground | None:
    """The gravest ground that a sentence gives.

    >>> ground_for_challenge("Critics found the dam ugly.", [], False).reason
    'reports a view without saying where it was published'
    >>> ground_for_challenge("The dam cost $4 million.", [], False).reason
    'gives a figure'
    >>> ground_for_challenge("A dam holds back water.", [], False) is None
    True
    """
    if _CONTENTIOUS.search(text):
        return Ground(4, "is on a contentious matter")
    if _OPINION.search(text):
        return Ground(4, "reports a view without saying where it was published")
    if _STATISTIC.search(text):
        return Ground(3, "gives a figure")
    if _RECORD.search(text) and _NAME.search(text):
        return Ground(3, "claims a rank or a record")
    if _DATE.search(text):
        return Ground(2, "gives a date")
    if _NAME.search(text) and _PAST.search(text):
        if living_person:
            return Ground(2, "tells of an event in the life of a living person")
        if len(passage) >= _NARRATIVE_SENTENCES and not _PRESENT.search(text):
            return Ground(1, "is part of an account of past events")
    if (words := words_in(passage)) >= _LONG_PASSAGE:
        return Ground(0, f"stands among {words:,} words that name no source")
    return None

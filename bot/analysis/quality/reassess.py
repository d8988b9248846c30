"""The five review lists, by the criteria of the classes, each case with its evidence.

A wrong proposal costs more trust than a missed one. So a case must be clearer than the estimate
needs: well past where the class begins, or well short of what it requires.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from sys import intern

from bot.analysis.quality.classes import classify
from bot.analysis.quality.measures import LENGTH, SOURCES, TAGS, UNCITED
from bot.analysis.quality.model import (
    ENOUGH_TO_COMPARE,
    ESTIMATED_CLASSES,
    GA,
    START,
    B,
    C,
    Change,
    ClassEstimate,
    Reassessment,
    Signals,
    Upkeep,
)
from bot.analysis.quality.next_class import name_banners
from bot.analysis.quality.requirements import REQUIREMENTS, Requirement, limits
from bot.analysis.text.plurals import counted
from bot.common.records import WikiInfo

_CLEARLY = 0.4  # of a class
_WORDS_TO_SPARE = 1.5  # times those that a class needs
_TO_BECOME_B = Requirement(uncited_share=0.15, inline_tags=10)
_TO_STAY = {B: REQUIREMENTS[B], GA: Requirement(uncited_share=0.1, inline_tags=4)}
_STRAY_WORDS = 0.05  # of the body; with more uncited, its paragraphs are merely short
_LEAD_OF_A_GA = 100  # words, at the least


def reassess(
    articles: Sequence[Signals], estimates: Sequence[ClassEstimate], wiki: WikiInfo
) -> list[Reassessment | None]:
    """The criteria are English Wikipedia's. Elsewhere a rating is questioned only if the project
    has enough articles in that class, and most of them pass.
    """
    found = [_reassess(*pair, wiki) for pair in zip(articles, estimates, strict=True)]
    if wiki.is_english:
        return found
    rated = Counter(article.rating for article in articles)
    listed = Counter(a.rating for a, case in zip(articles, found, strict=True) if case)
    comparable = {r for r, n in rated.items() if n >= ENOUGH_TO_COMPARE and 2 * listed[r] < n}
    return [
        case if article.rating is None or article.rating in comparable else None
        for article, case in zip(articles, found, strict=True)
    ]


def _reassess(article: Signals, estimate: ClassEstimate, wiki: WikiInfo) -> Reassessment | None:
    rating, structure, upkeep = article.rating, article.structure, article.upkeep
    level, (lowest, highest) = estimate.level, estimate.limits
    words = structure.prose_words / _WORDS_TO_SPARE
    surely_lowest, surely = limits(words, structure.sources, upkeep, wiki.is_english)
    # A class above B takes a review, and cannot simply be given.
    givable = min(surely, C if _TO_BECOME_B.unmet(upkeep) else B)

    def reached(margin: float, least: int, most: int) -> int:
        found = classify(level - margin, (least, most), estimate.cuts)
        return ESTIMATED_CLASSES.index(found.predicted_class)

    def case(change: Change, proposed: int, strength: float) -> Reassessment:
        confidence = round(1 - 0.5 ** (1 + max(strength, 0)), 2)
        is_decline = rating is not None and proposed < rating
        reasons = tuple(map(intern, _evidence(article, is_decline)))  # many articles share them
        return Reassessment(change, ESTIMATED_CLASSES[proposed], confidence, reasons)

    if rating is None:
        return case(Change.UNASSESSED, reached(0, lowest, givable), level)
    if rating >= B:
        held = GA if rating >= GA else B
        too_slight = reached(-_CLEARLY, lowest, held) < held - 1
        if too_slight or _TO_STAY[held].unmet(upkeep) or not structure.footnotes:
            change = Change.DECAYED if held == GA else Change.NO_LONGER_B
            return case(change, reached(0, lowest, min(highest, held - 1)), _gravity(upkeep))
    if START < rating < GA and reached(0, lowest, surely) >= GA and _could_be_nominated(article):
        return case(Change.READY_FOR_GA, GA, level - estimate.cuts[GA - 1])
    if (earned := reached(_CLEARLY, surely_lowest, givable)) > rating:
        return case(Change.TOO_LOW, earned, level - estimate.cuts[int(rating)])
    return None


def _could_be_nominated(article: Signals) -> bool:
    upkeep = article.upkeep
    faults = upkeep.uncited_paragraphs or upkeep.inline_tags or upkeep.banners
    return not faults and article.structure.lead_words >= _LEAD_OF_A_GA


def _gravity(upkeep: Upkeep) -> float:
    """Puts a quarter of the text uncited on a level with two banners, or ten inline tags."""
    return 4 * upkeep.uncited_share + len(upkeep.banners) / 2 + upkeep.inline_tags / 10


def _evidence(article: Signals, is_decline: bool) -> Iterator[str]:
    """The faults, with the size of the article: after them for a decline, and else first."""
    structure, upkeep = article.structure, article.upkeep
    size = f"{LENGTH.phrase(structure.prose_words)} and {SOURCES.phrase(structure.sources)}"
    if not is_decline:
        yield size
    if not structure.footnotes:
        yield "no footnotes"
    if upkeep.uncited_paragraphs:
        paragraphs = f"{upkeep.uncited_paragraphs:,} of {counted(upkeep.paragraphs, 'paragraph')}"
        yield f"{UNCITED.phrase(upkeep.uncited_share)}, in {paragraphs}"
    elif upkeep.paragraphs and structure.footnotes and upkeep.uncited_share < _STRAY_WORDS:
        yield "no uncited paragraph"
    if upkeep.inline_tags:
        yield TAGS.phrase(upkeep.inline_tags)
    if upkeep.banners:
        yield name_banners(upkeep)
    if is_decline:
        yield size
    elif not (upkeep.inline_tags or upkeep.banners):
        yield "no cleanup tag on its content"

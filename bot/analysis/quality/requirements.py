"""What each class asks today of length, citations and cleanup tags, whatever a text's level.

A long article that is 69% uncited is C-class, however polished it is, and however many tags it has:

>>> upkeep = Upkeep(body_words=5000, uncited_words=3450, most_uncited_words=200)
>>> limits(words=5400, sources=80, upkeep=upkeep, is_english=True) == (C, C)
True

Each class leaves room beyond the next, so that one sentence cannot cross two of them. For that
reason GA passes over one paragraph, which a single footnote could cite, and FA does not.
"""

from bisect import bisect_right
from dataclasses import dataclass

from bot.analysis.quality.measures import BANNERS, TAGS, UNCITED, Measure
from bot.analysis.quality.model import FA, GA, START, STUB, B, C, Upkeep


@dataclass(frozen=True, slots=True)
class Requirement:
    uncited_share: float
    inline_tags: int
    allows_banners: bool = False  # other than one that says that the article lacks sources
    uncited_but_for_one_paragraph: float = 1.0

    def unmet(self, upkeep: Upkeep) -> list[Measure]:
        elsewhere = (upkeep.uncited_words - upkeep.most_uncited_words) / (upkeep.body_words or 1)
        failed = {
            UNCITED: upkeep.uncited_share > self.uncited_share
            or elsewhere > self.uncited_but_for_one_paragraph,
            TAGS: upkeep.inline_tags > self.inline_tags,
            BANNERS: upkeep.said_to_lack_sources if self.allows_banners else upkeep.banners,
        }
        return [fault for fault, fails in failed.items() if fails]


REQUIREMENTS = {
    B: Requirement(uncited_share=1 / 3, inline_tags=15, allows_banners=True),
    GA: Requirement(uncited_share=0.12, inline_tags=2, uncited_but_for_one_paragraph=0.02),
    FA: Requirement(uncited_share=0.02, inline_tags=0),
}
# Counts of words mean something else in another language, so these hold only in English.
LEAST_WORDS = (0, 150, 350, 500, 600, 900)  # for each class
_WORDS_OF_NO_STUB = 300
_WORDS_OF_NO_START, _SOURCES_OF_NO_START = 2000, 10


def limits(words: float, sources: int, upkeep: Upkeep, is_english: bool) -> tuple[int, int]:
    """The lowest and the highest class that an article can have."""
    unmet = (level for level, asked in REQUIREMENTS.items() if not sources or asked.unmet(upkeep))
    highest = next(unmet, FA + 1) - 1
    if not is_english:
        return STUB, highest
    highest = min(highest, bisect_right(LEAST_WORDS, words) - 1)
    if words >= _WORDS_OF_NO_START and sources >= _SOURCES_OF_NO_START:
        return C, highest
    return START if words >= _WORDS_OF_NO_STUB else STUB, highest

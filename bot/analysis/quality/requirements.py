"""What B, GA and FA ask of citations and cleanup tags today, however long and polished the text.

>>> ceiling(Upkeep(body_words=5000, uncited_words=3450, most_uncited_words=200), sources=80) == C
True

Each class leaves room beyond the next, so that one sentence cannot cross two of them. For that
reason GA passes over one paragraph, which a single footnote could cite, and FA does not.
"""

from dataclasses import dataclass

from bot.analysis.quality.measures import BANNERS, TAGS, UNCITED, Measure
from bot.analysis.quality.model import FA, GA, B, C, Upkeep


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


def ceiling(upkeep: Upkeep, sources: int) -> int:
    """The highest class that an article's citations and tags allow."""
    if not sources:
        return C
    return next((level - 1 for level, asked in REQUIREMENTS.items() if asked.unmet(upkeep)), FA)

"""The few plain measures that score a text in any language, and how to speak of each."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from bot.analysis.quality.model import Signals
from bot.analysis.text.plurals import counted

Matrix = NDArray[np.float64]


@dataclass(frozen=True, slots=True, eq=False)
class Measure:
    name: str
    value: Callable[[Signals], float]
    noun: str = ""  # what is counted, as in "12 words"; empty for a share
    where: str = ""  # what follows it, as in "in the lead"
    ample: float = math.inf  # no class asks for more, so nobody is told to go past it

    def figure(self, value: float) -> str:
        return f"{value:,.0f}" if self.noun else f"{value:.0%}"

    def phrase(self, value: float) -> str:
        amount = counted(round(value), self.noun) if self.noun else self.figure(value)
        return f"{amount} {self.where}".rstrip()


LENGTH = Measure("Length", attrgetter("structure.prose_words"), "word", "of prose", 4000)
LEAD = Measure("Lead", attrgetter("structure.lead_words"), "word", "in the lead", 250)
IMAGES = Measure("Images", attrgetter("structure.images"), "image", ample=3)
LINKS = Measure("Links", attrgetter("structure.links"), "link", "to other articles", 100)
SOURCES = Measure("Sources", attrgetter("structure.sources"), "source", ample=50)
UNCITED = Measure("Uncited text", attrgetter("upkeep.uncited_share"), "", "of the body is uncited")
TAGS = Measure("Inline tags", attrgetter("upkeep.inline_tags"), "inline cleanup tag")
BANNERS = Measure("Banners", lambda article: len(article.upkeep.banners), "cleanup banner")
MERITS = (
    LENGTH,
    LEAD,
    Measure("Sections", attrgetter("structure.sections"), "section heading", ample=8),
    IMAGES,
    LINKS,
    SOURCES,
    Measure("Footnotes", attrgetter("structure.footnotes"), "footnote", ample=100),
)
FAULTS = (UNCITED, TAGS, BANNERS)
MEASURES = (*MERITS, *FAULTS)


def measure(articles: Sequence[Signals]) -> Matrix:
    """A row for each article, and a column for each of `MEASURES`."""
    columns = [np.fromiter(map(each.value, articles), np.float64) for each in MEASURES]
    return np.column_stack(columns)

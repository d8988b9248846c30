"""A figure of a text, and the units that only figures have."""

from typing import NamedTuple

from bot.analysis.language.hedges import Hedge
from bot.analysis.language.units import Unit

YEAR = Unit("year", "year", 1.0)
DAY = Unit("day of the year", "day", 1.0)  # counted as 100 * month + day
ORDINAL = Unit("th", "order", 1.0)


class Figure(NamedTuple):
    """One value, or a range. A whole date gives two figures: its day, and its year."""

    text: str  # as written, with its hedge
    start: int
    unit: Unit
    low: float
    high: float
    step: float = 1.0  # the place of its last written digit: 100,000 for "7.1 million"
    hedge: Hedge = Hedge.NONE

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_time(self) -> bool:
        return self.unit in (YEAR, DAY)

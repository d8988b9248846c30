"""Whether a rival figure is worth telling an editor of, and whether it is an error or news."""

from collections.abc import Mapping, Sequence

from bot.analysis.citations.comparison import Comparison
from bot.analysis.citations.counterparts import Sighting
from bot.analysis.citations.dating import is_dateline, year_revised
from bot.analysis.citations.discrepancy import FigureCheck
from bot.analysis.citations.model import Difference
from bot.analysis.citations.search import Search
from bot.analysis.language.agreement import FigureMatch, compare_figures
from bot.analysis.language.model import YEAR, Figure

_SAME_MATTER = 0.5  # the share of the claim's words that the source must have


def find_difference(
    comparison: Comparison, cited_in: Mapping[int, int | None]
) -> tuple[int, str, Difference] | None:
    """The clearest difference, after the number of its source and that source's sentence.

    `cited_in` has the sources that can fault the claim, each with the year of its citing.
    """
    found = []
    for checks in zip(*comparison.figures, strict=True):
        if any(check.confirmed for check in checks):
            continue
        for source, year in cited_in.items():
            search = comparison.searches[source]
            ours, rival = checks[source].term.token.figure, checks[source].rival
            if (
                rival
                and rival.figure.is_time
                and _has_another_amount(comparison.figures[source], rival)
            ):
                continue
            if ours and rival and (difference := _difference(search, ours, rival, year)):
                passage = search.page.texts[rival.place]
                if not (checks[source].sure or difference.by_dateline):
                    if search.word_coverage < _SAME_MATTER:
                        continue
                    passage, difference = comparison.passage, Difference(ours.text, "")
                found.append((checks[source].chance, source, passage, difference))
    return max(found, key=lambda each: each[0])[1:] if found else None


def _has_another_amount(checks: Sequence[FigureCheck], date: Sighting) -> bool:
    """Another amount under another date is a figure for another time, and no wrong date."""
    return any(
        c.rival and c.rival.place == date.place and not c.rival.figure.is_time for c in checks
    )


def _difference(
    search: Search, ours: Figure, rival: Sighting, cited_in: int | None
) -> Difference | None:
    """None if the source's figure is for an earlier year than the article's."""
    our_years = [figure for figure in search.claim.figures if figure.unit is YEAR]
    tokens = search.page.tokens(rival.place)
    their_years = [t.figure for t in tokens if t.figure and t.figure.unit is YEAR]
    same_year = any(
        compare_figures(one, other) > FigureMatch.DIFFERENT
        for one in our_years
        for other in their_years
    )
    if ours.is_time or same_year:
        dateline = ours.is_time and is_dateline(search.page, rival.place, rival.figure)
        return Difference(ours.text, rival.figure.text, by_dateline=dateline)
    latest = max((year.high for year in their_years), default=None)
    if our_years and latest:
        later = latest > max(year.high for year in our_years)
        return Difference(ours.text, rival.figure.text, outdated=True) if later else None
    written = max((year.high for year in our_years), default=cited_in)
    revised = max(latest or 0, year_revised(search.page) or 0)
    return Difference(ours.text, rival.figure.text, outdated=bool(written and revised > written))

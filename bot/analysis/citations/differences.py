"""Whether a rival figure is worth telling an editor of, and whether it is an error or news."""

from collections.abc import Mapping, Sequence

from bot.analysis.citations.comparison import Comparison
from bot.analysis.citations.counterparts import Sighting
from bot.analysis.citations.dating import is_dateline, year_revised
from bot.analysis.citations.discrepancy import FigureCheck
from bot.analysis.citations.model import Difference
from bot.analysis.citations.search import Search
from bot.analysis.citations.tokens import Token
from bot.analysis.language.agreement import FigureMatch, compare_figures, is_bound
from bot.analysis.language.model import ORDINAL, YEAR, Figure

_SAME_MATTER = 0.4  # the share of the claim's words that the source must have
_EASILY_COUNTED = 20


def find_difference(
    comparison: Comparison, cited_in: Mapping[int, int | None]
) -> tuple[int, str, Difference] | None:
    """The clearest difference, after the number of its source and that source's sentence.

    `cited_in` has the sources that can fault the claim, each with the year of its citing.
    """
    found = [
        (checks[source].chance * bool(shown[1].in_source), source, *shown)
        for checks in zip(*comparison.figures, strict=True)
        if not any(check.confirmed for check in checks)
        for source, year in cited_in.items()
        if (shown := _shown(comparison, source, checks[source], year))
    ]
    return max(found, key=lambda each: each[0])[1:] if found else None


def _shown(
    comparison: Comparison, source: int, check: FigureCheck, cited_in: int | None
) -> tuple[str, Difference] | None:
    """What to tell of one unconfirmed figure: its rival if that is sure, or else its absence."""
    search, rival, ours = comparison.searches[source], check.rival, check.term.token.figure
    assert ours is not None
    difference = None
    if rival is not None:
        if ours.is_time and _has_another_amount(comparison.figures[source], rival):
            return None
        difference = _difference(search, ours, rival, cited_in)
        if difference and (check.sure or difference.by_dateline):
            return search.page.texts[rival.place], difference
    lacking = all(
        each.lacking for checks in comparison.figures for each in checks if each.term is check.term
    )
    expected = difference or (_needs_stating(check.term.token, ours) and search.comparable(ours))
    if lacking and expected and search.word_coverage >= _SAME_MATTER:
        return comparison.passage, Difference(ours.text, "")
    return None


def _needs_stating(token: Token, ours: Figure) -> bool:
    """Whether no editor could have worked a figure out, or known it as in "the 2019 film"."""
    if ours.is_time:
        return {"the", "a"}.isdisjoint(token.before) and ours.low == ours.high
    countable = ours.unit.measure in ("count", "duration") and ours.high < _EASILY_COUNTED
    return not (countable or is_bound(ours) or ours.unit is ORDINAL)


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

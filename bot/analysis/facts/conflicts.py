"""Where an article's values agree with those of a source, and where they cannot both be right.

A false alarm costs an editor time, so anything hedged, partial or for an unknown time is let pass.

>>> from bot.analysis.facts.reading import read
>>> from bot.analysis.language.figures import find_figures
>>> fact = Fact("Orvia", "has", "an area of 45,000 sq mi", confidence=0.9, sentence=0)
>>> area = Value(frozenset({"area"}), "84,210 km2", tuple(find_figures("84,210 km2")))
>>> theirs = SourceValue("area", area, Evidence("an atlas", "Orvia | area | 84,210 km2", 1))
>>> [found] = compare_values([(fact, read(fact, "Orvia"))], lambda value: [theirs]).conflicts
>>> found.difference.in_article, found.difference.in_source
('45,000 sq mi', '84,210 km2')
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from bot.analysis.citations.model import Difference
from bot.analysis.facts.model import Conflict, Evidence, Fact
from bot.analysis.facts.reading import NormalisedFact
from bot.analysis.facts.terms import phrase
from bot.analysis.facts.values import Value, read_value
from bot.analysis.language.agreement import FigureMatch, compare_figures
from bot.analysis.language.model import DAY, YEAR
from bot.analysis.language.spelling import name_outline

_JULIAN_YEARS = range(1582, 1927)  # while some countries kept the old calendar
_NEW_YEARS_DAY = 101  # how a bare year is often imported
_STILL_CURRENT = 15  # years; an older figure is there as history
_SLOW_CHANGE = 1.15  # a ratio that an undated figure may have drifted by
_UNCHANGING = ("length", "area")


@dataclass(frozen=True, slots=True)
class SourceValue:
    matter: str
    value: Value  # if it is not plain, it can only explain a conflict away
    evidence: Evidence
    margin: float = 0.0  # its stated uncertainty
    current: bool = False  # it may be taken for the latest figure that there is


@dataclass(frozen=True, slots=True)
class ValueComparison:
    evidence: dict[Fact, Evidence]
    conflicts: tuple[Conflict, ...]

    def evidence_for(self, fact: Fact) -> tuple[Evidence, ...]:
        return (self.evidence[fact],) if fact in self.evidence else ()


def compare_values(
    said: Sequence[tuple[Fact, NormalisedFact]], look_up: Callable[[Value], Sequence[SourceValue]]
) -> ValueComparison:
    """`look_up` gives all that a source has on an attribute of the article's subject."""
    by_attribute = defaultdict(list)
    for fact, reading in said:
        if (value := read_value(fact, reading)) and value.attribute:
            by_attribute[value.attribute, value.is_date].append((fact, value))
    evidence, conflicts = {}, []
    for group in by_attribute.values():
        theirs = look_up(group[0][1])
        matches = [(f, v, each, _match(v, each)) for f, v in group for each in theirs]
        for fact, value, each, match in matches:
            same_time = value.year is None or each.value.year in (None, value.year)
            if match is FigureMatch.SAME and value.plain and each.value.plain and same_time:
                evidence[fact] = each.evidence
        # A second value is no conflict if the article gives the source's too.
        if matches and all(match <= FigureMatch.DIFFERENT for *_, match in matches):
            latest = max(value.year or 0 for _, value in group)
            given = Counter(fact.sentence for fact, _ in group)
            found = (_conflict(f, v, theirs, latest) for f, v in group if given[f.sentence] == 1)
            conflicts += [each for each in found if each and not _is_told(each, group[0][1], said)]
    return ValueComparison(evidence, tuple(dict.fromkeys(conflicts)))


def _conflict(
    fact: Fact, ours: Value, theirs: Sequence[SourceValue], latest: int
) -> Conflict | None:
    """`latest` is the last year for which the article gives this attribute."""
    if not ours.plain or fact.unclear_subject:
        return None
    years = {each.value.year for each in theirs}
    year = ours.year if ours.year in years else max(years, key=lambda each: each or 0)
    rivals = [each for each in theirs if each.value.year == year]
    witness = next((each for each in rivals if each.value.plain), None)
    if witness is None or len({each.value.text for each in rivals}) > 1:
        return None
    if _match(ours, witness) is not FigureMatch.DIFFERENT:
        return None
    is_amount = ours.figures and not ours.is_date
    if is_amount and not _is_for_the_same_time_or_later(ours, witness, latest):
        return None
    in_article, in_source = (
        value.text + (f" ({value.year})" if value.year else "") for value in (ours, witness.value)
    )
    difference = Difference(in_article, in_source, outdated=year != ours.year)
    return Conflict(fact.sentence, witness.matter, difference, witness.evidence, bool(ours.figures))


def _is_for_the_same_time_or_later(ours: Value, theirs: SourceValue, latest: int) -> bool:
    year = theirs.value.year
    if ours.year:
        recent = ours.year == latest and 0 < (year or 0) - latest <= _STILL_CURRENT
        return year == ours.year or recent
    if ours.past or latest:
        return False
    one, other = ours.figures[0], theirs.value.figures[0]
    if one.unit.measure in _UNCHANGING:
        return True
    smaller, larger = sorted((abs(one.low), abs(other.low)))
    return theirs.current and (year is None or larger > _SLOW_CHANGE * smaller)


def _is_told(conflict: Conflict, ours: Value, said: Sequence[tuple[Fact, NormalisedFact]]) -> bool:
    """Things begin and end in stages, and the article may give the source's year in other words."""
    if not ours.is_date or not ours.attribute.isdisjoint(phrase("born died").terms):
        return False
    year = conflict.difference.in_source.rpartition(" ")[2]
    return year not in conflict.difference.in_article and any(year in fact.text for fact, _ in said)


def _match(ours: Value, source: SourceValue) -> FigureMatch:
    theirs = source.value
    if not (ours.figures and theirs.figures):
        return FigureMatch.UNRELATED if ours.figures or theirs.figures else _names(ours, theirs)
    if not ours.is_date:
        return compare_figures(ours.figures[0], theirs.figures[0], source.margin)
    if _is_old_style(ours, theirs):
        return FigureMatch.CLOSE
    known = {f.unit: f for f in theirs.figures if f.unit is YEAR or f.high != _NEW_YEARS_DAY}
    return min(
        compare_figures(part, known[part.unit]) if part.unit in known else FigureMatch.CLOSE
        for part in ours.figures
    )


def _names(ours: Value, theirs: Value) -> FigureMatch:
    one, other = ({name_outline(n)[:4] for n in phrase(v.text).names} for v in (ours, theirs))
    return FigureMatch.DIFFERENT if one.isdisjoint(other) else FigureMatch.CLOSE


def _is_old_style(ours: Value, theirs: Value) -> bool:
    """Whether our date is theirs in the Julian calendar."""
    days = []
    for parts in (ours.figures, theirs.figures):
        if [part.unit for part in parts] != [DAY, YEAR] or parts[1].low not in _JULIAN_YEARS:
            return False
        month, day = divmod(int(parts[0].low), 100)
        days.append(date(int(parts[1].low), month, 1) + timedelta(day - 1))
    century = days[0].year // 100
    return (days[1] - days[0]).days == century - century // 4 - 2

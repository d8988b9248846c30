"""Dates and quantities on which an article and Wikidata disagree.

A false alarm costs an editor time, so anything hedged, partial or undated is let pass.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from bot.analysis.facts.model import Conflict, Fact, ValueKind, WikidataStatement
from bot.analysis.facts.reading import NormalisedFact
from bot.analysis.facts.terms import is_number, phrase
from bot.analysis.language.dates import DATE, MONTHS
from bot.analysis.language.hedges import find_hedge
from bot.analysis.language.numbers import Quantity, quantities

# Birth, death, inception and dissolution. A work has many publication dates, and a firm many names.
_STAGED = frozenset({"P571", "P576"})
_SINGLE_DATES = _STAGED | {"P569", "P570"}
_DATE = re.compile(rf"\b{DATE}\b(?![,.]?\d|[–-]\d| ?BC)")
# Not "in Room 305", "in 1820/21" or "in 753 B.C.".
_WHEN = re.compile(rf"\b(?:in|on) ({DATE})(?=$|,? (?:in|on|at|by|to|from|with|aged)\b)")
_DATING = re.compile(r"^(?:was|were) | (?:in|on)$")  # "was founded", and not "founded a colony"
# Wikidata's other aliases, such as "incorporated", "launched" or "closed", are often other events.
_EVENT = re.compile(
    r"(?:was |were )?(?:born|died|founded|established|formed|created|built"
    r"|dissolved|abolished|disbanded|demolished)(?: (?:in|on|at|by|to))?",
    re.IGNORECASE,
)
_IN_PART = re.compile(r"\b(?:as|who|which|that|legend|tradition|Old Style|O\.S\.)(?!\w)")
_MEASURING = re.compile(r"(?:is|are|was|were|has|have|had|covers?)(?: an? \w+ of)?")
_OF_A_COUNT = frozenset(phrase("according to the United States national census").terms)
_INTRODUCING = re.compile(r"an? (?!.*\bof \W?\d)")  # "a school", and not "an area of 5 km2"
_JULIAN_YEARS = range(1582, 1927)  # while some countries kept the old calendar
_YEAR = re.compile(r"(?<![\d,.])(?:1[5-9]|20)\d\d(?![,.]?\d)")
_METRES = {"km": 1000, "m": 1, "cm": 0.01, "mm": 0.001, "mi": 1609.344, "ft": 0.3048}
_SIZES = {
    f"{unit}{suffix}": (f"m{suffix}", metres**power)
    for unit, metres in _METRES.items()
    for power, suffix in enumerate(("", "2", "3"), 1)
} | {"ha": ("m2", 1e4), "acre": ("m2", 4046.8564224), "lb": ("kg", 0.45359237)}

_Said = tuple[Fact, NormalisedFact]


def find_conflicts(
    said: Sequence[_Said], claims: Sequence[WikidataStatement]
) -> Iterator[Conflict]:
    by_property = defaultdict(list)
    for claim in claims:
        if claim.kind is ValueKind.QUANTITY or claim.property_id in _SINGLE_DATES:
            by_property[claim.property_id].append(claim)
    if not by_property:
        return
    asserted = [
        (fact, attribute)
        for fact, reading in said
        if not reading.negated and (attribute := _attribute(reading))
    ]
    # After "It has a school", "it" may be the school.
    unclear = {
        fact.sentence + 1
        for fact, _ in said
        if fact.relation in ("has", "had") and _INTRODUCING.match(fact.arg2)
    }
    years = {int(year) for fact, _ in said for year in _YEAR.findall(fact.text)}
    for group in by_property.values():
        is_date = group[0].kind is ValueKind.DATE
        wordings = {_terms(each) - {"date"} for each in group[0].wordings}
        if not is_date:  # an alias may name another measure: "height" for "elevation"
            wordings = {each for each in wordings if each <= _terms(group[0].wordings[0])}
        facts = [
            fact for fact, attribute in asserted if attribute[is_date] in wordings - {frozenset()}
        ]
        found = (
            _date_conflicts(facts, group, years) if is_date else _quantity_conflicts(facts, group)
        )
        yield from (conflict for conflict in found if conflict.sentence not in unclear)


def _terms(text: str) -> frozenset[str]:
    return frozenset(phrase(text).terms)


def _attribute(fact: NormalisedFact) -> tuple[frozenset[str], frozenset[str]] | None:
    """What is measured ('population') and what is dated ('born'), if it is the subject's."""
    topic = frozenset(fact.topic.terms)
    if not topic.issubset(fact.arg1.terms):
        return None
    measured = frozenset(term for term in fact.core - topic if not is_number(term))
    return measured, frozenset(fact.arg1.terms + fact.relation.terms) - topic


def _date_conflicts(
    facts: list[Fact], claims: list[WikidataStatement], years: set[int]
) -> Iterator[Conflict]:
    known = [_date_parts(claim.values[0]) for claim in claims]
    dated = [
        (fact, dates[0])
        for fact in facts
        if _DATING.search(fact.relation)
        and len(dates := _DATE.findall(f"{fact.arg2} {fact.context}")) == 1
    ]
    # A second founding is no conflict if the article gives Wikidata's too.
    if any(_same_date(_date_parts(when), each) for _, when in dated for each in known):
        return
    if (witness := _witness(claims)) is None:
        return
    year, sentences = known[0][0], [fact.sentence for fact, _ in dated]
    for fact, when in dated:
        # Things begin and end in stages, and the article may give Wikidata's in other words.
        told = witness.property_id in _STAGED and year in years and year != _date_parts(when)[0]
        if not told and sentences.count(fact.sentence) == 1 and _plainly_dates(fact, when):
            yield Conflict(fact.sentence, witness.wordings[0], when, witness.values[0])


def _plainly_dates(fact: Fact, when: str) -> bool:
    said = f"{fact.relation} {fact.arg2} {fact.context}".rstrip()
    doubted = find_hedge(said) or _IN_PART.search(said)
    return bool(_EVENT.fullmatch(fact.relation)) and when in _WHEN.findall(said) and not doubted


def _date_parts(when: str) -> list[int]:
    """The year, then the month and the day if they are given."""
    *day, year = map(int, re.findall(r"\d+", when))
    month = [number for number, name in enumerate(MONTHS, 1) if name in when]
    return [year, *month, *day]


def _same_date(ours: list[int], theirs: list[int]) -> bool:
    if theirs[1:] == [1, 1]:  # how a bare year is often imported
        theirs = theirs[:1]
    if len(ours) == len(theirs) == 3 and ours[0] in _JULIAN_YEARS and theirs[0] in _JULIAN_YEARS:
        one, other = (date(y, m, 1) + timedelta(d) for y, m, d in (ours, theirs))
        century = ours[0] // 100
        if (other - one).days == century - century // 4 - 2:
            return True
    return all(a == b for a, b in zip(ours, theirs, strict=False))


def _quantity_conflicts(facts: list[Fact], claims: list[WikidataStatement]) -> Iterator[Conflict]:
    for fact in facts:
        given = quantities(fact.arg2)
        years = set(map(int, _YEAR.findall(f"{fact.arg1} {fact.context}")))
        if len(given) != 1 or len(years) > 1 or find_hedge(fact.text):
            continue
        # "Per square mile", "in its urban area", "on average": the figure is of something else.
        rest = {term for term in _terms(fact.context) - _OF_A_COUNT if not term[0].isdigit()}
        if rest or not _MEASURING.fullmatch(fact.relation):
            continue
        year = years.pop() if years else None
        if year is None and not given[0].unit:
            continue  # a count changes, and nothing says when it was taken
        verdicts = [_same_quantity(given[0], claim) for claim in claims]
        witness = _witness([claim for claim in claims if claim.year == year])
        if witness and not any(verdicts) and verdicts[claims.index(witness)] is False:
            when = f" ({year})" if year else ""
            written = fact.arg2[given[0].start : given[0].end]
            yield Conflict(
                fact.sentence, witness.wordings[0], written + when, witness.values[0] + when
            )


def _same_quantity(ours: Quantity, claim: WikidataStatement) -> bool | None:
    """Whether they agree within the coarser rounding. None if the units cannot be compared."""
    stated = quantities(claim.values[0])
    if len(stated) != 1 or stated[0].end < len(claim.values[0]):
        return None
    theirs = stated[0]
    (kind, size), (their_kind, their_size) = (
        _SIZES.get(each.unit, (each.unit, 1.0)) for each in (ours, theirs)
    )
    if kind != their_kind:
        return None
    slack = max(_rounding(ours) * size, max(_rounding(theirs), claim.margin) * their_size)
    return abs(float(ours.value) * size - float(theirs.value) * their_size) <= slack


def _rounding(quantity: Quantity) -> float:
    """6,400,000 is good to 100,000."""
    zeros = quantity.value.normalize().as_tuple().exponent
    return max(float(quantity.step), 10.0 ** int(zeros) if quantity.step >= 1 else 0)


def _witness(claims: list[WikidataStatement]) -> WikidataStatement | None:
    """A referenced claim, provided that Wikidata has just the one value."""
    if len({claim.values[0] for claim in claims}) != 1:
        return None
    return next((claim for claim in claims if claim.referenced and claim.plain), None)

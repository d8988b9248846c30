"""Dates and quantities on which an article and Wikidata disagree.

A false alarm costs an editor time, so anything hedged, partial or undated is let pass.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from bot.facts.model import Claim, Conflict, Fact, ValueKind
from bot.facts.reading import Reading
from bot.facts.terms import is_number, phrase
from bot.text.dates import DATE, MONTHS
from bot.text.numbers import Quantity, quantities

# Birth, death, inception and dissolution. A work has many publication dates, and a firm many names.
_SINGLE_DATES = frozenset({"P569", "P570", "P571", "P576"})
_DATE = re.compile(rf"\b{DATE}\b(?![,.]?\d|[–-]\d| ?BC)")
_DATING = re.compile(r"^(?:was|were) | (?:in|on)$")  # "was founded", and not "founded a colony"
_YEAR = re.compile(r"(?<![\d,.])(?:1[5-9]|20)\d\d(?![,.]?\d)")
_HEDGE = re.compile(
    r"\b(?:about|around|approximately|roughly|nearly|almost|some|over|under|than|least|most|up to"
    r"|before|after|between|since|until|circa|c\.|or|probably|possibly|may|might|would|will)\s"
)
_METRES = {"km": 1000, "m": 1, "cm": 0.01, "mm": 0.001, "mi": 1609.344, "ft": 0.3048}
_SIZES = {
    f"{unit}{suffix}": (f"m{suffix}", metres**power)
    for unit, metres in _METRES.items()
    for power, suffix in enumerate(("", "2", "3"), 1)
} | {"ha": ("m2", 1e4), "acre": ("m2", 4046.8564224), "lb": ("kg", 0.45359237)}

_Said = tuple[Fact, Reading]


def find_conflicts(said: Sequence[_Said], claims: Sequence[Claim]) -> Iterator[Conflict]:
    by_property = defaultdict(list)
    for claim in claims:
        if claim.kind is ValueKind.QUANTITY or claim.property_id in _SINGLE_DATES:
            by_property[claim.property_id].append(claim)
    asserted = [
        (fact, attribute)
        for fact, reading in (said if by_property else ())
        if not reading.negated and (attribute := _attribute(reading))
    ]
    for group in by_property.values():
        is_date = group[0].kind is ValueKind.DATE
        wordings = {frozenset(phrase(each).terms) - {"date"} for each in group[0].wordings}
        facts = [
            fact for fact, attribute in asserted if attribute[is_date] in wordings - {frozenset()}
        ]
        yield from _date_conflicts(facts, group) if is_date else _quantity_conflicts(facts, group)


def _attribute(fact: Reading) -> tuple[frozenset[str], frozenset[str]] | None:
    """What is measured ('population') and what is dated ('born'), if it is the subject's."""
    topic = frozenset(fact.topic.terms)
    if not topic.issubset(fact.arg1.terms):
        return None
    measured = frozenset(term for term in fact.core - topic if not is_number(term))
    return measured, frozenset(fact.arg1.terms + fact.relation.terms) - topic


def _date_conflicts(facts: list[Fact], claims: list[Claim]) -> Iterator[Conflict]:
    known = [_date_parts(claim.values[0]) for claim in claims]
    dated = [
        (fact, dates[0])
        for fact in facts
        if _DATING.search(fact.relation)
        and len(dates := _DATE.findall(f"{fact.arg2} {fact.context}")) == 1
    ]
    # A second founding is no conflict if the article gives Wikidata's too.
    if any(_same_date(_date_parts(date), each) for _, date in dated for each in known):
        return
    if witness := _witness(claims):
        for fact, date in dated:
            if not _HEDGE.search(fact.text):
                yield Conflict(fact.sentence, witness.wordings[0], date, witness.values[0])


def _date_parts(date: str) -> list[int]:
    """The year, then the month and the day if they are given."""
    *day, year = map(int, re.findall(r"\d+", date))
    month = [number for number, name in enumerate(MONTHS, 1) if name in date]
    return [year, *month, *day]


def _same_date(one: list[int], other: list[int]) -> bool:
    return all(ours == theirs for ours, theirs in zip(one, other, strict=False))


def _quantity_conflicts(facts: list[Fact], claims: list[Claim]) -> Iterator[Conflict]:
    for fact in facts:
        given = quantities(fact.arg2)
        years = set(map(int, _YEAR.findall(f"{fact.arg1} {fact.context}")))
        if len(given) != 1 or len(years) > 1 or _HEDGE.search(fact.text):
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


def _same_quantity(ours: Quantity, claim: Claim) -> bool | None:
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


def _witness(claims: list[Claim]) -> Claim | None:
    """A referenced claim, provided that Wikidata has just the one value."""
    if len({claim.values[0] for claim in claims}) != 1:
        return None
    return next((claim for claim in claims if claim.referenced and claim.plain), None)

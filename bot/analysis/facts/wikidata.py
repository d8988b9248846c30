"""What a Wikidata item's referenced statements say of an article's facts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot.analysis.facts.conflicts import SourceValue, compare_values
from bot.analysis.facts.matching import matches
from bot.analysis.facts.matters import claimed_matters, stated_matters
from bot.analysis.facts.model import (
    WIKIDATA,
    Answer,
    CheckedFact,
    Evidence,
    Fact,
    Matching,
    Statement,
    ValueKind,
    WikidataItem,
    WikidataStatement,
)
from bot.analysis.facts.reading import NormalisedFact, read
from bot.analysis.facts.terms import phrase
from bot.analysis.facts.values import Value
from bot.analysis.language.figures import find_figures

# Birth, death, inception and dissolution. A work has many publication dates, and a firm many names.
_SINGLE_DATES = frozenset({"P569", "P570", "P571", "P576"})
# Wikidata's aliases for those, such as "incorporated" or "launched", are often other events.
_EVENTS = frozenset(
    phrase("born died founded created built dissolved abolished disbanded demolished").terms
)


def consult_item(
    item: WikidataItem, subject: str, facts: Sequence[Fact], matching: Matching
) -> Answer:
    referenced = [claim for claim in item.claims if claim.referenced]
    if not referenced:
        return Answer()
    aliases = {phrase(name).terms for name in item.names} - {()}
    readings = [
        read(replace(fact, arg1=subject) if phrase(fact.arg1).terms in aliases else fact, subject)
        for fact in facts
    ]
    matters = {
        stated_matters(read(Statement(subject, wording, claim.values[0]), ""))[1]
        for claim in referenced
        for wording in claim.wordings
    }
    by_term: dict[str, list[WikidataStatement]] = defaultdict(list)
    for claim in referenced:
        for term in {term for value in claim.values for term in phrase(value).terms}:
            by_term[term].append(claim)
    said = list(zip(facts, readings, strict=True))
    values = compare_values(said, lambda ours: list(_values(subject, item, ours)))
    checked = []
    for fact, reading in said:
        # A match shares a term of the value, so no other claim need be tried.
        near = dict.fromkeys(claim for term in sorted(reading.core) for claim in by_term[term])
        found = ((claim, _matching_name(subject, claim, reading, matching)) for claim in near)
        evidence = tuple(_evidence(subject, claim, name) for claim, name in found if name)
        evidence = evidence or values.evidence_for(fact)
        checkable = bool(evidence) or not matters.isdisjoint(claimed_matters(reading))
        checked.append(CheckedFact(fact, checkable, evidence))
    return Answer(True, tuple(checked), values.conflicts)


def _values(subject: str, item: WikidataItem, ours: Value) -> Iterator[SourceValue]:
    """The item's dates or quantities for an attribute. An unreferenced one can only explain."""
    for claim in item.claims:
        if claim.kind is ValueKind.NAME or ours.is_date != (claim.kind is ValueKind.DATE):
            continue
        label, *aliases = (frozenset(phrase(each).terms) - {"date"} for each in claim.wordings)
        if ours.is_date:
            named = claim.property_id in _SINGLE_DATES and ours.attribute <= _EVENTS
        else:  # an alias may name another measure: "height" for "elevation"
            named = ours.attribute <= label
        if named and ours.attribute in (label, *aliases):
            text = claim.values[0]
            figures = tuple(find_figures(text))
            # A unit that we do not know is left over, and such a figure cannot be compared.
            figures = figures if figures and figures[-1].end == len(text) else ()
            value = Value(
                ours.attribute, text, figures, claim.year, claim.referenced and claim.plain
            )
            if figures:
                yield SourceValue(
                    claim.wordings[0], value, _evidence(subject, claim, text), claim.margin
                )


def _evidence(subject: str, claim: WikidataStatement, value: str) -> Evidence:
    statement = _statement(subject, claim, claim.wordings[0], value)
    return Evidence(WIKIDATA, statement.text, 1, claim.reference)


def _statement(subject: str, claim: WikidataStatement, wording: str, value: str) -> Statement:
    return Statement(subject, wording, value, "" if claim.year is None else f"in {claim.year}")


def _matching_name(
    subject: str, claim: WikidataStatement, fact: NormalisedFact, matching: Matching
) -> str | None:
    """The claim's value as the fact has it, since any other name for it might be vandalised."""
    for value in claim.values:
        # An alias counts only whole: "New York" is not "York". A date may be given in part.
        if fact.terms.issuperset(phrase(value).terms) or claim.kind is ValueKind.DATE:
            readings = (
                read(_statement(subject, claim, each, value), "") for each in claim.wordings
            )
            if any(matches(fact, reading, matching) for reading in readings):
                return value
    return None

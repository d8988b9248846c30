"""The stored Wikidata item of each article, as a source."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bot.analysis.facts.conflicts import find_conflicts
from bot.analysis.facts.matching import matches
from bot.analysis.facts.matters import claimed_matters, stated_matters
from bot.analysis.facts.model import (
    Answer,
    CheckedFact,
    Evidence,
    Fact,
    Matching,
    Statement,
    ValueKind,
    WikidataStatement,
)
from bot.analysis.facts.reading import NormalisedFact, read
from bot.analysis.facts.subject import subject_name
from bot.analysis.facts.terms import phrase
from bot.sources.entities import WikidataItem
from bot.store.shelf import Shelf
from bot.store.store import Store

NOT_FETCHED = "Wikidata has not been read for this article yet"


def item_shelf(store: Store) -> Shelf[WikidataItem]:
    """The stored items, by page id. An entry's label is the fingerprint of its item."""
    return store.shelf("wikidata items", WikidataItem)


class WikidataSource:
    def __init__(self, store: Store) -> None:
        self._items = item_shelf(store)

    def fingerprints(self, page_ids: Iterable[int]) -> dict[int, str]:
        return {page_id: stamp.label for page_id, stamp in self._items.stamps(page_ids).items()}

    def consult(
        self, page_id: int, title: str, facts: Sequence[Fact], matching: Matching
    ) -> Answer:
        item = self._items.get(page_id)
        if item is None:
            return Answer(unavailable=NOT_FETCHED)
        return consult_item(item, subject_name(title), facts, matching)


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
    checked = []
    for fact, reading in zip(facts, readings, strict=True):
        # A match shares a term of the value, so no other claim need be tried.
        near = dict.fromkeys(claim for term in sorted(reading.core) for claim in by_term[term])
        evidence = tuple(
            Evidence(
                "Wikidata", _statement(subject, claim, claim.wordings[0], claim.values[0]).text, 1
            )
            for claim in near
            if any(matches(reading, each, matching) for each in _readings(subject, claim, reading))
        )
        checkable = bool(evidence) or not matters.isdisjoint(claimed_matters(reading))
        checked.append(CheckedFact(fact, checkable, evidence))
    conflicts = find_conflicts(list(zip(facts, readings, strict=True)), item.claims)
    return Answer(True, tuple(checked), tuple(dict.fromkeys(conflicts)))


def _statement(subject: str, claim: WikidataStatement, wording: str, value: str) -> Statement:
    return Statement(subject, wording, value, "" if claim.year is None else f"in {claim.year}")


def _readings(
    subject: str, claim: WikidataStatement, fact: NormalisedFact
) -> Iterator[NormalisedFact]:
    """The ways to say a claim that could match this fact."""
    for value in claim.values:
        terms = phrase(value).terms
        # An alias counts only whole: "New York" is not "York". A date may be given in part.
        if fact.terms.issuperset(terms) or claim.kind is ValueKind.DATE:
            for wording in claim.wordings:
                yield read(_statement(subject, claim, wording, value), "")

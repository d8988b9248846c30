"""Whether a source's statement says what an article's fact says.

Velázquez et al. (section 4) only sketch local and global matching. Here overlap is the share of
the fact's terms that the statement has: part by part for local, and as one set for global.
"""

import re
from dataclasses import dataclass

from bot.facts.model import Fact, Level, Matching, Statement
from bot.facts.terms import Phrase, is_number, phrase

_DIRECTIONS = frozenset({"to", "from", "by"})
# Three digits and a unit of size, or five digits: no coincidence, whatever the wording.
_EXACT_FIGURE = re.compile(r"[\d.]{2,}[1-9]0*(?:km|m|mi|ft|ha)2?|[\d.]{4,}[1-9]0*")
_SYMMETRIC = frozenset(phrase("border marry neighbour neighbor adjoin meet").terms)


@dataclass(frozen=True, slots=True)
class Reading:
    """A fact or a statement, normalised."""

    arg1: Phrase
    relation: Phrase
    arg2: Phrase
    context: Phrase
    topic: Phrase  # the article's subject, or the document's
    direction: str  # the relation's last word, where that decides who does what
    core: frozenset[str]  # the terms of the three parts

    @property
    def negated(self) -> bool:
        return self.relation.has_negator or self.arg1.opens_negated or self.arg2.opens_negated

    @property
    def terms(self) -> frozenset[str]:
        return self.core.union(self.context.terms, self.topic.terms)

    @property
    def names(self) -> frozenset[str]:
        return self.arg1.names | self.arg2.names | self.context.names

    @property
    def is_complete(self) -> bool:
        """'It | is | there' says nothing that could be compared."""
        return bool(self.arg1.terms and self.arg2.terms)


def read(said: Fact | Statement, topic: str) -> Reading:
    arg1, relation, arg2 = phrase(said.arg1), phrase(said.relation.lower()), phrase(said.arg2)
    last_word = said.relation.rpartition(" ")[2].lower()
    direction = last_word if last_word in _DIRECTIONS else ""
    core = frozenset(arg1.terms + relation.terms + arg2.terms)
    return Reading(arg1, relation, arg2, phrase(said.context), phrase(topic), direction, core)


def anchor(statement: Reading) -> str:
    """A term of the statement's subject. Every fact that it matches has it, or its article has."""
    return (statement.topic.terms or statement.arg1.terms)[-1]


def essentials(fact: Reading) -> frozenset[str]:
    """The terms that a matching statement must have: head nouns, names and numbers."""
    heads = (fact.arg1.head, fact.arg2.head)
    return fact.arg1.names.union(fact.arg2.names, heads, filter(is_number, fact.core))


def matches(fact: Reading, statement: Reading, matching: Matching) -> bool:
    if not (fact.is_complete and statement.is_complete):
        return False
    stated = statement.terms
    if not essentials(fact) <= stated or _contradicts(fact, statement):
        return False
    if not _same_subject(fact, statement):
        return False
    if _parts(fact) == _parts(statement):
        return True
    if (
        matching.level >= Level.LOCAL
        and _local_overlap(fact, statement) >= matching.local_threshold
    ):
        return True
    return (
        matching.level >= Level.GLOBAL
        and _share(fact.core, stated) >= matching.global_threshold
        and _same_relation(fact, statement)
    )


def _parts(reading: Reading) -> tuple[set[str], ...]:
    rest = reading.arg2.terms + reading.context.terms
    return set(reading.arg1.terms), set(reading.relation.terms), set(rest)


def _share(wanted: frozenset[str], given: frozenset[str] | set[str]) -> float:
    return len(wanted & given) / len(wanted) if wanted else float(not given)


def _local_overlap(fact: Reading, statement: Reading) -> float:
    arg1, relation, rest = _parts(statement)
    return min(
        _share(frozenset(fact.arg1.terms), arg1.union(statement.topic.terms)),
        _share(frozenset(fact.relation.terms), relation),
        _share(frozenset(fact.arg2.terms), rest),
    )


def _same_subject(fact: Reading, statement: Reading) -> bool:
    """Keeps 'Guinea' from 'Papua New Guinea', and 'Obama' from 'Obama's father'."""
    mentioned = fact.terms
    subject = statement.arg1
    return anchor(statement) in fact.core.union(fact.topic.terms) and mentioned.issuperset(
        (subject.head, *subject.names, *statement.topic.terms)
    )


def _same_relation(fact: Reading, statement: Reading) -> bool:
    """Shared words alone are not enough: 'visited the president' is not 'is the president'."""
    shared = (fact.core & statement.terms).difference(fact.topic.terms)
    if any(map(_EXACT_FIGURE.fullmatch, shared)):
        return True
    return len(shared) >= 2 and all(
        not one.relation.terms or not other.terms.isdisjoint(one.relation.terms)
        for one, other in ((fact, statement), (statement, fact))
    )


def _contradicts(fact: Reading, statement: Reading) -> bool:
    if fact.negated != statement.negated:
        return True
    unstated, unclaimed = fact.terms - statement.terms, statement.terms - fact.terms
    if any(map(is_number, unstated)) and any(map(is_number, unclaimed)):
        return True
    if unstated & fact.names and unclaimed & statement.names:
        return True
    return _roles_differ(fact, statement)


def _roles_differ(fact: Reading, statement: Reading) -> bool:
    """'A defeated B' agrees with 'B was defeated by A', and not with 'B defeated A'."""
    verb = frozenset(fact.relation.terms).intersection(statement.relation.terms)
    if not verb or verb & _SYMMETRIC:
        return False
    directions = {fact.direction, statement.direction}
    if directions == {"to", "from"}:
        return True
    crossed = fact.arg1.head in statement.arg2.terms and statement.arg1.head in fact.arg2.terms
    straight = fact.arg1.head in statement.arg1.terms
    if directions == {"by", ""}:
        return straight and not crossed
    return crossed and not straight

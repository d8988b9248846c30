"""Whether a source's statement says what an article's fact says.

Velázquez et al. (section 4) only sketch local and global matching. Here overlap is the share of
the fact's terms that the statement has: part by part for local, and as one set for global.

>>> from bot.analysis.facts.model import Statement
>>> from bot.analysis.facts.reading import read
>>> fact = read(Statement("Peru's capital", "is", "Lima"), "Peru")
>>> [matches(fact, read(Statement("Peru", "capital", c), ""), Matching()) for c in ("Lima", "Ica")]
[True, False]
"""

import re
from collections.abc import Collection
from itertools import pairwise

from bot.analysis.data import read_list
from bot.analysis.facts.model import Level, Matching
from bot.analysis.facts.reading import NormalisedFact, subject_of
from bot.analysis.facts.terms import is_number, phrase

# Three digits and a unit of size, or five digits: no coincidence, whatever the wording.
_EXACT_FIGURE = re.compile(r"[\d.]{2,}[1-9]0*(?:km|m|mi|ft|ha)2?|[\d.]{4,}[1-9]0*")
_RANK = re.compile(r"\d+th")
_SYMMETRIC = frozenset(phrase(" ".join(read_list("words/mutual-verbs.txt"))).terms)
_UNDERSTUDY = frozenset(phrase("vice deputy").terms)
_BELOW = frozenset(phrase("less fewer").terms)


def anchor(statement: NormalisedFact) -> str:
    """Every fact that a statement matches has this term, or the title of its article has."""
    return anchor_of(subject_of(statement))


def anchor_of(subject: tuple[str, ...]) -> str:
    """A subject's last term that is no number."""
    return next((term for term in reversed(subject) if not is_number(term)), subject[-1])


def essentials(fact: NormalisedFact) -> frozenset[str]:
    """The terms that a matching statement must have: head nouns, names and numbers."""
    heads = (fact.arg1.head, fact.arg2.head, fact.arg1.terms[-1], fact.arg2.terms[-1])
    return fact.arg1.names.union(fact.arg2.names, heads, filter(is_number, fact.core))


def matches(fact: NormalisedFact, statement: NormalisedFact, matching: Matching) -> bool:
    if not (fact.is_complete and statement.is_complete):
        return False
    if not essentials(fact) <= statement.terms or not _same_subject(fact, statement):
        return False
    if _contradicts(fact, statement):
        return False
    if _is_same(fact, statement):
        return True
    if matching.level is Level.STRICT or not _is_telling(fact, statement):
        return False
    if _local_overlap(fact, statement) >= matching.local_threshold:
        return True
    return (
        matching.level is Level.GLOBAL
        and _share(fact.core, statement.terms) >= matching.global_threshold
        and _same_relation(fact, statement)
        and _same_value(fact, statement)
    )


def _is_same(fact: NormalisedFact, statement: NormalisedFact) -> bool:
    """Wherever the relation is cut: 'is | a member of X' is 'is a member of | X'."""
    ours, theirs = (
        (set(each.arg1.terms), {*each.relation.terms, *each.arg2.terms, *each.context.terms})
        for each in (fact, statement)
    )
    return ours == theirs


def _share(wanted: Collection[str], given: Collection[str]) -> float:
    return sum(term in given for term in wanted) / len(wanted) if wanted else float(not given)


def _local_overlap(fact: NormalisedFact, statement: NormalisedFact) -> float:
    return min(
        _share(fact.arg1.terms, statement.arg1.terms + statement.topic.terms),
        _share(fact.relation.terms, statement.relation.terms),
        _share(fact.arg2.terms, statement.arg2.terms + statement.context.terms),
    )


def _same_subject(fact: NormalisedFact, statement: NormalisedFact) -> bool:
    """Keeps 'Guinea' from 'Papua New Guinea', and 'Obama' from 'Obama's father'."""
    mentioned, subject = fact.terms, statement.arg1
    if anchor(statement) not in fact.core.union(fact.topic.terms):
        return False
    if not mentioned.issuperset((subject.head, *subject.names)):
        return False
    # "Other countries include Chile" is a statement about the article's subject.
    if not fact.arg1.names and fact.arg1.head not in subject.terms:
        return not statement.terms.isdisjoint(fact.topic.terms) and mentioned.issuperset(
            statement.topic.terms
        )
    # "English is the official language" holds only for the subject of its document.
    stands_alone = subject.names and (
        subject.names.issubset(fact.topic.terms)
        or statement.arg2.names
        or any(map(is_number, statement.core))
    )
    return bool(stands_alone) or mentioned.issuperset(statement.topic.terms)


def _is_telling(fact: NormalisedFact, statement: NormalisedFact) -> bool:
    """Whether the two share the statement's value, and more than one common word."""
    if fact.arg2.head not in statement.core.union(statement.topic.terms):
        return False
    value = _value(fact, statement)
    if value.isdisjoint(statement.arg2.terms):
        return False
    for name in statement.arg2.whole_names:
        if not value.isdisjoint(name) and not fact.terms.issuperset(name):
            return False  # Sudan is not South Sudan
    shared = ((fact.core | value) & statement.terms).difference(fact.topic.terms)
    return (
        len(shared) > 1
        or fact.terms.issuperset(statement.arg2.terms)
        or any(map(_EXACT_FIGURE.fullmatch, shared))
    )


def _same_relation(fact: NormalisedFact, statement: NormalisedFact) -> bool:
    """Shared words alone are not enough: 'visited the president' is not 'is the president'."""
    if any(map(_EXACT_FIGURE.fullmatch, fact.core & statement.core)):
        return True
    return all(
        not one.relation.terms or not other.core.isdisjoint(one.relation.terms)
        for one, other in ((fact, statement), (statement, fact))
    )


def _value(fact: NormalisedFact, statement: NormalisedFact) -> frozenset[str]:
    """What the fact says beyond the statement's subject and relation.

    In 'Peru | gained | independence' that is nothing, and the date in its context stands in.
    """
    beyond = fact.core.difference(statement.arg1.terms, statement.relation.terms)
    specifics = fact.context.names.union(filter(is_number, fact.context.terms))
    return beyond or specifics.intersection(statement.arg2.terms)


def _same_value(fact: NormalisedFact, statement: NormalisedFact) -> bool:
    """Words picked from here and there in a long value do not make a match."""
    given = statement.arg2
    main = {given.terms[0], given.head, *given.names, *filter(is_number, given.terms)}
    value = _value(fact, statement)
    return not value.isdisjoint(main) and _share(value, statement.terms) > 0.5


def _contradicts(fact: NormalisedFact, statement: NormalisedFact) -> bool:
    if fact.negated != statement.negated:
        return True
    unstated, unclaimed = fact.terms - statement.terms, statement.terms - fact.terms
    if any(map(is_number, unstated)) and any(map(is_number, unclaimed)):
        return True
    if any(map(_RANK.fullmatch, unclaimed)) and any(term.endswith("est") for term in fact.core):
        return True  # the largest is not the fifth largest
    if unstated & fact.names and unclaimed & statement.names:
        return True
    if not fact.core.isdisjoint(_qualified(fact) ^ _qualified(statement)):
        return True
    return _roles_differ(fact, statement)


def _qualified(said: NormalisedFact) -> set[str]:
    """Terms that the word before turns into something else: 'vice president', 'fewer than 9'."""
    return {
        term
        for before, term in pairwise(said.arg1.terms + said.relation.terms + said.arg2.terms)
        if before in _UNDERSTUDY or (before in _BELOW and is_number(term))
    }


def _roles_differ(fact: NormalisedFact, statement: NormalisedFact) -> bool:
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

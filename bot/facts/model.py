"""Facts, and what external sources say about them."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Fact:
    arg1: str
    relation: str
    arg2: str
    confidence: float
    sentence: int  # an index of `Document.sentences`


@dataclass(frozen=True, slots=True)
class Evidence:
    source: str
    statement: str
    occurrences: int


@dataclass(frozen=True, slots=True)
class CheckedFact:
    fact: Fact
    checkable: bool  # some source covers this matter, so finding no evidence means something
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True, slots=True)
class Conflict:
    """A date or quantity on which the article and Wikidata disagree."""

    sentence: int
    matter: str
    in_article: str
    in_source: str


@dataclass(frozen=True, slots=True)
class Support:
    score: float | None  # None when unknown, with the reason in `missing`
    missing: str | None
    coverage: float | None  # the share of facts that some source could check
    variants: Mapping[str, float]  # by the paper's code, such as "CBF"
    facts: tuple[CheckedFact, ...]
    conflicts: tuple[Conflict, ...]

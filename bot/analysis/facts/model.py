"""Facts, and what external sources say about them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import NamedTuple, Protocol

from msgspec import Struct

from bot.analysis.citations.model import Difference

WIKIDATA = "Wikidata"


class Fact(Struct, frozen=True, gc=False):
    arg1: str
    relation: str
    arg2: str
    confidence: float
    sentence: int  # an index of `Document.sentences`, which gives its section
    context: str = ""  # the rest of its clause, such as when and where
    unclear_subject: bool = False  # `arg1` was a pronoun that may mean someone or something else

    @property
    def text(self) -> str:
        return " ".join(filter(None, (self.arg1, self.relation, self.arg2, self.context)))


@dataclass(frozen=True, slots=True)
class Statement:
    """A fact as a source gives it."""

    arg1: str
    relation: str
    arg2: str
    context: str = ""
    topic: str = ""  # what its document is about, if it is from running text
    occurrences: int = 1
    sentence: str = ""  # as written, if it is from running text
    url: str = ""  # of a page that says it

    @property
    def text(self) -> str:
        return " | ".join(filter(None, (self.arg1, self.relation, self.arg2, self.context)))


@dataclass(frozen=True, slots=True)
class Reference:
    """A work that an editor could cite."""

    title: str = ""
    url: str = ""
    item: str = ""  # the work's own Wikidata id


class ValueKind(StrEnum):
    NAME = "name"
    DATE = "date"
    QUANTITY = "quantity"


@dataclass(frozen=True, slots=True)
class WikidataStatement:
    """A Wikidata statement about an article's subject, in words."""

    property_id: str
    wordings: tuple[str, ...]  # the property's label, then its aliases
    kind: ValueKind
    values: tuple[str, ...]  # the value's label, then its aliases
    referenced: bool  # to something other than a Wikimedia wiki
    year: int | None = None  # its point in time
    plain: bool = True  # no qualifier makes it approximate, or true of only a part
    margin: float = 0.0  # a quantity's stated uncertainty
    reference: Reference | None = None


@dataclass(frozen=True, slots=True)
class WikidataItem:
    """An article's item. It has no names if the article has none."""

    names: tuple[str, ...] = ()  # its label, then its aliases
    claims: tuple[WikidataStatement, ...] = ()
    seen: tuple[Reference, ...] = ()  # references that are held back until they are seen again


class Level(IntEnum):
    """How closely two facts agree. Each level accepts the matches of those before it."""

    STRICT = 1
    LOCAL = 2
    GLOBAL = 3


@dataclass(frozen=True, slots=True)
class Matching:
    level: Level = Level.GLOBAL
    local_threshold: float = 0.6
    global_threshold: float = 0.8


@dataclass(frozen=True, slots=True)
class Evidence:
    source: str  # the title that the operator gave it, or else its file's name
    statement: str
    occurrences: int
    reference: Reference | None = None


class CheckedFact(Struct, frozen=True, gc=False):
    fact: Fact
    checkable: bool  # some source covers this matter, so finding no evidence means something
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True, slots=True)
class Conflict:
    """A value on which the article and a source disagree."""

    sentence: int
    matter: str
    difference: Difference
    evidence: Evidence
    of_figures: bool = True  # and not of names


@dataclass(frozen=True, slots=True)
class Answer:
    """What one source says about an article."""

    covers_subject: bool = False
    facts: tuple[CheckedFact, ...] = ()  # one for each fact asked about, or none
    conflicts: tuple[Conflict, ...] = ()
    unavailable: str | None = None  # why the source could not be consulted


class EvidenceSource(Protocol):
    def fingerprints(self, page_ids: Iterable[int]) -> dict[int, str]:
        """A hash for each article that is fetched. It changes whenever the answer might."""

    def may_check(self, title: str, sentence: str) -> bool:
        """False only if it can say nothing of any fact in this sentence of that article."""

    def consult(
        self, page_id: int, title: str, facts: Sequence[Fact], matching: Matching
    ) -> Answer:
        """Look for each of an article's facts."""


class FactCounts(NamedTuple):
    """What an article's support rests on: "31 of 36 checked", out of all of its facts."""

    supported: int = 0
    checked: int = 0
    total: int = 0  # 0 too if they were not counted, as no source can check any


NO_FACTS_COUNTED = FactCounts()


@dataclass(frozen=True, slots=True)
class Support:
    score: float | None  # None when unknown, with the reason in `missing`
    missing: str | None
    coverage: float | None  # the share of facts that some source could check
    variants: Mapping[str, float]  # by the paper's code, such as "CBF"
    facts: tuple[CheckedFact, ...]
    conflicts: tuple[Conflict, ...]
    density: float | None = None  # facts per word

    @property
    def counts(self) -> FactCounts:
        """No fact counts as checked while the score is unknown."""
        checked = [fact for fact in self.facts if fact.checkable and self.score is not None]
        supported = sum(bool(fact.evidence) for fact in checked)
        return FactCounts(supported, len(checked), len(self.facts))

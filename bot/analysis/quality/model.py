"""What is said about an article's standing."""

from dataclasses import dataclass
from enum import StrEnum

from bot.analysis.data import WEIGHTS
from bot.common.records import LIST_CLASSES

CLASS_WEIGHTS = WEIGHTS / "classes"  # scripts/train_classes.py writes them


class PageKind(StrEnum):
    ARTICLE = "article"
    LIST = "list"
    DISAMBIGUATION = "disambiguation"


@dataclass(frozen=True, slots=True)
class Structure:
    """What is kept of an article's text for the steps that look at the whole project."""

    kind: PageKind
    words: int  # scored words
    prose_words: int  # as a reader counts them
    characters: int  # of prose
    lead_characters: int
    sections: int  # headings of the body
    images: int
    links: int  # to different pages
    footnotes: int
    sources: int
    cited_share: float  # of the prose, outside the lead if there is a body
    cleanup_tags: int
    features: bytes  # the class model's input, as 32-bit floats


@dataclass(frozen=True, slots=True)
class Upkeep:
    """What a reviewer would hold against an article. `flaws.upkeep` measures it."""

    body_words: int = 0  # of the paragraphs that need citations: no lead, list or plot summary
    uncited_words: int = 0
    paragraphs: int = 0
    uncited_paragraphs: int = 0  # with a sentence or more that no citation covers
    inline_tags: int = 0  # such as "citation needed"
    banners: tuple[str, ...] = ()  # by their usual names
    sourcing_banners: int = 0  # those that say that citations are lacking

    @property
    def uncited_share(self) -> float:
        return self.uncited_words / self.body_words if self.body_words else 0.0


CLASSES_BEST_FIRST = ("FA", "FL", "A", "AL", "GA", "B", "BL", "C", "CL", "Start", "Stub", "List")
ESTIMATED_CLASSES = ("Stub", "Start", "C", "B", "GA", "FA")


@dataclass(frozen=True, slots=True)
class ClassEstimate:
    predicted_class: str
    probabilities: tuple[float, ...]  # of Stub, Start, C, B, GA and FA

    @property
    def level(self) -> float:
        """The expected class, from 0 for Stub to 5 for FA."""
        return sum(level * chance for level, chance in enumerate(self.probabilities))


@dataclass(frozen=True, slots=True)
class Signals:
    """What is known of an article. None is a signal that is missing."""

    structure: Structure
    estimate: ClassEstimate | None
    assessed_class: str | None = None
    history: float | None = None
    probreview: float | None = None
    support: float | None = None

    @property
    def level(self) -> float | None:
        """The assessed class on the estimate's scale."""
        return _LEVELS.get(self.assessed_class or "")

    @property
    def is_graded(self) -> bool:
        """Whether it is an article, and not a list. The project's own word on that comes first."""
        if self.assessed_class in LIST_CLASSES:
            return False
        return self.structure.kind is PageKind.ARTICLE or self.level is not None


_LEVELS = {name: float(level) for level, name in enumerate(ESTIMATED_CLASSES)} | {"A": 4.5}


class Change(StrEnum):
    """The review lists."""

    UNASSESSED = "unassessed"
    TOO_LOW = "rated too low"
    NO_LONGER_B = "no longer B"
    READY_FOR_GA = "ready for a GA nomination"
    DECAYED = "decayed"  # a GA, an A or an FA to review


@dataclass(frozen=True, slots=True)
class Reassessment:
    change: Change
    proposed_class: str
    confidence: float
    reasons: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Agreement:
    """Spearman's correlation of each ranking with the project's own assessments."""

    assessed: int
    quality: float
    length: float
    history: float | None
    probreview: float | None


@dataclass(frozen=True, slots=True)
class Ranking:
    quality: tuple[float | None, ...]  # None for a list or a disambiguation page
    agreement: Agreement | None  # None when too few articles are assessed
    fitted: bool  # to the project's assessments; otherwise the weights are the fixed ones

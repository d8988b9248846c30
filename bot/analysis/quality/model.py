"""What is said about an article's standing."""

from dataclasses import dataclass
from enum import StrEnum

from bot.analysis.data import WEIGHTS
from bot.common.records import LIST_CLASSES

CLASS_WEIGHTS = WEIGHTS / "classes"  # scripts/train_classes.py writes them

CLASSES_BEST_FIRST = ("FA", "FL", "A", "AL", "GA", "B", "BL", "C", "CL", "Start", "Stub", "List")
ESTIMATED_CLASSES = ("Stub", "Start", "C", "B", "GA", "FA")
STUB, START, C, B, GA, FA = range(len(ESTIMATED_CLASSES))
LEVELS = {name: float(level) for level, name in enumerate(ESTIMATED_CLASSES)} | {"A": 4.5}

ENOUGH_TO_COMPARE = 10  # articles that have a signal, or a class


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
    lead_words: int
    sections: int  # headings of the body
    images: int
    links: int  # to different pages
    footnotes: int
    sources: int
    finish: float = 0.0  # the points for its wording and markup; 0 outside English


@dataclass(frozen=True, slots=True)
class Upkeep:
    """What a reviewer would hold against an article. `flaws.upkeep` measures it."""

    body_words: int = 0  # of the paragraphs that need citations: no lead, list or plot summary
    uncited_words: int = 0
    most_uncited_words: int = 0  # in one paragraph
    paragraphs: int = 0
    uncited_paragraphs: int = 0  # with a sentence or more that no citation covers
    inline_tags: int = 0  # such as "citation needed"
    banners: tuple[str, ...] = ()  # by their usual names, which are empty if not known
    said_to_lack_sources: bool = False  # by a banner on the whole article

    @property
    def uncited_share(self) -> float:
        return self.uncited_words / self.body_words if self.body_words else 0.0


NO_UPKEEP = Upkeep()


@dataclass(frozen=True, slots=True)
class ClassEstimate:
    predicted_class: str
    level: float  # its text's score, from about 0 (Stub) to 5 (FA); no other article bears on it
    limits: tuple[int, int] = (STUB, FA)  # the classes that its length, citations and tags allow
    cuts: tuple[float, ...] = ()  # the levels at which Start to FA begin in its project


@dataclass(frozen=True, slots=True)
class Signals:
    """What is known of an article. None is a signal that is missing."""

    title: str
    structure: Structure
    upkeep: Upkeep
    assessed_class: str | None = None
    history: float | None = None
    probreview: float | None = None
    facts_supported: int = 0
    facts_checked: int = 0
    history_rough: bool = False

    @property
    def rating(self) -> float | None:
        """The assessed class as a level."""
        return LEVELS.get(self.assessed_class or "")

    @property
    def is_graded(self) -> bool:
        """Whether it is an article, and not a list. The project's own word on that comes first."""
        if self.assessed_class in LIST_CLASSES:
            return False
        return self.structure.kind is PageKind.ARTICLE or self.rating is not None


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
    confidence: float  # from 0 to 1, to put the strongest case first; it is no probability
    reasons: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Agreement:
    """Spearman's correlation of each ranking with the project's own assessments."""

    assessed: int
    quality: float
    length: float
    history: float | None
    probreview: float | None

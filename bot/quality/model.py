"""What is said about an article's standing."""

from dataclasses import dataclass
from enum import StrEnum


class PageKind(StrEnum):
    ARTICLE = "article"
    LIST = "list"
    DISAMBIGUATION = "disambiguation"


@dataclass(frozen=True, slots=True)
class ClassEstimate:
    predicted_class: str
    probabilities: tuple[float, ...]  # of Stub, Start, C, B, GA and FA


class Change(StrEnum):
    TOO_LOW = "rated too low"
    DECAYED = "decayed"
    UNASSESSED = "unassessed"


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

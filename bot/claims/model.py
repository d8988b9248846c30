"""What the pages that a sentence cites say about it."""

from dataclasses import dataclass
from enum import StrEnum


class Verdict(StrEnum):
    SUPPORTED = "supported"
    PARTLY_SUPPORTED = "partly supported"
    NOT_FOUND = "not found in the source"
    UNCHECKED = "could not check"


@dataclass(frozen=True, slots=True)
class SentenceCheck:
    sentence: int  # an index of `Document.sentences`
    verdict: Verdict
    score: float | None  # 0 to 1; None when nothing could be read
    url: str | None  # where `passage` is from
    passage: str
    detail: str  # what the source lacks, or why it could not be checked


@dataclass(frozen=True, slots=True)
class CitationChecks:
    sentences: tuple[SentenceCheck, ...] = ()
    dead_urls: tuple[str, ...] = ()

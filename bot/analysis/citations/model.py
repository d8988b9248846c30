"""What the pages that a sentence cites say about it."""

from dataclasses import dataclass
from enum import StrEnum

MAX_SOURCE_CHARACTERS = 400_000


class Verdict(StrEnum):
    SUPPORTED = "supported"
    PARTLY_SUPPORTED = "partly supported"
    DIFFERS = "differs from the source"
    NOT_FOUND = "not found in the source"
    UNCHECKED = "could not check"


@dataclass(frozen=True, slots=True)
class CitedLink:
    """A cited URL."""

    url: str
    archive_url: str | None = None
    claims: tuple[str, ...] = ()  # kept only with an archive, to tell whether that is needed


@dataclass(frozen=True, slots=True)
class SourcePage:
    """A cited page's text. With a problem, it can support a sentence but cannot fault one."""

    text: str = ""
    problem: str | None = None
    dead: bool = False

    def shortened(self) -> "SourcePage":
        if len(self.text) <= MAX_SOURCE_CHARACTERS:
            return self
        return SourcePage(self.text[:MAX_SOURCE_CHARACTERS], "the page is too long to read whole")


@dataclass(frozen=True, slots=True)
class Difference:
    """Two values for one thing, each as it is written."""

    in_article: str
    in_source: str  # empty if the source lacks the article's, and may have no other for the thing
    outdated: bool = False  # the source's is the later one, so the article may once have been right
    by_dateline: bool = False  # the source's is only the date of the page


@dataclass(frozen=True, slots=True)
class Judgement:
    verdict: Verdict
    score: float | None  # 0 to 1; None when nothing could be read
    url: str | None  # where `passage` is from
    passage: str
    detail: str  # what the source lacks, or why it could not be checked
    difference: Difference | None = None
    missing: tuple[str, ...] = ()  # the most telling words of the sentence that the source lacks


@dataclass(frozen=True, slots=True)
class SentenceCheck:
    """A sentence's number, then the fields of its `Judgement`."""

    sentence: int  # an index of `Document.sentences`
    verdict: Verdict
    score: float | None
    url: str | None
    passage: str
    detail: str
    difference: Difference | None = None
    missing: tuple[str, ...] = ()  # the most telling words of the sentence that the source lacks


@dataclass(frozen=True, slots=True)
class CitationChecks:
    sentences: tuple[SentenceCheck, ...] = ()
    dead_urls: tuple[str, ...] = ()

"""What one report leaves for the next. It is stored, so a new field needs a default."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple


class Entry(NamedTuple):
    """One article. A tuple, because a project may have 200,000 of them."""

    page_id: int
    title: str
    revision_id: int | None
    assessed_class: str | None
    importance: str | None
    words: int | None  # scored words
    predicted_class: str | None
    level: float | None  # of its estimate
    percentile: int | None  # unused, but a stored tuple keeps its positions
    missing: str  # the names of the signals that were not known, or not exactly
    flaws: str  # its tasks, as `tracking.pack` writes them
    prose_words: int | None = None
    footnotes: int | None = None
    uncited_sentences: tuple[int, ...] = ()  # how many each section has


@dataclass(frozen=True, slots=True)
class ChangedArticle:
    title: str  # empty once it has left the project, since it may be deleted at any time
    detail: str = ""  # our own words
    page_id: int | None = None


@dataclass(frozen=True, slots=True)
class Group:
    count: int
    items: tuple[ChangedArticle, ...]  # the first few


@dataclass(frozen=True, slots=True)
class ProjectChanges:
    since: int
    edited: int
    groups: Mapping[str, Group]  # by "Improved", "Declined" and so on; none is empty


@dataclass(frozen=True, slots=True)
class TrendPoint:
    time: int
    articles: int
    words: int  # scored words
    well_rated: int  # B-class or better
    level: float | None  # the mean
    suggestions: int
    prose_words: int | None = None
    method: str | None = None  # levels and tasks can be compared only within one method


@dataclass(frozen=True, slots=True)
class ResolvedTask:
    """A task that an edit dealt with. It holds no text, which could be deleted from the wiki."""

    page_id: int
    kind: str
    key: str
    time: int  # of the report that first saw it done
    from_revision: int
    to_revision: int


@dataclass(frozen=True, slots=True)
class Rerating:
    page_id: int
    former_class: str | None
    time: int  # of the report that first saw it


@dataclass(frozen=True, slots=True)
class Memory:
    """The newest state of a project's revisions and ratings, and how it got there."""

    entries: tuple[Entry, ...]
    changes: ProjectChanges | None  # since the state before
    trend: tuple[TrendPoint, ...]  # one point for each state, this one last
    resolved: tuple[ResolvedTask, ...] = ()  # oldest first
    reratings: tuple[Rerating, ...] = ()  # oldest first

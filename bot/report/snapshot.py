"""What one report leaves for the next."""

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
    words: int | None
    predicted_class: str | None
    level: float | None  # of its estimate, on which no other article bears
    percentile: int | None
    missing: str  # the names of the signals that were not known
    flaws: str  # "kind:key" for each, with spaces between


@dataclass(frozen=True, slots=True)
class ChangedArticle:
    title: str
    detail: str = ""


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
    words: int
    well_rated: int  # B-class or better
    level: float | None  # the mean
    suggestions: int


@dataclass(frozen=True, slots=True)
class Memory:
    """The newest state of a project's revisions and ratings, and how it got there."""

    entries: tuple[Entry, ...]
    changes: ProjectChanges | None  # since the state before
    trend: tuple[TrendPoint, ...]  # one point for each state, this one last

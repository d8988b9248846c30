"""Where a report goes, and what became of each page."""

from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True, slots=True)
class Place:
    """Where a project's report goes. A home is the title of an overview."""

    home: str
    project_page: str
    aliases: tuple[str, ...] = ()  # the project's other names
    earlier: tuple[str, ...] = ()  # the homes under those names, from which pages are moved
    trials: tuple[str, ...] = ()  # homes in the account's own space, once the report has left it
    all_homes: tuple[str, ...] = ()  # what members wrote below any of these counts
    problem: str | None = None  # why nothing may be posted


class Result(StrEnum):
    SAVED = "saved"
    UNCHANGED = "unchanged"
    WOULD_SAVE = "would save"  # in a dry run
    MOVED = "moved"
    WOULD_MOVE = "would move"
    HELD_BACK = "held back"  # by the cap on edits, or by a refusal
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class PageOutcome:
    title: str
    result: Result
    reason: str = ""
    diff: str = ""  # in a dry run

    @property
    def is_done(self) -> bool:
        return self.result in (Result.SAVED, Result.UNCHANGED, Result.MOVED)


@dataclass(frozen=True, slots=True)
class Publication:
    home: str
    pages: tuple[PageOutcome, ...]
    refusal: str | None = None  # why it stopped, or never began

    @property
    def saved(self) -> int:
        return sum(page.result is Result.SAVED for page in self.pages)

    @property
    def is_capped(self) -> bool:
        return not self.refusal and any(page.result is Result.HELD_BACK for page in self.pages)

    @property
    def tried_every_page(self) -> bool:
        return not (self.refusal or self.is_capped)

    @property
    def is_withheld(self) -> bool:
        """Whether it was refused, or capped before the overview, which comes first."""
        return bool(self.refusal) or self.pages[0].result is Result.HELD_BACK

    @property
    def problems(self) -> tuple[str, ...]:
        failed = [page for page in self.pages if page.result is Result.FAILED]
        lines = [f"{page.title} was left alone: {page.reason}" for page in failed]
        return (self.refusal, *lines) if self.refusal else tuple(lines)

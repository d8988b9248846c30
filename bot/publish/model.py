"""What became of each page."""

from dataclasses import dataclass
from enum import StrEnum


class Result(StrEnum):
    SAVED = "saved"
    UNCHANGED = "unchanged"
    WOULD_SAVE = "would save"  # in a dry run
    HELD_BACK = "held back"  # by the cap on edits, or by a refusal
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class PageOutcome:
    title: str
    result: Result
    reason: str = ""
    diff: str = ""  # in a dry run
    body: str = ""  # what was saved between the markers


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
        """Refused, or capped before the overview, which comes first."""
        return bool(self.refusal) or self.pages[0].result is Result.HELD_BACK

    @property
    def problems(self) -> tuple[str, ...]:
        failed = [page for page in self.pages if page.result is Result.FAILED]
        lines = [f"{page.title} was left alone: {page.reason}" for page in failed]
        return (self.refusal, *lines) if self.refusal else tuple(lines)

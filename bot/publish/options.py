"""What the operator and a project can choose about publishing."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True, slots=True)
class PublishOptions:
    """How reports are posted. Only the operator sets these; no sign-up can."""

    approved: bool = False  # to edit outside the account's own user space
    dry_run: bool = False
    max_edits: int | None = None
    allow_drop: bool = False
    prefix: str | None = None  # the overview's title, with {project} for the project's name
    status_page: str | None = None
    shutoff_page: str | None = None


@dataclass(frozen=True, slots=True)
class PreferenceOptions:
    editors: bool = False
    participants_page: str | None = None
    drive_page: str | None = None
    drive_start: date | None = None

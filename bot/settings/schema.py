"""The operator's settings: every key, with its type and default."""

import math
import os
import re
from collections.abc import Sequence
from dataclasses import fields
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Annotated

import msgspec
from cronsim import CronSim, CronSimError

from bot.analysis.flaws.kinds import KINDS
from bot.analysis.flaws.suggest import DEFAULT_CAP
from bot.common.durations import DAY, HOUR
from bot.common.titles import project_key
from bot.publish.options import PreferenceOptions, PublishOptions

APPLICATION = "wikiproject-quality"
AUTOMATIC = "auto"  # among the source lists, the usual one of the wiki, if it has one
DEFAULT_SITE = "wikipedia:en"

Name = Annotated[str, msgspec.Meta(min_length=1)]
Count = Annotated[int, msgspec.Meta(ge=0)]
Positive = Annotated[int, msgspec.Meta(ge=1)]
Rows = Annotated[int, msgspec.Meta(ge=10, le=1000)]

_SECONDS = {"s": 1, "m": 60, "min": 60, "h": HOUR, "d": DAY}
_DURATION_PART = re.compile(r"(\d+(?:\.\d+)?)(min|[smhd])")
_CRON_MACROS = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
}


class _Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Project(_Table, frozen=True):
    name: Name
    task_forces: tuple[Name, ...] = ()
    schedule: str | None = None
    page: Name | None = None
    members: Path | None = None
    banner: Name | None = None
    category: Name | None = None
    rows: Rows = 500
    editors: bool = False
    participants_page: Name | None = None
    drive_page: Name | None = None
    drive_start: date | None = None
    source_lists: tuple[Name, ...] = ()
    disabled_flaws: tuple[str, ...] = ()
    flaws_per_article: Positive = DEFAULT_CAP

    def __post_init__(self) -> None:
        if self.schedule is not None:
            cron_fields(self.schedule)
        if (self.drive_page is None) != (self.drive_start is None):
            raise ValueError("drive_page and drive_start go together: set both or neither")
        for kind in set(self.disabled_flaws) - set(KINDS):
            raise ValueError(f"disabled_flaws has {kind!r}; the kinds are {', '.join(KINDS)}")

    @property
    def key(self) -> str:
        """The project's identity: the same for `countries` and `WP:WikiProject_Countries`."""
        return project_key(self.name)

    @property
    def preference_options(self) -> PreferenceOptions:
        return PreferenceOptions(
            self.editors, self.participants_page, self.drive_page, self.drive_start
        )

    def task_force_projects(self) -> list["Project"]:
        own = msgspec.structs.replace(
            self,
            task_forces=(),
            page=None,
            members=None,
            banner=None,
            category=None,
            drive_page=None,
            drive_start=None,
        )
        names = (f"{self.name}/{task_force}" for task_force in self.task_forces)
        return [msgspec.structs.replace(own, name=name) for name in names]


def with_task_forces(projects: Sequence[Project]) -> list[Project]:
    """One for each report. A task force that is listed by itself keeps its own settings."""
    listed = {project.key: project for project in reversed(projects)}
    every = (each for project in projects for each in (project, *project.task_force_projects()))
    return list({each.key: listed.get(each.key, each) for each in every}.values())


class CitedPages(_Table, frozen=True):
    enabled: bool | None = None  # None: on for a public wiki
    allowed_hosts: tuple[str, ...] = ()
    pause: float = 2.0
    timeout: float = 30.0
    expiry_days: float = 30.0
    cache_megabytes: float = 500.0


class FactSource(_Table, frozen=True):
    """How a report names one of the `facts`, and how an editor can cite it."""

    title: Name
    url: Annotated[str, msgspec.Meta(pattern="^https?://")] | None = None


class Settings(_Table, frozen=True):
    site: Name | None = None
    contact: str | None = None
    state: Name | None = None
    output: Path = Path("reports")
    budget: str | int = "10m"
    workers: Positive | None = None
    dumps: tuple[Path, ...] = ()
    facts: tuple[Path, ...] = ()
    source_lists: tuple[Name, ...] = (AUTOMATIC,)
    fact_sources: dict[str, FactSource] = msgspec.field(default_factory=dict)  # by file name
    wikidata: bool | str = True
    bots: tuple[str, ...] = ()
    publish: bool = False
    approved: bool = False
    dry_run: bool = False
    allow_drop: bool = False
    max_edits: Count | None = None
    prefix: Name | None = None
    status_page: Name | None = None
    shutoff_page: Name | None = None
    public_url: Annotated[str, msgspec.Meta(pattern="^https?://")] | None = None
    schedule: str = "@daily"
    signup_page: Name | None = None
    accepted: tuple[str, ...] = ()
    cited_pages: CitedPages = CitedPages()
    projects: tuple[Project, ...] = ()

    def __post_init__(self) -> None:
        cron_fields(self.schedule)
        _duration(str(self.budget))
        named: set[str] = set()
        for project in self.projects:
            if project.key in named:
                raise ValueError(f"there are two [[projects]] named {project.name!r}; remove one")
            named.add(project.key)

    @property
    def budget_seconds(self) -> float:
        return _duration(str(self.budget))

    @property
    def is_offline(self) -> bool:
        return self.site is None and bool(self.dumps)

    @property
    def known_projects(self) -> list[Project]:
        """Those that the operator has configured or accepted."""
        return [*self.projects, *map(Project, self.accepted)]

    @property
    def project_keys(self) -> set[str]:
        return {each.key for each in with_task_forces(self.known_projects)}

    @property
    def publish_options(self) -> PublishOptions:
        return PublishOptions(
            **{key.name: getattr(self, key.name) for key in fields(PublishOptions)}
        )


def names_a_page(source_list: str) -> bool:
    """A page's title has a namespace or a wiki before a colon. Anything else is a file."""
    return ":" in source_list and not os.path.exists(source_list)  # noqa: PTH110 (any length)


def cron_fields(expression: str) -> str:
    """The five fields that the expression stands for."""
    expanded = _CRON_MACROS.get(expression.strip(), expression)
    try:
        if len(expanded.split()) != 5:
            raise CronSimError("it needs five fields")
        next(CronSim(expanded, datetime(2000, 1, 1, tzinfo=UTC)))
    except (CronSimError, StopIteration) as error:
        raise ValueError(
            f"schedule {expression!r} is not a cron expression ({error}); "
            'write one like "30 4 * * 1" or "@daily"'
        ) from error
    return expanded


def _duration(written: str) -> float:
    compact = written.lower().replace(" ", "")
    if compact == "unlimited":
        return math.inf
    # Any other bare number could be seconds or minutes.
    if compact != "0" and (not compact or _DURATION_PART.sub("", compact)):
        raise ValueError(f"budget {written!r} is not a time; write 90s, 30m, 2h or unlimited")
    return sum(float(amount) * _SECONDS[unit] for amount, unit in _DURATION_PART.findall(compact))

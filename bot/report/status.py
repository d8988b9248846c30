"""The status page: each project's last run, and the sign-ups that need attention."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.analysis.text.excerpts import shorten
from bot.report import layout, markers
from bot.report.layout import Block, Column, Inline, PageSection, Paragraph, Table, WikiLink
from bot.report.model import Coverage
from bot.report.pages.parts import UNKNOWN
from bot.report.wikitext import Wikitext

_COLUMNS = (
    *map(Column, ("Project", "State", "Last run (UTC)")),
    *(Column(title, right=True) for title in ("Articles", "Text read", "History read")),
)
PROBLEMS_SHOWN = 5
SIGN_UPS_SHOWN = 200
_NAME_LIMIT, _PROBLEM_LIMIT = 100, 400  # characters
# The wiki's own error messages may name the address that the bot connects from.
_ADDRESS = re.compile(r"\b\d{1,3}(\.\d{1,3}){3}\b|\b[\da-f]{1,4}(:[\da-f]{0,4}){3,7}", re.I)


@dataclass(frozen=True, slots=True)
class ProjectStatus:
    name: str
    last_run: int | None = None
    coverage: Coverage | None = None
    home: str | None = None  # the title of its overview
    problems: tuple[str, ...] = ()  # errors and refusals, one line each
    tried_every_page: bool = False  # so any problems are those of single pages


@dataclass(frozen=True, slots=True)
class WaitingSignUp:
    name: str
    articles: int | None


@dataclass(frozen=True, slots=True)
class BadSignUp:
    name: str
    problem: str


@dataclass(frozen=True, slots=True)
class Status:
    projects: tuple[ProjectStatus, ...]
    waiting: tuple[WaitingSignUp, ...] = ()
    rejected: tuple[BadSignUp, ...] = ()


def status_page(status: Status, shutoff_page: str) -> str:
    """What goes between the status page's markers."""
    projects = sorted(status.projects, key=lambda project: project.name)
    blocks: list[Block] = [
        Paragraph(
            ("To stop the bot from editing, write anything on ", WikiLink(shutoff_page), ".")
        ),
        Table(_COLUMNS, [_project_row(project) for project in projects]),
    ]
    if troubled := [_problems(project) for project in projects if project.problems]:
        blocks.append(PageSection("Errors and refusals", [layout.Items(troubled)]))
    if status.waiting:
        sizes: list[list[Inline]] = [
            [_name(entry.name), UNKNOWN if entry.articles is None else f"{entry.articles:,}"]
            for entry in status.waiting[:SIGN_UPS_SHOWN]
        ]
        table = Table([Column("Project"), Column("Articles", right=True)], sizes)
        blocks.append(PageSection("Sign-ups that wait for the operator", [table]))
    if status.rejected:
        problems: list[list[Inline]] = [
            [_name(entry.name), _problem(entry.problem)]
            for entry in status.rejected[:SIGN_UPS_SHOWN]
        ]
        table = Table([Column("Entry"), Column("What is wrong")], problems)
        blocks.append(PageSection("Sign-ups that need correcting", [table]))
    return markers.body_of(Wikitext("").blocks(blocks) + "__NOEDITSECTION__")


def _project_row(project: ProjectStatus) -> list[Inline]:
    name, coverage = _name(project.name), project.coverage
    last_run: Inline = "never"
    if project.last_run is not None:
        moment = datetime.fromtimestamp(project.last_run, UTC)
        last_run = layout.DateStamp(layout.unbroken(f"{moment.day} {moment:%b %Y %H:%M}"))
    state: Inline = "Not run yet" if project.last_run is None else "Done"
    counts = (coverage.members, coverage.text, coverage.history) if coverage else ()
    return [
        WikiLink(project.home, name) if project.home else name,
        layout.strong("Needs attention") if project.problems else state,
        last_run,
        *([f"{count:,}" for count in counts] or [UNKNOWN] * 3),
    ]


def _problems(project: ProjectStatus) -> list[Inline]:
    lines = [_problem(problem) for problem in project.problems[:PROBLEMS_SHOWN]]
    if more := len(project.problems) - len(lines):
        lines.append(f"and {more:,} more")
    return [layout.strong(_name(project.name)), *lines]


def _name(name: str) -> str:
    return shorten(name, _NAME_LIMIT).strip() or UNKNOWN


def _problem(text: str) -> str:
    return shorten(_ADDRESS.sub("(address)", text), _PROBLEM_LIMIT)

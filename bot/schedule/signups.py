"""The on-wiki page where projects sign themselves up. Anyone can edit it."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal

import msgspec

from bot.common.errors import Failure
from bot.report.escaping import is_title
from bot.report.status import BadSignUp
from bot.settings.messages import explain_invalid
from bot.settings.schema import Project, Rows

MAX_ENTRIES = 2000
_Name = Annotated[str, msgspec.Meta(min_length=1, max_length=100)]
_LEAVES_ITS_PLACE = re.compile(r"(?:^|/)\s*\.{0,2}\s*(?:/|$)|\\")


class _SignUp(msgspec.Struct, forbid_unknown_fields=True):
    """Nothing here is a path, a URL or a page to write to."""

    name: _Name
    task_forces: Annotated[tuple[_Name, ...], msgspec.Meta(max_length=20)] = ()
    frequency: Literal["daily", "weekly", "monthly"] = "weekly"
    rows: Rows = 500
    editors: bool = False

    def __post_init__(self) -> None:
        for name in (self.name, *self.task_forces):
            if not is_title(name) or _LEAVES_ITS_PLACE.search(name):
                raise ValueError(f"{name!r} cannot be the name of a project or task force")


class _SignUpPage(msgspec.Struct):
    projects: Annotated[list[msgspec.Raw], msgspec.Meta(max_length=MAX_ENTRIES)]


@dataclass(frozen=True, slots=True)
class SignUps:
    projects: tuple[Project, ...] = ()
    rejected: tuple[BadSignUp, ...] = ()


def parse_sign_ups(text: str) -> SignUps:
    """A bad entry fails alone. Raises Failure only if the page is no list of projects at all."""
    try:
        page = msgspec.json.decode(text, type=_SignUpPage)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Failure(f'It should hold {{"projects": [{{"name": "..."}}]}}: {error}') from error
    projects: dict[str, Project] = {}
    rejected = []
    for number, written in enumerate(page.projects, 1):
        try:
            entry = msgspec.json.decode(written, type=_SignUp)
        except msgspec.ValidationError as error:
            rejected.append(BadSignUp(_label(number, written), explain_invalid(error, (_SignUp,))))
            continue
        schedule = f"@{entry.frequency}"
        project = Project(
            entry.name, entry.task_forces, schedule, rows=entry.rows, editors=entry.editors
        )
        if projects.setdefault(project.key, project) is not project:
            rejected.append(
                BadSignUp(_label(number, written), "it is listed twice; the first counts")
            )
    return SignUps(tuple(projects.values()), tuple(rejected))


def _label(number: int, written: msgspec.Raw) -> str:
    class Named(msgspec.Struct):
        name: str

    try:
        return f"Entry {number}: {msgspec.json.decode(written, type=Named).name}"
    except msgspec.ValidationError:
        return f"Entry {number}"

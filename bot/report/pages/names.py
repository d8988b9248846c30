"""The report's pages, as subpages of its overview."""

import re

OVERVIEW = ""
SUGGESTIONS = "Suggestions"
RANKING = "Ranking"
REASSESSMENT = "Reassessment"
DRIVE = "Drive"
EDITORS = "Editors"
BOX = "Box"
# Members write these two. The bot only reads them.
IGNORE = "Ignore"
OPT_OUT = "Opt-out"

_WRITTEN = re.compile(rf"|{SUGGESTIONS}|{RANKING}(/\d+)?|{REASSESSMENT}|{DRIVE}|{EDITORS}|{BOX}")


def home_title(prefix: str, project: str) -> str:
    """The title of a project's overview. `prefix` is a namespace's, or a user page's."""
    return f"{prefix}WikiProject {project}/Quality report"


def page_title(home: str, name: str) -> str:
    return f"{home}/{name}" if name else home


def ranking_page(number: int) -> str:
    return RANKING if number == 1 else f"{RANKING}/{number}"


def is_written_by_bot(name: str) -> bool:
    return _WRITTEN.fullmatch(name) is not None

"""The report's pages, as subpages of its overview, and its addresses on the web."""

import re

REPORT = "Quality report"  # the overview, as a subpage of the project's page
OVERVIEW = ""
SUGGESTIONS = "Suggestions"
CLEANUP = "Cleanup"
WORKLIST = "Worklist"
RANKING = "Ranking"
LOWEST = "Lowest"
REASSESSMENT = "Reassessment"
RESOLVED = "Resolved"
DRIVE = "Drive"
EDITORS = "Editors"
BOX = "Box"
# Members write these two. The bot reads them, and at most creates the first.
IGNORE = "Ignore"
OPT_OUT = "Opt-out"

_SINGLE = (OVERVIEW, SUGGESTIONS, CLEANUP, LOWEST, REASSESSMENT, RESOLVED, DRIVE, EDITORS, BOX)
_NUMBERED = re.compile(rf"({RANKING}|{WORKLIST})(/\d+)?")


def home_title(prefix: str, project: str) -> str:
    """The title of a project's overview. `prefix` is a namespace's, or a user page's."""
    return f"{prefix}WikiProject {project}/{REPORT}"


def page_title(home: str, name: str) -> str:
    return f"{home}/{name}" if name else home


def ranking_page(number: int) -> str:
    return RANKING if number == 1 else f"{RANKING}/{number}"


def worklist_page(number: int) -> str:
    return f"{WORKLIST}/{number}"


def is_written_by_bot(name: str) -> bool:
    return name in _SINGLE or _NUMBERED.fullmatch(name) is not None


def article_page(page_id: int) -> str:
    """The file that shows who wrote an article, below the output folder."""
    return f"articles/{page_id}.html"


def web_entry(page_id: int) -> str:
    """The end of the web report's address when it shows this article's entry."""
    return f"?open={page_id}#ranking"


def public_address(folder_url: str, path: str) -> str:
    return f"{folder_url.rstrip('/')}/{path}"

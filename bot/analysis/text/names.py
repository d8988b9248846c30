"""What a template is for, as far as the lists in `data/templates` tell."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache

from bot.analysis.data import read_list, read_table


class TemplateRole(StrEnum):
    """Each role has a list of that name in `data/templates/roles`."""

    DEAD_LINK = "dead-link"
    ARCHIVE = "archive"
    SHORT_FOOTNOTE = "short-footnote"
    CITATION = "citation"
    NOTE = "note"
    OWN_FOOTNOTE = "own-footnote"
    QUOTATION = "quotation"
    UNCITED_SPAN = "uncited-span"
    DATE = "date"
    SILENT = "silent"


def name_pattern(names: Iterable[str]) -> re.Pattern[str]:
    """Matches any of the names whole. In a name, * stands for any text."""
    choices = "|".join(re.escape(name).replace(r"\*", ".*") for name in names)
    return re.compile(rf"(?:{choices or '(?!)'})\Z")


def read_groups(file: str) -> dict[str, tuple[str, ...]]:
    """A table's other cells by the first of their row. A group may take several rows."""
    groups: dict[str, tuple[str, ...]] = {}
    for key, *cells in read_table(file):
        groups[key] = (*groups.get(key, ()), *filter(None, cells))
    return groups


_LISTS = {role: read_list(f"templates/roles/{role}.txt") for role in TemplateRole}
_EXACT = {name: role for role, names in _LISTS.items() for name in names}
_PATTERNS = {role: name_pattern(n for n in names if "*" in n) for role, names in _LISTS.items()}


@lru_cache(4096)
def role_of(name: str) -> TemplateRole | None:
    """A name that is listed in full counts before one with a *.

    >>> print(role_of("Cite web"), role_of("Cite needed"), role_of("Orla"))
    citation silent None
    """
    matching = (role for role, pattern in _PATTERNS.items() if pattern.match(name))
    return _EXACT.get(name) or next(matching, None)

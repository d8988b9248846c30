"""What a template is for, as far as the lists in `data/templates` tell."""

import re
from collections.abc import Iterable
from enum import StrEnum
from fnmatch import translate
from functools import lru_cache

from bot.analysis.data import read_list, read_table
from bot.analysis.text.cleanup_tags import usual_name
from bot.common.titles import page_name


class TemplateRole(StrEnum):
    """Each role has a list of that name in `data/templates/roles`."""

    DEAD_LINK = "dead-link"
    ARCHIVE = "archive"
    SHORT_FOOTNOTE = "short-footnote"
    CITATION = "citation"
    REFERENCE = "reference"
    NOTE = "note"
    OWN_FOOTNOTE = "own-footnote"
    BUNDLE = "bundle"
    TRANSCLUSION = "transclusion"
    QUOTATION = "quotation"
    UNCITED_SPAN = "uncited-span"
    DATE = "date"
    PRONUNCIATION = "pronunciation"
    SILENT = "silent"
    WORDS = "words"


def name_pattern(names: Iterable[str], flags: int = re.NOFLAG) -> re.Pattern[str]:
    """Matches any of the names whole. They may have wildcards, as file names do.

    >>> names = name_pattern(["Dab", "* disambiguation"], re.IGNORECASE)
    >>> [bool(names.match(name)) for name in ("dab", "Dabble", "School disambiguation")]
    [True, False, True]
    """
    return re.compile("|".join(map(translate, names)) or "(?!)", flags)


def read_groups(file: str) -> dict[str, tuple[str, ...]]:
    """A table's other cells by the first of their row. A group may take several rows."""
    groups: dict[str, tuple[str, ...]] = {}
    for key, *cells in read_table(file):
        groups[key] = (*groups.get(key, ()), *filter(None, cells))
    return groups


_LISTS = {role: read_list(f"templates/roles/{role}.txt") for role in TemplateRole}
_EXACT = {name: role for role, names in _LISTS.items() for name in names}
_PATTERNS = {
    role: name_pattern(name for name in names if "*" in name or "[" in name)
    for role, names in _LISTS.items()
}
_CITING_ROLES = (TemplateRole.CITATION, TemplateRole.SHORT_FOOTNOTE)
_MODULE_ROLES = (*_CITING_ROLES, TemplateRole.SILENT, TemplateRole.TRANSCLUSION)


@lru_cache(4096)
def role_of(name: str) -> TemplateRole | None:
    """A name that is listed in full counts before a cleanup tag, and that before a wildcard.

    >>> print(role_of("Cite web"), role_of("Cite needed"), role_of("Orla"))
    citation silent None
    """
    if name in _EXACT:
        return _EXACT[name]
    if usual_name(name):
        return TemplateRole.DEAD_LINK if usual_name(name) == "Dead link" else TemplateRole.SILENT
    return next((role for role, pattern in _PATTERNS.items() if pattern.match(name)), None)


@lru_cache(4096)
def template_name(written: str) -> str:
    """The name as the lists have it, from what stands before a template's first separator."""
    prefix, colon, rest = written.partition(":")
    prefix = prefix.strip().lower()
    if colon and prefix.startswith("#"):
        return f"{prefix}:{rest.strip()}"
    return page_name(rest if colon and prefix == "template" else written)


def template_of_module(module: str, function: str) -> str | None:
    """The template that a direct call of its module stands for, as on very long pages.

    >>> template_of_module("cite", "news"), template_of_module("Footnotes", "sfn")
    ('Cite news', 'Sfn')
    >>> print(template_of_module("Sports table", "main"))  # which is not {{Main}}
    None
    """
    for name in map(page_name, (f"{module} {function}", module.partition("/")[0])):
        if role_of(name) in _MODULE_ROLES:
            return name
    return page_name(function) if role_of(page_name(function)) in _CITING_ROLES else None

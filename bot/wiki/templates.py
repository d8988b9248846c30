"""What a template call depends on, as the wikitext and Lua behind it tell."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import IntEnum, auto

from bot.common.titles import page_name
from bot.wiki.client import Client
from bot.wiki.model import Json
from bot.wiki.pages import look_up
from bot.wiki.revisions import seconds

_DEPTH = 3  # of templates within templates that are read; each level costs a request
_NOT_INCLUDED = re.compile(
    r"<noinclude>.*?(?:</noinclude>|\Z)|<!--.*?(?:-->|\Z)|\[\[Category:[^][]*+\]\]"
    r"|(?:\{\{\{\|)?(?:safe)?subst:(?:<noinclude ?/>|\}\}\})?",
    re.DOTALL | re.IGNORECASE,
)
_CALLED = re.compile(r"(?<!\{)\{\{(?!\{)\s*+([^][{}|<>]++)(?=\||\}\})")
_REQUIRED = re.compile(r"""["'](Module:[^][{}|<>"'\n]++)["']""")
_COMPUTED_NAME = re.compile(r"(?<!\{)\{\{(?!\{)[^{}|#:]*+\{|\{{5}")
_ASKS_FOR_PAGE = re.compile(r"\{\{\s*+(?:[A-Z]*PAGE(?:NAME|ID)|REVISION)")
# Two pages may get the same answer from these and a third another, so comparing two proves nothing.
_LOOKS_UP_PAGE = re.compile(
    r"\{\{\s*+(?:#(?:switch|ifeq):\s*+\{\{\s*+(?:FULL)?PAGE(?:NAME|ID)\}\}|#property:|#statements:)"
)
_LUA_LOOKS_UP_PAGE = "getEntityIdForCurrentPage"


class PageUse(IntEnum):
    """Whether a call's expansion depends on the page where it stands."""

    NONE = auto()
    POSSIBLE = auto()
    LIKELY = auto()
    CERTAIN = auto()  # however deep the template that depends on it


@dataclass(frozen=True, slots=True)
class Dependence:
    page_use: PageUse
    changed: int  # when any of its templates was last changed; 0 if none has been since it was made
    made: int = 0  # when the newest of those that have never been changed was made
    is_opaque: bool = False  # it may use pages that were not read, so their age is unknown


@dataclass(frozen=True, slots=True)
class _Code:
    """What matters of a call, a template or a module."""

    uses: frozenset[str] = frozenset()  # titles
    page_use: PageUse = PageUse.NONE
    changed: int = 0
    made: int = 0
    computes_names: bool = False  # of the pages that it uses, as any module may


class TemplateCode:
    """Reads the pages behind calls, each page once."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._read: dict[str, _Code] = {}

    def dependences(self, calls: Collection[str]) -> dict[str, Dependence]:
        codes = {call: _read_wikitext(call) for call in calls}
        titles = {title for code in codes.values() for title in code.uses}
        for _ in range(_DEPTH):
            self._fetch(titles - self._read.keys())
            titles = {used for title in titles for used in self._read[title].uses}
        return {call: self._dependence(code) for call, code in codes.items()}

    def _fetch(self, titles: set[str]) -> None:
        found = look_up(
            self._client,
            titles,
            redirects=True,
            prop="revisions",
            rvprop="ids|timestamp|content",
            rvslots="main",
        )
        self._read |= {title: _read_page(found.get(title, {})) for title in titles}

    def _dependence(self, call: _Code) -> Dependence:
        page_use, changed, made, titles = call.page_use, 0, 0, set(call.uses)
        computes_names = call.computes_names
        for depth in range(_DEPTH):
            codes = [self._read[title] for title in titles]
            computes_names |= any(code.computes_names for code in codes)
            changed = max([changed, *(code.changed for code in codes)])
            made = max([made, *(code.made for code in codes)])
            page_use = max([page_use, *(_at_depth(code.page_use, depth) for code in codes)])
            titles = {used for code in codes for used in code.uses}
        is_opaque = computes_names or bool(titles)
        page_use = max(page_use, PageUse.POSSIBLE) if is_opaque else page_use
        return Dependence(page_use, changed, made, is_opaque)


def _at_depth(use: PageUse, depth: int) -> PageUse:
    """Deeper templates mostly ask for the page only to sort it into a category."""
    return PageUse.POSSIBLE if depth and use is PageUse.LIKELY else use


def _read_page(page: Json) -> _Code:
    for revision in page.get("revisions", ()):
        slot = revision["slots"]["main"]
        text = slot.get("content", "")
        edited = seconds(revision["timestamp"])
        changed, made = (edited, 0) if revision["parentid"] else (0, edited)
        if slot.get("contentmodel") == "Scribunto":
            page_use = PageUse.CERTAIN if _LUA_LOOKS_UP_PAGE in text else PageUse.NONE
            uses = frozenset(_REQUIRED.findall(text))
            return _Code(uses, page_use, changed, made, computes_names=True)
        return _read_wikitext(text, changed, made)
    return _Code()


def _read_wikitext(text: str, changed: int = 0, made: int = 0) -> _Code:
    text = _NOT_INCLUDED.sub("", text)
    page_use = PageUse.NONE
    if _LOOKS_UP_PAGE.search(text):
        page_use = PageUse.CERTAIN
    elif _ASKS_FOR_PAGE.search(text):
        page_use = PageUse.LIKELY
    computes_names = _COMPUTED_NAME.search(text) is not None
    return _Code(frozenset(_titles_called(text)), page_use, changed, made, computes_names)


def _titles_called(text: str) -> Iterator[str]:
    """The pages that a text transcludes or invokes.

    >>> list(_titles_called("{{a|{{#invoke:b|c}}{{lc:d}}{{:E}}{{#lst:F|g}}{{!}}}}"))
    ['Template:A', 'Module:B', 'E', 'F']
    """
    for written in _CALLED.findall(text):
        prefix, colon, rest = written.strip().partition(":")
        if not colon:
            yield from [f"Template:{page_name(prefix)}"] if prefix not in ("!", "=") else []
        elif prefix.lower() == "#invoke":
            yield f"Module:{page_name(rest)}"
        elif not prefix or prefix.startswith(("#lst", "#section")):
            yield page_name(rest)
        elif prefix[0].isupper() or prefix == "template":
            yield page_name(written)

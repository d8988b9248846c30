"""Finds the full citation that a short one, such as {{sfn|Orla|1990}} or "Orla, p. 4", means.

A template names it by an anchor: up to four surnames, then the year. Failing that, and for typed
text, it is the one work by that author that has all the words given.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

from bot.analysis.text.brackets import TEMPLATE, Node
from bot.analysis.text.citations import PARAMETERS, Reading, is_source_template, read_citation
from bot.analysis.text.markup import Markup
from bot.analysis.text.names import TemplateRole, role_of
from bot.analysis.text.rendering import plain
from bot.analysis.text.typed import name_words, work_words

_DATE = re.compile(r"(?:\bc\. )?\b\d{4}(?:–\d\d(?:\d\d)?)?[a-z]?\b|n\.d\.[a-z]?|\bnd[a-z]?\b")
_NAME = re.compile(
    r"(?P<kind>contributor|editor)?-?(?:author|subject|last|surname|nom|Autor|автор)?(?P<before>\d?)"
    r"(?:-(?:last|surname))?(?P<after>\d?)"
)
_NAMING = PARAMETERS["title"] + PARAMETERS["publisher"] + PARAMETERS["other names"]
_STAND_INS = (PARAMETERS["title"], PARAMETERS["publisher"])
_MOST_COMPARED = 200  # works under one name, which keeps the time linear
_FORENAMES = 2  # or initials, which may stand before the surname
_TYPED_AUTHORS = 4  # how many of a typed citation's first words may be a surname


def is_short_footnote(node: Node) -> bool:
    return node.kind is TEMPLATE and role_of(node.name) is TemplateRole.SHORT_FOOTNOTE


def names_in(markup: Markup, short: Node) -> list[list[str]]:
    """The surnames and year of each source. {{sfnm}} names several."""
    parameters = markup.parameters(short)
    unnamed = [plain(markup, *span) for key, span in parameters.items() if key.isdigit()]
    if short.name == "Harvs":
        return [[*_surnames(markup, short), markup.value(short, "year", "year1")]]
    if not short.name.startswith("Sfnm"):
        return [unnamed] if unnamed else []
    numbered: dict[str, list[str]] = {}
    for key in sorted(parameters):
        if re.fullmatch(r"\d(?:a\d|y)", key):
            numbered.setdefault(key[0], []).append(plain(markup, *parameters[key]))
    return [unnamed[at : at + 2] for at in range(0, len(unnamed), 2)] + list(numbered.values())


@dataclass
class _Entry:
    full: Node | Reading
    authors: tuple[str, ...]  # the words by which it may be named first
    describe: Callable[[], str]  # the rest of what may be named, which is seldom needed

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(self.authors + name_words(self.describe()))


class FullCitations:
    """All the works that an article describes, wherever they stand."""

    def __init__(self, markup: Markup, typed: Iterable[Reading]) -> None:
        self._markup = markup
        self._anchors: dict[str, Node] = {}
        self._readings: dict[int, Reading | None] = {}
        self._by_author: dict[str, list[_Entry]] = {}
        for node in markup.nodes:
            if is_source_template(markup, node) and not is_short_footnote(node):
                self._add_template(node)
        for reading in {reading.work: reading for reading in typed}.values():
            words = work_words(reading.typed)
            self._add(_Entry(reading, words[:_TYPED_AUTHORS], partial(" ".join, words)))

    def by_anchor(self, anchor: str) -> Reading | None:
        node = self._anchors.get(_anchor(anchor))
        return self._read(node) if node else None

    def by_words(self, words: tuple[str, ...]) -> list[Reading]:
        """The works that fit best: one, or several if it could mean any of them."""
        wanted = frozenset(words)
        found = (self._by_surname(surname, wanted) for surname in words[: _FORENAMES + 1])
        return next(filter(None, found), [])

    def _by_surname(self, surname: str, wanted: frozenset[str]) -> list[Reading]:
        entries = self._by_author.get(surname, [])[:_MOST_COMPARED]
        fitting = [entry for entry in entries if wanted < entry.words]
        # "Orla" is the work by Orla alone, or failing that the one that Orla leads.
        best = [entry for entry in fitting if wanted.issuperset(entry.authors)]
        best = best or [entry for entry in fitting if entry.authors[:1] == (surname,)] or fitting
        # A typed citation that is part of another is itself a short one.
        whole = [e for e in best if not any(e.words < other.words for other in best)]
        readings = (e.full if isinstance(e.full, Reading) else self._read(e.full) for e in whole)
        return list({reading.work: reading for reading in readings if reading}.values())

    def _read(self, node: Node) -> Reading | None:
        """Reads a template with the notices that follow it, such as {{dead link}}."""
        if node.start in self._readings:
            return self._readings[node.start]
        end = node.end
        for notice in self._markup.outermost(end, end + 200):
            is_notice = role_of(notice.name) in (TemplateRole.DEAD_LINK, TemplateRole.ARCHIVE)
            if is_notice and not self._markup.text[end : notice.start].strip(" ."):
                end = notice.end
        self._readings[node.start] = read_citation(self._markup, (node.start, end), inline=True)
        return self._readings[node.start]

    def _add(self, entry: _Entry, *also_by: str) -> None:
        for word in {*entry.authors, *also_by}:
            self._by_author.setdefault(word, []).append(entry)

    def _add_template(self, node: Node) -> None:
        markup = self._markup
        surnames = _surnames(markup, node)
        dated = _DATE.search(markup.value(node, *PARAMETERS["date"]))
        date = dated[0] if dated else ""
        own = _own_anchor(markup, node)
        self._anchors.setdefault(_anchor("".join(own or [*surnames[:4], date])), node)
        # Without an author, a work goes by its publisher or by the start of its title.
        names = surnames or own[:1] or [markup.value(node, *keys)[:30] for keys in _STAND_INS]

        def describe() -> str:
            rest = (markup.value(node, name) for name in _NAMING)
            return " ".join([*own, date, date[:4], *rest])

        title = name_words(markup.value(node, *PARAMETERS["title"])[:30])
        self._add(_Entry(node, name_words(" ".join(names)), describe), *title[:1])


def _anchor(name: str) -> str:
    return name.replace("_", " ").removeprefix("CITEREF")


def _own_anchor(markup: Markup, full: Node) -> list[str]:
    """What its `ref=` says, with {{harvid}} or in plain text."""
    if (span := markup.parameters(full).get("ref")) is None:
        return []
    for custom in markup.outermost(*span):
        return [word for words in names_in(markup, custom) for word in words]
    written = markup.source(*span)
    return [] if written in ("", "harv", "none") else [written]


@lru_cache(1024)
def _person_named_by(parameter: str) -> tuple[str, str] | None:
    """If the parameter holds a surname: the kind of person, and their number."""
    named = None if parameter.isdigit() else _NAME.fullmatch(parameter)
    return named and (named["kind"] or "author", named["before"] or named["after"] or "1")


def _surnames(markup: Markup, full: Node) -> list[str]:
    """Those of the contributors in order, or else of the authors, or else of the editors."""
    found: dict[str, dict[str, str]] = {"contributor": {}, "author": {}, "editor": {}}
    for key, span in markup.parameters(full).items():
        if key in ("vauthors", "veditors"):
            names = (name.strip().rsplit(" ", 1)[0] for name in plain(markup, *span).split(","))
            found[key[1:-1]] |= {f"{at:03}": name for at, name in enumerate(names)}
        elif person := _person_named_by(key):
            found[person[0]][person[1]] = plain(markup, *span)
    people = found["contributor"] or found["author"] or found["editor"]
    return [people[number] for number in sorted(people)]

"""Which sources each footnote mark stands for."""

import re
from dataclasses import replace
from functools import cached_property

from bot.analysis.text.brackets import Node, NodeKind
from bot.analysis.text.citations import is_full_citation, read_citation, split_bundle
from bot.analysis.text.markup import Markup, Span
from bot.analysis.text.model import Citation
from bot.analysis.text.names import TemplateRole, role_of
from bot.analysis.text.short_footnotes import is_short_footnote, names_in, short_name_of

_ATTRIBUTE = re.compile(
    r"""\b(name|group)\s*=\s*(?:"([^">]*)|'([^'>]*)|([^\s>]+?)(?=/?>|\s))""", re.IGNORECASE
)
_REFERENCE_TEMPLATES = ("Refn", "#tag:ref")
_NOTE_GROUP = re.compile(r"notes?|n|nb|fn|a|(?:lower|upper)-\w+|прим\.?|anm\.?", re.IGNORECASE)
_REUSED = re.compile(r"\d+|(?:name|n)\d?")  # the parameters of {{r}} that name a reference


class Footnotes:
    """Collects the article's sources, each once. `marks` has them by the start of each mark."""

    def __init__(self, markup: Markup) -> None:
        self.markup = markup
        self.citations: list[Citation] = []
        self.marks: dict[int, tuple[int, ...]] = {}
        self._indexes: dict[tuple[str, str | None], int] = {}
        self._read_marks()

    def add_general(self, span: Span) -> None:
        for part in split_bundle(self.markup, span):
            self._add(read_citation(self.markup, part, inline=False))

    def add_embedded(self, node: Node) -> None:
        """A numbered link or a citation template in the prose itself, as early articles have."""
        citation = read_citation(self.markup, (node.start, node.end), inline=True)
        self.marks[node.start] = self._add(citation)

    def _add(self, citation: Citation | None) -> tuple[int, ...]:
        if citation is None:
            return ()
        index = self._indexes.setdefault((citation.label, citation.url), len(self.citations))
        if index == len(self.citations):
            self.citations.append(citation)
        elif citation.archive_url and not self.citations[index].archive_url:
            self.citations[index] = replace(self.citations[index], archive_url=citation.archive_url)
        return (index,)

    def _read_marks(self) -> None:
        named: dict[str, tuple[int, ...]] = {}
        reuses: list[tuple[Node, list[str]]] = []
        notes: list[Node] = []
        inside_until = 0
        for node in self.markup.nodes:
            if node.start < inside_until or not node.name:
                continue
            if node.kind is NodeKind.TAG and node.name == "ref":
                inside_until = node.end
                name, group = self._name_and_group(node)
                content = (node.cuts[0], node.cuts[1])
                if self.markup.source(*content):
                    self.marks[node.start] = self._read(content, bool(_NOTE_GROUP.fullmatch(group)))
                    named.setdefault(name, self.marks[node.start])
                elif name:
                    reuses.append((node, [name]))
            elif node.name == "R":
                values = self.markup.parameters(node)
                spans = [span for key, span in values.items() if _REUSED.fullmatch(key)]
                reuses.append((node, [_name(self.markup.source(*span)) for span in spans]))
            elif is_short_footnote(node):
                self.marks[node.start] = self._read_short(node)
            elif role_of(node.name) is TemplateRole.OWN_FOOTNOTE:
                self.marks[node.start] = self._unknown(self.markup.source(node.start, node.end))
            elif node.name in _REFERENCE_TEMPLATES or role_of(node.name) is TemplateRole.NOTE:
                notes.append(node)
        for node, names in reuses:
            found = (named[name] if name in named else self._unknown(name) for name in names)
            self.marks[node.start] = tuple(index for indexes in found for index in indexes)
        for note in reversed(notes):
            self.marks[note.start] = self._read_note(note)

    def _unknown(self, name: str) -> tuple[int, ...]:
        """A source that is defined elsewhere, such as in a template, or not at all."""
        return self._add(Citation(name, None, None, bare=False, marked_dead=False, inline=True))

    def _name_and_group(self, ref: Node) -> tuple[str, str]:
        attributes = _ATTRIBUTE.findall(self.markup.text, ref.start, ref.cuts[0])
        values = {key.lower(): _name("".join(value)) for key, *value in attributes}
        return values.get("name", ""), values.get("group", "")

    def _read(self, span: Span, explanatory: bool) -> tuple[int, ...]:
        found: list[int] = []
        for part in split_bundle(self.markup, span):
            nodes = list(self.markup.outermost(*part))
            if short := [node for node in nodes if is_short_footnote(node)]:
                found += [index for node in short for index in self._read_short(node)]
            names_source = any(map(is_full_citation, nodes)) or "//" in self.markup.source(*part)
            if names_source or not (short or explanatory):
                found += self._add(read_citation(self.markup, part, inline=True))
        return tuple(found)

    def _read_note(self, note: Node) -> tuple[int, ...]:
        """An explanatory note cites only what the references inside it cite."""
        inner = self.markup.outermost(note.start + 1, note.end)
        if found := tuple(index for node in inner for index in self.marks.get(node.start, ())):
            return found
        parameters = self.markup.parameters(note)
        explanatory = "group" in parameters or note.name not in _REFERENCE_TEMPLATES
        return self._read(parameters["1"], explanatory) if "1" in parameters else ()

    def _read_short(self, short: Node) -> tuple[int, ...]:
        found: list[int] = []
        for words in names_in(self.markup, short):
            if full := self._full_citations.get("".join(words)):
                found += self._add(read_citation(self.markup, (full.start, full.end), inline=True))
            elif words:
                found += self._unknown(" ".join(words))
        return tuple(found)

    @cached_property
    def _full_citations(self) -> dict[str, Node]:
        templates = filter(is_full_citation, reversed(self.markup.nodes))
        return {short_name_of(self.markup, template): template for template in templates}


def _name(written: str) -> str:
    return " ".join(written.replace("_", " ").strip("\"'").split())

"""Which sources each footnote mark stands for."""

import re
from dataclasses import replace

from bot.text.citations import is_full_citation, read_citation
from bot.text.markup import Kind, Markup, Node, Span
from bot.text.model import Citation
from bot.text.rendering import plain

_ATTRIBUTE = re.compile(
    r"""\b(name|group)\s*=\s*(?:"([^">]*)|'([^'>]*)|([^\s>]+?)(?=/?>|\s))""", re.IGNORECASE
)
_SHORT = re.compile(r"(?:Sfn(?:p|m|mp|b)?|Harv(?:nb|p|txt|col|colnb|coltxt|ard citation.*|sp)?)$")
_NOTES = re.compile(r"Efn(?:-[a-z]{2})?$|Refn$|NoteTag$|#tag:ref$")
_NOTE_GROUP = re.compile(r"notes?|n|nb|fn|a|(?:lower|upper)-\w+|прим\.?|anm\.?", re.IGNORECASE)
_OLD_STYLE = frozenset({"Ref", "Ref label", "Ref harv", "Ref harvard"})
_BUNDLE_BREAK = re.compile(r"\n[*#]|<br\s*/?>")
_YEAR = re.compile(r"\b\d{4}[a-z]?\b")
_SURNAMES = ("last{}", "surname{}", "author{}", "editor{}-last", "editor-last{}", "editor{}")


class Footnotes:
    """Collects the article's sources, each once. `marks` has them by the start of each mark."""

    def __init__(self, markup: Markup) -> None:
        self.markup = markup
        self.citations: list[Citation] = []
        self.marks: dict[int, tuple[int, ...]] = {}
        self._indexes: dict[tuple[str, str | None], int] = {}
        self._full: dict[str, Node] | None = None
        self._read_marks()

    def add_general(self, span: Span) -> None:
        for part in self._split_bundle(span):
            self._add(read_citation(self.markup, part, inline=False))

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
            if node.kind is Kind.TAG and node.name == "ref":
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
                spans = [span for key, span in values.items() if key.isdigit() or key == "name"]
                reuses.append((node, [_name(self.markup.source(*span)) for span in spans]))
            elif _SHORT.match(node.name):
                self.marks[node.start] = self._read_short(node)
            elif node.name in _OLD_STYLE:
                self.marks[node.start] = self._unknown(self.markup.source(node.start, node.end))
            elif _NOTES.match(node.name):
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
        for part in self._split_bundle(span):
            nodes = list(self.markup.outermost(*part))
            if short := [node for node in nodes if _SHORT.match(node.name)]:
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
        explanatory = "group" in parameters or note.name not in ("Refn", "#tag:ref")
        return self._read(parameters["1"], explanatory) if "1" in parameters else ()

    def _split_bundle(self, span: Span) -> list[Span]:
        start, end = span
        nodes = list(self.markup.outermost(start, end))
        cuts = [node.start for node in nodes if is_full_citation(node)][1:]
        if not cuts and not any(map(is_full_citation, nodes)):
            gaps = zip(
                [start] + [n.end for n in nodes], [n.start for n in nodes] + [end], strict=True
            )
            cuts = [m.end() for gap in gaps for m in _BUNDLE_BREAK.finditer(self.markup.text, *gap)]
        return list(zip([start, *cuts], [*cuts, end], strict=True))

    def _read_short(self, short: Node) -> tuple[int, ...]:
        found: list[int] = []
        for words in self._short_names(short):
            if full := self._full_citations().get("".join(words)):
                found += self._add(read_citation(self.markup, (full.start, full.end), inline=True))
            elif words:
                found += self._unknown(" ".join(words))
        return tuple(found)

    def _short_names(self, short: Node) -> list[list[str]]:
        """The surnames and year of each source. {{sfnm}} names several."""
        values = {key: plain(self.markup, *s) for key, s in self.markup.parameters(short).items()}
        unnamed = [value for key, value in values.items() if key.isdigit()]
        if not short.name.startswith("Sfnm"):
            return [unnamed]
        numbered: dict[str, list[str]] = {}
        for key in sorted(values):
            if re.fullmatch(r"\d(?:a\d|y)", key):
                numbered.setdefault(key[0], []).append(values[key])
        return [unnamed[at : at + 2] for at in range(0, len(unnamed), 2)] + list(numbered.values())

    def _full_citations(self) -> dict[str, Node]:
        if self._full is None:
            templates = filter(is_full_citation, reversed(self.markup.nodes))
            self._full = {self._anchor(template): template for template in templates}
        return self._full

    def _anchor(self, template: Node) -> str:
        """What short footnotes call a full citation: up to four surnames, then the year."""
        markup = self.markup
        parameters = markup.parameters(template)
        for custom in markup.outermost(*parameters.get("ref", (0, 0))):
            if custom.kind is Kind.TEMPLATE:
                return "".join(self._short_names(custom)[0]) if custom.cuts else ""
        surnames: list[Span] = []
        for forms in (_SURNAMES[:3], _SURNAMES[3:]):
            keys = (form.format(number) for number in ("", 1, 2, 3, 4) for form in forms)
            surnames = surnames or [parameters[key] for key in keys if key in parameters]
        year = _YEAR.search(markup.text, *parameters.get("year", parameters.get("date", (0, 0))))
        return "".join(plain(markup, *span) for span in surnames) + (year[0] if year else "")


def _name(written: str) -> str:
    return " ".join(written.replace("_", " ").strip("\"'").split())

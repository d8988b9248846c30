"""Finds the footnotes of an article, in all the ways that they are written."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.analysis.text.brackets import TAG, TEMPLATE, Node, Span
from bot.analysis.text.markup import Markup
from bot.analysis.text.names import TemplateRole, role_of
from bot.analysis.text.typed import CITATION_WORDS
from bot.analysis.text.works import Mention, Works, unread_source
from bot.common.titles import spaced

_ATTRIBUTE = re.compile(r"""\b(\w++)\s*=\s*(?:"([^">]*)|'([^'>]*)|([^\s>]+?)(?=/?>|\s))""")
NOTE_GROUPS = frozenset(CITATION_WORDS["note group"])
_REUSED = re.compile(r"\d+|(?:name|n)\d?")  # the parameters of {{r}} that name a reference
_CONTENT = ("1", "text", "content", "reference", "refn")
_CONTENT_OF_R = ("r", "reference", "references", "content", "text", "refn")
_QUOTED_WORK = ("title", "source", "3", "4")
_LETTERED = {"Efn-ua": "upper-alpha", "Efn-lr": "lower-roman", "Efn-ur": "upper-roman"}


@dataclass(slots=True)
class Footnote:
    node: Node
    group: str | None = None  # None if it leaves no numbered mark
    name: str = ""  # the name that it defines
    mentions: list[Mention] = field(default_factory=list)
    reuses: list[str] = field(default_factory=list)  # the names that it refers to
    holds: Span | None = None  # it cites what the footnotes there cite, if they cite anything


def find_footnotes(markup: Markup, works: Works) -> Iterator[Footnote]:
    """In reading order, a footnote before those that it holds."""
    inside_until = 0
    for node in markup.nodes:
        if not node.name or node.start < inside_until:
            continue
        if node.kind is TEMPLATE:
            if footnote := _from_template(markup, node, works):
                yield footnote
        elif node.kind is TAG and node.name == "ref":
            inside_until = node.end
            yield _from_tag(markup, node, works)


def _from_tag(markup: Markup, ref: Node, works: Works) -> Footnote:
    values = {}
    for found in _ATTRIBUTE.finditer(markup.text, ref.start + len("<ref"), ref.split):
        values[found[1].lower()] = _name(found[2] or found[3] or found[4] or "")
    name, group = values.get("name", ""), values.get("group", "")
    if continued := values.get("follow"):
        return Footnote(ref, reuses=[continued])
    if parent := values.get("extends"):
        return Footnote(ref, None, name, reuses=[parent])
    content = (ref.split, ref.close)
    if not markup.source(*content):
        return Footnote(ref, group, reuses=[name]) if name else Footnote(ref)
    explanatory = group.lower() in NOTE_GROUPS
    return Footnote(ref, group, name, works.read(content, explanatory=explanatory))


def _from_template(markup: Markup, node: Node, works: Works) -> Footnote | None:
    role = role_of(node.name)
    if node.name == "R":
        return _from_r(markup, node, works)
    if role is None or role is TemplateRole.SILENT or role is TemplateRole.TRANSCLUSION:
        return node.expansion and Footnote(node, holds=node.expansion)
    if role is TemplateRole.SHORT_FOOTNOTE:
        # The wiki gives calls that are alike one number.
        numbered, call = not node.name.startswith("Harv"), markup.source(node.start, node.end)
        return Footnote(node, "" if numbered else None, call, works.read((node.start, node.end)))
    if role is TemplateRole.OWN_FOOTNOTE:
        source = unread_source(markup.source(node.start, node.end))
        name = _name(markup.value(node, "refname"))
        return Footnote(node, None, name, [source], holds=node.expansion)
    if role is TemplateRole.REFERENCE or role is TemplateRole.NOTE:
        return _from_note(markup, node, works, explanatory=role is TemplateRole.NOTE)
    if role is TemplateRole.QUOTATION:
        return _from_quotation(markup, node, works)
    return None


def _from_r(markup: Markup, node: Node, works: Works) -> Footnote:
    parameters = markup.parameters(node)
    names = [_name(markup.source(*at)) for key, at in parameters.items() if _REUSED.fullmatch(key)]
    group = _name(markup.value(node, "group", "g"))
    if content := _first(parameters, _CONTENT_OF_R):
        return Footnote(node, group, names[0] if names else "", works.read(content))
    return Footnote(node, group, reuses=names)


def _from_note(markup: Markup, node: Node, works: Works, *, explanatory: bool) -> Footnote:
    name, group = (_name(markup.value(node, key)) for key in ("name", "group"))
    if explanatory:
        lettered = _LETTERED.get(node.name, "lower-alpha")
        group = group or (lettered if node.name.startswith("E") else "note")
    content = _first(markup.parameters(node), _CONTENT)
    if content is None:
        return Footnote(node, group, reuses=[name] if name else [])
    mentions = works.read(content, explanatory=bool(group))
    return Footnote(node, group, name, mentions, holds=content)


def _from_quotation(markup: Markup, node: Node, works: Works) -> Footnote:
    """A block quotation's source: the footnotes beside its text, or else the work that it names."""
    parameters = markup.parameters(node)
    text = _first(parameters, ("text", "quote", "1"))
    beside = [span for span in parameters.values() if span != text]
    work = _first(parameters, _QUOTED_WORK)
    mentions = [m for span in beside for m in works.read(span, explanatory=span != work)]
    return Footnote(node, mentions=mentions, holds=(node.split, node.close))


def _first(parameters: dict[str, Span], names: tuple[str, ...]) -> Span | None:
    return next((parameters[name] for name in names if name in parameters), None)


def _name(written: str) -> str:
    return spaced(html.unescape(written).strip("\"'"))

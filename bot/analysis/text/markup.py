"""Where the templates, links and extension tags of a wikitext are.

As in MediaWiki, comments and extension tags are set aside first, so that a fault inside one stays
there. The brackets are paired after that.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from operator import attrgetter

from bot.analysis.text.brackets import TAG, TEMPLATE, Node, Span, brackets_only, pair_brackets
from bot.analysis.text.limits import check_size
from bot.analysis.text.names import template_name, template_of_module
from bot.analysis.text.variants import unseen_spans

COMMENT = "\x7f"  # stands for each character of a comment

_EXTENSION_TAGS = (
    "ref|nowiki|pre|math|chem|ce|gallery|imagemap|timeline|score|syntaxhighlight|source|hiero|graph"
    "|mapframe|maplink|templatedata|templatestyles|inputbox|categorytree|indicator|includeonly"
)
_OPENING = re.compile(rf"<(?:!--|({_EXTENSION_TAGS})(?=[\s/>])([^>]{{0,2000}}+)>)", re.IGNORECASE)
_CLOSING = {
    name: re.compile(rf"</{name}\s*>", re.IGNORECASE) for name in _EXTENSION_TAGS.split("|")
}
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_START = attrgetter("start")


@dataclass(frozen=True, slots=True)
class Markup:
    text: str  # the wikitext, with comments and unseen language variants overwritten
    nodes: list[Node]  # of every depth, by start
    starts: list[int]
    unseen: dict[int, str] = field(default_factory=dict)  # converter markup, by its start

    def at(self, start: int) -> Node:
        return self.nodes[bisect_left(self.starts, start)]

    def outermost(self, start: int, end: int) -> Iterator[Node]:
        starts, nodes = self.starts, self.nodes
        index = bisect_left(starts, start)
        last = bisect_left(starts, end, index)
        while index < last:
            node = nodes[index]
            yield node
            index += 1
            if index < last and starts[index] < node.end:
                index = bisect_left(starts, node.end, index, last)

    def within(self, start: int, end: int) -> list[Node]:
        """The nodes of every depth that start in this stretch."""
        return self.nodes[bisect_left(self.starts, start) : bisect_left(self.starts, end)]

    def source(self, start: int, end: int) -> str:
        return self.text[start:end].replace(COMMENT, "").strip()

    def target(self, node: Node) -> str:
        """What stands before the first separator of a link or template."""
        return self.source(node.start + 2, node.split)

    def parameters(self, template: Node) -> dict[str, Span]:
        """The values that are not blank. Those without a name are "1", "2" and so on."""
        if template.parameters is None:
            template.parameters = found = {}
            start, position = template.split + 1, 0
            for part in self._flattened(start, template.close).split("|"):
                end = start + len(part)
                name, equals, value = part.partition("=")
                if not equals:
                    position += 1
                    name, value = str(position), part
                if value.strip():
                    found[name.strip()] = (end - len(value), end)
                start = end + 1
        return template.parameters

    def value(self, template: Node, *names: str) -> str:
        """The wikitext of the first of these parameters that is given."""
        parameters = template.parameters or self.parameters(template)
        for name in names:
            if name in parameters:
                return self.source(*parameters[name])
        return ""

    def _flattened(self, start: int, end: int) -> str:
        """This stretch with its nodes blanked, so that their separators are not taken for its."""
        pieces: list[str] = []
        for node in self.within(start, end):
            if node.start >= start:
                pieces += self.text[start : node.start], "_" * (node.end - node.start)
                start = node.end
        return ("".join(pieces) + self.text[start:end]).replace(COMMENT, " ")


def scan(wikitext: str, language: str = "") -> Markup:
    """Finds the markup of a text. Raises Skipped past the limits of size and nesting.

    >>> [(node.name, node.start, node.end) for node in scan("A<ref>{{cite_web|b}}</ref>").nodes]
    [('ref', 1, 26), ('Cite web', 6, 20)]
    """
    check_size(wikitext)
    tags, comments = _set_aside(wikitext)
    text = _overwritten(wikitext, comments)
    unseen = {start: text[start:end] for start, end in unseen_spans(text, language)}
    if unseen:
        text = _overwritten(text, ((start, start + len(part)) for start, part in unseen.items()))
        tags = [tag for tag in tags if text[tag.start] != COMMENT != text[tag.end - 1]]
    brackets = brackets_only(text)
    nodes = list(tags)
    outside: list[str] = []
    position = 0
    for tag in tags:
        outside += brackets[position : tag.start], "_" * (tag.end - tag.start)
        position = tag.end
        if tag.name == "ref":
            nodes += pair_brackets(brackets[tag.split : tag.close], tag.split)
    nodes += pair_brackets("".join(outside) + brackets[position:], 0)
    nodes.sort(key=_START)
    markup = Markup(text, nodes, list(map(_START, nodes)), unseen)
    for node in nodes:
        if node.kind is TEMPLATE:
            node.name = template_name(markup.target(node))
            if node.name.startswith("#invoke:"):
                _name_after_template(markup, node)
    return markup


def _name_after_template(markup: Markup, call: Node) -> None:
    """Makes {{#invoke:cite|web|...}} look like {{cite web|...}}."""
    function = markup.text[call.split + 1 : call.close].partition("|")[0]
    if "[" not in function and "{" not in function and "<" not in function:
        call.split = min(call.split + 1 + len(function), call.close)
        call.name = template_of_module(call.name.partition(":")[2], function) or call.name


def _set_aside(wikitext: str) -> tuple[list[Node], list[Span]]:
    """The extension tags and the comments."""
    tags, comments = [], []
    never_closed = set()
    position = 0
    while opening := _OPENING.search(wikitext, position):
        start, position = opening.span()
        if opening[1] is None:
            end = wikitext.find("-->", position)
            position = len(wikitext) if end < 0 else end + 3
            comments.append((start, position))
            continue
        name = opening[1].lower()
        split = close = position
        if not opening[2].endswith("/"):
            if name in never_closed or not (closing := _CLOSING[name].search(wikitext, position)):
                never_closed.add(name)
                continue
            close, position = closing.span()
            if name == "ref":
                comments += [found.span() for found in _COMMENT.finditer(wikitext, split, close)]
        tags.append(Node(TAG, start, position, split, close, name))
    return tags, comments


def _overwritten(text: str, spans: Iterable[Span]) -> str:
    pieces: list[str] = []
    position = 0
    for start, end in spans:
        pieces += text[position:start], COMMENT * (end - start)
        position = end
    return "".join(pieces) + text[position:]

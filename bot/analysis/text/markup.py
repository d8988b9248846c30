"""Where the templates, links and extension tags of a wikitext are.

As in MediaWiki, comments and extension tags are set aside first, so that a fault inside one stays
there. The brackets are paired after that.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter

from bot.analysis.text.brackets import Node, NodeKind, brackets_only, pair_brackets
from bot.analysis.text.limits import check_size
from bot.common.titles import page_name

Span = tuple[int, int]
COMMENT = "\x7f"  # stands for each character of a comment

_EXTENSION_TAGS = (
    "ref|nowiki|pre|math|chem|ce|gallery|imagemap|timeline|score|syntaxhighlight|source|hiero|graph"
    "|mapframe|maplink|templatedata|templatestyles|inputbox|categorytree|indicator|includeonly"
)
_OPENING = re.compile(rf"<(?:!--|({_EXTENSION_TAGS})(?=[\s/>])([^<>]*)>)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Markup:
    text: str  # the wikitext, with comments overwritten
    nodes: list[Node]  # of every depth, by start
    starts: list[int]

    def at(self, start: int) -> Node:
        return self.nodes[bisect_left(self.starts, start)]

    def outermost(self, start: int, end: int) -> Iterator[Node]:
        index = bisect_left(self.starts, start)
        while index < len(self.starts) and self.starts[index] < end:
            node = self.nodes[index]
            yield node
            index = bisect_left(self.starts, node.end, index + 1)

    def source(self, start: int, end: int) -> str:
        return self.text[start:end].replace(COMMENT, "").strip()

    def target(self, node: Node) -> str:
        """What stands before the first separator of a link or template."""
        return self.source(node.start + 2, node.cuts[0] if node.cuts else node.end - 2)

    def parameters(self, template: Node) -> dict[str, Span]:
        """The values that are not blank. Those without a name are "1", "2" and so on."""
        found = {}
        position = 0
        for cut, end in zip(template.cuts, [*template.cuts[1:], template.end - 2], strict=False):
            start = template.equals.get(cut, cut)
            position += start == cut
            if self.source(start + 1, end):
                name = str(position) if start == cut else self.source(cut + 1, start)
                found[name] = (start + 1, end)
        return found


def scan(wikitext: str) -> Markup:
    """Finds the markup of a text. Raises Skipped past the limits of size and nesting.

    >>> [(node.name, node.start, node.end) for node in scan("A<ref>{{cite_web|b}}</ref>").nodes]
    [('ref', 1, 26), ('Cite web', 6, 20)]
    """
    check_size(wikitext)
    text, tags = _set_aside(wikitext)
    brackets = brackets_only(text.replace(COMMENT, " "))
    nodes = list(tags)
    outside: list[str] = []
    position = 0
    for tag in tags:
        outside += brackets[position : tag.start], "_" * (tag.end - tag.start)
        position = tag.end
        if tag.name == "ref":
            nodes += pair_brackets(brackets[tag.cuts[0] : tag.cuts[1]], tag.cuts[0])
    nodes += pair_brackets("".join(outside) + brackets[position:], 0)
    nodes.sort(key=attrgetter("start"))
    markup = Markup(text, nodes, [node.start for node in nodes])
    for node in nodes:
        if node.kind is NodeKind.TEMPLATE:
            node.name = _template_name(markup.target(node))
    return markup


def _template_name(written: str) -> str:
    prefix, colon, rest = written.partition(":")
    return page_name(rest if colon and prefix.strip().lower() == "template" else written)


def _set_aside(wikitext: str) -> tuple[str, list[Node]]:
    """The text with its comments overwritten, and its extension tags."""
    tags = []
    never_closed = set()
    position = 0
    while opening := _OPENING.search(wikitext, position):
        position = opening.end()
        if opening[1] is None:
            end = wikitext.find("-->", position)
            position = len(wikitext) if end < 0 else end + 3
            tags.append(Node(NodeKind.TAG, opening.start(), position))
            continue
        name = opening[1].lower()
        content = [position, position]
        if not opening[2].endswith("/"):
            closer = re.compile(rf"</{name}\s*>", re.IGNORECASE)
            if name in never_closed or not (closing := closer.search(wikitext, position)):
                never_closed.add(name)
                continue
            content[1], position = closing.span()
        tags.append(Node(NodeKind.TAG, opening.start(), position, content, name=name))
    return _overwrite_comments(wikitext, tags), [tag for tag in tags if tag.name]


def _overwrite_comments(wikitext: str, tags: list[Node]) -> str:
    pieces: list[str] = []
    position = 0
    for tag in tags:
        if not tag.name:
            pieces += wikitext[position : tag.start], COMMENT * (tag.end - tag.start)
            position = tag.end
        elif tag.name == "ref" and "<!--" in (content := wikitext[tag.cuts[0] : tag.cuts[1]]):
            content = re.sub(r"(?s)<!--.*?(?:-->|\Z)", lambda m: COMMENT * len(m[0]), content)
            pieces += wikitext[position : tag.cuts[0]], content
            position = tag.cuts[1]
    return "".join(pieces) + wikitext[position:]

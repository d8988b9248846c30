"""Where the templates, links and extension tags of a wikitext are.

As in MediaWiki, comments and extension tags are set aside first, so that a fault inside one stays
there. mwparserfromhell then pairs the brackets. Its tokens are read directly, because its node tree
has no offsets and takes several times as long to build.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from operator import attrgetter
from typing import Any

from mwparserfromhell.parser import tokens
from mwparserfromhell.parser._tokenizer import CTokenizer

from bot.text.limits import check_nesting, check_size

Span = tuple[int, int]
COMMENT = "\x7f"  # stands for each character of a comment

_EXTENSION_TAGS = (
    "ref|nowiki|pre|math|chem|ce|gallery|imagemap|timeline|score|syntaxhighlight|source|hiero|graph"
    "|mapframe|maplink|templatedata|templatestyles|inputbox|categorytree|indicator|includeonly"
)
_OPENING = re.compile(rf"<(?:!--|({_EXTENSION_TAGS})(?=[\s/>])([^<>]*)>)", re.IGNORECASE)
_LINE_MARKUP = re.compile(r"\n[=:*#;-]")


class Kind(Enum):
    TEMPLATE = auto()
    ARGUMENT = auto()
    LINK = auto()
    EXTERNAL_LINK = auto()
    TAG = auto()


@dataclass(slots=True)
class Node:
    kind: Kind
    start: int
    end: int = 0
    cuts: list[int] = field(default_factory=list)  # separators; for a tag, its content's two ends
    equals: dict[int, int] = field(default_factory=dict)  # a named parameter's "=", by its cut
    name: str = ""  # of a template or tag


@dataclass(frozen=True, slots=True)
class Markup:
    text: str  # the wikitext, with comments overwritten
    nodes: list[Node]  # of every depth, by start
    starts: list[int]

    def within(self, start: int, end: int) -> list[Node]:
        return self.nodes[bisect_left(self.starts, start) : bisect_left(self.starts, end)]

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
    """Raises Skipped past the limits of size and nesting."""
    check_size(wikitext)
    text, tags = _set_aside(wikitext)
    brackets = _brackets_only(text)
    nodes = list(tags)
    outside: list[str] = []
    position = 0
    for tag in tags:
        outside += brackets[position : tag.start], "_" * (tag.end - tag.start)
        position = tag.end
        if tag.name == "ref":
            nodes += _pair_brackets(brackets[tag.cuts[0] : tag.cuts[1]], tag.cuts[0])
    nodes += _pair_brackets("".join(outside) + brackets[position:], 0)
    nodes.sort(key=attrgetter("start"))
    markup = Markup(text, nodes, [node.start for node in nodes])
    for node in nodes:
        if node.kind is Kind.TEMPLATE:
            node.name = _template_name(markup.target(node))
    return markup


def page_name(written: str) -> str:
    name = " ".join(written.replace("_", " ").split())
    return name[:1].upper() + name[1:]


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
            tags.append(Node(Kind.TAG, opening.start(), position))
            continue
        name = opening[1].lower()
        content = [position, position]
        if not opening[2].endswith("/"):
            closer = re.compile(rf"</{name}\s*>", re.IGNORECASE)
            if name in never_closed or not (closing := closer.search(wikitext, position)):
                never_closed.add(name)
                continue
            content[1], position = closing.span()
        tags.append(Node(Kind.TAG, opening.start(), position, content, name=name))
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


def _brackets_only(text: str) -> str:
    """Hides tables, HTML and line markup: they need no pairing, and are often unbalanced."""
    text = text.replace("<", "_").replace("&", "_").replace(COMMENT, " ").replace("\0", "_")
    text = text.replace("{{{|", "{{{_").replace("{|", "__")
    return _LINE_MARKUP.sub("\n_", text)


_OPENERS = {
    tokens.TemplateOpen: (Kind.TEMPLATE, 2),
    tokens.WikilinkOpen: (Kind.LINK, 2),
    tokens.ArgumentOpen: (Kind.ARGUMENT, 3),
}
_CLOSERS = {tokens.TemplateClose: 2, tokens.WikilinkClose: 2, tokens.ArgumentClose: 3}


def _pair_brackets(text: str, offset: int) -> list[Node]:
    if "{{" not in text and "[" not in text:
        return []
    check_nesting(text)
    nodes: list[Node] = []
    stack: list[Node] = []
    position = offset - 1  # for the space that keeps the first character off a line's start
    token: Any
    for token in CTokenizer().tokenize(" " + text, 0, True):
        kind = type(token)
        if kind is tokens.Text:
            position += len(token["text"])
        elif kind is tokens.TemplateParamEquals:
            stack[-1].equals[stack[-1].cuts[-1]] = position
            position += 1
        elif kind in _OPENERS:
            node_kind, width = _OPENERS[kind]
            stack.append(Node(node_kind, position))
            position += width
        elif kind in _CLOSERS:
            position += _CLOSERS[kind]
            stack[-1].end = position
            nodes.append(stack.pop())
        elif kind is tokens.ExternalLinkOpen:
            stack.append(Node(Kind.EXTERNAL_LINK, position, name="[" * bool(token.brackets)))
            position += len(stack[-1].name)
        elif kind is tokens.ExternalLinkClose:
            link = stack.pop()
            if link.name:
                link.end = position = position + 1
                nodes.append(link)
        else:
            stack[-1].cuts.append(position)
            position += not token.get("suppress_space")
    return nodes

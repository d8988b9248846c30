"""Pairs the brackets of templates and links, with mwparserfromhell.

Its tokens are read directly, because its node tree has no offsets and is slow to build.
"""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from mwparserfromhell.parser import tokens
from mwparserfromhell.parser._tokenizer import CTokenizer

from bot.analysis.text.limits import check_nesting

_THIRD_BRACE = re.compile(r"\{(?=\{\{)")  # a template's {{{argument}}} has no place in an article
_BEFORE_URL = re.compile(r"\[(?=\[(?:\w{1,12}:)?//)")  # [[http://a]] is a link in plain brackets
_UNCLOSED_URL = re.compile(
    r"\[(?!\[)(?<!\[\[)(?!(?:[^][{}\n]++|\{\{[^{}]*+\}\}|\[\[[^][\n]*+\]\]|\{(?!\{)|\}(?!\}))*+\])"
)
_LINE_MARKUP = re.compile(r"\n[=:*#;-]")


class NodeKind(Enum):
    TEMPLATE = auto()
    LINK = auto()
    EXTERNAL_LINK = auto()
    TAG = auto()


@dataclass(slots=True)
class Node:
    kind: NodeKind
    start: int
    end: int = 0
    cuts: list[int] = field(default_factory=list)  # separators; for a tag, its content's two ends
    equals: dict[int, int] = field(default_factory=dict)  # a named parameter's "=", by its cut
    name: str = ""  # of a template or tag


def brackets_only(text: str) -> str:
    """Hides tables, HTML and line markup: they need no pairing, and are often unbalanced."""
    text = text.replace("<", "_").replace("&", "_").replace("\0", "_")
    for needless in (_THIRD_BRACE, _BEFORE_URL, _UNCLOSED_URL):
        text = needless.sub("_", text)
    return _LINE_MARKUP.sub("\n_", text.replace("{|", "__"))


_OPENERS = {tokens.TemplateOpen: NodeKind.TEMPLATE, tokens.WikilinkOpen: NodeKind.LINK}


def pair_brackets(text: str, offset: int) -> list[Node]:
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
        elif kind is tokens.TemplateParamSeparator:
            stack[-1].cuts.append(position)
            position += 1
        elif kind is tokens.TemplateParamEquals:
            stack[-1].equals[stack[-1].cuts[-1]] = position
            position += 1
        elif kind in _OPENERS:
            stack.append(Node(_OPENERS[kind], position, 0, [], {}))
            position += 2
        elif kind is tokens.TemplateClose or kind is tokens.WikilinkClose:
            position += 2
            stack[-1].end = position
            nodes.append(stack.pop())
        elif kind is tokens.ExternalLinkOpen:
            stack.append(Node(NodeKind.EXTERNAL_LINK, position, name="[" * bool(token.brackets)))
            position += len(stack[-1].name)
        elif kind is tokens.ExternalLinkClose:
            link = stack.pop()
            if link.name:
                link.end = position = position + 1
                nodes.append(link)
        else:  # a link's separator
            stack[-1].cuts.append(position)
            position += not token.get("suppress_space")
    return nodes

"""Pairs the brackets of templates and links, with mwparserfromhell.

Its tokens are read directly, because its node tree has no offsets and is slow to build.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import islice
from typing import Any

from mwparserfromhell.parser import tokens
from mwparserfromhell.parser._tokenizer import CTokenizer

from bot.analysis.text.limits import check_nesting

Span = tuple[int, int]

_THIRD_BRACE = re.compile(r"\{(?=\{\{)")  # a template's {{{argument}}} has no place in an article
_BEFORE_URL = re.compile(r"\[(?=\[(?:\w{1,12}:)?//)")  # [[http://a]] is a link in plain brackets
_UNCLOSED_URL = re.compile(
    r"\[(?!\[)(?<!\[\[)(?!(?:[^][{}\n]++|\{\{[^{}]*+\}\}|\[\[[^][\n]*+\]\]|\{(?!\{)|\}(?!\}))*+\])"
)
# All but the first separator of a template, and long stretches of plain text.
_UNREAD = re.compile(r"[|\]}](?:(?<=\|)[^][{}|]*+\|[^][{}]*+|[^][{}|]{80,}+)")
_CUT = "\1"
_NEEDLESS = bytes.maketrans(b"<&\0\1=*#;-'!\x7f", b"___________ ")


class NodeKind(Enum):
    TEMPLATE = auto()
    LINK = auto()
    EXTERNAL_LINK = auto()
    TAG = auto()


TEMPLATE, LINK, EXTERNAL_LINK, TAG = NodeKind  # quicker to look up in a loop


@dataclass(slots=True)
class Node:
    kind: NodeKind
    start: int
    end: int = 0
    split: int = 0  # where its name, its target or its opening tag ends
    close: int = 0  # where its closing brackets or its closing tag begin
    name: str = ""  # of a template or tag
    parameters: dict[str, Span] | None = None  # kept here once `Markup.parameters` has read them
    expansion: Span | None = None  # where the wiki's answer for this template has been put


def brackets_only(text: str) -> str:
    """Hides tables, HTML and line markup: they need no pairing, and are often unbalanced."""
    text = text.encode("ascii", "replace").translate(_NEEDLESS).decode()
    for needless in (_THIRD_BRACE, _BEFORE_URL, _UNCLOSED_URL):
        text = needless.sub("_", text)
    return text.replace("{|", "__").replace("\n:", "\n_")


def _shortened(text: str) -> tuple[str, Iterator[int]]:
    """The text with what the tokenizer need not read cut out, and the length lost at each cut."""
    lost = []

    def cut(run: re.Match[str]) -> str:
        start, end = run.span()
        lost.append(end - start - 2)
        return text[start] + _CUT

    return _UNREAD.sub(cut, text), iter(lost)


def _tokens(text: str) -> list[Any]:
    return list(CTokenizer().tokenize(" " + text, 0, True))


# Once shortened, most footnotes are one of a few texts, such as "{{cite web|}}".
_remembered_tokens = lru_cache(512)(_tokens)
_OFTEN_REPEATED = 40  # characters
_OPENERS = {tokens.TemplateOpen: TEMPLATE, tokens.WikilinkOpen: LINK}
_CLOSERS = (tokens.TemplateClose, tokens.WikilinkClose)


def pair_brackets(text: str, offset: int) -> list[Node]:
    """The templates and links of a text that `brackets_only` has prepared, by start."""
    if "{{" not in text and "[" not in text:
        return []
    text, lost = _shortened(text)
    check_nesting(text)
    nodes: list[Node] = []
    stack: list[Node] = []
    position = offset - 1  # for the space that keeps the first character off a line's start
    plain = tokens.Text
    for token in _remembered_tokens(text) if len(text) < _OFTEN_REPEATED else _tokens(text):
        kind = type(token)
        if kind is plain:
            position += len(between := token["text"])
            if _CUT in between:
                position += sum(islice(lost, between.count(_CUT)))
        elif kind in _OPENERS:
            stack.append(node := Node(_OPENERS[kind], position))
            nodes.append(node)
            position += 2
        elif kind in _CLOSERS:
            node = stack.pop()
            node.split, node.close = node.split or position, position
            node.end = position = position + 2
        elif kind is tokens.ExternalLinkOpen:
            stack.append(node := Node(EXTERNAL_LINK, position if token["brackets"] else -1))
            if node.start >= 0:
                nodes.append(node)
                position += 1
        elif kind is tokens.ExternalLinkClose:
            if (node := stack.pop()).start >= 0:
                node.split, node.close = node.split or position, position
                node.end = position = position + 1
        else:  # a separator
            stack[-1].split = stack[-1].split or position
            position += not token.get("suppress_space")
    return nodes

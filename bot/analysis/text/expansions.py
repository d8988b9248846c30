"""Joins the wiki's expansions of unknown templates to an article.

They are put after its text, so that their footnotes are read like any others, and no offset in the
article moves. No scored word ever comes from them.
"""

import re
from collections.abc import Iterable, Mapping

from bot.analysis.text.brackets import TEMPLATE, Node
from bot.analysis.text.limits import MAX_CALL, MAX_CALLS, MAX_CHARACTERS
from bot.analysis.text.markup import Markup, scan
from bot.analysis.text.names import TemplateRole, role_of
from bot.common.errors import Skipped

# What a reader does not see as text: the label of an inline tag, a sort key.
_UNSEEN = re.compile(
    r"<(sup|span|small)\b(?>[^<>]*?(?:noprint|display: ?none))[^<>]*+>"
    r"(?:[^<]++|<(?!/?\1\b)|<\1\b[^<>]*>[^<]*+</\1>)*+</\1>"
)


def attach_expansions(markup: Markup, expansions: Mapping[str, str], language: str) -> Markup:
    """The markup with each answer after it, and the templates that they answer pointing there."""
    texts, nodes = [markup.text], list(markup.nodes)
    size = len(markup.text)
    room = MAX_CHARACTERS - size
    for template in markup.nodes:
        answer = expansions.get(_call(markup, template)) if template.kind is TEMPLATE else None
        if answer is None or len(answer) > room:
            continue
        room -= len(answer)  # also if it proves unreadable, or each repeated call would cost anew
        if role_of(template.name) is TemplateRole.TRANSCLUSION:
            answer = answer.replace("//", "")  # its links are for the other page to keep alive
        try:
            scanned = scan(_UNSEEN.sub("", answer), language)
        except Skipped:
            continue
        size += 1
        nodes += [_moved(node, size) for node in scanned.nodes]
        template.expansion = (size, size + len(scanned.text))
        texts.append(scanned.text)
        size += len(scanned.text)
    return Markup("\n".join(texts), nodes, [node.start for node in nodes], markup.unseen)


def calls_of(markup: Markup, templates: Iterable[Node]) -> tuple[str, ...]:
    """The wikitext to ask the wiki about, each call once and within the limits."""
    calls = dict.fromkeys(_call(markup, node) for node in templates if node.kind is TEMPLATE)
    return tuple(call for call in calls if len(call) <= MAX_CALL)[:MAX_CALLS]


def _call(markup: Markup, template: Node) -> str:
    return markup.source(template.start, template.end)


def _moved(node: Node, by: int) -> Node:
    return Node(
        node.kind, node.start + by, node.end + by, node.split + by, node.close + by, node.name
    )

"""Splits a footnote into its sources, however they are listed.

>>> from bot.analysis.text.markup import scan
>>> text = "{{ubl|{{cite web|title=A}}|Orla 1990, p. 3; Vesk 2001}}"
>>> [text[start:end].strip() for start, end in split_bundle(scan(text), (0, len(text)))]
['{{cite web|title=A}}', 'Orla 1990, p. 3', 'Vesk 2001']
"""

import re
from calendar import month_name
from collections.abc import Iterator

from bot.analysis.text.addresses import URL, is_archived_copy, original_of, urls_in
from bot.analysis.text.brackets import EXTERNAL_LINK, TEMPLATE, Node, Span
from bot.analysis.text.citations import is_source_template
from bot.analysis.text.markup import Markup
from bot.analysis.text.names import TemplateRole, role_of
from bot.analysis.text.rendering import plain
from bot.analysis.text.typed import (
    YEAR,
    is_author_year_and_place,
    is_short,
    names_place,
    work_words,
)
from bot.analysis.text.unknown import is_unknown

_BREAK = re.compile(
    r"&#?\w{1,30};|(?P<item>\n[*#]+|<li\b[^<>]*>)|(?P<line><br\s*/?>|\n\n)|(?P<clause>;\s)"
    r"|(?P<address>\s(?=https?://))"
    r"|(?P<page>(?<=\d)(?<!\d{4})(?:[.,] (?:and )?| and )(?=[A-Z][^\d;\n]{1,40}\d{4}))"
)
_LONGEST_SHORT = 100  # characters
_DEEP_URL = re.compile(r"[^/]*//[^/]+/(?!(?:index\.\w+)?$)")
_SAME_WORK = re.compile(
    r"(?:part )?[\d ]*|(?:the )?(?:pdf|html|\w*archived?|wayback|mirror|copy|original|online)\b.*"
)
_OPENS_WITH_NAME = re.compile(
    rf"(?:see |also |cf\.? |and )*+(?!(?:{'|'.join(month_name[1:])})\b)(\w)"
)


def split_bundle(markup: Markup, span: Span) -> list[Span]:
    """One span for each source."""
    nodes = list(markup.outermost(*span))
    if not nodes or nodes[0].end - nodes[0].start + 3 < span[1] - span[0]:
        return _split_around_lists(markup, span, nodes)
    items = _items(markup, nodes[0])
    return [part for item in items for part in split_bundle(markup, item)] if items else [span]


def _split_around_lists(markup: Markup, span: Span, nodes: list[Node]) -> list[Span]:
    parts: list[Span] = []
    start = span[0]
    for node in nodes:
        if items := _items(markup, node):
            parts += _sources_beside_list(markup, (start, node.start))
            parts += [part for item in items for part in split_bundle(markup, item)]
            start = node.end
    if start == span[0]:
        return _split_text(markup, span)
    if after := _sources_beside_list(markup, (start, span[1])):
        return parts + after
    # A notice after the list, such as {{dead link}}, is about its last source.
    if parts and parts[-1][1] <= start and markup.within(start, span[1]):
        parts[-1] = (parts[-1][0], span[1])
    return parts


def _sources_beside_list(markup: Markup, span: Span) -> list[Span]:
    return [part for part in _split_text(markup, span) if _names_source(markup, part)]


def _items(markup: Markup, node: Node) -> list[Span]:
    """What a template lists, if it is a list or holds sources. Empty for any other node."""
    if node.expansion and is_unknown(markup, node) and _names_source(markup, node.expansion):
        return [node.expansion]
    role = role_of(node.name) if node.kind is TEMPLATE else TemplateRole.SILENT
    if role not in (None, TemplateRole.BUNDLE) or is_source_template(markup, node):
        return []
    parameters = markup.parameters(node)
    holding = {span for span in parameters.values() if _holds_template(markup, span)}
    linked = [span for span in parameters.values() if _is_linked(markup, span)]
    items = [span for name, span in parameters.items() if name.isdigit() or span in holding]
    if role or node.name in ("Plainlist", "Flatlist"):
        return [span for span in items if span in holding or not _is_heading(markup, span)]
    # What else an unlisted template holds may be a caption or a setting.
    return [s for s in items if _names_source(markup, s)] if holding or len(linked) > 1 else []


def _is_heading(markup: Markup, span: Span) -> bool:
    return markup.source(*span).rstrip("'").endswith(":")


def _holds_template(markup: Markup, span: Span) -> bool:
    return any(is_source_template(markup, node) for node in markup.within(*span))


def _is_linked(markup: Markup, span: Span) -> bool:
    return URL.search(markup.text, *span) is not None


def _names_source(markup: Markup, span: Span) -> bool:
    if _holds_template(markup, span) or _is_linked(markup, span):
        return True
    text = plain(markup, *span)
    return not text.endswith(":") and (names_place(text) or YEAR.search(text) is not None)


def _split_text(markup: Markup, span: Span) -> list[Span]:
    """Each bullet is a source. A line or a clause is one if it and the last both look like one."""
    parts: list[Span] = []
    for kind, segment in _segments(markup, span):
        if kind == "item" and len(parts) == 1 and parts[0][0] == span[0]:
            parts = [part for part in parts if _names_source(markup, part)]  # not a heading
        if kind in ("", "item") or _starts_source(markup, parts[-1], segment, kind):
            parts.append(segment)
        else:
            parts[-1] = (parts[-1][0], segment[1])
    return [piece for part in parts for piece in _split_at_nodes(markup, part)]


def _segments(markup: Markup, span: Span) -> Iterator[tuple[str, Span]]:
    """The stretches between the breaks outside any node, each with the kind of break before it."""
    nodes = list(markup.outermost(*span))
    kind, start = "", span[0]
    starts, ends = [span[0], *(n.end for n in nodes)], [*(n.start for n in nodes), span[1]]
    for gap in zip(starts, ends, strict=True):
        for found in _BREAK.finditer(markup.text, *gap):
            if found.lastgroup:
                yield kind, (start, found.start())
                kind, start = found.lastgroup, found.end()
    yield kind, (start, span[1])


def _starts_source(markup: Markup, last: Span, segment: Span, kind: str) -> bool:
    if kind == "page":  # as in "Orla 1990, p. 3, and Vesk 2001, p. 9"
        return all(_is_short_citation(markup, span) for span in (last, segment))
    if not _names_source(markup, segment) or (kind == "address" and not _is_linked(markup, last)):
        return False
    if _holds_template(markup, segment):
        starts = True
    elif _is_linked(markup, segment):
        links = (node for node in markup.outermost(*segment) if node.kind is EXTERNAL_LINK)
        link = next(links, None)
        starts = _is_other_page(markup, last, segment) and not (link and _is_aside(markup, link))
    else:
        text = plain(markup, *segment)
        opening = _OPENS_WITH_NAME.match(text)
        named = opening is not None and opening[1].isupper()
        starts = named and (is_short(text) or names_place(text) or kind == "line")
    return starts and _names_source(markup, last)


def _is_short_citation(markup: Markup, span: Span) -> bool:
    return span[1] - span[0] < _LONGEST_SHORT and is_author_year_and_place(plain(markup, *span))


def _split_at_nodes(markup: Markup, span: Span) -> Iterator[Span]:
    """Cuts before each citation template or link to a source that follows another."""
    start = span[0]
    last: Node | None = None
    for node in markup.outermost(*span):
        own = (node.start, node.end)
        if is_source_template(markup, node):
            is_next = last is not None and (
                last.kind is TEMPLATE or _is_other_page(markup, own, (last.start, last.end))
            )
        elif node.kind is EXTERNAL_LINK and not _is_aside(markup, node):
            before = (last.start, last.end) if last else own
            is_next = _is_other_page(markup, before, own) and _is_linked(markup, before)
        else:
            continue
        if is_next:
            yield start, node.start
            start = node.start
        last = node
    yield start, span[1]


def _is_other_page(markup: Markup, last: Span, span: Span) -> bool:
    """Whether `span` links to more than a site's home page or a copy of what `last` links to."""
    url = original_of(next(urls_in(markup, span), ""))
    known = map(original_of, urls_in(markup, (max(last[0], last[1] - 2000), last[1])))
    return bool(_DEEP_URL.match(url)) and not is_archived_copy(url) and url not in known


def _is_aside(markup: Markup, link: Node) -> bool:
    """Whether its label names a page or a format of the work before it."""
    label = plain(markup, link.split, link.close)
    return bool(label and _SAME_WORK.fullmatch(" ".join(work_words(label))))

"""Tells lists and disambiguation pages from articles."""

import re

from bot.analysis.data import read_list
from bot.analysis.quality.model import PageKind
from bot.analysis.text.model import Document
from bot.analysis.text.names import name_pattern
from bot.common.records import WikiInfo

_DISAMBIGUATION_TEMPLATE = name_pattern(read_list("templates/disambiguation.txt"), re.IGNORECASE)
_INDEX_TEMPLATE = name_pattern(read_list("templates/set-indexes.txt"), re.IGNORECASE)
_LIST_TITLE = name_pattern(read_list("words/list-titles.txt"))
_LEAD_IN = re.compile(r"(?:may|can|might) (?:also )?(?:refer to|stand for|mean)[^.:]{0,30}:$")
_LIST_OPENING = re.compile(
    r"(?:This|The following|Below) (?:(?:page |article )?is an? (?:\w+ )?list|outline is) "
)
_SHORT_INTRODUCTION = 300  # characters


def page_kind(title: str, document: Document, wiki: WikiInfo) -> PageKind:
    names = {template.name for template in document.templates}
    opening = document.sentences[0].text if document.sentences else ""
    if (
        title.endswith("(disambiguation)")
        or any(map(_DISAMBIGUATION_TEMPLATE.match, names))
        or _LEAD_IN.search(opening)
        or (not wiki.is_english and _is_name_and_meanings(document))
    ):
        return PageKind.DISAMBIGUATION
    if (
        _LIST_TITLE.match(title)
        or _LIST_OPENING.match(opening)
        or any(map(_INDEX_TEMPLATE.match, names))
        or (not wiki.is_english and _is_mostly_items(document))
    ):
        return PageKind.LIST
    return PageKind.ARTICLE


def _is_name_and_meanings(document: Document) -> bool:
    """Whether a page is a few words, a colon and then only items, in any language."""
    if len(document.sentences) < 3 or document.citations:
        return False
    opening, *rest = document.sentences
    return opening.text.endswith(":") and len(opening.text) < 40 and all(s.in_list for s in rest)


def _is_mostly_items(document: Document) -> bool:
    """Whether a page is a short introduction and many linked items, in any language."""
    if len(document.images) > 1:
        return False  # a stub about a country, say, with its flag, its map and its provinces
    items = {sentence.paragraph for sentence in document.sentences if sentence.in_list}
    listed = sum(len(sentence.text) for sentence in document.sentences if sentence.in_list)
    prose = sum(len(sentence.text) for sentence in document.sentences) - listed
    return (
        20 <= len(items) <= len(document.links)
        and prose < _SHORT_INTRODUCTION
        and listed > 4 * prose
    )

"""Tells lists and disambiguation pages from articles."""

import re

from bot.analysis.quality.model import PageKind
from bot.analysis.text.model import Document
from bot.common.records import WikiInfo

_DISAMBIGUATION_TEMPLATE = re.compile(
    r"(?:[\w–-]+ )*disambig(?:uation)?(?:[- ](?:cleanup|acronym|plants))?|dab|disamb|dmbox"
    r"|(?:hn|geo|math|school|road|number)dis|begriffsklärung|homonymie|desambiguación|disambigua"
    r"|desambiguação|ujednoznacznienie|неоднозначность|многозначность|aimai|消歧[义義]|동음이의|توضيح",
    re.IGNORECASE,
)
_INDEX_TEMPLATE = re.compile(
    r"set index(?: article)?|sia|surname|given name|nickname|(?:animal|plant|fungus) common name"
    r"|(?:ship|mountain|lake|road|river|storm|sport|chemistry|enzyme|locomotive|molecular formula"
    r"|media set) ?index|list of lists",
    re.IGNORECASE,
)
_LIST_TITLE = re.compile(
    r"(?:Lists?|Timeline|Glossary|Bibliography) of |(?:Index|Outline) of .+ (?:articles|topics)$"
    r"|.+ (?:disc|film|vide|bibli)ography$|Liste (?:de[rs]?|von|du) |Lista d|Anexo:|Lijst van "
    r"|Спис(?:ок|ък) |قائمة |.+(?:一覧|列表| 목록)$"
)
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
        or any(map(_DISAMBIGUATION_TEMPLATE.fullmatch, names))
        or _LEAD_IN.search(opening)
        or (not wiki.is_english and _is_name_and_meanings(document))
    ):
        return PageKind.DISAMBIGUATION
    if (
        _LIST_TITLE.match(title)
        or _LIST_OPENING.match(opening)
        or any(map(_INDEX_TEMPLATE.fullmatch, names))
        or (not wiki.is_english and _is_mostly_items(document))
    ):
        return PageKind.LIST
    return PageKind.ARTICLE


def _is_name_and_meanings(document: Document) -> bool:
    """For languages whose templates are not known: a few words, a colon, then only items."""
    if len(document.sentences) < 3 or document.citations:
        return False
    opening, *rest = document.sentences
    return opening.text.endswith(":") and len(opening.text) < 40 and all(s.in_list for s in rest)


def _is_mostly_items(document: Document) -> bool:
    """For languages whose list titles are not known: a short introduction and many linked items."""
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

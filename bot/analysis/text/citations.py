"""Reads one source from a citation template or from free text."""

import re
from collections.abc import Hashable
from dataclasses import dataclass

from bot.analysis.data import read_list
from bot.analysis.text.addresses import (
    URL,
    is_archived_copy,
    original_of,
    url_of_parameter,
    urls_in,
)
from bot.analysis.text.brackets import EXTERNAL_LINK, TEMPLATE, Node, Span
from bot.analysis.text.markup import Markup
from bot.analysis.text.model import Citation
from bot.analysis.text.names import TemplateRole, name_pattern, read_groups, role_of
from bot.analysis.text.rendering import plain
from bot.analysis.text.typed import YEAR, names_place, work_words
from bot.analysis.text.unknown import is_unknown

PARAMETERS = read_groups("templates/citation-parameters.tsv")
_LABEL_LENGTH = 120
_NOT_A_PAGE = name_pattern(read_list("templates/linked-in-part.txt"))
_DESCRIBING = frozenset(PARAMETERS["url"] + PARAMETERS["title"])
_PLACES = frozenset(PARAMETERS["place"])
_INCIDENTAL = _PLACES.union(PARAMETERS["accessed"], PARAMETERS["visit"])
_NO = ("", "no", "n", "0", "nein", "nee")
_PLACE_IN_URL = re.compile(r"#page=\d+$")
_PAGE_OF_SCAN = re.compile(r"&l?pg=[A-Z][A-Z\d-]++|/page/n?\d++(?:/mode/\w++)?$")
_RETRIEVED = re.compile(r"[Rr]etrieved|[Aa]ccessed")
_HAS_WORD = re.compile(r"[^\W_]")
_CITATION, _SHORT = TemplateRole.CITATION, TemplateRole.SHORT_FOOTNOTE


@dataclass(slots=True)
class Reading:
    """One mention of a source."""

    citation: Citation
    work: Hashable  # the same for every mention of one work
    typed: str = ""  # its text, if it was written without a template


def is_full_citation(node: Node) -> bool:
    return node.kind is TEMPLATE and role_of(node.name) is _CITATION


def is_source_template(markup: Markup, node: Node) -> bool:
    """A citation template, full or short, or an unknown one with a title or an address."""
    if node.kind is not TEMPLATE:
        return False
    if role := role_of(node.name):
        return role is _CITATION or role is _SHORT
    return is_unknown(markup, node) and not _DESCRIBING.isdisjoint(markup.parameters(node))


def read_citation(markup: Markup, span: Span, *, inline: bool) -> Reading | None:
    """The one source in `span`. None if it is blank."""
    main, others = None, []
    for node in markup.outermost(*span):
        if main is None and is_source_template(markup, node):
            main = node
        elif node.kind is TEMPLATE:
            others.append(node)
    text = "" if main else plain(markup, *span)
    if not main and not _HAS_WORD.search(URL.sub("", text)):
        main = _stand_in(markup, others)
    url, archive = _addresses(markup, span, main, others)
    if main:
        label, work, in_part = _describe(markup, main, url)
        year = YEAR.search(markup.value(main, *PARAMETERS["date"]))
        accessed = YEAR.search(markup.value(main, *PARAMETERS["accessed"]))
    else:
        label = text if _HAS_WORD.search(text) else url or ""
        in_part = ";" in text and names_place(text)  # as if a work in print were cited too
        work = work_words(text) if url is None or names_place(text) else ()
        published, *visit = _RETRIEVED.split(URL.sub("", text), maxsplit=1)
        year, accessed = YEAR.search(published), YEAR.search("".join(visit))
    if not label:
        return None
    bare = bool(url) and not main and not _has_description(markup, span, text)
    citation = Citation(
        label[:_LABEL_LENGTH],
        url,
        archive,
        bare,
        _is_marked_dead(markup, span, main),
        inline,
        in_part and url is not None,
        int(year[0]) if year else None,
        int(accessed[0]) if accessed else None,
    )
    return Reading(citation, work or _work_at(url or label, label, bare), "" if main else text)


def _work_at(url: str, label: str, bare: bool) -> Hashable:
    """One address is one work. A scanned volume may hold several, which their labels tell apart."""
    volume = _PAGE_OF_SCAN.sub("", url)
    return (_PLACE_IN_URL.sub("", url), bare) if volume == url else (volume, label)


def _has_description(markup: Markup, span: Span, text: str) -> bool:
    """Whether there is more than an address. A template may write a link's label."""
    links = (node for node in markup.outermost(*span) if node.kind is EXTERNAL_LINK)
    return bool(_HAS_WORD.search(URL.sub("", text))) or any(
        markup.within(link.split, link.close) for link in links
    )


def _stand_in(markup: Markup, templates: list[Node]) -> Node | None:
    """The template that describes the source where no text does."""
    for node in templates:
        role = role_of(node.name)
        if role in (TemplateRole.WORDS, TemplateRole.OWN_FOOTNOTE) or is_unknown(markup, node):
            return node
        if role is TemplateRole.ARCHIVE and markup.value(node, "title", "text"):
            return node
    return None


def _describe(markup: Markup, template: Node, url: str | None) -> tuple[str, Hashable, bool]:
    """Its label; its work, unless its address tells that; and whether its link may show less."""
    parameters = markup.parameters(template)
    in_print = _NOT_A_PAGE.match(template.name) is not None
    in_part = in_print or "url-access" in parameters
    for name in PARAMETERS["title"]:
        if name in parameters and (title := plain(markup, *parameters[name])):
            if url and not in_print and _PLACES.isdisjoint(parameters):
                return title, (), in_part
            # Two papers may each print an unsigned "Obituary".
            maker = markup.value(template, *PARAMETERS["author"], *PARAMETERS["periodical"])
            date = markup.value(template, *PARAMETERS["date"])
            parts = (markup.value(template, key) for key in ("chapter", "volume", "issue"))
            return title, (title.casefold(), maker, date, *parts), in_part
    values = [plain(markup, *span) for key, span in parameters.items() if key not in _INCIDENTAL]
    return (
        url or " ".join([template.name, *values[:4]]),
        () if url else (template.name.casefold(), *values),
        in_part,
    )


def _addresses(
    markup: Markup, span: Span, main: Node | None, others: list[Node]
) -> tuple[str | None, str | None]:
    """The address that is cited, and that of an archived copy."""
    url = archive = None
    if main:
        url = _address_in(markup, main, PARAMETERS["url"])
        archive = _address_in(markup, main, PARAMETERS["archive"])
    # A known template's other addresses are in a quotation, or for something else.
    known = main if main and is_full_citation(main) else None
    for rest in [(span[0], known.start), (known.end, span[1])] if known else [span]:
        for found in urls_in(markup, rest):
            if is_archived_copy(found):
                archive = archive or found
            else:
                url = url or found
    for notice in others:
        if role_of(notice.name) is TemplateRole.ARCHIVE:
            archive = archive or _address_in(markup, notice, ("url",))
    if not url and main and (doi := markup.value(main, "doi")):
        url = "https://doi.org/" + doi.removeprefix("((").removesuffix("))")
    if url and is_archived_copy(url):
        url, archive = None, url
    return url or (archive and original_of(archive)), archive


def _address_in(markup: Markup, template: Node, names: tuple[str, ...]) -> str | None:
    parameters = markup.parameters(template)
    for name in names:
        if name in parameters and (url := url_of_parameter(markup, parameters[name])):
            return url
    return None


def _is_marked_dead(markup: Markup, span: Span, main: Node | None) -> bool:
    if main and (
        markup.value(main, "url-status").lower() in ("dead", "unfit", "usurped")
        or markup.value(main, *PARAMETERS["dead"]).lower() not in _NO
    ):
        return True
    return any(role_of(node.name) is TemplateRole.DEAD_LINK for node in markup.within(*span))

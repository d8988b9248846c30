"""Reads one source from a citation template or from free text."""

import html
import re
from collections.abc import Container, Iterator

from bot.analysis.data import read_list
from bot.analysis.text.brackets import Node, NodeKind
from bot.analysis.text.markup import COMMENT, Markup, Span
from bot.analysis.text.model import Citation
from bot.analysis.text.names import TemplateRole, name_pattern, read_groups, role_of
from bot.analysis.text.rendering import ENTITY, plain

_LABEL_LENGTH = 120
_URL = re.compile(
    r"(?:(?:https?|ftp):|(?<=\[))//(?:[^\s<>\[\]{}|\"]++|\{\{[=!]\}\})++", re.IGNORECASE
)
_ARCHIVED = re.compile(
    r"https?://(?:(?:web\.|wayback\.|www\.)?archive\.org/(?:web/)?|archive\.(?:today|is|ph)/)"
    r"[\d.-]{4,20}[a-z_]{0,3}/(https?://.+)"
)
_BUNDLE_BREAK = re.compile(r"\n[*#]+|<br\s*/?>")
_PARAMETERS = read_groups("templates/citation-parameters.tsv")
_NOT_A_PAGE = name_pattern(read_list("templates/linked-in-part.txt"))
_NOTICES = (TemplateRole.DEAD_LINK, TemplateRole.ARCHIVE)
_ALSO_IN_PRINT = re.compile(r"\bpp?\. ?\d[^;]{0,80};|;[^;]{0,200}\bpp?\. ?\d")


def is_full_citation(node: Node) -> bool:
    return node.kind is NodeKind.TEMPLATE and role_of(node.name) is TemplateRole.CITATION


def split_bundle(markup: Markup, span: Span) -> list[Span]:
    """One span for each source: each citation template, or else each bullet or line."""
    start, end = span
    nodes = list(markup.outermost(start, end))
    if templates := list(filter(is_full_citation, nodes)):
        edges = [edge for node in templates[1:] for edge in (node.start, node.start)]
    else:
        gaps = _gaps(span, nodes)
        breaks = (found for gap in gaps for found in _BUNDLE_BREAK.finditer(markup.text, *gap))
        edges = [edge for found in breaks for edge in found.span()]
    return list(zip([start, *edges[1::2]], [*edges[::2], end], strict=True))


def read_citation(markup: Markup, span: Span, *, inline: bool) -> Citation | None:
    """The source in `span`, which holds at most one citation template. None if it is blank."""
    templates = [node for node in markup.outermost(*span) if node.kind is NodeKind.TEMPLATE]
    main = next(filter(is_full_citation, templates), None)
    label = "" if main else plain(markup, *span)
    if not label:
        main = main or next(
            (node for node in templates if role_of(node.name) not in _NOTICES), None
        )
    parameters = markup.parameters(main) if main else {}
    url = _first_url(markup, parameters, _PARAMETERS["url"])
    archive_url = _first_url(markup, parameters, _PARAMETERS["archive"])
    for notice in templates:
        if role_of(notice.name) is TemplateRole.ARCHIVE:
            archive_url = archive_url or _first_url(markup, markup.parameters(notice), ("url",))
    if not (main and is_full_citation(main)):
        url = url or _find_url(markup, span)
    if url is None and "doi" in parameters:
        doi = markup.source(*parameters["doi"])
        url = "https://doi.org/" + doi.removeprefix("((").removesuffix("))")
    title = next((parameters[name] for name in _PARAMETERS["title"] if name in parameters), None)
    bare = bool(url) and (not main or main.name.startswith("Bare URL")) and _is_only_url(label)
    if url and (archived := _ARCHIVED.fullmatch(url)):
        url, archive_url = archived[1], url
    label = plain(markup, *title) if title else label
    label = label or url or (_describe(markup, main) if main else "")
    if not label:
        return None
    status = markup.source(*parameters.get("url-status", (0, 0))).lower()
    dead = status in ("dead", "unfit", "usurped") or any(
        role_of(t.name) is TemplateRole.DEAD_LINK for t in templates
    )
    partly_linked = url is not None and (
        "url-access" in parameters
        or bool(main and _NOT_A_PAGE.match(main.name))
        or _names_another_source(markup, span, templates, (url, archive_url))
    )
    return Citation(label[:_LABEL_LENGTH], url, archive_url, bare, dead, inline, partly_linked)


def _names_another_source(
    markup: Markup, span: Span, templates: list[Node], known: Container[str | None]
) -> bool:
    """As in "[URL One] and [URL another]", or "Orla 1990, p. 3; {{cite web}}"."""
    return any(
        _ALSO_IN_PRINT.search(markup.text, *gap)
        or any(
            _find_url(markup, (link.start(), span[1])) not in known
            for link in _URL.finditer(markup.text, *gap)
        )
        for gap in _gaps(span, templates)
    )


def _gaps(span: Span, nodes: list[Node]) -> Iterator[Span]:
    starts = [span[0], *(node.end for node in nodes)]
    return zip(starts, [*(node.start for node in nodes), span[1]], strict=True)


def _is_only_url(label: str) -> bool:
    return not _URL.sub("", label).strip(" .,;")


def _describe(markup: Markup, template: Node) -> str:
    values = [plain(markup, *span) for span in list(markup.parameters(template).values())[:4]]
    return " ".join([template.name, *values])


def _first_url(markup: Markup, parameters: dict[str, Span], names: tuple[str, ...]) -> str | None:
    for name in names:
        if name in parameters and (url := _find_url(markup, parameters[name], whole=True)):
            return url
    return None


def _find_url(markup: Markup, span: Span, *, whole: bool = False) -> str | None:
    match = _URL.search(markup.text, *span)
    if match is None:
        return None
    delimited = whole or markup.text[match.start() - 1] == "["
    if delimited and markup.text.startswith("{{", match.end()):
        return None  # a template writes the rest, and the part that is known would seem dead
    url = match[0].partition("''")[0].replace(COMMENT, "")
    url = url.replace("{{=}}", "=").replace("{{!}}", "|")
    if not delimited:
        url = url.rstrip(".,;:!?" if "(" in url else ".,;:!?)")
    # Only with its semicolon is an entity one: "&copy=1" is part of a query.
    url = ENTITY.sub(lambda entity: html.unescape(entity[0]), url)
    return "https:" + url if url.startswith("//") else url

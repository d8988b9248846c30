"""The pages, images and categories that an article names."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from enum import Enum, auto

from bot.analysis.text.brackets import LINK, TEMPLATE, Node
from bot.analysis.text.markup import Markup
from bot.common.records import WikiInfo
from bot.common.titles import page_name

_MEDIA_FILE = re.compile(
    r"\.(?:jpe?g|png|gif|svg|tiff?|webp|xcf|pdf|djvu|og[gva]|webm|wav|flac|mp3|midi?|stl)\Z",
    re.IGNORECASE,
)
_PICTURE = re.compile(r"\.(?i:jpe?g|png|gif|svg|tiff?|webp)\b")
_ICON = re.compile(r"\| *x?(?:[1-4]?\d|\d{1,2}x[1-4]?\d) ?(?:px|пкс) *[|\]]")  # such as a flag
_PREFIXED = re.compile(r"[^\W\d]{3,20}:\w")
_LANGUAGE_CODE = re.compile(r"(?!mw$|doi$|voy$|rfc$|hdl$|wp$)[a-z]{2,3}(?:-[a-z]{1,9}){0,2}|simple")


class LinkTarget(Enum):
    PAGE = auto()
    FILE = auto()
    CATEGORY = auto()
    LANGUAGE = auto()


@dataclass(frozen=True, slots=True)
class Links:
    pages: tuple[str, ...]
    images: tuple[str, ...]
    categories: tuple[str, ...]
    hidden: frozenset[int]  # the starts of the links that leave no text


def read_links(markup: Markup, wiki: WikiInfo, size: int) -> Links:
    """Only the links that start before `size` are the article's own."""
    pages: list[str] = []
    images: list[str] = []
    categories: list[str] = []
    hidden = set()
    pictures = [found.start() for found in _PICTURE.finditer(markup.text, 0, size)]
    for node in markup.nodes:
        if node.kind is LINK:
            written = markup.target(node)
            if ":" not in written and node.start < size:
                pages.append(page_name(written.partition("#")[0]))
                continue
            target, name = _classify(written, wiki, _like_category(markup, node))
            if target is not LinkTarget.PAGE:
                hidden.add(node.start)
            if node.start >= size:
                continue
            if target is LinkTarget.PAGE:
                pages.append(name)
            elif target is LinkTarget.CATEGORY:
                categories.append(name)
            elif target is LinkTarget.FILE and not _ICON.search(markup.text, node.start, node.end):
                images.append(name)
        elif (node.kind is TEMPLATE or node.name in ("gallery", "imagemap")) and (
            bisect_left(pictures, node.start) < bisect_left(pictures, node.end)
        ):
            images += _pictures_named(markup, node)
    return Links(
        tuple(filter(None, pages)),
        tuple(dict.fromkeys(images)),
        tuple(dict.fromkeys(categories)),
        frozenset(hidden),
    )


def _like_category(markup: Markup, link: Node) -> bool:
    """It has no prose beside it, or it has no label and no space after its one-word prefix."""
    text, start, end = markup.text, link.start, link.end
    if link.split == link.close and _PREFIXED.match(text, start + 2):
        return True
    before, after = text[max(start - 3, 0) : start].rstrip(" "), text[end : end + 3].lstrip(" ")
    return before[-1:] in ("", "\n", "]", "}") and after[:1] in ("", "\r", "\n", "[", "{")


def _pictures_named(markup: Markup, node: Node) -> list[str]:
    """The pictures of a gallery, or of an infobox, which names them without a link."""
    if node.kind is TEMPLATE:
        values = [markup.source(*span) for span in markup.parameters(node).values()]
    else:
        values = [
            line.partition("|")[0].strip()
            for line in markup.source(node.split, node.close).split("\n")
        ]
    return [
        page_name(value.rpartition(":")[2])
        for value in values
        if _PICTURE.search(value[-5:]) and not re.search(r"[/\[{<\n]", value)
    ]


def _classify(target: str, wiki: WikiInfo, like_category: bool) -> tuple[LinkTarget, str]:
    """What a link points to, and its name without the namespace or section.

    A dump may not list its namespaces. A file is then known by its extension, and a category by
    the way it is written.
    """
    prefix, colon, rest = target.partition(":")
    if not colon or not prefix:
        return LinkTarget.PAGE, page_name(target.removeprefix(":").partition("#")[0])
    namespace = page_name(prefix).lower()
    if _is_among(namespace, ("Category", *wiki.category_namespaces)):
        return LinkTarget.CATEGORY, page_name(rest)
    if _is_among(namespace, ("File", "Image", *wiki.file_namespaces)) or (
        namespace != "media" and _MEDIA_FILE.search(rest)
    ):
        return LinkTarget.FILE, page_name(rest)
    if _LANGUAGE_CODE.fullmatch(prefix.strip()):
        return LinkTarget.LANGUAGE, rest
    if like_category and not wiki.is_english:
        return LinkTarget.CATEGORY, page_name(rest)
    return LinkTarget.PAGE, page_name(target.partition("#")[0])


def _is_among(namespace: str, names: tuple[str, ...]) -> bool:
    return any(namespace == name.lower() for name in names)

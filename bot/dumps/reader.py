"""Pages and revisions from MediaWiki XML exports, schemas 0.3 to 0.11."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from urllib.parse import urljoin

from lxml.etree import _Element as Element

from bot.common.errors import Failure
from bot.common.progress import Advance
from bot.common.records import Editor, Page, Revision, WikiInfo
from bot.common.sections import edited_section
from bot.common.titles import redirect_target
from bot.dumps.elements import read_elements

_FILE_NAMESPACE, _CATEGORY_NAMESPACE = 6, 14
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"


@dataclass(frozen=True, slots=True)
class DumpPage:
    page_id: int
    title: str
    namespace: int
    redirect: bool
    revisions: Iterator[tuple[Revision, str | None]]  # valid until the next page is read
    parent_ids: set[int]  # the parents of the revisions read so far
    lost_ids: set[int]  # the revisions read so far whose text is missing but not hidden

    @property
    def is_article(self) -> bool:
        return self.namespace == 0 and not self.redirect


def is_redirect(text: str) -> bool:
    return redirect_target(text) is not None


def read_wiki_info(path: Path) -> WikiInfo:
    first = next(read_elements(path), None)
    if first is None:
        raise Failure(f"{path} holds no pages.")
    names = {number: (name,) for name, number in _namespaces(first).items()}
    base = first.findtext("{*}base")
    usual = WikiInfo("dump")
    return WikiInfo(
        # Never the live wiki's key: an export's page ids may be made up.
        key="dump",
        language=first.getroottree().getroot().get(_LANGUAGE, usual.language),
        index_url=_index_url(base) if base else None,
        file_namespaces=(*names.get(_FILE_NAMESPACE, ()), *usual.file_namespaces),
        category_namespaces=(*names.get(_CATEGORY_NAMESPACE, ()), *usual.category_namespaces),
    )


def read_pages(path: Path, advance: Advance | None = None) -> Iterator[DumpPage]:
    elements = read_elements(path, advance)
    namespaces: dict[str, int] = {}
    for element in elements:
        if _name(element) == "siteinfo":
            namespaces = _namespaces(element)
        elif _name(element) == "revision":
            page = _page(path, element, elements, namespaces)
            yield page
            for _ in page.revisions:
                pass


def read_articles(path: Path) -> Iterator[Page]:
    """The newest readable text of each article."""
    for page in read_pages(path):
        if not page.is_article:
            continue
        readable = ((revision, text) for revision, text in page.revisions if text is not None)
        newest = max(readable, key=lambda r: (r[0].timestamp, r[0].revision_id), default=None)
        if newest and not is_redirect(newest[1]):
            revision, text = newest
            yield Page(page.page_id, page.title, revision.revision_id, revision.timestamp, text)


def _namespaces(siteinfo: Element) -> dict[str, int]:
    listed = siteinfo.iterfind("{*}namespaces/{*}namespace")
    return {element.text: int(element.get("key", 0)) for element in listed if element.text}


def _index_url(main_page: str) -> str | None:
    if not main_page.startswith(("http://", "https://")):
        return None
    script, found, _ = main_page.partition("/index.php")
    return script + found if found else urljoin(main_page, "/w/index.php")


def _page(
    path: Path, first: Element, rest: Iterator[Element], namespaces: dict[str, int]
) -> DumpPage:
    fields = _fields(first.itersiblings(preceding=True))
    try:
        title, page_id = fields["title"].text or "", int(fields["id"].text or "")
        prefix, colon, _ = title.partition(":")
        # Before schema 0.6, only the title tells the namespace.
        namespace = int(fields["ns"].text or "") if "ns" in fields else namespaces.get(prefix, 0)
    except (KeyError, ValueError) as error:
        raise Failure(f"{path}, line {first.sourceline}: a page has no title or id.") from error

    parent_ids: set[int] = set()
    lost_ids: set[int] = set()

    def revisions() -> Iterator[tuple[Revision, str | None]]:
        element = first
        while _name(element) == "revision":
            try:
                fields = _fields(element.iterchildren())
                if "parentid" in fields:
                    parent_ids.add(int(fields["parentid"].text or 0))
                revision, text = _revision(fields)
                if text is None and not ("text" in fields and fields["text"].get("deleted")):
                    lost_ids.add(revision.revision_id)
                yield revision, text
            except (KeyError, ValueError) as error:
                raise Failure(f"{path}: a revision of {title} has a bad id or time.") from error
            element = next(rest)

    namespace = namespace if colon else 0
    redirect = "redirect" in fields
    return DumpPage(page_id, title, namespace, redirect, revisions(), parent_ids, lost_ids)


def _revision(fields: dict[str, Element]) -> tuple[Revision, str | None]:
    text, sha1, size = _content(fields)
    timestamp = int(datetime.fromisoformat(fields["timestamp"].text or "").timestamp())
    editor = _editor(fields["contributor"]) if "contributor" in fields else None
    section = edited_section(fields["comment"].text if "comment" in fields else None)
    return Revision(int(fields["id"].text or ""), timestamp, editor, sha1, size, section), text


def _editor(contributor: Element) -> Editor | None:
    fields = {name: child.text for name, child in _fields(contributor.iterchildren()).items()}
    name = fields.get("username") or fields.get("ip")
    return Editor(name, max(0, int(fields.get("id") or 0))) if name else None


def _content(fields: dict[str, Element]) -> tuple[str | None, str | None, int]:
    """A revision's text, hash and size. Text that is hidden, oversized or not as stated is lost."""
    element = fields.get("text")
    if element is None or element.get("deleted") or len(element):
        return None, None, 0
    text = element.text or ""
    encoded = text.encode()
    size = int(element.get("bytes") or len(encoded))
    sha1 = _sha1(encoded)
    in_base_36 = element.get("sha1") or (fields["sha1"].text if "sha1" in fields else None)
    stated = f"{int(in_base_36, 36):040x}" if in_base_36 else sha1
    if stated == sha1 and (text or not size):
        return text, sha1, len(encoded)
    # Texts from before 2005 may have CRLF line ends, which reading XML turns into LF.
    if 0 < size - len(encoded) <= text.count("\n") or (
        text and stated == _sha1(encoded.replace(b"\n", b"\r\n"))
    ):
        return text, stated, size
    return None, None, 0


def _sha1(content: bytes) -> str:
    return hashlib.sha1(content, usedforsecurity=False).hexdigest()


def _fields(children: Iterator[Element]) -> dict[str, Element]:
    return {_name(child): child for child in children}


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]

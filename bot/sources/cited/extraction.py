"""From a body on disk to its text. Run as a module, it serves `Extractor`."""

import gc
import logging
import re
import sys
from io import BytesIO
from pathlib import Path

import msgspec

from bot.analysis.citations.doubts import ABSTRACT_ONLY, NEEDS_SCRIPTS, PAYWALLED, doubt_from_text
from bot.analysis.citations.model import SourcePage
from bot.analysis.text.words import find_words
from bot.sources.cited.download import is_pdf
from bot.sources.cited.extractor import UNREADABLE_EXIT_CODE
from bot.sources.html import decode, read_html

MAX_PDF_PAGES = 60
MAX_MEMORY_BYTES = 160 * 2**20
_MIN_WORDS_BESIDE_SCRIPTS = 80
_MIN_WORDS_PER_PDF_PAGE = 20
_MIN_WORDS_BESIDE_A_FRAME = 250
_FRAME = re.compile(rb"<(?:i?frame|embed|object)\b", re.IGNORECASE)
_SECOND_PAGE = re.compile(
    rb"""<(?=[^<>]{0,300}rel=["']?next\b)[^<>]{0,300}(?:page[=/-]?|/)2/?["'&]""", re.IGNORECASE
)
_SCRIPT = re.compile(rb"<script\b|http-equiv=.?refresh", re.IGNORECASE)
_PAYWALL = re.compile(
    rb"""isAccessibleForFree["']?\s{0,9}:\s{0,9}["']?false"""
    rb"""|content_tier["']\s{1,9}content=["'](?:locked|metered)""",
    re.IGNORECASE,
)
_ARTICLE_BODY = re.compile(r'"articleBody"\s{0,9}:\s{0,9}"((?:[^"\\]++|\\.)*+)')
_LONG_WORD = re.compile(r"(?<= )[A-Za-z]{5,}(?= )")
_UNSHOWN = 0.1
# Publishers put these on a paper's landing page, whether or not it has the full text.
_PAPER = re.compile(rb"""name=["']?citation_(?:doi|pdf_url|journal_title)""", re.IGNORECASE)


def extract(body: bytes, content_type: str) -> SourcePage:
    media_type = content_type.partition(";")[0].strip().lower()
    if media_type == "application/pdf" or ("html" not in media_type and is_pdf(body)):
        page = _read_pdf(body)
    elif media_type in ("text/html", "application/xhtml+xml", ""):
        page = _read_html(body, content_type)
    elif media_type == "text/plain":
        page = SourcePage(_unwrap(decode(body, content_type)))
    else:
        return SourcePage(problem="the page is neither HTML, PDF nor plain text")
    return page.shortened()


def _read_html(body: bytes, content_type: str) -> SourcePage:
    text, own, held_back = read_html(body, content_type)
    if _PAYWALL.search(body):
        return SourcePage(text, PAYWALLED)
    if _PAPER.search(body):
        return SourcePage(text, ABSTRACT_ONLY)
    if _SECOND_PAGE.search(body):
        return SourcePage(text, "the text goes on over more pages")
    # Menus and footers make an error message or an empty shell look like a full page.
    if own and own != text and (doubt := doubt_from_text(own)):
        return SourcePage(text, doubt)
    if _has_fewer_words(own, _MIN_WORDS_BESIDE_SCRIPTS) and _SCRIPT.search(body):
        return SourcePage(text, NEEDS_SCRIPTS)
    # Prose is told from code by its commonest word. A page may repeat its own text for programs.
    if held_back.count(" the ") > 1.5 * own.count(" the ") + 2 or _hides_its_body(held_back, text):
        return SourcePage(text, NEEDS_SCRIPTS)
    if _has_fewer_words(own, _MIN_WORDS_BESIDE_A_FRAME) and _FRAME.search(body):
        return SourcePage(text, "the page may show its text in a frame")
    return SourcePage(text)


def _hides_its_body(scripts: str, visible: str) -> bool:
    """Whether much of the text that a page gives programs is not shown."""
    body = _ARTICLE_BODY.search(scripts)
    words = set(_LONG_WORD.findall(body[1])) if body else set()
    return bool(words) and len(words.difference(find_words(visible))) > _UNSHOWN * len(words)


def _read_pdf(body: bytes) -> SourcePage:
    from pypdf import PdfReader

    pages = PdfReader(BytesIO(body)).pages
    texts = [page.extract_text() for page in pages[:MAX_PDF_PAGES]]
    text = "\n".join(map(_unwrap, texts))
    if len(pages) > MAX_PDF_PAGES:
        return SourcePage(text, f"only the first {MAX_PDF_PAGES} pages of the PDF were read")
    if 2 * sum(_has_fewer_words(page, _MIN_WORDS_PER_PDF_PAGE) for page in texts) > len(texts):
        return SourcePage(text, "the PDF is mostly images")
    return SourcePage(text)


def _unwrap(text: str) -> str:
    """Join lines that were broken to fit the page."""
    paragraphs = re.split(r"\n\r?\n", re.sub(r"(?<=[a-z])-\r?\n(?=[a-z])", "", text))
    return "\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)


def _has_fewer_words(text: str, count: int) -> bool:
    return len(text.split(maxsplit=count)) < count


def _serve() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    logging.disable()
    for line in sys.stdin.buffer:
        path, content_type = msgspec.json.decode(line, type=tuple[str, str])
        try:
            answer = msgspec.json.encode(extract(Path(path).read_bytes(), content_type))
        except Exception:  # pypdf raises many kinds of error on a damaged file
            sys.exit(UNREADABLE_EXIT_CODE)  # and a fresh process gets back all of the memory
        sys.stdout.buffer.write(answer + b"\n")
        sys.stdout.buffer.flush()
        gc.collect()


if __name__ == "__main__":
    _serve()

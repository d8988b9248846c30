"""Text that stays text in wikitext."""

import re
import unicodedata

# MediaWiki would replace these on saving, or they would reorder the text around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_MARKUP = re.compile(
    r"""
      [&<>\[\]{}|~=_!\u0338]   # U+0338 would merge with the ">" of a tag before it
    | %(?=[0-9A-Fa-f]{2})      # decoded in a link
    | :(?!\ )                  # the scheme of a bare address
    | (?<!\w)' | '(?!\w)       # bold and italics
    | I(?=SBN) | R(?=FC) | P(?=MID)
    """,
    re.VERBOSE,
)
_LINE_START = re.compile(r"^[ *#:;-]")  # of a list, a rule or preformatted text
_NO_TITLE = re.compile(
    r"[#<>\[\]{}|\u200e\u200f\ufffd]|%[0-9A-Fa-f]{2}|&[#\w]+;|~~~|(^|/)\.\.?(/|$)|^[\s_]*(:|$)"
)
_TITLE_BYTES = 255


def escape(text: str) -> str:
    """Wikitext that shows `text` on one line. At the start of a line, see `as_line`."""
    return _MARKUP.sub(_as_entity, unicodedata.normalize("NFC", printable(text)))


def as_line(wikitext: str) -> str:
    return _LINE_START.sub(_as_entity, wikitext)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def is_title(text: str) -> bool:
    """Whether MediaWiki takes it for a page's title (MediaWikiTitleCodec::splitTitleString)."""
    return (
        not _NO_TITLE.search(text)
        and not _UNPRINTABLE.search(text)
        and len(text.encode()) <= _TITLE_BYTES
    )


def _as_entity(found: re.Match[str]) -> str:
    return f"&#{ord(found[0])};"

"""Names of sections as small numbers, so that no edit summary or part of one is ever kept.

>>> edited_section("/* Early life */ add a source") == section_code(" [[Early life]] ==")
True
>>> edited_section("add a source") == NO_SECTION
True
"""

import re
from zlib import crc32

NO_SECTION = 0
_NOT_A_LETTER = re.compile(r"[\W_]+")


def section_code(heading: str) -> int:
    """One of 65,535 numbers: enough to tell an article's sections apart, too few to read back."""
    return crc32(_NOT_A_LETTER.sub("", heading).lower().encode()) % 0xFFFF + 1


LEAD = section_code("top")


def edited_section(summary: str | None) -> int:
    """The section that MediaWiki named at the start of an edit summary."""
    if not summary or not summary.startswith("/*"):
        return NO_SECTION
    return section_code(summary[2:].partition("*/")[0].strip() or "top")

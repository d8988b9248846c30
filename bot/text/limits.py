"""How large and how tangled a page may be."""

import re

from bot.errors import Skipped

MAX_CHARACTERS = 4 * 2**20  # twice the size at which MediaWiki refuses to save
MAX_NESTING = 100  # MediaWiki's own limit on expansion depth

_BRACKET = re.compile(r"\{\{|\}\}|\[\[|\]\]")


def check_size(wikitext: str) -> None:
    if len(wikitext) > MAX_CHARACTERS:
        raise Skipped(f"the page has {len(wikitext):,} characters; the limit is {MAX_CHARACTERS:,}")


def check_nesting(text: str) -> None:
    if text.count("{{") + text.count("[[") <= MAX_NESTING:
        return
    depth = 0
    for bracket in _BRACKET.findall(text):
        depth = depth + 1 if bracket in "{{[[" else max(depth - 1, 0)
        if depth > MAX_NESTING:
            raise Skipped(f"more than {MAX_NESTING} templates or links are nested or unclosed")

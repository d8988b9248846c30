"""How large and how tangled a page may be."""

import re

from bot.common.errors import Skipped

MAX_CHARACTERS = 4 * 2**20  # twice the size at which MediaWiki refuses to save
MAX_NESTING = 100  # MediaWiki's own limit on expansion depth
TEXT_SECONDS = 30  # of processor time; the largest real articles take under one
MAX_COVER = 100  # sources that are taken to cover one sentence
MAX_CALLS = 200  # templates of one article that the wiki is asked about
MAX_CALL = 10_000  # characters in one of them

# A link or template that holds no other is matched whole and passed over.
_BRACKET = re.compile(
    r"[][{}](?:(?<=\[)\[[^][\n{}]*+\]\]|(?<=\{)\{[^][{}]*+\}\}"
    r"|((?<=\{)\{|(?<=\})\}|(?<=\])\]|(?<=\[)\[(?=[^][\n|{}]*+[|{])))"
)


def check_size(wikitext: str) -> None:
    if len(wikitext) > MAX_CHARACTERS:
        raise Skipped(f"the page has {len(wikitext):,} characters; the limit is {MAX_CHARACTERS:,}")


def check_nesting(text: str) -> None:
    """The tokenizer reads on to the end for each unclosed bracket, which takes quadratic time."""
    if text.count("{{") + text.count("[[") > MAX_NESTING and _is_too_deep(text):
        raise Skipped(f"more than {MAX_NESTING} templates or links are nested or unclosed")


def _is_too_deep(text: str) -> bool:
    awaited: list[str] = []
    for bracket in filter(None, _BRACKET.findall(text)):
        if bracket in "[{":
            awaited.append("}" if bracket == "{" else "]")
            if len(awaited) > MAX_NESTING:
                return True
        elif awaited and bracket == awaited[-1]:
            awaited.pop()
    return False

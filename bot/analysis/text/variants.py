"""Language-converter markup, which gives one text for each script or region.

>>> text = "a -{zh-hans:b;zh-hant:c}- -{d}- -{H|zh-cn:e;zh-tw:f}-"
>>> [text[start:end] for start, end in unseen_spans(text, "zh")]
['-{zh-hans:', ';zh-hant:c}-', '-{', '}-', '-{H|zh-cn:e;zh-tw:f}-']
"""

import re
from collections.abc import Iterator

from bot.analysis.data import read_list
from bot.analysis.text.brackets import Span

_LANGUAGES = frozenset(read_list("words/converted-languages.txt"))
_RULE = re.compile(
    r"-\{(?!\{(?!\{))(?:([A-Za-z; -]*+)\|)?"
    r"((?:[^{}]++|\{\{[^{}]*+\}\}|(?<=-)\{[^{}]*+\}-)*+)\}-"  # it may hold templates and rules
)
_VARIANT = re.compile(r"(?:[^;=]*+=>)?\s*+([a-z]{2,3}(?:-[A-Za-z]{2,8})?)\s*+:\s*+")
_LAST_BREAK = re.compile(r";\s*+\Z")
_HIDING_FLAGS = frozenset("HT-")


def unseen_spans(text: str, language: str) -> Iterator[Span]:
    """All of each rule but one variant: the language's own, or else the first."""
    family = language.partition("-")[0]
    for rule in _RULE.finditer(text) if family in _LANGUAGES else ():
        flags = set(map(str.strip, (rule[1] or "").split(";")))
        if flags & _HIDING_FLAGS:
            yield rule.span()
            continue
        variants = {} if "R" in flags else _variants(text, *rule.span(2), family)
        start, end = variants.get(language) or next(iter(variants.values()), rule.span(2))
        yield rule.start(), start
        yield from ((start + a, start + b) for a, b in unseen_spans(text[start:end], language))
        yield end, rule.end()


def _variants(text: str, start: int, end: int, family: str) -> dict[str, Span]:
    found: dict[str, Span] = {}
    code = ""
    for part in _LAST_BREAK.sub("", text[start:end]).split(";"):
        stop = start + len(part)
        if (named := _VARIANT.match(text, start, stop)) and named[1].startswith(family):
            code = named[1]
            found[code] = (named.end(), stop)
        elif code:  # the semicolon was part of the text
            found[code] = (found[code][0], stop)
        else:
            break
        start = stop + 1
    return found

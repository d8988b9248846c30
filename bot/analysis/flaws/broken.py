"""Footnotes that lead nowhere: a name that is never defined, a short citation with no full one."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.analysis.flaws.article import Article, article_flaw, at_footnotes
from bot.analysis.flaws.model import Flaw
from bot.analysis.text.model import Document, Mark
from bot.analysis.text.names import TemplateRole, role_of
from bot.analysis.text.words import find_words

_REUSE = re.compile(r"(?i)<ref[^<>]*+(?:(?<=/)>|>\s*</)|\{\{\s*r\s*\|")
# Anything that looks like a definition, even where it cannot be read as one.
_DEFINITION = re.compile(r"""name\s*=\s*["']?([^"'<>|{}/\n]+?)["']?\s*(?:[|}]|>(?!\s*</))""")
_YEAR = re.compile(r"\b\d{4}")
_ENTRY = re.compile(
    r"\n\s*\*|</?ref\b[^<>]*>"
)  # parts the entries of a bibliography, and footnotes


def broken_citation_flaws(article: Article) -> Iterator[Flaw]:
    """One for each name that footnotes use and that nothing defines."""
    document = article.document
    undefined: dict[str, list[Mark]] = {}
    for mark in document.marks:
        if mark.undefined and mark.name:
            undefined.setdefault(mark.name, []).append(mark)
    if not undefined:
        return
    entries = _entries(document)
    defined = {name.replace("_", " ") for name in _DEFINITION.findall(document.wikitext)}
    for name, marks in undefined.items():
        if name in defined:
            continue
        if _REUSE.match(document.wikitext, marks[0].start):
            evidence = "It reuses a footnote by a name that the article never defines."
            excerpts = [name]
        elif _may_be_given(name, entries):
            continue
        else:
            evidence = "It is a short citation, and no full citation has its author and year."
            excerpts = name.split()  # its parts are parameters, and stand apart in the article
        flaw = article_flaw(article.identity, "broken-citation", 0.9, evidence, name)
        yield replace(at_footnotes(flaw, article, marks), excerpts=tuple(excerpts))


def _may_be_given(name: str, entries: dict[str, list[set[str]]]) -> bool:
    """A reader can find a full citation that was typed by hand, though no link leads to it.

    >>> entries = {"tam": [{"1990"}]}
    >>> _may_be_given("in Tam 1990a", entries), _may_be_given("Tam 2001", entries)
    (True, False)
    """
    surnames = [word for word in find_words(name) if not word.islower()] or [name]
    years = entries.get(surnames[0].lower())
    year = _YEAR.search(name)
    return years is not None and (year is None or any(year[0] in some for some in years))


def _entries(document: Document) -> dict[str, list[set[str]]]:
    """For each word outside the short citations, the years of each entry that holds it."""
    text, kept, position = document.wikitext, [], 0
    for template in document.templates:
        if role_of(template.name) is TemplateRole.SHORT_FOOTNOTE and template.start >= position:
            kept.append(text[position : template.start])
            position = template.end
    years: dict[str, list[set[str]]] = {}
    for entry in _ENTRY.split("".join(kept) + text[position:]):
        dated = set(_YEAR.findall(entry))
        for word in set(find_words(entry.lower())):
            years.setdefault(word, []).append(dated)
    return years

"""Footnotes to Wikipedia itself, or to a site that one of the community's lists speaks against."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.analysis.data import read_list
from bot.analysis.flaws.article import Article, article_flaw, at_footnotes
from bot.analysis.flaws.model import Flaw
from bot.analysis.flaws.source_lists import SourceList, Standing, is_below, split_address
from bot.analysis.language.spelling import without_accents
from bot.analysis.text.model import Citation

KIND = "unreliable-source"
_HOSTS = read_list("words/self-publishing-hosts.txt")
_WIKIPEDIA = "wikipedia.org"
_WIKIPEDIA_ARTICLE = re.compile(r"/wiki/[^:]+(?::_|$)")  # not a file, a log or a project page
_SHORTEST_NAME = 4  # letters; a shorter title is found in addresses by chance
_VERDICTS = {
    Standing.UNRELIABLE: ("generally unreliable", 0.5),
    Standing.DEPRECATED: ("deprecated", 0.9),
    Standing.BLACKLISTED: ("blacklisted", 0.95),
}


def unreliable_flaws(article: Article) -> Iterator[Flaw]:
    """One for each site and list. `suggest` keeps those of the lists that a project uses."""
    subject = _letters(article.title.partition(" (")[0]).removeprefix("the")
    cited = {
        number: citation
        for number, citation in enumerate(article.document.citations)
        if citation.inline and citation.url
    }
    circular = [number for number, citation in cited.items() if _is_wikipedia(citation)]
    if circular and "wiki" not in subject:
        yield _flaw(article, _WIKIPEDIA, circular, "Wikipedia itself is cited as a source.", 0.9)
    for source_list in article.source_lists:
        found: dict[tuple[str, Standing], list[int]] = {}
        for number, citation in cited.items():
            verdict = _verdict(citation, source_list)
            if verdict and not _is_the_subjects(verdict[0], subject):
                found.setdefault(verdict, []).append(number)
        for (site, standing), numbers in found.items():
            wording, confidence = _VERDICTS[standing]
            evidence = f"The cited site is {wording}, according to the list {source_list.title}."
            flaw = _flaw(article, site, numbers, evidence, confidence)
            yield replace(flaw, source_list=source_list.name)


def _verdict(citation: Citation, source_list: SourceList) -> tuple[str, Standing] | None:
    url = citation.url or ""
    rule = source_list.rule_for(url, citation.year)
    if rule is None or is_below(host := split_address(url)[0], "", _WIKIPEDIA):
        return None
    # Where a book or a record is cited, the link only shows where it is sold or described.
    if rule.standing is Standing.UNRELIABLE and (
        citation.partly_linked or any(is_below(host, "", site) for site in _HOSTS)
    ):
        return None
    _, slash, folder = rule.site.partition("/")
    return host.removeprefix("www.") + slash + folder, rule.standing


def _flaw(
    article: Article, site: str, numbers: list[int], evidence: str, confidence: float
) -> Flaw:
    marks = article.places.marks_citing(numbers)
    flaw = article_flaw(article.identity, KIND, confidence, evidence, site)
    sentences = [article.places.sentence_at(mark.start) for mark in marks]
    tagged = bool(marks) and all(s and article.is_tagged(KIND, s) for s in sentences)
    url = article.document.citations[numbers[0]].url or ""
    return replace(at_footnotes(flaw, article, marks, url), excerpts=(site,), tagged=tagged)


def _is_wikipedia(citation: Citation) -> bool:
    if _WIKIPEDIA not in (url := citation.url or ""):
        return False
    host, path = split_address(url)
    to_an_article = is_below(host, "", _WIKIPEDIA) and _WIKIPEDIA_ARTICLE.match(path)
    return bool(to_an_article) and not citation.partly_linked


def _is_the_subjects(host: str, subject: str) -> bool:
    """Anyone is a source for what they say of themselves.

    >>> _is_the_subjects("the-salt-kings.blogspot.com", "saltkings")
    True
    """
    return len(subject) >= _SHORTEST_NAME and subject in _letters(host.partition("/")[0])


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, without_accents(text).lower()))

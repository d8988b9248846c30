"""Counts what a reviewer would hold against an article, for its class and the review lists.

>>> from bot.analysis.text.parse import parse
>>> from bot.common.records import WikiInfo
>>> wiki = WikiInfo("example")
>>> text = '''Tessmark is a port.
... == History ==
... It was founded by salt traders.<ref>Tam, Salt, p. 4</ref>
...
... Its harbour was dug out by hand in a single summer, after the flood.{{cn}}'''
>>> upkeep = measure_upkeep(Article("Tessmark", parse(text, wiki), wiki))
>>> upkeep.uncited_paragraphs, upkeep.paragraphs, upkeep.inline_tags, upkeep.uncited_share
(1, 2, 1, 0.7)
"""

from bot.analysis.flaws.article import Article, words_in
from bot.analysis.flaws.conventions import retelling_sections, uncited_body, worked_sections
from bot.analysis.flaws.lists import whole_names
from bot.analysis.quality.model import Upkeep

_HARMLESS = whole_names("templates/tags-without-fault.txt")
_STATEMENT = 12  # words; fewer are mostly a caption or an introduction


def measure_upkeep(article: Article) -> Upkeep:
    exempt = article.self_sourced | worked_sections(article) | retelling_sections(article)
    prose = [p for _, p in article.paragraphs if not p[0].in_list and p[0].section not in exempt]
    if body := [paragraph for paragraph in prose if paragraph[0].section]:
        stretches = [[sentence for _, sentence in found] for found in uncited_body(article)]
    else:  # a lead needs no citations only when it sums up a body
        body = prose
        stretches = [[s for s in paragraph if not s.citations] for paragraph in prose]
    uncited = [words_in(s) for s in stretches if s and s[0].section not in exempt]
    tags = [t for t in article.tags if t.group != "Links" and not _HARMLESS.match(t.written)]
    return Upkeep(
        body_words=sum(map(words_in, body)),
        uncited_words=sum(uncited),
        most_uncited_words=max(uncited, default=0),
        paragraphs=len(body),
        uncited_paragraphs=sum(words >= _STATEMENT for words in uncited),
        inline_tags=sum(not tag.banner for tag in tags),
        banners=tuple(tag.name for tag in tags if tag.banner),
        said_to_lack_sources="few-references" in article.bannered.get(0, ()),
    )

"""An explanation as one web page that loads nothing else."""

from html import escape
from importlib.resources import files
from string import Template

from bot.explain import sections
from bot.explain.colouring import Colouring
from bot.explain.model import Explanation
from bot.report.html import Html
from bot.report.layout import Link


def as_html(found: Explanation) -> str:
    index_url = found.wiki.index_url
    html = Html(found.title, index_url)
    return Template(_asset("page.html")).substitute(
        title=escape(found.title),
        link=html.inline(Link(found.title)),
        revision=found.article.revision_id,
        style=_asset("report.css", "bot.report") + _asset("explain.css"),
        headline=html.blocks([sections.headline(found)]),
        standing=html.blocks([sections.scores(found), sections.authors(found)]),
        findings=html.blocks(
            [sections.flaws(found), sections.facts(found), sections.cited_pages(found)]
        ),
        article=_article(found),
    )


def _article(found: Explanation) -> str:
    if found.authorship is None or not found.document.words:
        return ""
    colouring = Colouring(found.document, found.authorship)
    return Template(_asset("article.html")).substitute(
        authors=colouring.author_legend(),
        levels=colouring.review_legend(),
        language=escape(found.wiki.language),
        prose=colouring.prose(),
    )


def _asset(name: str, package: str = "bot.explain") -> str:
    return files(package).joinpath("assets", name).read_text(encoding="utf-8")

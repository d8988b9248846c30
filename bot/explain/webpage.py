"""An explanation as one web page that loads nothing else."""

from html import escape
from string import Template

from bot.explain import sections
from bot.explain.colouring import Colouring
from bot.explain.model import Explanation
from bot.report.html import Html
from bot.report.layout import WikiLink
from bot.report.shell import PAGE_END, page_start, read_asset, safe_index_url


def as_html(found: Explanation) -> str:
    html = Html(found.title, safe_index_url(found.wiki))
    body = Template(_asset("body.html")).substitute(
        link=html.inline(WikiLink(found.title)),
        revision=found.article.revision_id,
        headline=html.blocks([sections.headline(found)]),
        standing=html.blocks([sections.scores(found), sections.authors(found)]),
        findings=html.blocks(
            [sections.flaws(found), sections.facts(found), sections.cited_pages(found)]
        ),
        article=_article(found),
    )
    return page_start(f"{found.title}: explained", _asset("explain.css")) + body + PAGE_END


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


def _asset(name: str) -> str:
    return read_asset(name, "bot.explain")

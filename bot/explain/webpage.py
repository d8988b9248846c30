"""An explanation as one web page that loads nothing else."""

from html import escape
from string import Template

from bot.explain import sections
from bot.explain.colouring import Colouring
from bot.explain.model import Explanation
from bot.report.html import Html
from bot.report.layout import WikiLink
from bot.report.shell import PAGE_END, page_start, read_asset, safe_index_url


def as_html(explanation: Explanation) -> str:
    html = Html(explanation.title, safe_index_url(explanation.wiki))
    body = Template(_asset("body.html")).substitute(
        link=html.inline(WikiLink(explanation.title)),
        revision=explanation.article.revision_id,
        headline=html.blocks([sections.headline(explanation)]),
        standing=html.blocks([sections.scores(explanation), sections.authors(explanation)]),
        findings=html.blocks(
            [
                sections.flaws(explanation),
                sections.facts(explanation),
                sections.cited_pages(explanation),
            ]
        ),
        article=_article(explanation),
    )
    return page_start(f"{explanation.title}: explained", _asset("explain.css")) + body + PAGE_END


def _article(explanation: Explanation) -> str:
    if explanation.authorship is None or not explanation.document.words:
        return ""
    colouring = Colouring(explanation.document, explanation.authorship)
    return Template(_asset("article.html")).substitute(
        authors=colouring.author_legend(),
        levels=colouring.review_legend(),
        language=escape(explanation.wiki.language),
        prose=colouring.prose(),
    )


def _asset(name: str) -> str:
    return read_asset(name, "bot.explain")

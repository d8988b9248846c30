"""One article as a web page that loads nothing else: in full for the operator, or for anyone."""

from collections.abc import Iterable
from html import escape
from string import Template

from bot.analysis.text.model import Document
from bot.common.records import WikiInfo
from bot.explain import checked, sections, writers
from bot.explain.authorship import WordCredits
from bot.explain.colouring import Colouring
from bot.explain.model import Explanation
from bot.report.html import Html
from bot.report.layout import Notice, WikiLink
from bot.report.quoting import Clearance
from bot.report.shell import PAGE_END, page_start, read_asset, safe_index_url
from bot.score.model import ScoredArticle

_BACK = '<nav><a href="../index.html">The project’s report</a></nav>'


def as_html(explanation: Explanation) -> str:
    wiki, document, credits = explanation.wiki, explanation.document, explanation.certain_credits
    html = Html(explanation.title, safe_index_url(wiki))
    standing = html.blocks([sections.scores(explanation), sections.authors(explanation)])
    findings = (sections.flaws, checked.facts, checked.cited_pages)
    parts = [
        html.blocks([sections.headline(explanation), *sections.reasons(explanation)]),
        f'<div class="columns">{standing}</div>',
        html.blocks(section(explanation) for section in findings),
        _coloured(wiki, document, credits, Clearance()) if credits else "",
    ]
    return _page(html, explanation.article, "One article explained", parts)


def public_page(
    wiki: WikiInfo,
    article: ScoredArticle,
    document: Document,
    credits: WordCredits,
    cleared: Clearance,
) -> str:
    """Holds nothing that depends on other articles, so it changes only when this one does."""
    title = article.member.title
    html = Html(title, safe_index_url(wiki))
    is_whole = all(cleared.allows_passage(sentence.text) for sentence in document.sentences)
    summaries = [
        writers.authors(credits),
        writers.least_reviewed(title, document, credits, cleared),
    ]
    withheld = f"Sentences in square brackets are given only by their length. {cleared.reason}"
    parts = [
        f'<div class="columns">{html.blocks(summaries)}</div>',
        "" if is_whole else html.blocks([Notice(withheld)]),
        _coloured(wiki, document, credits, cleared),
    ]
    return _page(html, article, "Who wrote it, and who has reviewed it", parts, _BACK)


def _page(
    html: Html, article: ScoredArticle, purpose: str, parts: Iterable[str], navigation: str = ""
) -> str:
    title = article.member.title
    body = Template(_asset("body.html")).substitute(
        purpose=purpose,
        link=html.inline(WikiLink(title)),
        revision=article.revision_id,
        navigation=navigation,
        parts="\n".join(parts),
    )
    return page_start(f"{title}: explained", _asset("explain.css")) + body + PAGE_END


def _coloured(wiki: WikiInfo, document: Document, credits: WordCredits, cleared: Clearance) -> str:
    if not document.words:
        return ""
    colouring = Colouring(document, credits, cleared)
    return Template(_asset("article.html")).substitute(
        authors=colouring.author_legend(),
        levels=colouring.review_legend(),
        language=escape(wiki.language),
        prose=colouring.prose(),
        script=_asset("explain.js"),
    )


def _asset(name: str) -> str:
    return read_asset(name, "bot.explain")

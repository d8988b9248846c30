"""What a report may quote, so that it spreads no harm."""

from dataclasses import replace

from bot.analysis.flaws.model import Flaw
from bot.analysis.text.excerpts import QUOTE_LIMIT, shorten
from bot.common.durations import DAY
from bot.score.model import ScoredArticle

# Vandalism is usually reverted well within this, and a report's page history is for ever.
SETTLED_AFTER = 7 * DAY


def fit_to_quote(article: ScoredArticle) -> ScoredArticle:
    """The article with short quotations, or with none if it is about a living person."""
    if article.living_person:
        return replace(article, flaws=tuple(_unquoted(_short(flaw)) for flaw in article.flaws))
    for flaw in article.flaws:
        if max(len(flaw.passage), len(flaw.quoted_evidence), len(flaw.anchor)) > QUOTE_LIMIT:
            return replace(article, flaws=tuple(map(_short, article.flaws)))
    return article


def fit_for_wiki(flaw: Flaw, now: int) -> Flaw:
    """The flaw without its quotations, unless its passage is known to have stood for a week."""
    if flaw.passage_since is None:
        return replace(flaw, passage="", quoted_evidence="")
    return flaw if now - flaw.passage_since >= SETTLED_AFTER else _unquoted(flaw)


def _unquoted(flaw: Flaw) -> Flaw:
    """A heading is the article's text too. It stays only in the anchor, which the link needs."""
    section = f"section {flaw.section_number}" if flaw.section else ""
    return replace(flaw, section=section, passage="", quoted_evidence="")


def _short(flaw: Flaw) -> Flaw:
    return replace(
        flaw,
        section=shorten(flaw.section, QUOTE_LIMIT),
        anchor=flaw.anchor if len(flaw.anchor) <= QUOTE_LIMIT else "",
        passage=shorten(flaw.passage, QUOTE_LIMIT),
        quoted_evidence=shorten(flaw.quoted_evidence, QUOTE_LIMIT),
    )

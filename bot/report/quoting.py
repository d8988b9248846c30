"""What a report may quote, so that it spreads no harm.

Every string that comes from an article passes through here before any output shows it.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Any

from bot.analysis.flaws.model import Flaw
from bot.analysis.text.excerpts import QUOTE_LIMIT, shorten
from bot.analysis.text.settled import SettledText, is_settled
from bot.score.model import ScoredArticle

LIVING = "Not quoted: this is a biography of a living person."
TOO_NEW = "Not quoted until the text has stood for a week."
OUTDATED = "Not quoted: the article's newest text has not been read yet."
UNCOMPARED = "Not quoted: the article was edited this week, and its earlier text is not yet read."

# The fields of a Flaw that hold the bot's own words. Any other text counts as a quotation.
OWN_WORDS = frozenset(
    {"kind", "key", "other_keys", "place", "evidence", "advice", "template", "withheld"}
    | {"tag", "tag_date", "group", "source_list", "spots", "bare_evidence"}
)
_WHOLE_LIMIT = 2000  # characters
_HEADING = ("section", "anchor")
_QUOTATIONS = [f.name for f in fields(Flaw) if f.name not in (*OWN_WORDS, *_HEADING)]

# From a page id to what the article said a week ago, or to None if that is not known.
ReadSettled = Callable[[int], SettledText | None]


@dataclass(frozen=True, slots=True)
class Clearance:
    """Which of one article's strings may be shown."""

    only: SettledText | None = None  # None when all of them may
    reason: str = ""  # why the others may not

    def allows_heading(self, title: str, anchor: str) -> bool:
        return self.only is None or self.only.has_heading(title, anchor)

    def allows_passage(self, passage: str) -> bool:
        return self.only is None or self.only.has_passage(passage)

    def allows_quotations(self, flaw: Flaw) -> bool:
        """A source's words go with the article's, since a vandal can cite a page of his own."""
        if self.only is None:
            return True
        has_excerpt = self.only.has_title if flaw.spots else self.only.has_excerpt
        return (
            bool(self.only.prose or self.only.urls)
            and (not flaw.passage or self.only.has_passage(flaw.passage))
            and (not flaw.url or self.only.has_url(flaw.url))
            and all(map(has_excerpt, flaw.excerpts))
        )


Clear = Callable[[ScoredArticle], Clearance]


def clearance(now: int, read_settled: ReadSettled, article: ScoredArticle) -> Clearance:
    if article.living_person:
        return Clearance(SettledText(), LIVING)
    if "text" in article.missing or article.edited is None:  # it may have been reverted since
        return Clearance(SettledText(), OUTDATED)
    if is_settled(max(article.edited, article.templates_made), now):
        return Clearance()
    settled = read_settled(article.member.page_id)
    if settled is None:
        return Clearance(SettledText(), UNCOMPARED)
    return Clearance(settled, LIVING if settled.living_person else TOO_NEW)


def fit_to_quote(article: ScoredArticle, clear: Clear) -> ScoredArticle:
    """The article with only the quotations that may be shown, each of them short."""
    if not any(flaw.section or quotations(flaw) for flaw in article.flaws):
        return article
    cleared = clear(article)
    flaws = tuple(_fit(flaw, cleared) for flaw in article.flaws)
    return article if flaws == article.flaws else replace(article, flaws=flaws)


def _fit(flaw: Flaw, cleared: Clearance) -> Flaw:
    changes: dict[str, Any] = {}
    if flaw.section and not cleared.allows_heading(flaw.section, flaw.anchor):
        changes |= dict.fromkeys(_HEADING, "")
    elif max(len(flaw.section), len(flaw.anchor)) > QUOTE_LIMIT:
        changes |= {"section": shorten(flaw.section, QUOTE_LIMIT), "anchor": ""}
    quoted = quotations(flaw)
    if quoted and not cleared.allows_quotations(flaw):
        changes |= {name: value[:0] for name, value in quoted.items()}
        changes |= {"withheld": cleared.reason, "evidence": flaw.bare_evidence or flaw.evidence}
    else:
        changes |= _shortened(flaw)
    return replace(flaw, **changes) if changes else flaw


def _shortened(flaw: Flaw) -> dict[str, Any]:
    """The quotations that are too long, cut; or dropped, if they are of use only whole."""
    changes: dict[str, Any] = {
        name: shorten(text, QUOTE_LIMIT)
        for name, text in (("passage", flaw.passage), ("quoted_evidence", flaw.quoted_evidence))
        if len(text) > QUOTE_LIMIT
    }
    changes |= {name: "" for name in ("url", "citation") if len(getattr(flaw, name)) > _WHOLE_LIMIT}
    if any(len(excerpt) > QUOTE_LIMIT for excerpt in flaw.excerpts):
        changes["excerpts"] = tuple(shorten(excerpt, QUOTE_LIMIT) for excerpt in flaw.excerpts)
    return changes


def quotations(flaw: Flaw) -> dict[str, Any]:
    """All that a flaw takes from the article or a source but its heading, by the field's name."""
    values = ((name, getattr(flaw, name)) for name in _QUOTATIONS)
    return {name: value for name, value in values if value and isinstance(value, str | tuple)}

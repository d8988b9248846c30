"""Everything that is known about one article, of which each format is a view."""

from dataclasses import dataclass

from bot.analysis.citations.model import CitationChecks
from bot.analysis.facts.model import CheckedFact, Support
from bot.analysis.text.model import Document
from bot.common.records import WikiInfo
from bot.explain.authorship import WordCredits
from bot.report.model import Row
from bot.score.model import ScoredArticle

SCORES = ("quality", "history", "probreview", "peerreview", "basic", "support")
SUPPORTED, UNSUPPORTED, UNCOVERED = "supported", "not supported", "not covered by any source"


@dataclass(frozen=True, slots=True)
class Explanation:
    wiki: WikiInfo
    project: str | None  # None when the article is scored alone
    ranked: int  # how many of the project's articles have a rank
    row: Row
    percentiles: dict[str, int | None]  # by the names in SCORES; empty when it is scored alone
    document: Document
    credits: WordCredits | None  # None while the history is unread
    support: Support
    checks: CitationChecks

    @property
    def article(self) -> ScoredArticle:
        return self.row.article

    @property
    def title(self) -> str:
        return self.article.member.title

    @property
    def certain_credits(self) -> WordCredits | None:
        """None for a rough history too, in which any word may yet turn out to be another's."""
        return None if self.article.history_rough else self.credits


def status_of(checked: CheckedFact) -> str:
    if checked.evidence:
        return SUPPORTED
    return UNSUPPORTED if checked.checkable else UNCOVERED

"""An explanation as JSON. It names no address, temporary account or hidden name."""

from dataclasses import asdict

import msgspec
from msgspec import structs

from bot.explain.authorship import GROUPS
from bot.explain.model import SCORES, Explanation, status_of


def as_json(explanation: Explanation) -> str:
    article, support, sentences = (
        explanation.article,
        explanation.support,
        explanation.document.sentences,
    )
    credits = explanation.certain_credits
    fields = {
        "title": explanation.title,
        "page_id": article.member.page_id,
        "revision": article.revision_id,
        "project": explanation.project,
        "class": article.member.assessed_class,
        "importance": article.member.importance,
        "predicted_class": article.estimate and article.estimate.predicted_class,
        "reassessment": article.reassessment,
        "rank": article.rank,
        "ranked": explanation.ranked,
        "scores": {name: getattr(article, name) for name in SCORES},
        "percentiles": explanation.percentiles,
        "why": article.why and article.why(),
        "history_rough": article.history_rough,
        "missing": dict(article.missing),
        "authors": credits and [{"name": name, "words": n} for name, n in credits.shares],
        "flaws": article.flaws,
        "support_coverage": support.coverage,
        "facts": [
            structs.asdict(checked.fact)
            | {
                "sentence": sentences[checked.fact.sentence].text,
                "status": status_of(checked),
                "evidence": checked.evidence,
            }
            for checked in support.facts
        ],
        "conflicts": [
            asdict(conflict) | {"sentence": sentences[conflict.sentence].text}
            for conflict in support.conflicts
        ],
        "cited_pages": [
            asdict(check) | {"sentence": sentences[check.sentence].text}
            for check in explanation.checks.sentences
        ],
        "dead_links": explanation.checks.dead_urls,
        "words": _words(explanation),
    }
    return msgspec.json.encode(fields).decode() + "\n"


def _words(explanation: Explanation) -> list[dict[str, object]] | None:
    """Each scored word with its author; None, and not null authors, if the history is unread."""
    credits = explanation.credits
    if credits is None:
        return None
    words = zip(explanation.document.words, credits.credits, credits.revisions, strict=True)
    return [
        {"text": text, "author": None if name in GROUPS else name, "revision": at}
        for text, name, at in words
    ]

"""An explanation as JSON. Only `words` gives addresses, as the page's own history does."""

from dataclasses import asdict

import msgspec

from bot.analysis.history.model import NOBODY
from bot.explain.model import SCORES, Explanation, status_of


def as_json(explanation: Explanation) -> str:
    article, support, sentences = (
        explanation.article,
        explanation.support,
        explanation.document.sentences,
    )
    authorship = explanation.authorship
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
        "missing": dict(article.missing),
        "authors": authorship and [{"name": name, "words": n} for name, n in authorship.shares],
        "flaws": article.flaws,
        "support_coverage": support.coverage,
        "facts": [
            asdict(checked.fact)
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
    if explanation.authorship is None:
        return None
    attribution = explanation.authorship.attribution
    names = {NOBODY: None} | dict(enumerate(editor.name for editor in attribution.editors))
    return [
        {"text": text, "author": names[author], "revision": revision}
        for text, author, revision in zip(
            explanation.document.words,
            attribution.authors.tolist(),
            attribution.step_revision[attribution.origin].tolist(),
            strict=True,
        )
    ]

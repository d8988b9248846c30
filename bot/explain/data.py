"""An explanation as JSON. Only `words` gives addresses, as the page's own history does."""

from dataclasses import asdict

import msgspec

from bot.analysis.history.model import NOBODY
from bot.explain.model import SCORES, Explanation, status_of


def as_json(found: Explanation) -> str:
    article, support, sentences = found.article, found.support, found.document.sentences
    authorship = found.authorship
    fields = {
        "title": found.title,
        "page_id": article.member.page_id,
        "revision": article.revision_id,
        "project": found.project,
        "class": article.member.assessed_class,
        "importance": article.member.importance,
        "predicted_class": article.estimate and article.estimate.predicted_class,
        "reassessment": article.reassessment,
        "rank": article.rank,
        "ranked": found.ranked,
        "scores": {name: getattr(article, name) for name in SCORES},
        "percentiles": found.percentiles,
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
            for check in found.checks.sentences
        ],
        "dead_links": found.checks.dead_urls,
        "words": _words(found),
    }
    return msgspec.json.encode(fields).decode() + "\n"


def _words(found: Explanation) -> list[dict[str, object]] | None:
    """None while the history is unread: a null author would say that a bot wrote the word."""
    if found.authorship is None:
        return None
    attribution = found.authorship.attribution
    names = {NOBODY: None} | dict(enumerate(editor.name for editor in attribution.editors))
    return [
        {"text": text, "author": names[author], "revision": revision}
        for text, author, revision in zip(
            found.document.words,
            attribution.authors.tolist(),
            attribution.step_revision[attribution.origin].tolist(),
            strict=True,
        )
    ]

"""A project whose articles are those of some exports."""

from collections.abc import Sequence
from dataclasses import replace

from bot.analysis.quality.reviews import REVIEWED_CLASSES
from bot.common.records import Member
from bot.common.titles import capitalised
from bot.sync.exports.loading import load_exports
from bot.sync.model import SyncContext, SyncedProject
from bot.sync.shards import Shard

_NO_HISTORY = "the export holds only its newest revision"


def from_exports(
    context: SyncContext, name: str, shard: Shard | None, listed: Sequence[Member] | None
) -> SyncedProject:
    # Most wikis capitalise a title's first letter; an exact match comes first.
    rows = {capitalised(row.title): row for row in listed or ()}
    rows |= {row.title: row for row in listed or ()}
    scorer = None if shard else context.scorer  # a shard's share is known only at the end
    titles = None if listed is None else rows.keys()
    articles = load_exports(
        context.store, context.exports, titles, context.named_bots, context.stop, scorer
    )
    members = []
    found: set[str] = set()
    for article in articles:
        names = (article.title, article.first_title, *article.aliases)
        own_rows = [rows[title] for title in names if title in rows] or [Member(0, "")]
        row = replace(own_rows[0], page_id=article.page_id, title=article.title)
        is_reviewed = row.assessed_class in REVIEWED_CLASSES
        members.append(replace(row, reviewed=article.reviewed) if is_reviewed else row)
        found.update(row.title for row in own_rows)
    return SyncedProject(
        name,
        tuple(shard.share(members) if shard else members),
        ()
        if context.stop.stopped
        else tuple(r.title for r in listed or () if r.title not in found),
        {a.page_id: a.problem for a in articles if a.problem},
        {a.page_id: _NO_HISTORY for a in articles if not a.has_history},
        outdated=frozenset(a.page_id for a in articles if a.is_outdated),
    )

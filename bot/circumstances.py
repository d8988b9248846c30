"""Scores each gathered article, and collects all else that the project's scores depend on."""

import logging
from collections.abc import Sequence
from itertools import chain

from bot.batches import batched
from bot.gathering.model import Gathered, links_of
from bot.score.model import Circumstances
from bot.session import Session
from bot.settings import Project

log = logging.getLogger(__name__)

_TITLES_NAMED = 20
_LINKS_AT_ONCE = 2000


def score_articles(session: Session, project: Project, gathered: Gathered) -> Circumstances:
    members = sorted(gathered.members, key=lambda member: member.page_id)
    readable = [m.page_id for m in members if m.page_id not in gathered.text_problems]
    results = session.workers.finish(readable)
    cited = tried = 0
    if pages := session.context.cited_pages:
        for links in batched(chain.from_iterable(links_of(session, members)), _LINKS_AT_ONCE):
            cited, tried = cited + len(links), tried + pages.count_visited(links)
    return Circumstances(
        members=tuple(members),
        results=results,
        text_problems=gathered.text_problems,
        outdated=gathered.outdated,
        history_problems=gathered.history_problems,
        views=gathered.views,
        dismissed=gathered.wishes.dismissed,
        disabled_flaws=project.disabled_flaws,
        flaws_per_article=project.flaws_per_article,
        cited_pages=cited,
        cited_pages_tried=tried,
        notes=_not_found(gathered.not_found),
    )


def _not_found(titles: Sequence[str]) -> tuple[str, ...]:
    if not titles:
        return ()
    more = f", and {len(titles) - _TITLES_NAMED:,} more" if len(titles) > _TITLES_NAMED else ""
    note = f"Listed, but not found as articles: {'; '.join(titles[:_TITLES_NAMED])}{more}."
    log.warning("%s", note)
    return (note,)

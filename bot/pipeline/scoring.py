"""Scores each synced article, and collects all else that the project's scores depend on."""

import logging
from collections.abc import Sequence
from itertools import chain

from bot.analysis.text.plurals import counted
from bot.common.batches import batched
from bot.pipeline.session import Session
from bot.pipeline.source_lists import list_names
from bot.pipeline.syncing import ProjectRun
from bot.score.cache import Results
from bot.score.model import ProjectInputs, ScoredProject
from bot.score.project import score_project

log = logging.getLogger(__name__)

_TITLES_NAMED = 20
_LINKS_AT_ONCE = 2000


def score(session: Session, current: ProjectRun) -> ScoredProject:
    """Scores the articles and then the project, for the commands that write no report."""
    inputs = score_articles(session, current)
    return score_project(session.context, inputs, session.now)


def score_articles(session: Session, current: ProjectRun) -> ProjectInputs:
    project, synced = current.project, current.synced
    members = sorted(synced.members, key=lambda member: member.page_id)
    readable = [m.page_id for m in members if m.page_id not in synced.text_problems]
    results = session.workers.finish(readable)
    cited = tried = 0
    if pages := session.context.cited_pages:
        by_article = Results(session.store).cited_links(member.page_id for member in members)
        for links in batched(chain.from_iterable(by_article), _LINKS_AT_ONCE):
            cited, tried = cited + len(links), tried + pages.count_visited(links)
    return ProjectInputs(
        members=tuple(members),
        results=results,
        text_problems=synced.text_problems,
        outdated=synced.outdated,
        history_problems=synced.history_problems,
        views=synced.views,
        dismissed=current.preferences.dismissed,
        disabled_flaws=project.disabled_flaws,
        source_lists=tuple(list_names(session.settings, session.client, [project])),
        cited_pages=cited,
        cited_pages_tried=tried,
        notes=_not_found(synced.not_found),
    )


def _not_found(titles: Sequence[str]) -> tuple[str, ...]:
    """A note that counts the titles. Only the log names them: a deleted one may be an attack."""
    if not titles:
        return ()
    more = f", and {len(titles) - _TITLES_NAMED:,} more" if len(titles) > _TITLES_NAMED else ""
    log.warning("Listed, but not found as articles: %s%s.", "; ".join(titles[:_TITLES_NAMED]), more)
    return (f"Listed, but not found as articles: {counted(len(titles), 'title')}.",)

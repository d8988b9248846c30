"""The turns that a scheduled project gets between its reports, while its crawl is unfinished."""

import logging
from dataclasses import replace

from bot.pipeline.session import Session
from bot.pipeline.syncing import ProjectRun, sync_kept_members, sync_project
from bot.schedule.crawls import Crawls, CrawlState, KeptMembers
from bot.settings.schema import Project

log = logging.getLogger(__name__)


def go_on_crawling(session: Session, project: Project, seconds: float) -> ProjectRun | None:
    """Fetches more, and gives the run only if its report is the first with every history score."""
    crawls = Crawls(session.store)
    state = crawls.of(project)
    crawls.save(project, replace(state, last_turn=session.now))  # in case this turn is killed
    kept = None if state.may_end_in_a_report else crawls.kept.get(project.key)
    if kept:
        current = sync_kept_members(session, project, kept, seconds)
    else:
        current = sync_project(session, project, seconds)
    synced = current.synced
    if not kept and state.awaits_full_report and not synced.unread_histories:
        return current
    note_crawl(session, current, is_reported=False)
    read, members = len(synced.members) - synced.unread_histories, len(synced.members)
    progress = "goes on at the next wake-up" if synced.is_unfinished else "is finished"
    log.info("%s: %d of %d histories read. The crawl %s.", synced.name, read, members, progress)
    return None


def note_crawl(session: Session, current: ProjectRun, is_reported: bool) -> None:
    """Keeps what the project's next turn needs to know."""
    if session.client is None or session.settings.dry_run or session.stop.stopped:
        return
    crawls, project, synced = Crawls(session.store), current.project, current.synced
    is_full = is_reported and not synced.unread_histories
    state = CrawlState(
        synced.is_unfinished,
        len(synced.members),
        synced.unread_histories,
        crawls.of(project).awaits_full_report and not is_full,
        session.now,
    )
    with session.store.batch():
        crawls.save(project, state)
        if synced.is_unfinished:
            kept = KeptMembers(synced.name, synced.members, current.first, synced.outdated)
            crawls.kept.put(project.key, kept)
        else:
            crawls.kept.delete([project.key])

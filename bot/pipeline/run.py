"""One run, top to bottom: for each project, sync, score, report and publish."""

import logging
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from bot.common.durations import DAY
from bot.common.errors import Failure
from bot.pipeline.crawling import go_on_crawling, note_crawl
from bot.pipeline.outcome import Outcome
from bot.pipeline.publishing import open_publisher, publish_status, record_outcome, record_start
from bot.pipeline.reporting import report_folder, report_options
from bot.pipeline.scoring import score_articles
from bot.pipeline.session import Session
from bot.pipeline.syncing import ProjectRun, sync_project
from bot.pipeline.vetting import clearing, note_posted, vetted, watch_posted, without_deleted
from bot.publish.model import Publication
from bot.report.build import build_report
from bot.report.files import write_files
from bot.report.freshness import ReportFreshness, Tally
from bot.report.memory import recall, remember
from bot.score.project import score_project
from bot.settings.schema import Project
from bot.store.database import StoreError
from bot.sync.retention import expire_articles, note_members

if TYPE_CHECKING:
    from bot.publish.publisher import Publisher

log = logging.getLogger(__name__)


def run(
    session: Session,
    projects: Sequence[Project],
    show: Callable[[Outcome], None],
    folder: Path | None = None,
    scheduled: bool = False,
    unfinished: Sequence[Project] = (),
) -> Publication | None:
    """Shows each project's outcome as it ends, and gives that of the status page.

    The `unfinished` projects are not due, and only go on with their crawls.
    """
    publisher = open_publisher(session)
    for outcome in run_projects(session, projects, publisher, folder, scheduled, unfinished):
        if outcome.tally or outcome.project not in unfinished:  # or its schedule would shift
            record_outcome(session, outcome, scheduled)
        show(outcome)
    if session.stop.stopped:
        return None
    watch_posted(session)
    expire_articles(session.store, session.settings.project_keys, session.now)
    return publish_status(session, publisher, scheduled, ran_any=bool(projects))


def run_projects(
    session: Session,
    projects: Sequence[Project],
    publisher: "Publisher | None",
    folder: Path | None = None,
    scheduled: bool = False,
    unfinished: Sequence[Project] = (),
) -> Iterator[Outcome]:
    """Each project gets an equal share of the budget that is left, and fails alone."""
    seconds = session.settings.budget_seconds
    for done, project in enumerate([*projects, *unfinished]):
        share, started = seconds / (len(projects) + len(unfinished) - done), monotonic()
        is_due, due_after = done < len(projects), max(0, len(projects) - done - 1)
        if scheduled and is_due:
            record_start(session, project)
        try:
            if current := (sync_project if is_due else go_on_crawling)(session, project, share):
                outcome = report_project(session, current, publisher, folder, due_after)
                note_crawl(session, current, is_reported=True)
                yield outcome
        except StoreError:
            raise
        except Failure as failure:
            yield Outcome(project, failure)
        except Exception as error:
            log.exception("%s met a fault in the bot. Please report it.", project.name)
            yield Outcome(project, Failure(f"Internal error: {type(error).__name__}"))
        if session.stop.stopped:
            return
        seconds -= min(share, monotonic() - started)


def report_project(
    session: Session,
    current: ProjectRun,
    publisher: "Publisher | None",
    folder: Path | None,
    projects_after: int = 0,
) -> Outcome:
    """Scores, reports and publishes what was synced. Nothing more is fetched to be scored."""
    settings, store, now = session.settings, session.store, session.now
    project, name, preferences = current.project, current.synced.name, current.preferences
    folder = folder or report_folder(settings, name)
    options = report_options(settings, project, name)
    note_members(store, project.key, (member.page_id for member in current.synced.members), now)

    inputs = without_deleted(session, score_articles(session, current))
    freshness = None
    if session.client is None:  # on a wiki, a name may be hidden though nothing else has changed
        freshness = ReportFreshness(store, name, folder, (inputs, options, now // DAY))
        if tally := freshness.if_unchanged():
            return Outcome(project, None, name, folder, tally)
    scored = score_project(session.context, inputs, now)

    wiki = session.context.wiki
    earlier = recall(store, name, *(current.place.aliases if current.place else ()))
    clear = clearing(session)
    report = build_report(name, scored, wiki, earlier, options, now, preferences, clear)
    report = vetted(session, report, earlier, clear, folder)
    write_files(report, folder, current.home)

    interrupted = session.stop.stopped
    publication = None
    if publisher and current.place and not interrupted:
        try:
            publication = publisher.publish(report, current.place, projects_after)
        finally:  # even after SIGTERM: the next run will find these pages unchanged
            note_posted(session, report, publisher.take_sent())
    tally = Tally(report.coverage, report.suggestion_count)
    # The next report's changes are counted from this one, so only one that was seen is kept.
    if not (interrupted or settings.dry_run or (publication and publication.is_withheld)):
        remember(store, report)
        if freshness:
            freshness.note(tally)
    return Outcome(project, None, name, folder, tally, publication, current.synced.is_unfinished)

"""The run: for each project, sync, score and report."""

import logging
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING
from urllib.parse import quote

from bot.common.durations import DAY
from bot.common.errors import Failure
from bot.pipeline.outcome import Outcome
from bot.pipeline.scoring import score_articles
from bot.pipeline.session import Session
from bot.pipeline.syncing import sync_project
from bot.report.build import build_report
from bot.report.files import write_files
from bot.report.freshness import ReportFreshness, Tally
from bot.report.memory import recall, remember
from bot.report.model import ReportOptions
from bot.score.cache import Results
from bot.score.model import ScoredProject
from bot.score.project import score_project
from bot.settings.schema import Project
from bot.store.database import StoreError
from bot.sync.model import SyncedProject
from bot.sync.retention import expire_articles, note_members

if TYPE_CHECKING:
    from bot.publish.publisher import Publisher

log = logging.getLogger(__name__)


def run_projects(
    session: Session,
    projects: Sequence[Project],
    publisher: "Publisher | None",
    folder: Path | None = None,
) -> Iterator[Outcome]:
    """Each project gets an equal share of the budget that is left, and fails alone."""
    seconds = session.settings.budget_seconds
    for done, project in enumerate(projects):
        share, started = seconds / (len(projects) - done), monotonic()
        try:
            yield run_project(
                session, project, sync_project(session, project, share), publisher, folder
            )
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
    expire_articles(session.store, session.settings.project_keys, session.now)
    Results(session.store).drop_orphans()


def run_project(
    session: Session,
    project: Project,
    synced: SyncedProject,
    publisher: "Publisher | None",
    folder: Path | None,
) -> Outcome:
    """Scores and reports what was synced. Only the publisher touches the network."""
    settings, store, wiki = session.settings, session.store, session.context.wiki
    name, now = synced.name, session.now
    folder = folder or settings.output / folder_name(name)
    address = (
        settings.public_url and f"{settings.public_url.rstrip('/')}/{quote(folder_name(name))}"
    )
    options = ReportOptions(rows=project.rows, public_url=address)
    note_members(store, project.key, (member.page_id for member in synced.members), now)

    given = score_articles(session, project, synced)
    written = ReportFreshness(
        store, name, folder, (given, synced.preferences, synced.home, options, now // DAY)
    )
    if publisher is None and (tally := written.if_unchanged()):
        return Outcome(project, None, name, folder, tally)
    scored = score_project(session.context, given, now)

    report = build_report(name, scored, wiki, recall(store, name), options, now, synced.preferences)
    write_files(report, folder, synced.home)
    interrupted = session.stop.stopped
    publication = publisher.publish(report) if publisher and not interrupted else None
    tally = Tally(report.coverage, report.suggestion_count)
    # The next report's changes are counted from this one, so only one that was seen is kept.
    if not (interrupted or settings.dry_run or (publication and publication.is_withheld)):
        remember(store, report)
        written.note(tally)
    return Outcome(project, None, name, folder, tally, publication)


def score(session: Session, project: Project, synced: SyncedProject) -> ScoredProject:
    """For the commands that want the scores and no report."""
    return score_project(session.context, score_articles(session, project, synced), session.now)


def folder_name(project: str) -> str:
    return re.sub(r'[\x00-\x1f/\\:*?"<>|]|^\.|\.$', "_", project)

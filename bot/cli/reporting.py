"""Runs projects and tells the operator how each went: on the screen, and on the status page."""

import logging
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from bot.analysis.text.plurals import counted
from bot.pipeline.outcome import Outcome
from bot.pipeline.run import run_projects
from bot.pipeline.session import Session
from bot.publish.model import Publication
from bot.schedule.last_runs import current_status, record_run, record_start
from bot.settings.schema import Project

if TYPE_CHECKING:
    from bot.publish.publisher import Publisher

log = logging.getLogger(__name__)


def run_and_report(
    session: Session, projects: Sequence[Project], folder: Path | None, scheduled: bool = False
) -> int:
    """Gives the exit code."""
    publisher = _publisher(session)
    code = 0
    waiting = iter(projects if scheduled and not session.settings.dry_run else ())

    def note_next_start() -> None:
        if not session.stop.stopped and (project := next(waiting, None)):
            record_start(session.store, session.settings, project, session.now)

    note_next_start()
    for outcome in run_projects(session, projects, publisher, folder):
        # A name mistyped by hand has no place on the status page.
        is_real = (
            scheduled or not outcome.failure or outcome.project.key in session.settings.project_keys
        )
        if is_real and not session.settings.dry_run and not session.stop.stopped:
            record_run(session.store, session.settings, outcome, session.now)
        print_outcome(outcome, session)
        for problem in outcome.problems:
            log.error("%s", f"{outcome.project.name}: {problem}" if len(projects) > 1 else problem)
            code = max(code, outcome.failure.exit_code if outcome.failure else 1)
        note_next_start()
    status = current_status(session.store)
    has_account = session.client and session.client.account
    if publisher and has_account and not session.stop.stopped and (status.projects or scheduled):
        publication = publisher.publish_status(status, refresh=scheduled and bool(projects))
        _print_diffs(publication)
        for problem in publication.problems:
            log.error("The status page: %s", problem)
            code = max(code, 1)
    return code


def _publisher(session: Session) -> "Publisher | None":
    settings = session.settings
    if session.client is None or not (settings.publish or settings.dry_run):
        return None
    from bot.publish.places import user_page
    from bot.publish.publisher import Publisher

    if not settings.dry_run and not session.client.site.is_read_only:
        user_page(session.client)  # without an account, fail before the crawl and not after it
    return Publisher(session.client, settings.publish_options)


def print_outcome(outcome: Outcome, session: Session) -> None:
    if outcome.tally is None or outcome.folder is None:
        return
    coverage, publication = outcome.tally.coverage, outcome.publication
    if publication:
        _print_diffs(publication)
    articles = counted(coverage.members, "article")
    lines = [
        f"{outcome.name}: {articles}, {counted(outcome.tally.suggestions, 'suggestion')}.",
        f"Text read for {coverage.text:,}, history for {coverage.history:,}; "
        f"support known for {coverage.support:,}.",
    ]
    if coverage.cited_pages:
        lines.append(
            f"Cited pages tried: {coverage.cited_pages_tried:,} of {coverage.cited_pages:,}."
        )
    unread = (
        coverage.history < coverage.members or coverage.cited_pages_tried < coverage.cited_pages
    )
    if session.client and unread:
        lines.append("Run again, or give a longer --budget, to read more.")
    elif session.client is None and session.stop.stopped:
        lines.append("Interrupted: this may be only a part of the export's articles.")
    lines.append(f"Report: {outcome.folder / 'index.html'}")
    if publication and publication.pages:
        results = Counter(page.result for page in publication.pages)
        counts = ", ".join(f"{count} {result}" for result, count in results.items())
        lines.append(f"On the wiki: {publication.home} ({counts})")
        if publication.is_capped:
            lines.append("The cap on edits is reached. The project's next run posts the rest.")
    elif session.client and not publication:
        why = "the run was interrupted" if session.settings.publish else "publishing is off"
        lines.append(f"Nothing was posted: {why}.")
    print("\n  ".join(lines), flush=True)


def _print_diffs(publication: Publication) -> None:
    for page in publication.pages:
        if page.diff:
            print(page.diff)

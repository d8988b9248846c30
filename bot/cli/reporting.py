"""Runs projects, and tells the operator on the screen how each went."""

import logging
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from bot.analysis.text.plurals import counted
from bot.pipeline.outcome import Outcome
from bot.pipeline.run import run
from bot.pipeline.session import Session
from bot.publish.model import Publication
from bot.settings.schema import Project

log = logging.getLogger(__name__)


def run_and_report(
    session: Session,
    projects: Sequence[Project],
    folder: Path | None,
    scheduled: bool = False,
    unfinished: Sequence[Project] = (),
) -> int:
    """Gives the exit code."""
    codes = [0]

    def show(outcome: Outcome) -> None:
        print_outcome(outcome, session)
        for problem in outcome.problems:
            is_alone = len(projects) + len(unfinished) == 1
            log.error("%s", problem if is_alone else f"{outcome.project.name}: {problem}")
            codes.append(outcome.failure.exit_code if outcome.failure else 1)

    if status_page := run(session, projects, show, folder, scheduled, unfinished):
        _print_diffs(status_page)
        for problem in status_page.problems:
            log.error("The status page: %s", problem)
            codes.append(1)
    return max(codes)


def print_outcome(outcome: Outcome, session: Session) -> None:
    if outcome.tally is None or outcome.folder is None:
        return
    coverage, publication = outcome.tally.coverage, outcome.publication
    if publication:
        _print_diffs(publication)
    articles = counted(coverage.members, "article")
    rough = f" ({coverage.history_rough:,} rough)" if coverage.history_rough else ""
    lines = [
        f"{outcome.name}: {articles}, {counted(outcome.tally.suggestions, 'task')}.",
        f"Text read for {coverage.text:,}, history for {coverage.history:,}{rough}; "
        f"support known for {coverage.support:,}.",
    ]
    if coverage.cited_pages:
        lines.append(
            f"Cited pages tried: {coverage.cited_pages_tried:,} of {coverage.cited_pages:,}."
        )
    if outcome.is_unfinished:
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

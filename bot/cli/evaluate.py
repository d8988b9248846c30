"""`wpq evaluate`: the two papers' tables and plots for one project."""

import argparse
import logging
from pathlib import Path

from bot.cli.inputs import add_input_arguments, projects_from, settings_from
from bot.cli.signals import stoppable
from bot.common.errors import Failure, UsageError
from bot.common.textfiles import require_writable
from bot.evaluation.files import as_text, write_evaluation
from bot.evaluation.project import evaluate
from bot.pipeline.reporting import report_folder
from bot.pipeline.scoring import score
from bot.pipeline.session import Session, open_session
from bot.pipeline.syncing import sync_project

log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    parser.add_argument(
        "--output",
        type=Path,
        metavar="DIR",
        help="where the text, CSV files and plots go (default: reports/NAME/evaluation)",
    )
    parser.add_argument(
        "--participants",
        metavar="PAGE",
        help="the page, Page#Section or category that lists the project's participants "
        "(default: the subpage or section Participants or Members)",
    )


def main(args: argparse.Namespace) -> int:
    settings = settings_from(args)
    project, *others = projects_from(args, settings)
    if others:
        raise UsageError("Evaluate one project at a time.")
    if args.participants and settings.is_offline:
        raise UsageError("--participants names a page of the wiki, so give --site too.")
    require_writable(settings.output)
    with stoppable() as stop, open_session(settings, stop, keep_details=True) as session:
        current = sync_project(session, project, settings.budget_seconds)
        names = _participants(session, project.name, args.participants or project.participants_page)
        scored = score(session, current)
        tables, notes = evaluate(session.context, scored, names)

    text = as_text([f"Evaluation of {current.synced.name}", *notes], tables)
    folder = args.output or report_folder(settings, current.synced.name) / "evaluation"
    print(text)
    write_evaluation(tables, text, folder)
    print(f"The tables and plots are in {folder}.")
    return 0


def _participants(session: Session, project: str, location: str | None) -> frozenset[str] | None:
    if session.client is None:
        return None
    from bot.wiki.editors import participants
    from bot.wiki.project_pages import project_page

    try:
        # With --members the project need not have a page, and a full location does without one.
        named = location and not location.startswith("#")
        page = "" if named else project_page(session.client, project)
        names = participants(session.client, page, location)
    except Failure as failure:
        log.warning("The participants could not be read: %s", failure)
        return None
    if not names:
        log.warning("No participants were found. Say where they are listed with --participants.")
    return names or None

"""`wpq schedule`: runs the configured and accepted projects when they are due."""

import argparse
import logging
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

from bot.cli.inputs import add_publishing_arguments, add_source_arguments, settings_from
from bot.cli.signals import stoppable
from bot.common.errors import UsageError
from bot.common.textfiles import require_writable
from bot.settings.schema import Settings, with_task_forces

log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--once", action="store_true", help="run what is due now, and exit")
    parser.add_argument(
        "--output",
        type=Path,
        metavar="DIR",
        help="each project's report goes in a subfolder (default: reports)",
    )
    add_source_arguments(parser.add_argument_group("inputs"))
    add_publishing_arguments(parser)


def main(args: argparse.Namespace) -> int:
    settings = settings_from(args)
    if not settings.projects and not settings.signup_page:
        raise UsageError(
            "There is nothing to schedule: add a [[projects]] table or a signup_page to wpq.toml."
        )
    if settings.is_offline and settings.state is None:
        raise UsageError("A schedule needs a store that lasts: set `state`.")
    require_writable(settings.output)
    return _run_due(settings) if args.once else _serve(settings, args.arguments)


def _run_due(settings: Settings) -> int:
    from bot.cli.reporting import run_and_report
    from bot.pipeline.session import open_session
    from bot.schedule.crawls import Crawls
    from bot.schedule.due import due_projects, due_time
    from bot.schedule.last_runs import last_runs, note_schedule

    with stoppable() as stop, open_session(settings, stop) as session:
        projects, store = list(settings.projects), session.store
        if session.client:
            from bot.schedule.admission import sync_sign_ups

            accepted, others = sync_sign_ups(session.client, store, settings, session.now)
            projects = with_task_forces([*projects, *accepted])
            note_schedule(store, settings, projects, others)
        runs = last_runs(store, settings)
        due = due_projects(projects, settings.schedule, runs, session.now)
        log.info("Due now: %s.", ", ".join(project.name for project in due) or "nothing")
        if projects and not due:
            at, name = min((due_time(p, settings.schedule, runs[p.key]), p.name) for p in projects)
            log.info("Next: %s, at %s UTC.", name, time.strftime("%Y-%m-%d %H:%M", time.gmtime(at)))
        unfinished = Crawls(store).unfinished(p for p in projects if p not in due)
        return run_and_report(session, due, None, scheduled=True, unfinished=unfinished)


def _serve(settings: Settings, arguments: list[str]) -> int:
    from bot.schedule.daemon import Daemon

    expressions = [settings.schedule, *filter(None, (p.schedule for p in settings.projects))]
    daemon = Daemon([sys.executable, "-m", "bot", "schedule", "--once", *arguments], expressions)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        daemon.serve()
    log.info("The schedule has stopped.")
    return 0

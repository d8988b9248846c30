"""`wpq run`: the main job."""

import argparse
import re
from pathlib import Path

from bot.cli.inputs import (
    add_input_arguments,
    add_publishing_arguments,
    projects_from,
    settings_from,
)
from bot.cli.reporting import run_and_report
from bot.cli.signals import stoppable
from bot.common.errors import UsageError
from bot.common.textfiles import require_writable
from bot.pipeline.scoring import score_articles
from bot.pipeline.session import open_session
from bot.pipeline.syncing import sync_project
from bot.settings.schema import Project, Settings, with_task_forces
from bot.store.locks import MAX_SHARDS
from bot.sync.shards import Shard


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    parser.add_argument(
        "--output",
        type=Path,
        metavar="DIR",
        help="where the report goes (default: reports/NAME); several projects get a subfolder each",
    )
    parser.add_argument(
        "--shard",
        type=_shard,
        metavar="I/N",
        help="fetch and score only this share of the articles; a later whole run reports on all",
    )
    add_publishing_arguments(parser)


def main(args: argparse.Namespace) -> int:
    settings = settings_from(args)
    named = projects_from(args, settings)
    if args.shard:
        return _run_shard(settings, named, args.shard)
    require_writable(settings.output)
    with stoppable() as stop, open_session(settings, stop) as session:
        projects = named
        if session.client:
            from bot.schedule.admission import with_sign_ups

            signed_up = with_sign_ups(session.client, session.store, settings)
            projects = with_task_forces(projects_from(args, signed_up))
        return run_and_report(session, projects, args.output if len(projects) == 1 else None)


def _run_shard(settings: Settings, projects: list[Project], shard: Shard) -> int:
    if settings.is_offline and settings.state is None:
        raise UsageError("Shards need a store to share: give --state.")
    with stoppable() as stop, open_session(settings, stop, shard.number) as session:
        for project in projects:
            current = sync_project(session, project, settings.budget_seconds / len(projects), shard)
            share, scored = current.synced, score_articles(session, current).results
            print(
                f"{share.name}: {len(scored):,} of this shard's {len(share.members):,} are scored."
            )
    print("When every shard is done, run without --shard for the report.")
    return 0


def _shard(written: str) -> Shard:
    parts = re.fullmatch(r"(\d{1,3})/(\d{1,3})", written)
    if not parts or not 1 <= int(parts[1]) <= int(parts[2]) <= MAX_SHARDS:
        raise argparse.ArgumentTypeError(f"write I/N with 1 <= I <= N <= {MAX_SHARDS}, such as 2/4")
    return Shard(int(parts[1]), int(parts[2]))

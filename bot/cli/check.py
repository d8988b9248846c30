"""`wpq check`: tests the set-up, and says how to fix what is wrong."""

import argparse
from pathlib import Path

from bot.cli.inputs import (
    add_input_arguments,
    add_publishing_arguments,
    projects_from,
    settings_from,
)
from bot.pipeline.checks import run_checks
from bot.settings.schema import with_task_forces


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    parser.add_argument("--output", type=Path, metavar="DIR", help="where reports would go")
    add_publishing_arguments(parser)


def main(args: argparse.Namespace) -> int:
    settings = settings_from(args)
    chosen = args.project or args.members
    named = projects_from(args, settings) if chosen else settings.known_projects
    failed = False
    for finding in run_checks(settings, with_task_forces(named)):
        print(f"{finding.state:5}{finding.matter}: {finding.detail}", flush=True)
        failed |= finding.state == "FAIL"
    return int(failed)

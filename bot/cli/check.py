"""`wpq check`: tests the set-up, and says how to fix what is wrong."""

import argparse

from bot.checks import run_checks
from bot.cli.inputs import (
    add_input_arguments,
    add_publishing_arguments,
    projects_from,
    settings_from,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    add_publishing_arguments(parser)


def main(args: argparse.Namespace) -> int:
    settings = settings_from(args)
    named = projects_from(args, settings) if args.project or args.members else settings.projects
    failed = False
    for finding in run_checks(settings, [each for p in named for each in p.with_task_forces()]):
        print(f"{finding.state:5}{finding.matter}: {finding.detail}", flush=True)
        failed |= finding.state == "FAIL"
    return int(failed)

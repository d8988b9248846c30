"""`wpq demo`: the main job on an invented project."""

import argparse
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.cli.reporting import run_and_report
from bot.cli.signals import stoppable
from bot.demo.project import write_demo
from bot.session import open_session
from bot.settings import Project, Settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--output",
        type=Path,
        default=Path("reports/demo"),
        metavar="DIR",
        help="where the report goes (default: %(default)s)",
    )


def main(args: argparse.Namespace) -> int:
    print("The demo's countries, people, editors and sources are all invented.")
    with TemporaryDirectory() as scratch:
        demo = write_demo(Path(scratch), int(time.time()))
        settings = Settings(dumps=(demo.export,), facts=(demo.facts,), state=scratch)
        project = Project(f"{demo.project} (invented demo)", members=demo.members)
        with stoppable() as stop, open_session(settings, stop) as session:
            return run_and_report(session, [project], args.output)

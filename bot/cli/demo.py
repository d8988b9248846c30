"""`wpq demo`: the main job on an invented project."""

import argparse
import logging
import time
from dataclasses import replace
from pathlib import Path

from bot.cli.reporting import print_outcome
from bot.cli.signals import stoppable
from bot.common.scratch import scratch_folder
from bot.demo.project import (
    DRIVE,
    FACTS_TITLE,
    FACTS_URL,
    PARTICIPANTS,
    SOURCE_LIST,
    DemoFiles,
    write_demo,
)
from bot.pipeline.run import report_project
from bot.pipeline.scoring import score
from bot.pipeline.session import Session, open_session
from bot.pipeline.syncing import ProjectRun, sync_project
from bot.report.model import Baseline, Community, Drive, Preferences
from bot.settings.schema import FactSource, Project, Settings

# Earlier reports give the changes and the trend. The drive begins with the first.
_EARLIER_REPORTS = (600, 160)  # days ago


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
    print("Its articles are far shorter than real ones, so their estimated classes are low.")
    now = int(time.time())
    with scratch_folder() as folder:
        earlier = [write_demo(folder / str(days), now, days) for days in _EARLIER_REPORTS]
        demo = write_demo(folder, now)
        settings = Settings(
            dumps=(demo.export,),
            facts=(demo.facts,),
            fact_sources={demo.facts.name: FactSource(FACTS_TITLE, FACTS_URL)},
            source_lists=(str(SOURCE_LIST),),
            state=str(folder),
        )
        with stoppable() as stop, open_session(settings, stop) as session:
            drive = None
            logging.disable(logging.INFO)  # only today's run is shown
            for files in earlier:
                then = _sync_as_of(session, files)
                report_project(*then, None, files.export.parent)
                drive = drive or _start_drive(*then)
            logging.disable(logging.NOTSET)
            today, current = _sync_as_of(session, demo)
            preferences = Preferences(drive=drive, community=Community(PARTICIPANTS, frozenset()))
            current = replace(current, preferences=preferences)
            print_outcome(report_project(today, current, None, args.output), today)
    return 0


def _sync_as_of(session: Session, files: DemoFiles) -> tuple[Session, ProjectRun]:
    then = replace(session, syncing=replace(session.syncing, now=files.now, exports=[files.export]))
    project = Project(f"{files.project} (invented demo)", members=files.members)
    return then, sync_project(then, project, then.settings.budget_seconds)


def _start_drive(session: Session, current: ProjectRun) -> Drive:
    baselines = {
        article.member.page_id: Baseline(
            article.revision_id, article.prose_words or 0, article.estimate, article.footnotes or 0
        )
        for article in score(session, current).articles
        if article.member.title in DRIVE
    }
    page = f"Wikipedia:WikiProject {current.project.name}/Improvement drive"
    return Drive(page, session.now, tuple(sorted(baselines)), baselines)

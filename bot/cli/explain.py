"""`wpq explain`: one article's scores, authors, facts and flaws."""

import argparse
import sys

from bot.cli.inputs import add_input_arguments, projects_from, settings_from
from bot.cli.signals import stoppable
from bot.common.errors import UsageError
from bot.common.records import Member
from bot.explain.build import explain, find_member
from bot.explain.data import as_json
from bot.explain.model import Explanation
from bot.explain.text import as_text
from bot.explain.webpage import as_html
from bot.pipeline.scoring import score
from bot.pipeline.session import Session, open_session
from bot.pipeline.syncing import sync_project
from bot.pipeline.vetting import last_look
from bot.settings.members import normal_title
from bot.settings.schema import Project

_FORMATS = {"text": as_text, "json": as_json, "html": as_html}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("title", metavar="TITLE", help="the article's title or address")
    parser.add_argument(
        "--format",
        choices=_FORMATS,
        default="text",
        help="what to print (default: text); html colours the article by author and by review",
    )
    add_input_arguments(parser)
    parser.epilog = (
        "The article is ranked within --project, --members or a --dump. "
        "With none of them it is read and scored alone, which is much quicker."
    )


def main(args: argparse.Namespace) -> int:
    title = normal_title(args.title)
    if not title:
        raise UsageError("Name an article, as in: wpq explain Norway")
    settings = settings_from(args)
    has_project = args.project or args.members or settings.is_offline
    projects = projects_from(args, settings) if has_project else []
    if len(projects) > 1:
        raise UsageError("Explain an article within one project at a time.")
    with stoppable() as stop, open_session(settings, stop) as session:
        found = _explain(session, title, projects[0] if projects else None)
    sys.stdout.write(_FORMATS[args.format](found))
    return 0


def _explain(session: Session, title: str, project: Project | None) -> Explanation:
    budget = session.stop.fresh(session.settings.budget_seconds)
    scope = project or Project("Explained articles")
    if session.client:
        # First by itself: that follows a redirect, and the budget goes to this article first.
        current = sync_project(session, scope, budget.left, listed=[Member(0, title)])
        title = current.synced.members[0].title
    if project:
        current = sync_project(session, project, budget.left)
    synced, scored = current.synced, score(session, current)
    member = find_member(title, synced.members, synced.name)
    with last_look(session) as visibility:
        ask_names = visibility.names if visibility else None
        return explain(session.context, synced.name, scored, member.page_id, ask_names)

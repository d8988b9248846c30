"""The options that commands share, and the settings and projects that they come to."""

import argparse
from pathlib import Path

from msgspec.structs import replace

from bot.common.errors import UsageError
from bot.common.titles import project_name
from bot.settings.loading import load_settings
from bot.settings.members import normal_title
from bot.settings.schema import Project, Settings, with_task_forces


def add_input_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("inputs")
    add = group.add_argument
    add(
        "--project",
        action="append",
        metavar="NAME",
        help="a WikiProject, Project/Task force, or the address of its page; repeatable",
    )
    add(
        "--members",
        type=Path,
        metavar="FILE",
        help="titles, one to a line, or a CSV with title, class and importance",
    )
    add_source_arguments(group)


def add_source_arguments(group: argparse._ArgumentGroup) -> None:
    add = group.add_argument
    add(
        "--site",
        help="the wiki, as FAMILY:CODE or its api.php URL (default without --dump: wikipedia:en)",
    )
    add(
        "--dump",
        dest="dumps",
        action="append",
        type=Path,
        metavar="FILE",
        help="an XML export, plain or compressed, or a folder of them; repeatable. "
        "Without --site, no wiki or website is contacted",
    )
    add(
        "--facts",
        action="append",
        type=Path,
        metavar="PATH",
        help="a TSV or CSV of facts, the result of `wpq index`, or a folder of texts; repeatable",
    )
    add(
        "--source-list",
        dest="source_lists",
        action="append",
        metavar="FILE|PAGE",
        help="a list of sources by reliability; repeatable "
        "(default on the English Wikipedia: its perennial sources)",
    )
    add(
        "--state",
        metavar="DIR|URL",
        help="the store (default: in your data folder; temporary with dumps alone)",
    )
    add(
        "--budget",
        metavar="TIME",
        help="when to stop fetching and report what is known, such as 30m (default: 10m)",
    )
    add("--contact", help="your email address or user page, which is sent with every request")
    add(
        "--config",
        type=Path,
        metavar="FILE",
        help="the settings (default: wpq.toml, here or in your settings folder)",
    )


def add_publishing_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("publishing")
    for flag, meaning in {
        "--publish": "post the report, in the bot's user space unless --approved",
        "--approved": "the task is approved, so post to the project's subpages",
        "--dry-run": "show what would be posted, as diffs, and post nothing",
        "--allow-drop": "post even after a sharp drop in members or coverage",
    }.items():
        group.add_argument(flag, action="store_true", default=None, help=meaning)
    group.add_argument("--max-edits", type=int, metavar="N", help="make at most N edits")


def settings_from(args: argparse.Namespace) -> Settings:
    flags = {key: getattr(args, key, None) for key in Settings.__struct_fields__}
    settings = load_settings(args.config, flags)
    if settings.is_offline and settings.publish and not settings.dry_run:
        raise UsageError("Publishing needs a wiki: give --site too, or leave out --publish.")
    named = {Project(name).key for name in getattr(args, "project", None) or ()}
    shared = settings.publish and settings.prefix and "{project}" not in settings.prefix
    if shared and len(named | settings.project_keys) > 1:
        raise UsageError("`prefix` needs {project} in it, or the reports would replace each other.")
    return settings


def projects_from(args: argparse.Namespace, settings: Settings) -> list[Project]:
    """Those named, each with its table from the settings file if it has one."""
    source = args.members or (settings.dumps[0] if settings.is_offline else None)
    names = [project_name(normal_title(name)) for name in args.project or ()]
    if source and not names:
        names = [source.absolute().name.lstrip(".").partition(".")[0]]
    if not names or not all(name.strip() for name in names):
        raise UsageError("Name a WikiProject, as in --project Countries.")
    configured = {project.key: project for project in with_task_forces(settings.projects)}
    projects = {
        key: configured.get(key, Project(name.strip()))
        for name in names
        for key in [Project(name).key]
    }
    if args.members is None:
        return list(projects.values())
    if len(projects) > 1:
        raise UsageError("--members lists one project's articles, so give one --project.")
    return [replace(project, members=args.members, task_forces=()) for project in projects.values()]

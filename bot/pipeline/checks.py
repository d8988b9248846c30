"""What an operator wants to know before trusting a schedule. Nothing here edits the wiki."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from bot.analysis.text.plurals import counted
from bot.common.budget import Budget
from bot.common.errors import Failure, Skipped
from bot.common.textfiles import require_writable
from bot.dumps.files import export_files
from bot.dumps.reader import read_wiki_info
from bot.pipeline.placing import place_of
from bot.pipeline.session import (
    cited_options,
    connect_to,
    local_sources,
    store_location,
    wikidata_site_for,
)
from bot.pipeline.source_lists import list_names
from bot.publish import places
from bot.publish.updating import Update, new_text
from bot.report.pages import names
from bot.schedule.signups import parse_sign_ups
from bot.settings.members import read_members
from bot.settings.schema import Project, Settings, names_a_page
from bot.store.store import open_store
from bot.sync.quotations import hidden_quotations
from bot.sync.source_lists import read_list_file, read_list_page
from bot.wiki.client import Client
from bot.wiki.members import find_members, resolve_titles
from bot.wiki.pages import read_texts
from bot.wiki.project_pages import spelt_as_its_page
from bot.wiki.saving import read_current


@dataclass(frozen=True, slots=True)
class Finding:
    state: Literal["ok", "note", "FAIL"]
    matter: str
    detail: str


class _Note(Failure):
    """Worth knowing, but a run would work."""


def run_checks(settings: Settings, projects: Sequence[Project]) -> Iterator[Finding]:
    yield Finding("ok", "Settings", counted(len(projects), "project"))
    yield _try("Store", partial(_store, settings))
    yield _try("Output", partial(_output, settings.output))
    if settings.dumps:
        yield _try("Exports", partial(_exports, settings))
    if settings.facts:
        yield _try("Fact files", lambda: counted(len(local_sources(settings)), "source"))
    if settings.is_offline:
        yield from _source_lists(settings, None, projects)
        for project in projects:
            if project.members:
                yield _try(project.name, partial(_member_list, project.members))
        return
    try:
        client = connect_to(settings, Budget())
    except Failure as failure:
        yield Finding("FAIL", "Wiki", str(failure))
        return
    yield Finding("ok", "Wiki", f"{client.url} ({client.site.general['generator']})")
    yield Finding("ok", "Contact", client.contact or "none, which only a local wiki allows")
    yield from _hidden_quotations(settings, client)
    yield _try("Account", partial(_account, client, settings))
    yield _try("Wikidata", partial(_wikidata, client, settings))
    yield from _source_lists(settings, client, projects)
    yield _try("Cited pages", lambda: "on" if cited_options(settings, client) else "off")
    if client.account:
        yield _try("Shut-off page", partial(_shut_off, client, settings))
        status = places.status_title(client, settings.publish_options)
        yield _try("Status page", partial(_target, client, status, own_space_only=True))
    if settings.signup_page or settings.accepted:
        yield _try("Sign-ups", partial(_sign_ups, client, settings))
    for project in projects:
        yield _try(project.name, partial(_project, client, settings, project))
    for warning in client.warnings:
        yield Finding("note", "API warning", warning)


def _try(matter: str, check: Callable[[], str]) -> Finding:
    try:
        return Finding("ok", matter, check())
    except Failure as failure:
        return Finding("note" if isinstance(failure, _Note) else "FAIL", matter, str(failure))


def _store(settings: Settings) -> str:
    if settings.is_offline and settings.state is None:
        return "temporary"
    with open_store(store_location(settings), "check") as store:
        shelf = store.shelf("check", str)
        shelf.put("writable", "")
        shelf.delete(["writable"])
        return f"{store.database.name} can be written"


def _hidden_quotations(settings: Settings, client: Client) -> list[Finding]:
    """Repeats the warnings that recent runs gave, for an operator who does not read every log."""
    with suppress(Failure), open_store(store_location(settings), client.info.key) as store:
        return [Finding("note", "Hidden text", notice) for notice in hidden_quotations(store)]
    return []  # the store's own check has said why


def _output(folder: Path) -> str:
    require_writable(folder)
    return f"{folder} can be written"


def _exports(settings: Settings) -> str:
    described = [read_wiki_info(path) for path in export_files(settings.dumps)]
    return f"{counted(len(described), 'file')}; only the start of each was read"


def _source_lists(
    settings: Settings, client: Client | None, projects: Sequence[Project]
) -> Iterator[Finding]:
    for name in list_names(settings, client, projects):
        yield _try(f"Source list {name}", partial(_source_list, client, name))


def _source_list(client: Client | None, name: str) -> str:
    if not names_a_page(name):
        return counted(len(read_list_file(Path(name))), "rule")
    if client is None:
        raise _Note("A page is read only with --site. Without it, save the page as a file.")
    return counted(len(read_list_page(client, name, int(time.time()))), "settled rule")


def _member_list(path: Path) -> str:
    return f"{path} lists {counted(len(read_members(path)), 'title')}"


def _account(client: Client, settings: Settings) -> str:
    account = client.account
    if account is None:
        problem = Failure if settings.publish else _Note
        raise problem("Not logged in. To publish, set WPQ_USERNAME and WPQ_PASSWORD, or OAuth.")
    if account.blocked:
        raise Failure(f"{account.name} is blocked. See its talk page.")
    if lacking := sorted({"edit", "createpage"} - account.rights):
        raise (Failure if settings.publish else _Note)(
            f"{account.name} lacks the rights {', '.join(lacking)}. Grant its credential "
            '"Edit existing pages" and "Create, edit, and move pages".'
        )
    if "autoconfirmed" not in account.rights:
        raise _Note(
            f"{account.name} is not yet autoconfirmed, so abuse filters and CAPTCHAs may refuse "
            'its edits. Ask for it to be "confirmed", or wait. It has no bot flag.'
        )
    if "bot" not in account.rights:
        raise _Note(
            f'{account.name} has the bot flag, but its credential needs the "High-volume" grant.'
            if "bot" in account.groups
            else f"{account.name} has no bot flag. That will do for a trial; reading is slower."
        )
    return f"{account.name}, with the bot flag"


def _wikidata(client: Client, settings: Settings) -> str:
    site = wikidata_site_for(settings, client)
    return f"{client.sibling(site).url} answers" if site else "off"


def _shut_off(client: Client, settings: Settings) -> str:
    title = places.shutoff_title(client, settings.publish_options)
    page = read_texts(client, [title]).get(title)
    if page and page.text.strip():
        raise Failure(f"The bot is shut off. To let it edit again, blank {title}.")
    return f"any text on {title} stops the bot's edits"


def _sign_ups(client: Client, settings: Settings) -> str:
    title = settings.signup_page
    if title is None:
        raise Failure("`accepted` does nothing without a `signup_page`. Use [[projects]] tables.")
    page = read_texts(client, [title]).get(title)
    if page is None:
        raise Failure(f'{title} does not exist. Create it with {{"projects": []}}.')
    sign_ups = parse_sign_ups(page.text)
    listed = {project.key for project in (*sign_ups.projects, *settings.projects)}
    notes = [
        f"{name} is accepted, but will not run until {title} has a sound entry for it"
        for name in settings.accepted
        if Project(name).key not in listed
    ]
    notes += [f"{bad.name!r}: {bad.problem}" for bad in sign_ups.rejected[:5]]
    if notes:
        raise _Note("; ".join(notes))
    return counted(len(sign_ups.projects), "project")


def _project(client: Client, settings: Settings, project: Project) -> str:
    if project.members:
        roster = resolve_titles(client, read_members(project.members))
    else:
        roster = find_members(
            client, project.name, banner=project.banner, category=project.category
        )
    found = counted(len(roster.members), "article")
    if roster.not_found:
        found += f" ({len(roster.not_found):,} more not found, such as {roster.not_found[0]!r})"
    if client.account is None:
        return found
    name = roster.name or spelt_as_its_page(client, project.name)
    place = place_of(client, settings, project, name)
    if place.problem:
        raise Failure(f"{place.problem}.")
    subpages = [names.SUGGESTIONS, names.CLEANUP, names.WORKLIST, names.RANKING, names.LOWEST]
    subpages += [names.REASSESSMENT, names.RESOLVED, names.BOX]
    subpages += [names.DRIVE] if project.drive_page else []
    subpages += [names.EDITORS] if project.editors else []
    return f"{found}; {_target(client, place.home, not settings.approved, subpages)}"


def _target(client: Client, title: str, own_space_only: bool, subpages: Sequence[str] = ()) -> str:
    home = places.writable(client, title, own_space_only=own_space_only).title
    updates = [Update(home, name, "any new text", "") for name in (names.OVERVIEW, *subpages)]
    pages = read_current(client, [update.title for update in updates])
    rights = client.request(titles=list(pages), redirects=True, prop="info", intestactions="edit")
    tested = [page for page in rights["query"].get("pages", []) if "actions" in page]
    closed = {page["title"] for page in tested if not page["actions"]["edit"]}
    problems = []
    for update in updates:
        page = pages[update.title]
        if page.title in closed:
            problems.append(f"The account may not edit {page.title}. Is the page protected?")
            continue
        try:
            new_text(update, page, client)
        except Skipped as reason:
            problems.append(f"{update.title} would be left alone: {reason}.")
    if problems:
        raise Failure(" ".join(problems))
    return f"{home} can be saved"

"""Which articles belong to a project."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.errors import Failure
from bot.records import Member
from bot.wiki.assessments import assessed_members, assessed_projects, is_article
from bot.wiki.banners import banner_names, members_by_banner, members_by_category
from bot.wiki.client import Client
from bot.wiki.model import Roster
from bot.wiki.names import PREFIX, bare_name, name_of_page, project_page, spelling, unknown
from bot.wiki.pages import look_up

_TASK_FORCE_ENDINGS = (" task force", " taskforce", " work group", " working group")


def find_members(
    client: Client,
    project: str,
    *,
    task_forces: Sequence[str] = (),
    banner: str | None = None,
    category: str | None = None,
) -> Roster:
    """Through PageAssessments, unless the wiki lacks it or a banner or category is named."""
    typed, page = bare_name(client, project), project_page(client, project)
    spellings = (name_of_page(page), typed)  # after a rename, either may be the one in use
    assessed = [] if banner or category else assessed_projects(client)
    if name := _first_known(spellings, assessed):
        roster = assessed_members(client, name, _with_task_forces(name, task_forces, assessed))
    else:
        banners = [] if banner or category else banner_names(client)
        name = _first_known(spellings, banners)
        banner = banner or (name and PREFIX + name)
        listed = _from_talk_pages(client, name or typed, task_forces, banner, category)
        if not listed and not banner and not category:
            raise unknown("project", typed, {*assessed, *banners})
        # A talk page's redirecting article is no member, and neither is the redirect's target.
        roster = replace(resolve_titles(client, listed, follow_redirects=False), not_found=())
        name = name or typed
    if not roster.members:
        raise Failure(f"The project {name!r} has no articles on this wiki")
    if name not in spellings:
        page = project_page(client, name)
    return replace(roster, name=name, page=page)


def resolve_titles(
    client: Client, listed: Iterable[Member], *, follow_redirects: bool = True
) -> Roster:
    """Gives each listed title its page id. An article's own row wins over a redirect's."""
    rows = list(listed)
    found = look_up(client, (row.title for row in rows), prop="info", redirects=follow_redirects)
    articles = {title: page for title, page in found.items() if is_article(page)}
    members: dict[int, Member] = {}
    present = (row for row in rows if row.title in articles)
    for row in sorted(present, key=lambda row: row.title != articles[row.title]["title"]):
        page = articles[row.title]
        members.setdefault(
            page["pageid"], replace(row, page_id=page["pageid"], title=page["title"])
        )
    return Roster(
        tuple(members[page_id] for page_id in sorted(members)),
        {page["pageid"]: page["lastrevid"] for page in articles.values()},
        tuple(dict.fromkeys(row.title for row in rows if row.title not in articles)),
    )


def _first_known(names: Iterable[str], known: Sequence[str]) -> str | None:
    return next(filter(None, (spelling(name, known) for name in names)), None)


def _with_task_forces(name: str, wanted: Sequence[str], projects: Sequence[str]) -> list[str]:
    own = sorted(other[len(name) + 1 :] for other in projects if other.startswith(f"{name}/"))
    if not wanted:
        return [name, *(f"{name}/{task_force}" for task_force in own)]
    chosen = set()
    for typed in wanted:
        short = typed.replace("_", " ").strip().removeprefix(f"{name}/")
        task_force = _first_known([short + end for end in ("", *_TASK_FORCE_ENDINGS)], own)
        if task_force is None:
            raise unknown(f"task force of {name}", typed, own)
        chosen.add(f"{name}/{task_force}")
    return sorted(chosen)


def _from_talk_pages(
    client: Client, name: str, task_forces: Sequence[str], banner: str | None, category: str | None
) -> list[Member]:
    if task_forces:
        return _from_task_force_categories(client, task_forces)
    if banner:
        title = "Template:" + banner.removeprefix("Template:")
        real = look_up(client, [title], redirects=True).get(title, {}).get("title", title)
        if listed := members_by_banner(client, real, name, category):
            return listed
    return members_by_category(client, category or name)


def _from_task_force_categories(client: Client, task_forces: Sequence[str]) -> list[Member]:
    members: dict[str, Member] = {}
    for task_force in sorted(task_forces):
        listed = members_by_category(client, task_force) if task_force else []
        if not listed:
            raise unknown("category", f"B-Class {task_force} articles", [])
        for member in listed:
            known = members.get(member.title, member)
            members[member.title] = replace(known, task_forces=(*known.task_forces, task_force))
    return list(members.values())

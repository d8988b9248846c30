"""Which articles belong to a project."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.common.errors import Failure
from bot.common.progress import track
from bot.common.records import Member
from bot.common.titles import PROJECT_PREFIX
from bot.wiki.assessments import assessed_members, assessed_projects, is_article
from bot.wiki.banners import banner_names, members_by_banner, members_by_category
from bot.wiki.client import Client
from bot.wiki.model import Json, Roster
from bot.wiki.names import TASK_FORCE_ENDINGS, bare_name, name_of_page, spelling, unknown
from bot.wiki.pages import look_up
from bot.wiki.project_pages import project_page

_KEPT = ("pageid", "title", "lastrevid")


def find_members(
    client: Client, project: str, *, banner: str | None = None, category: str | None = None
) -> Roster:
    """Lists members by PageAssessments, unless the wiki lacks it or a banner or category is named.

    A project includes its task forces, and `Project/Task force` names one alone.
    """
    typed, page = bare_name(client, project), project_page(client, project)
    spellings = [name_of_page(page), typed]  # after a rename, either may be the one in use
    if "/" in typed:
        spellings += [typed + ending for ending in TASK_FORCE_ENDINGS]
    assessed = [] if banner or category else assessed_projects(client)
    if name := _first_known(spellings, assessed):
        task_forces = sorted(other for other in assessed if other.startswith(f"{name}/"))
        roster = assessed_members(client, name, [name, *task_forces])
    else:
        name, listed = _from_talk_pages(client, spellings, assessed, banner, category)
        # A talk page's redirecting article is no member, and neither is the redirect's target.
        roster = replace(resolve_titles(client, listed, follow_redirects=False), not_found=())
    if not roster.members:
        raise Failure(f"The project {name!r} has no articles on this wiki")
    return replace(roster, name=name)


def resolve_titles(
    client: Client, listed: Iterable[Member], *, follow_redirects: bool = True
) -> Roster:
    """Gives each listed title its page id. An article's own row wins over a redirect's."""
    rows = list(listed)
    with track("Titles of members", len(rows)) as advance:

        def pare(page: Json) -> Json:
            advance()
            return {key: page[key] for key in _KEPT} if is_article(page) else {}

        titles = (row.title for row in rows)
        found = look_up(client, titles, pare=pare, prop="info", redirects=follow_redirects)
    articles = {title: page for title, page in found.items() if page}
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


def _from_talk_pages(
    client: Client,
    spellings: Sequence[str],
    assessed: Sequence[str],
    banner: str | None,
    category: str | None,
) -> tuple[str, list[Member]]:
    typed = spellings[1]
    banners = [] if banner or category else banner_names(client)
    found = _first_known(spellings, banners)
    name, listed = found or spelling(typed, spellings[:1]) or typed, []
    if banner := banner or (found and PROJECT_PREFIX + found):
        title = "Template:" + banner.removeprefix("Template:")
        real = look_up(client, [title], redirects=True).get(title, {}).get("title", title)
        listed = members_by_banner(client, real, name, category)
    subjects = [category or name]
    parent, _, task_force = typed.rpartition("/")
    if task_force and not assessed and spelling(parent, banners):
        # A task force has no banner of its own, only categories.
        subjects += [task_force, *map(task_force.removesuffix, TASK_FORCE_ENDINGS)]
    for subject in dict.fromkeys(subjects):
        listed = listed or members_by_category(client, subject)
    if not (listed or banner or category):
        raise unknown(typed, {*assessed, *banners})
    return name, listed

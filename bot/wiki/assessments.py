"""Members and their ratings, through the PageAssessments extension and talk pages."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from sys import intern
from typing import NamedTuple

from bot.common.batches import batched
from bot.common.progress import track
from bot.common.records import Member, known_class, known_importance
from bot.wiki.client import Client
from bot.wiki.model import ARTICLE, Json, Roster
from bot.wiki.pages import read_texts

_SHARED_RATING = "Project-independent assessment"


class _Rating(NamedTuple):
    project: str
    assessed_class: str | None
    importance: str | None


def assessed_projects(client: Client) -> list[str]:
    """The names of all projects, and of task forces as `Parent/Task force`."""
    if "PageAssessments" not in client.site.extensions:
        return []
    # Where task forces are switched off, the parameter gives only a warning.
    found = client.request(list="projects", pjsubprojects=True).get("query", {})
    return [name for name in found.get("projects", []) if name != _SHARED_RATING]


def assessed_members(client: Client, name: str, projects: Sequence[str]) -> Roster:
    """The articles of `projects`. Where their ratings differ, the first that gives one decides."""
    shared = cache(_Rating)  # a large project has a million rows, but few that differ
    ratings: dict[int, tuple[_Rating, ...]] = {}
    titles: dict[int, str] = {}
    latest: dict[int, int] = {}
    with track("Ratings of members", None) as advance:
        for found in _replies(client, projects):
            for project, rows in (found.get("projects") or {}).items():
                for row in (row for row in rows if row["ns"] == ARTICLE):
                    given = row.get("assessment") or {}
                    rating = shared(project, given.get("class"), given.get("importance"))
                    ratings[row["pageid"]] = (*ratings.get(row["pageid"], ()), rating)
                advance(len(rows))
            for page in filter(is_article, found.get("pages", [])):
                titles[page["pageid"]], latest[page["pageid"]] = page["title"], page["lastrevid"]
    order = {project: index for index, project in enumerate(projects)}
    members = tuple(
        _member(page_id, titles[page_id], name, ratings.pop(page_id), order)
        for page_id in sorted(filter(ratings.__contains__, titles))
    )
    return Roster(members, {member.page_id: latest[member.page_id] for member in members})


def shared_classes(client: Client, members: Sequence[Member]) -> dict[int, str | None]:
    """By page id, the class that a talk page gives to all of its projects, where it gives one."""
    titles = [member.title for member in members]
    replies = client.query_each("titles", titles, prop="pageassessments", palimit="max")
    return {
        page["pageid"]: known_class(rating.get("class"))
        for found in replies
        for page in found.get("pages", [])
        if (rating := (page.get("pageassessments") or {}).get(_SHARED_RATING))
    }


def talk_page_leads(client: Client, members: Sequence[Member]) -> dict[int, str]:
    """By the article's page id, what stands above the first heading of its talk page."""
    page_ids = {f"Talk:{member.title}": member.page_id for member in members}
    leads = read_texts(client, page_ids, section=0)
    return {page_ids[title]: page.text for title, page in leads.items()}


def is_article(info: Json) -> bool:
    return info.get("ns") == ARTICLE and "lastrevid" in info and not info.get("redirect")


def _replies(client: Client, projects: Sequence[str]) -> Iterator[Json]:
    for names in batched(projects, client.batch_size):
        # The list has the ratings. The generator beside it tells redirects and newest revisions.
        yield from client.query(
            list="projectpages",
            wppprojects=names,
            wppassessments=True,
            wpplimit="max",
            generator="projectpages",
            gwppprojects=names,
            gwpplimit="max",
            prop="info",
        )


def _member(
    page_id: int, title: str, name: str, ratings: Sequence[_Rating], order: Mapping[str, int]
) -> Member:
    by_project = {rating.project: rating for rating in ratings}
    projects = sorted(by_project, key=lambda project: order.get(project, len(order)))
    classes = (known_class(by_project[project].assessed_class) for project in projects)
    importances = (known_importance(by_project[project].importance) for project in projects)
    return Member(
        page_id,
        title,
        next(filter(None, classes), None),
        next(filter(None, importances), None),
        tuple(intern(project.removeprefix(f"{name}/")) for project in projects if project != name),
    )

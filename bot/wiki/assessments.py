"""Members through the PageAssessments extension."""

from collections.abc import Mapping, Sequence

from bot.records import Member, known_class, known_importance
from bot.wiki.client import Client
from bot.wiki.model import ARTICLE, Json, Roster

_SHARED_RATING = "Project-independent assessment"


def assessed_projects(client: Client) -> list[str]:
    """Task forces too, as `Parent/Task force`."""
    if "PageAssessments" not in client.site.extensions:
        return []
    # Where task forces are switched off, the parameter gives only a warning.
    found = client.request(list="projects", pjsubprojects=True).get("query", {})
    return [name for name in found.get("projects", []) if name != _SHARED_RATING]


def assessed_members(client: Client, name: str, projects: Sequence[str]) -> Roster:
    """The articles of `projects`. Where their ratings differ, the first that gives one decides."""
    ratings: dict[int, dict[str, Json]] = {}
    articles: dict[int, tuple[str, int]] = {}
    for start in range(0, len(projects), client.batch_size):
        names = list(projects[start : start + client.batch_size])
        # The list has the ratings. The generator beside it tells redirects and newest revisions.
        for found in client.query(
            list="projectpages",
            wppprojects=names,
            wppassessments=True,
            wpplimit="max",
            generator="projectpages",
            gwppprojects=names,
            gwpplimit="max",
            prop="info",
        ):
            for project, rows in (found.get("projects") or {}).items():
                for row in rows:
                    ratings.setdefault(row["pageid"], {})[project] = row.get("assessment") or {}
            for page in filter(is_article, found.get("pages", [])):
                articles[page["pageid"]] = (page["title"], page["lastrevid"])
    order = {project: index for index, project in enumerate(projects)}
    members = tuple(
        _member(page_id, articles[page_id][0], name, ratings[page_id], order)
        for page_id in sorted(articles.keys() & ratings.keys())
    )
    return Roster(members, {member.page_id: articles[member.page_id][1] for member in members})


def is_article(info: Json) -> bool:
    return info.get("ns") == ARTICLE and "lastrevid" in info and not info.get("redirect")


def _member(
    page_id: int, title: str, name: str, ratings: Mapping[str, Json], order: Mapping[str, int]
) -> Member:
    projects = sorted(ratings, key=lambda project: order.get(project, len(order)))
    classes = (known_class(ratings[project].get("class")) for project in projects)
    importances = (known_importance(ratings[project].get("importance")) for project in projects)
    return Member(
        page_id,
        title,
        next(filter(None, classes), None),
        next(filter(None, importances), None),
        tuple(project.removeprefix(f"{name}/") for project in projects if project != name),
    )

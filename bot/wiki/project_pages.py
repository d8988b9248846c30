"""A project's own page, which need not bear the name that its assessments are filed under."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass

from bot.analysis.text.settled import SETTLED_AFTER, is_settled
from bot.common.errors import Skipped
from bot.common.titles import PROJECT_PREFIX, capitalised, redirect_target, spaced
from bot.wiki.client import Client
from bot.wiki.clock import wiki_time
from bot.wiki.model import ARTICLE, PROJECT, TALK, TEMPLATE, USER, USER_TALK, Json
from bot.wiki.names import TASK_FORCE_ENDINGS, bare_name, name_of_page, spelling
from bot.wiki.pages import look_up, page_before, without_namespace
from bot.wiki.revisions import seconds

_NOT_FOR_PROJECTS = (ARTICLE, TALK, USER, USER_TALK, TEMPLATE)


@dataclass(frozen=True, slots=True)
class ProjectPage:
    title: str  # after any rename; the usual title if there is no such page
    exists: bool = True
    other_names: tuple[str, ...] = ()  # of the project, whose pages redirect to this one


def find_project_page(
    client: Client, names: Sequence[str], given: str | None = None
) -> ProjectPage:
    """The page of the project that goes by these names, or else the page that the operator gave."""
    titles = [spaced(given)] if given else [t for name in names for t in _titles(client, name)]
    found = look_up(
        client, titles, redirects=True, prop="redirects", rdprop="title|fragment", rdlimit="max"
    )
    for title in filter(found.__contains__, titles):
        page = found[title]
        same = [row["title"] for row in page.get("redirects", []) if _is_renamed(row, page)]
        # Reports go below this page, so a redirect must not lead them anywhere else.
        was_redirected = without_namespace(title) != without_namespace(page["title"])
        leads_astray = was_redirected and not given and title not in same
        if page["ns"] not in _NOT_FOR_PROJECTS and not leads_astray:
            aliases = set(filter(_is_project_title, same))
            doubted = _new_merges(client, {*aliases, title} if was_redirected else aliases, page)
            if title in doubted:
                return ProjectPage(doubted[title])
            others = set(map(name_of_page, aliases - doubted.keys()))
            return ProjectPage(page["title"], True, tuple(sorted(others)))
    return ProjectPage(titles[0], exists=False)


def project_page(client: Client, project: str) -> str:
    """The title of the project's own page, after any rename. The page may not exist."""
    return find_project_page(client, [project]).title


def spelt_as_its_page(client: Client, project: str) -> str:
    """The name of a project whose members are given, so that no list of projects spells it."""
    typed = bare_name(client, project)
    return spelling(typed, [name_of_page(project_page(client, project))]) or typed


def _titles(client: Client, project: str) -> Iterator[str]:
    """The titles that the page may have, the likeliest first.

    `Biography/science and academia work group` is at `WikiProject Biography/Science and academia`.
    """
    name = bare_name(client, project)
    shortened = map(name.removesuffix, TASK_FORCE_ENDINGS if "/" in name else ())
    for form in dict.fromkeys([name, *shortened]):
        for spelt in dict.fromkeys([form, "/".join(map(capitalised, form.split("/")))]):
            yield f"{client.site.namespaces[PROJECT]}:{PROJECT_PREFIX}{spelt}"
    if ":" in project:  # some wikis give projects a namespace of their own
        yield spaced(project)


def _new_merges(client: Client, titles: Set[str], target: Json) -> dict[str, str]:
    """The redirects to `target` that meant another page a week ago, each with that page.

    Anyone can turn one project's page into a redirect to another's, so that counts only once it
    has stood. A rename counts at once: the redirect that a move leaves is a new page.
    """
    now, meant = wiki_time(client), {}
    found = look_up(client, titles, prop=["info", "revisions"], rvprop="timestamp")
    for title, page in found.items():
        if page.get("redirect") and not is_settled(seconds(page["revisions"][0]["timestamp"]), now):
            meant[title] = _page_meant(client, page, now - SETTLED_AFTER)
    return {title: then for title, then in meant.items() if then not in (None, target["title"])}


def _page_meant(client: Client, page: Json, time: int) -> str | None:
    """Today's title of what a page was, or led to, at that time. None if it did not exist."""
    own: str = page["title"]
    try:
        then = page_before(client, page["pageid"], time)
    except Skipped:
        return own
    if then is None:
        return None
    if not (led_to := redirect_target(then.text)):
        return own
    end = look_up(client, [led_to], redirects=True).get(led_to)
    return end["title"] if end and end["ns"] == page["ns"] else own


def _is_renamed(redirect: Json, page: Json) -> bool:
    """Whether a redirect is another name of the project, and not a part that was folded into it."""
    if redirect["ns"] != page["ns"] or "fragment" in redirect:
        return False
    is_part = redirect["title"].startswith(f"{page['title']}/")
    return not is_part and (_is_project_title(page["title"]) or page["ns"] != PROJECT)


def _is_project_title(title: str) -> bool:
    return without_namespace(title).startswith(PROJECT_PREFIX)

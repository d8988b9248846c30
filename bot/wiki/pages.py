"""Pages looked up by title."""

import unicodedata
from collections.abc import Callable, Iterable

from bot.common.errors import Skipped
from bot.common.records import Page
from bot.wiki.client import Client
from bot.wiki.model import TEMPLATE, Json
from bot.wiki.revisions import TEXT_PARAMS, pages_with_text


def look_up(
    client: Client,
    titles: Iterable[str],
    *,
    pare: Callable[[Json], Json] = lambda page: page,
    **params: object,
) -> dict[str, Json]:
    """What a query says of each title that exists, keyed by the title as it was asked.

    `pare` takes each page as it comes, and gives what to keep of it.
    """
    # The API takes composed characters only, and U+001F would split a title in two.
    sent = {title: unicodedata.normalize("NFC", title) for title in titles if "\x1f" not in title}
    renamed: dict[str, str] = {}
    pages: dict[str, Json] = {}
    for found in client.query_each("titles", sorted(set(sent.values())), **params):
        for step in found.get("normalized", []) + found.get("redirects", []):
            renamed[step["from"]] = step["to"]
        for page in found.get("pages", []):
            if "pageid" in page:
                _merge(pages.setdefault(page["title"], {}), pare(page))
    ends = {asked: _follow(title, renamed) for asked, title in sent.items()}
    return {asked: pages[end] for asked, end in ends.items() if end in pages}


def read_texts(
    client: Client,
    titles: Iterable[str],
    *,
    follow_redirects: bool = False,
    section: int | None = None,
) -> dict[str, Page]:
    found = look_up(client, titles, redirects=follow_redirects, rvsection=section, **TEXT_PARAMS)
    return {title: text for title, page in found.items() for text in pages_with_text(page)}


def page_before(client: Client, page_id: int, time: int) -> Page | None:
    """The page as it stood at that time, or None if it had not been written."""
    reply = client.request(pageids=page_id, rvstart=time - 1, rvlimit=1, **TEXT_PARAMS)
    page = reply["query"]["pages"][0]
    if page.get("missing"):
        raise Skipped("it has been deleted")
    then = next(pages_with_text(page), None)
    if page.get("revisions") and then is None:
        raise Skipped("its text of that day is hidden")
    return then


def template_redirects(client: Client, names: Iterable[str]) -> dict[str, str]:
    """Every other name of these templates, to the name given here, even after a rename."""
    asked = {f"Template:{name}": name for name in sorted(names)}
    found = look_up(
        client, asked, redirects=True, prop="redirects", rdnamespace=TEMPLATE, rdlimit="max"
    )
    aliases: dict[str, str] = {}
    for title, page in found.items():
        is_target = without_namespace(page["title"]) == asked[title]
        for other in [page, *page.get("redirects", [])]:
            alias = without_namespace(other["title"])
            if f"Template:{alias}" not in asked and (is_target or alias not in aliases):
                aliases[alias] = asked[title]
    return aliases


def without_namespace(title: str) -> str:
    """The name of a page that is outside the article namespace."""
    return title.partition(":")[2]


def _merge(known: Json, part: Json) -> None:
    """A list can be split over replies, and is repeated if two batches lead to the same page."""
    for key, value in part.items():
        known[key] = known.get(key, []) + value if isinstance(value, list) else value


def _follow(title: str, renamed: dict[str, str]) -> str:
    seen = set()
    while title in renamed and title not in seen:
        seen.add(title)
        title = renamed[title]
    return title

"""Who is a bot on a wiki, and who takes part in a project."""

import re
from collections.abc import Iterable, Iterator

from bot.wiki.client import Client
from bot.wiki.errors import ApiError
from bot.wiki.model import CATEGORY, USER, USER_TALK, Json
from bot.wiki.pages import look_up, read_texts, without_namespace

UNFLAGGED_BOTS = "Project:List of Wikipedians by number of edits/Unflagged bots"
BOT_CATEGORY = "Category:All Wikipedia bots"
_HEADING = re.compile(r"^(={1,6})(.+)\1[ \t]*$", re.MULTILINE)
_PARTICIPANTS_HEADING = re.compile(r"(?:active |current )?(?:participants|members)", re.IGNORECASE)


def listed_bots(client: Client) -> set[str]:
    """Flagged here, flagged globally, or on the wiki's lists of bots that have no flag."""
    params: Json = {
        "list": ["allusers", "categorymembers"],
        "augroup": "bot",
        "aulimit": "max",
        "cmtitle": BOT_CATEGORY,
        "cmnamespace": USER,
        "cmlimit": "max",
        "titles": UNFLAGGED_BOTS,
        "redirects": True,
        "prop": "links",
        "plnamespace": USER,
        "pllimit": "max",
    }
    if "CentralAuth" in client.site.extensions:
        params["list"].append("globalallusers")
        params |= {"agugroup": "global-bot", "agulimit": "max"}
    names: set[str] = set()
    for found in client.query(**params):
        names.update(row["name"] for row in found.get("allusers", []))
        names.update(row["name"] for row in found.get("globalallusers", []))
        links = [link for page in found.get("pages", []) for link in page.get("links", [])]
        # A subpage in these lists is a person's notes on a bot.
        names.update(
            name for name in _names(found.get("categorymembers", []) + links) if "/" not in name
        )
    return names


def once_flagged_bots(client: Client, since: str | None) -> Iterator[tuple[set[str], str]]:
    """Reads the rights log, oldest first: the bots in each reply, and the time it reaches."""
    for found in client.query(
        list="logevents",
        leaction="rights/rights",
        leprop="title|user|timestamp|details",
        ledir="newer",
        lestart=since,
        lelimit=500,  # a bot's 5,000 would take long enough to cost a pause
    ):
        if entries := found.get("logevents"):
            yield set(_names(filter(_concerns_a_bot, entries))), entries[-1]["timestamp"]


def participants(client: Client, project_page: str, location: str | None = None) -> frozenset[str]:
    """The users linked from `location`: a page, `Page#Section` or a category.

    By default that is the subpage Participants or Members, or else such a section.
    """
    title, _, heading = (location or "").partition("#")
    title = title or project_page
    if title.partition(":")[0] in (client.site.namespaces[CATEGORY], "Category"):
        replies = client.query(list="categorymembers", cmtitle=title, cmlimit="max")
        return _users(row for found in replies for row in found.get("categorymembers", []))
    if location and not heading:
        return _linked_users(client, page=title)
    if not location:
        subpages = look_up(client, [f"{title}/Participants", f"{title}/Members"], redirects=True)
        for page in subpages.values():
            if page["title"] != title:  # it may redirect to a section of the project's page
                return _linked_users(client, page=page["title"])
    wanted = re.compile(re.escape(heading.replace("_", " "))) if heading else _PARTICIPANTS_HEADING
    found = read_texts(client, [title], follow_redirects=True).get(title)
    if found is None:
        return frozenset()
    # Expanded, since the section may be transcluded from another page.
    reply = client.request(
        action="expandtemplates", prop="wikitext", title=found.title, text=found.text
    )
    section = _section(reply["expandtemplates"]["wikitext"], wanted)
    return _linked_users(client, title=found.title, text=section) if section else frozenset()


def _section(wikitext: str, wanted: re.Pattern[str]) -> str:
    r"""The first section with such a heading, and its subsections.

    >>> _section("==A==\na\n== B ==\nb\n===C===\nc\n==D==\nd", re.compile("B")).split()
    ['b', '===C===', 'c']
    """
    headings = _HEADING.finditer(wikitext)
    first = next((found for found in headings if wanted.fullmatch(found[2].strip())), None)
    if first is None:
        return ""
    end = next((found.start() for found in headings if len(found[1]) <= len(first[1])), None)
    return wikitext[first.end() : end]


def _concerns_a_bot(entry: Json) -> bool:
    details = entry.get("params") or {}
    groups = [*details.get("oldgroups", []), *details.get("newgroups", [])]
    # People flag themselves for an hour of bulk edits; a bot is flagged by someone else.
    return "bot" in groups and without_namespace(entry.get("title", "")) not in (
        "",
        entry.get("user"),
    )


def _linked_users(client: Client, **source: str) -> frozenset[str]:
    """The users linked from a `page`, or from a `text` as if it stood under a `title`."""
    try:
        reply = client.request(action="parse", prop="links", redirects=True, **source)
    except ApiError as error:
        if error.code != "missingtitle":
            raise
        return frozenset()
    return _users(reply["parse"]["links"])


def _users(pages: Iterable[Json]) -> frozenset[str]:
    own_pages = (page for page in pages if page["ns"] in (USER, USER_TALK))
    return frozenset(name.partition("/")[0] for name in _names(own_pages))


def _names(user_pages: Iterable[Json]) -> Iterator[str]:
    return (without_namespace(page["title"]) for page in user_pages)

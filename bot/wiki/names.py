"""A project's name as people type it, and as the wiki spells it."""

import difflib
import re
import unicodedata
from collections.abc import Collection

from bot.common.errors import UsageError
from bot.wiki.client import Client
from bot.wiki.model import ARTICLE, PROJECT, TALK, TEMPLATE, USER, USER_TALK
from bot.wiki.pages import look_up, without_namespace

PREFIX = "WikiProject "
_PREFIX = re.compile(r"wiki ?project(?: |$)", re.IGNORECASE)
_NOT_FOR_PROJECTS = (ARTICLE, TALK, USER, USER_TALK, TEMPLATE)


def bare_name(client: Client, typed: str) -> str:
    """`Wikipedia:WikiProject_Countries` gives `Countries`."""
    name = " ".join(unicodedata.normalize("NFC", typed).replace("_", " ").split())
    space, colon, rest = name.partition(":")
    spaces = {"wikipedia", "wp", "project", *map(str.casefold, client.site.namespaces.values())}
    if colon and space.strip().casefold() in spaces:
        name = rest.strip()
    if prefix := _PREFIX.match(name):
        name = name[prefix.end() :]
    if not name:
        raise UsageError("Give the project's name, such as Countries")
    return name


def spelling(name: str, known: Collection[str]) -> str | None:
    """The known name that differs from this one in case at most."""
    alike = [other for other in sorted(known) if other.casefold() == name.casefold()]
    return name if name in alike else next(iter(alike), None)


def unknown(name: str, known: Collection[str]) -> UsageError:
    folded = {other.casefold(): other for other in sorted(known)}
    near = difflib.get_close_matches(name.casefold(), folded, n=5)
    near += [other for other in folded if name.casefold() in other and other not in near]
    choices = ", ".join(folded[other] for other in near[:5])
    advice = f"Did you mean: {choices}?" if near else "Check the name, or use --members."
    return UsageError(f"The wiki has no project named {name!r}. {advice}")


def project_page(client: Client, project: str) -> str:
    """The title of the project's own page, after any rename. The page may not exist."""
    name = bare_name(client, project)
    usual = f"{client.site.namespaces[PROJECT]}:{PREFIX}{name}"
    titles = [usual, f"{client.site.namespaces[PROJECT]}:{PREFIX}{name[0].upper()}{name[1:]}"]
    if ":" in project:  # some wikis give projects a namespace of their own
        titles.append(project)
    found = look_up(client, titles, redirects=True)
    # Reports go below this page, so a redirect must not lead them to an article or a person.
    pages = [found[title] for title in titles if title in found]
    return next((page["title"] for page in pages if page["ns"] not in _NOT_FOR_PROJECTS), usual)


def spelt_as_its_page(client: Client, project: str) -> str:
    """For a project whose members are given, so that no list of projects spells its name."""
    typed = bare_name(client, project)
    return spelling(typed, [name_of_page(project_page(client, project))]) or typed


def name_of_page(title: str) -> str:
    return without_namespace(title).removeprefix(PREFIX)

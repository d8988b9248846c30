"""A project's name as people type it, and as the wiki spells it."""

import difflib
from collections.abc import Collection

from bot.common.errors import UsageError
from bot.common.titles import PROJECT_PREFIX, capitalised, project_name
from bot.wiki.client import Client
from bot.wiki.model import ARTICLE, PROJECT, TALK, TEMPLATE, USER, USER_TALK
from bot.wiki.pages import look_up, without_namespace

_NOT_FOR_PROJECTS = (ARTICLE, TALK, USER, USER_TALK, TEMPLATE)


def bare_name(client: Client, typed: str) -> str:
    """The project's name alone, without any of this wiki's namespaces."""
    name = project_name(typed, client.site.namespaces.values())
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
    usual = f"{client.site.namespaces[PROJECT]}:{PROJECT_PREFIX}{name}"
    titles = [usual, f"{client.site.namespaces[PROJECT]}:{PROJECT_PREFIX}{capitalised(name)}"]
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
    return without_namespace(title).removeprefix(PROJECT_PREFIX)

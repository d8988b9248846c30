"""A project's name as people type it, and as the wiki spells it."""

import difflib
from collections.abc import Collection

from bot.common.errors import UsageError
from bot.common.titles import PROJECT_PREFIX, project_name
from bot.wiki.client import Client
from bot.wiki.pages import without_namespace

TASK_FORCE_ENDINGS = (" task force", " taskforce", " work group", " working group")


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


def name_of_page(title: str) -> str:
    return without_namespace(title).removeprefix(PROJECT_PREFIX)

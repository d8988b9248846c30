"""What a project has asked for on the wiki: dismissals, a drive, the editors page."""

import re
from collections.abc import Sequence

from bot.budget import Budget
from bot.publish import places
from bot.publish.drive import read_drive
from bot.publish.guards import live_text
from bot.publish.options import WishOptions
from bot.report.model import Community, Wishes
from bot.report.pages import names
from bot.store.store import Store
from bot.wiki.client import Client
from bot.wiki.editors import participants
from bot.wiki.members import project_page
from bot.wiki.model import PROJECT
from bot.wiki.pages import read_texts

# Where the English Wikipedia's editors ask not to be named in rankings.
WIKI_OPT_OUT = "List of Wikipedians by number of edits/Anonymous"
_FLAW_KEY = re.compile(r"(?<![0-9a-z])[0-9a-f]{10}(?![0-9a-z])")


def read_wishes(
    client: Client, store: Store, name: str, home: str, options: WishOptions, budget: Budget
) -> Wishes:
    """`budget` limits only the reading of a drive's old texts; the rest is always read."""
    # A report moves when the bot is approved, and what members wrote beside it must still count.
    homes = [home, places.project_home(client, name)]
    if client.account:
        homes.append(places.trial_home(client, name))
    drive = None
    if options.drive_page and options.drive_start:
        drive = read_drive(client, store, options.drive_page, options.drive_start, budget)
    return Wishes(
        dismissed=_dismissed(client, homes),
        drive=drive,
        community=_community(client, name, homes, options) if options.editors else None,
    )


def _dismissed(client: Client, homes: Sequence[str]) -> frozenset[str]:
    titles = sorted({f"{home}/{names.IGNORE}" for home in homes})
    pages = read_texts(client, titles, follow_redirects=True).values()
    return frozenset(
        key for page in pages for key in _FLAW_KEY.findall(live_text(page.text).lower())
    )


def _community(client: Client, name: str, homes: Sequence[str], options: WishOptions) -> Community:
    page = project_page(client, name)
    opt_outs = {f"{home}/{names.OPT_OUT}" for home in homes}
    opt_outs.add(f"{client.site.namespaces[PROJECT]}:{WIKI_OPT_OUT}")
    return Community(
        participants(client, page, options.participants_page),
        frozenset(user for title in sorted(opt_outs) for user in participants(client, page, title)),
    )

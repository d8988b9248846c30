"""What a project has asked for on the wiki: dismissals, a drive, the editors page."""

import re
from collections.abc import Sequence

from bot.common.titles import page_name
from bot.publish.drive import read_drive
from bot.publish.guards import live_text
from bot.publish.model import Place
from bot.publish.options import PreferenceOptions
from bot.report.model import Community, Preferences
from bot.report.pages import names
from bot.wiki.client import Client
from bot.wiki.editors import participants
from bot.wiki.model import PROJECT
from bot.wiki.pages import read_texts

# Where the English Wikipedia's editors ask not to be named in rankings.
WIKI_OPT_OUT = "List of Wikipedians by number of edits/Anonymous"
_FLAW_KEY = re.compile(r"(?<![0-9a-z])[0-9a-f]{10}(?![0-9a-z])")
_AROUND_NAMES = re.compile(r"^[*#:; ]+|[\n#<>\[\]|{}:/=]", re.MULTILINE)


def read_preferences(client: Client, place: Place, options: PreferenceOptions) -> Preferences:
    drive = None
    if options.drive_page and options.drive_start:
        drive = read_drive(client, options.drive_page, options.drive_start)
    return Preferences(
        dismissed=_dismissed(client, place.all_homes),
        drive=drive,
        community=_community(client, place, options) if options.editors else None,
    )


def _dismissed(client: Client, homes: Sequence[str]) -> frozenset[str]:
    text = _read(client, [f"{home}/{names.IGNORE}" for home in homes])
    return frozenset(_FLAW_KEY.findall(text.lower()))


def _community(client: Client, place: Place, options: PreferenceOptions) -> Community:
    titles = [f"{home}/{names.OPT_OUT}" for home in place.all_homes]
    text = _read(client, [*titles, f"{client.site.namespaces[PROJECT]}:{WIKI_OPT_OUT}"])
    # A link, a template or a bare name all count. A fragment that is nobody's name does no harm.
    named = frozenset(filter(None, map(page_name, _AROUND_NAMES.split(text))))
    return Community(participants(client, place.project_page, options.participants_page), named)


def _read(client: Client, titles: Sequence[str]) -> str:
    pages = read_texts(client, sorted(set(titles)), follow_redirects=True)
    return "\n".join(live_text(page.text) for page in pages.values())

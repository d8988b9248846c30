"""What a page's new text should be."""

import difflib
from dataclasses import dataclass, replace

from bot.common.errors import Skipped
from bot.report import markers
from bot.report.pages import names
from bot.wiki.client import Client
from bot.wiki.exclusion import excludes_bot
from bot.wiki.saving import Current


@dataclass(frozen=True, slots=True)
class Update:
    home: str  # nothing is written but this page and those below it
    name: str
    body: str  # what goes between the markers
    summary: str  # our own words only, since links and pings work in a summary
    even_for_date: bool = False
    surplus: bool = False  # the page is to be emptied, if it is the bot's
    only_creates: bool = False  # the page is the members', and `body` is its whole first text

    @property
    def title(self) -> str:
        return names.page_title(self.home, self.name)


def new_text(update: Update, page: Current, client: Client) -> str | None:
    """The text to save, or None if no edit is needed. Raises Skipped if none is allowed."""
    if update.only_creates:
        return update.body if page.text is None and not page.redirects else None
    if update.surplus and (page.redirects or markers.BEGIN not in (page.text or "")):
        return None
    _check_redirects(update, page)
    if page.text is None:
        return markers.new_page(update.body)
    marked = markers.split(page.text)
    essence = str if update.even_for_date else markers.without_stamps
    if essence(marked.body) == essence(update.body):
        return None
    check_welcome(page, client)
    return replace(marked, body=update.body).text


def check_welcome(page: Current, client: Client) -> None:
    if excludes_bot(page.text or "", client.account.name if client.account else "", client.address):
        raise Skipped("its {{nobots}}, {{bots}} or {{in use}} asks the bot to keep away")


def has_members_templates(page: Current) -> bool:
    """Whether any template stands outside the markers. Only those can expand to a large size."""
    if page.text is None:
        return False
    marked = markers.split(page.text)
    return "{{" in marked.before + marked.after


def diff(page: Current, text: str) -> str:
    old, new = (page.text or "").splitlines(), text.splitlines()
    return "\n".join(difflib.unified_diff(old, new, page.title, page.title, lineterm=""))


def _check_redirects(update: Update, page: Current) -> None:
    for target in page.redirects:
        if target != update.home and not target.startswith(f"{update.home}/"):
            raise Skipped(f"it redirects to {target}, which is not below {update.home}")
        name = target.removeprefix(update.home).removeprefix("/")
        if names.is_written_by_bot(name) or name in (names.IGNORE, names.OPT_OUT):
            raise Skipped(f"it redirects to {target}, which is another page of the report")
    if page.namespace < 0:
        raise Skipped("its redirects go round in a circle")

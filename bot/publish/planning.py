"""Which pages a report needs moved, written and emptied, and which come first under a cap."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.analysis.text.plurals import counted
from bot.common.errors import Skipped
from bot.publish.model import Place
from bot.publish.updating import Update, new_text
from bot.report import markers
from bot.report.model import Report
from bot.report.pages import names
from bot.report.wikipages import PAGE_BYTES, emptied_page, ignore_page, wiki_pages
from bot.wiki.client import Client
from bot.wiki.saving import Current, list_subpages, read_current

_MEMBERS_PAGES = (names.IGNORE, names.OPT_OUT)
_EMPTYING = "Empty a page that the quality report no longer needs"
UNFINISHED = (
    "''The bot may make only a few edits in each run, so some of the other pages are missing or "
    "older than this one. They follow in the next runs.''"
)


@dataclass(frozen=True, slots=True)
class OldPage:
    """A page of the report that stands below a title which it no longer uses."""

    home: str
    name: str
    page: Current
    may_move: bool


def report_updates(client: Client, report: Report, top: Current) -> list[Update]:
    """The report's pages, the overview first, and then those below it that are left over."""
    home = top.title
    bodies = wiki_pages(report, home, min(PAGE_BYTES, client.site.max_page_bytes // 2))
    articles = counted(report.coverage.members, "article")
    suggestions = counted(report.suggestion_count, "suggestion")
    summary = f"Update the quality report: {articles}, {suggestions}"
    updates = [Update(home, name, body, summary) for name, body in bodies.items()]
    updates.append(Update(home, names.IGNORE, ignore_page(home), summary, only_creates=True))
    for name in list_subpages(client, top):
        if names.is_written_by_bot(name) and name not in bodies:
            updates.append(Update(home, name, emptied_page(home), _EMPTYING, surplus=True))
    return updates


def old_pages(client: Client, place: Place) -> list[OldPage]:
    """What is left of the report under the project's other names, and of a trial."""
    asked = (*place.earlier, *place.trials)
    found = []
    for title, top in read_current(client, asked, follow_redirects=False).items():
        if top.text is None or top.title == place.home:
            continue
        subpages = list_subpages(client, top)
        known = [n for n in subpages if names.is_written_by_bot(n) or n in _MEMBERS_PAGES]
        titles = {names.page_title(top.title, name): name for name in (names.OVERVIEW, *known)}
        for asked_as, page in read_current(client, list(titles), follow_redirects=False).items():
            if titles[asked_as] in _MEMBERS_PAGES or markers.BEGIN in (page.text or ""):
                found.append(OldPage(top.title, titles[asked_as], page, title in place.earlier))
    return found


def moves(
    client: Client, old: Sequence[OldPage], updates: Sequence[Update], pages: Mapping[str, Current]
) -> dict[str, OldPage]:
    """By its new title, each old page that is still needed and whose new title is free.

    A move keeps the page's history, its watchers, and what members wrote around the markers.
    """
    home = updates[0].home
    needed = [names.OVERVIEW, *_MEMBERS_PAGES, *(u.name for u in updates if not u.surplus)]
    chosen: dict[str, OldPage] = {}
    movable = (each for each in old if each.may_move and each.name in needed)
    for each in sorted(movable, key=lambda each: needed.index(each.name)):
        title = names.page_title(home, each.name)
        there = pages[title]
        leads_back = there.redirects == (each.page.title,) and _left_by_bot(client, title)
        if leads_back or (there.text is None and not there.redirects):
            chosen.setdefault(title, each)
    return chosen


def _left_by_bot(client: Client, redirect: str) -> bool:
    """Whether the bot made the redirect. A move that a person made is never undone."""
    page = read_current(client, [redirect], follow_redirects=False)[redirect]
    return client.account is not None and page.editor == client.account.name


def emptyings(old: Sequence[OldPage], home: str, pages: Mapping[str, Current]) -> Iterator[Update]:
    """Updates that make old pages lead to the report at `home`, unless it redirects to them."""
    in_use = {page.title for page in pages.values()}
    for each in old:
        if each.name not in _MEMBERS_PAGES and each.page.title not in in_use:
            yield Update(each.home, each.name, emptied_page(home), _EMPTYING, surplus=True)


def in_turn(
    updates: Sequence[Update], pages: Mapping[str, Current], edits: float, client: Client
) -> list[Update]:
    """The updates in the order of saving, if only so many edits may be made.

    When that is too few, the overview says so. It is followed by the missing pages and then by the
    stalest, so that pages which change in every run do not keep the others waiting for ever.
    """
    due = 0
    for update in updates if edits < len(updates) else ():
        with suppress(Skipped):
            due += new_text(update, pages[update.title], client) is not None
    return cut_short(updates, pages) if due > edits else list(updates)


def cut_short(updates: Sequence[Update], pages: Mapping[str, Current]) -> list[Update]:
    overview, *others = updates
    others.sort(key=lambda update: pages[update.title].revision_id or 0)
    return [replace(overview, body=f"\n{UNFINISHED}\n{overview.body}"), *others]

"""Posts a report: decides whether it may go up, moves its old pages, and saves the rest."""

from collections.abc import Sequence
from dataclasses import replace

from bot.common.errors import Failure
from bot.publish import places, planning
from bot.publish.editing import PageEditor
from bot.publish.guards import sharp_drop
from bot.publish.model import Place, Publication
from bot.publish.options import PublishOptions
from bot.publish.updating import Update
from bot.report import markers
from bot.report.model import Report
from bot.report.pages import names
from bot.report.status import Status, status_page
from bot.wiki.client import Client
from bot.wiki.saving import Current, read_current


class Publisher:
    """Posts the reports of one run, under one cap on edits. It keeps nothing between runs:
    each page is compared with the wiki, so a run that was cut short is completed by the next.
    """

    def __init__(self, client: Client, options: PublishOptions) -> None:
        self._client, self._options = client, options
        self._editor = PageEditor(client, options)
        self._posted: dict[str, str] = {}  # each overview's title, and its project's name

    def publish(self, report: Report, place: Place, projects_after: int = 0) -> Publication:
        """Under a cap, an edit is left for the overview of each project that is still to come."""
        client = self._client
        try:
            top = self._overview(report, place)
            updates = planning.report_updates(client, report, top)
            opt_out = names.page_title(top.title, names.OPT_OUT)
            pages = read_current(client, [*(update.title for update in updates), opt_out])
            old = planning.old_pages(client, replace(place, home=top.title))
            moves = planning.moves(client, old, updates, pages)
            self._check_drop(report, [*pages.values(), *(each.page for each in moves.values())])
        except Failure as failure:
            return Publication(place.home, (), str(failure))

        self._editor.keep_back(projects_after + 1)  # the overview must be saved after the moves too
        try:
            moved = {title: self._editor.move(each.page, title) for title, each in moves.items()}
            pages |= read_current(client, list(moved))
        except Failure as failure:
            return Publication(top.title, (), str(failure))
        self._editor.keep_back(projects_after)
        # A page that is still to be moved is not made anew, and one that cannot be is emptied.
        waiting = {title for title, outcome in moved.items() if outcome and not outcome.is_done}
        leaving = [moves[title] for title, outcome in moved.items() if outcome]
        staying = [each for each in old if each not in leaving]
        updates += planning.emptyings(staying, top.title, pages)
        pages |= {each.page.title: each.page for each in old}
        if waiting:
            updates = [u for u in planning.cut_short(updates, pages) if u.title not in waiting]
        else:
            updates = planning.in_turn(updates, pages, self._editor.edits_at_hand, client)
        done = self._editor.apply(top.title, updates, pages)
        return replace(done, pages=(*done.pages, *filter(None, moved.values())))

    def take_sent(self) -> dict[str, str]:
        """By title, the bodies sent to the wiki since the last call, even if no reply came."""
        sent, self._editor.sent = self._editor.sent, {}
        return sent

    def publish_status(self, status: Status, refresh: bool = False) -> Publication:
        """Posts the status page: with `refresh`, even if only its times have changed."""
        client, title = self._client, ""
        self._editor.keep_back(0)
        try:
            title = places.status_title(client, self._options)
            title = places.writable(client, title, own_space_only=True).title
            body = status_page(status, places.shutoff_title(client, self._options))
            pages = read_current(client, [title])
        except Failure as failure:
            return Publication(title, (), str(failure))
        update = Update(title, "", body, "Update the bot's status", refresh)
        return self._editor.apply(title, [update], pages)

    def _overview(self, report: Report, place: Place) -> Current:
        client, options = self._client, self._options
        if not options.dry_run:
            client.required_account()
        if place.problem:
            raise Failure(place.problem)
        own_space_only = client.account is not None and not options.approved
        top = places.writable(client, place.home, own_space_only=own_space_only)
        if (other := self._posted.setdefault(top.title, report.name)) != report.name:
            raise Failure(f"Not published: {top.title} already holds the report of {other}")
        return top

    def _check_drop(self, report: Report, pages: Sequence[Current]) -> None:
        published = next(filter(None, (markers.read_counts(p.text or "") for p in pages)), None)
        drop = sharp_drop(published, report.coverage) if published else None
        if drop and not self._options.allow_drop:
            raise Failure(drop)

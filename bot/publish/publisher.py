"""Saves a report's pages, one at a time, behind every guard."""

import logging
import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.analysis.text.plurals import counted
from bot.common.errors import Failure, Skipped
from bot.publish import places, planning
from bot.publish.guards import sharp_drop
from bot.publish.model import PageOutcome, Place, Publication, Result
from bot.publish.options import PublishOptions
from bot.publish.planning import OldPage
from bot.publish.updating import Update, check_welcome, diff, has_members_templates, new_text
from bot.report import markers
from bot.report.model import Report
from bot.report.pages import names
from bot.report.status import Status, status_page
from bot.wiki.client import Client
from bot.wiki.saving import Current, EditConflict, check_size, move, read_current, save

log = logging.getLogger(__name__)

SAVE_ATTEMPTS = 3


class Publisher:
    """Posts the reports of one run, under one cap on edits. It keeps nothing between runs:
    each page is compared with the wiki, so a run that was cut short is completed by the next.
    """

    def __init__(self, client: Client, options: PublishOptions) -> None:
        self._client, self._options = client, options
        self._edits_left = math.inf if options.max_edits is None else options.max_edits
        self._kept_back = 0.0  # of those, for other pages than the ones at hand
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

        self._keep_back(projects_after + 1)  # the overview must be saved after the moves too
        try:
            moved = {title: self._move(each, title) for title, each in moves.items()}
            pages |= read_current(client, list(moved))
        except Failure as failure:
            return Publication(top.title, (), str(failure))
        self._keep_back(projects_after)
        # A page that is still to be moved is not made anew, and one that cannot be is emptied.
        waiting = {title for title, outcome in moved.items() if outcome and not outcome.is_done}
        leaving = [moves[title] for title, outcome in moved.items() if outcome]
        staying = [each for each in old if each not in leaving]
        updates += planning.emptyings(staying, top.title, pages)
        pages |= {each.page.title: each.page for each in old}
        if waiting:
            updates = [u for u in planning.cut_short(updates, pages) if u.title not in waiting]
        else:
            updates = planning.in_turn(updates, pages, self._edits_left - self._kept_back, client)
        done = self._apply(top.title, updates, pages)
        return replace(done, pages=(*done.pages, *filter(None, moved.values())))

    def publish_status(self, status: Status, refresh: bool = False) -> Publication:
        """Posts the status page: with `refresh`, even if only its times have changed."""
        client, title = self._client, ""
        self._keep_back(0)
        try:
            title = places.status_title(client, self._options)
            title = places.writable(client, title, own_space_only=True).title
            body = status_page(status, places.shutoff_title(client, self._options))
            pages = read_current(client, [title])
        except Failure as failure:
            return Publication(title, (), str(failure))
        update = Update(title, "", body, "Update the bot's status", refresh)
        return self._apply(title, [update], pages)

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

    def _keep_back(self, edits: int) -> None:
        self._kept_back = max(0, min(edits, self._edits_left - 1))

    def _held_back(self, title: str) -> PageOutcome | None:
        if self._edits_left > self._kept_back:
            return None
        cap = counted(self._options.max_edits or 0, "edit")
        return PageOutcome(title, Result.HELD_BACK, f"the cap of {cap} is reached")

    def _move(self, old: OldPage, title: str) -> PageOutcome | None:
        """What became of the old page, or None if it must stay where it is."""
        source = old.page.title
        if held := self._held_back(source):
            return held
        try:
            check_welcome(old.page, self._client)
            if not self._options.dry_run:
                if self._read_afresh(source).revision_id != old.page.revision_id:
                    return PageOutcome(source, Result.FAILED, "it changed as it was to be moved")
                move(self._client, source, title, "Move the quality report to its project's page")
        except Skipped as reason:
            log.warning("%s stays, with what members wrote there: %s", source, reason)
            return None
        self._edits_left -= 1
        return PageOutcome(source, Result.WOULD_MOVE if self._options.dry_run else Result.MOVED)

    def _apply(
        self, home: str, updates: Sequence[Update], pages: Mapping[str, Current]
    ) -> Publication:
        outcomes, refusal = [], None
        for update in updates:
            outcome = PageOutcome(update.title, Result.HELD_BACK, refusal or "")
            if refusal is None:
                try:
                    outcome = self._update(update, pages[update.title])
                except Skipped as skipped:
                    outcome = PageOutcome(update.title, Result.FAILED, str(skipped))
                except Failure as failure:
                    refusal = str(failure)
            log.debug("%s: %s", outcome.title, outcome.result)
            outcomes.append(outcome)
        return Publication(home, tuple(outcomes), refusal)

    def _update(self, update: Update, page: Current) -> PageOutcome:
        text = new_text(update, page, self._client)
        if text is None:
            return PageOutcome(update.title, Result.UNCHANGED)
        if held := self._held_back(update.title):
            return held
        check_size(self._client, page.title, text, expanded=has_members_templates(page))
        # Counted beforehand, since an edit may land even though no reply comes.
        self._edits_left -= 1
        if self._options.dry_run:
            return PageOutcome(update.title, Result.WOULD_SAVE, diff=diff(page, text))
        try:
            return PageOutcome(update.title, self._save(update), body=update.body)
        except Skipped:
            self._edits_left += 1
            raise

    def _save(self, update: Update) -> Result:
        result = Result.UNCHANGED
        for attempt in range(1, SAVE_ATTEMPTS + 1):
            page = self._read_afresh(update.title)
            text = new_text(update, page, self._client)
            if text is None:
                break
            # An edit whose reply was lost is sent again and conflicts with itself. If the next
            # reading finds it in place, it counts.
            result = Result.SAVED
            try:
                save(self._client, page, text, update.summary)
                break
            except EditConflict:
                if attempt == SAVE_ATTEMPTS:
                    raise
        return result

    def _read_afresh(self, title: str) -> Current:
        self._client.wait_to_write()
        switch = places.shutoff_title(self._client, self._options)
        pages = read_current(self._client, [title, switch], to_save=True)
        if pages[switch].redirects or (pages[switch].text or "").strip():
            raise Failure(f"The bot is shut off. To let it edit again, blank {switch}")
        return pages[title]

"""Saves a report's pages, one at a time, behind every guard."""

import logging
from collections.abc import Mapping, Sequence

from bot.analysis.text.plurals import counted
from bot.common.errors import Failure, Skipped
from bot.publish import places
from bot.publish.guards import sharp_drop
from bot.publish.model import PageOutcome, Publication, Result
from bot.publish.options import PublishOptions
from bot.publish.updating import Update, diff, new_text
from bot.report import markers
from bot.report.model import Report
from bot.report.pages import names
from bot.report.status import Status, status_page
from bot.report.wikipages import PAGE_BYTES, emptied_page, wiki_pages
from bot.wiki.client import Client
from bot.wiki.saving import Current, EditConflict, check_size, list_subpages, read_current, save

log = logging.getLogger(__name__)

SAVE_ATTEMPTS = 3


class Publisher:
    """Posts the reports of one run, under one cap on edits. It keeps nothing between runs:
    each page is compared with the wiki, so a run that was cut short is completed by the next.
    """

    def __init__(self, client: Client, options: PublishOptions) -> None:
        self._client, self._options = client, options
        self._edits = 0

    def publish(self, report: Report) -> Publication:
        client, options = self._client, self._options
        home = places.report_home(client, report.name, options)
        try:
            if not options.dry_run:
                places.user_page(client)
            own_space_only = client.account is not None and not options.approved
            top = places.writable(client, home, own_space_only=own_space_only)
            updates = self._updates(report, top)
            pages = read_current(client, [update.title for update in updates])
        except Failure as failure:
            return Publication(home, (), str(failure))
        published = markers.read_counts("".join(pages[u.title].text or "" for u in updates))
        drop = sharp_drop(published, report.coverage) if published else None
        if drop and not options.allow_drop:
            return Publication(top.title, (), drop)
        return self._apply(updates, pages)

    def publish_status(self, status: Status, refresh: bool = False) -> Publication:
        """With `refresh`, the page is saved even if only its times have changed."""
        client, title = self._client, ""
        try:
            title = places.status_title(client, self._options)
            title = places.writable(client, title, own_space_only=True).title
            body = status_page(status, places.shutoff_title(client, self._options))
            pages = read_current(client, [title])
        except Failure as failure:
            return Publication(title, (), str(failure))
        return self._apply([Update(title, "", body, "Update the bot's status", refresh)], pages)

    def _updates(self, report: Report, top: Current) -> list[Update]:
        home = top.title
        bodies = wiki_pages(report, home, min(PAGE_BYTES, self._client.site.max_page_bytes // 2))
        articles = counted(report.coverage.members, "article")
        suggestions = counted(report.suggestion_count, "suggestion")
        summary = f"Update the quality report: {articles}, {suggestions}"
        updates = [Update(home, name, body, summary) for name, body in bodies.items()]
        for name in list_subpages(self._client, top):
            if names.is_written_by_bot(name) and name not in bodies:
                summary = "Empty a page that the quality report no longer needs"
                updates.append(Update(home, name, emptied_page(home), summary, surplus=True))
        return updates

    def _apply(self, updates: Sequence[Update], pages: Mapping[str, Current]) -> Publication:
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
        return Publication(updates[0].home, tuple(outcomes), refusal)

    def _update(self, update: Update, page: Current) -> PageOutcome:
        client, options = self._client, self._options
        text = new_text(update, page, client)
        if text is None:
            return PageOutcome(update.title, Result.UNCHANGED)
        if options.max_edits is not None and self._edits >= options.max_edits:
            cap = f"the cap of {counted(options.max_edits, 'edit')} is reached"
            return PageOutcome(update.title, Result.HELD_BACK, cap)
        check_size(client, page.title, text)
        # Counted beforehand, since an edit may land even though no reply comes.
        self._edits += 1
        if options.dry_run:
            return PageOutcome(update.title, Result.WOULD_SAVE, diff=diff(page, text))
        try:
            return PageOutcome(update.title, self._save(update), body=update.body)
        except Skipped:
            self._edits -= 1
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

"""What comes between a report's record and its readers: a last look at the wiki for names and
titles that have since been hidden, the article pages, and a note of what was quoted.
"""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from bot.explain.article_pages import most_important, write_article_pages
from bot.pipeline.session import Session
from bot.report.model import Report
from bot.report.quoted import quoted_revisions
from bot.report.quoting import Clear, clearance
from bot.report.snapshot import Memory
from bot.score.model import ProjectInputs
from bot.score.settled import read_settled
from bot.wiki.errors import WikiError

if TYPE_CHECKING:
    from bot.sync.visibility import Visibility

log = logging.getLogger(__name__)

# These checks come when the budget may be spent. What they leave unchecked is not shown.
_CHECKING_SECONDS = 120


@contextmanager
def last_look(session: Session) -> Iterator["Visibility | None"]:
    """A way to ask the wiki what it has hidden, or None in a run on dumps alone."""
    if session.client is None:
        yield None
        return
    from bot.sync.visibility import checking_visibility

    client = session.client.within(session.stop.fresh(_CHECKING_SECONDS))
    with checking_visibility(client, session.store) as visibility:
        yield visibility


def clearing(session: Session) -> Clear:
    """The function that tells what may be quoted of an article in this run."""
    return partial(clearance, session.now, partial(read_settled, session.context, session.now))


def without_deleted(session: Session, inputs: ProjectInputs) -> ProjectInputs:
    """Leaves out the pages that were deleted, and the texts that were hidden, during the run."""
    with last_look(session) as visibility:
        if visibility is None:
            return inputs
        from bot.sync.deletions import follow_deletions

        try:
            logged = follow_deletions(visibility.client, session.store)
            # A page that was deleted before its text was read has no text.
            doubted = {m.page_id for m in inputs.members} & {*logged, *inputs.text_problems}
            gone = doubted - visibility.titles(doubted).keys()
        except WikiError as error:
            log.warning("Could not ask what was deleted during the run. %s", error)
            return inputs
    return replace(inputs, members=tuple(m for m in inputs.members if m.page_id not in gone))


def vetted(
    session: Session, report: Report, earlier: Memory | None, clear: Clear, folder: Path
) -> Report:
    """The report with only the names that the wiki still shows, and with its article pages."""
    articles = most_important([row.article for row in report.rows])
    cleared = [(article, clear(article)) for article in articles]
    with last_look(session) as visibility:
        if visibility:
            report = _with_shown_names(report, earlier, visibility)
        ask_names = visibility.names if visibility else None
        pages = write_article_pages(
            session.context, cleared, folder, ask_names, session.stop, session.now
        )
    return replace(report, article_pages=pages)


def _with_shown_names(report: Report, earlier: Memory | None, visibility: "Visibility") -> Report:
    editors = report.editors or ()
    left = {entry.page_id for entry in earlier.entries} if earlier else set()
    left -= {row.page_id for row in report.rows}
    try:
        names = visibility.names([scored.last_revision for scored in editors])
        titles = visibility.titles({*left, *report.departures})
    except WikiError as error:
        log.warning(
            "No editor or former article is named, as the wiki did not confirm it. %s", error
        )
        names, titles = {}, {}
    shown = tuple(e for e in editors if names.get(e.last_revision) == e.editor.name)
    return replace(report, editors=report.editors and shown, departed=titles)


def note_posted(session: Session, report: Report, saved: Mapping[str, str]) -> None:
    """Keeps which revisions these pages quote. `saved` has their bodies by title."""
    from bot.sync.quotations import note_quotations

    note_quotations(session.store, quoted_revisions(report, saved), session.now)


def watch_posted(session: Session) -> None:
    """Tells the operator of any quoted revision that has since been hidden."""
    with last_look(session) as visibility:
        if visibility:
            from bot.sync.quotations import watch_quotations

            watch_quotations(visibility, session.store, session.now)

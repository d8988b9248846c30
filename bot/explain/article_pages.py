"""Keeps a public page of who wrote it, beside the web report, for each article that matters most.

A page's first line tells what it was made from, so no store is needed to know that it still stands.
"""

import heapq
import logging
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from bot.analysis.history.model import Attribution
from bot.analysis.text.settled import is_settled
from bot.common.budget import Budget
from bot.common.errors import Failure
from bot.common.fingerprints import code_fingerprint, fingerprint
from bot.common.progress import track
from bot.common.records import IMPORTANCES
from bot.explain.authorship import GROUPS, AskNames, credit_words, registered_authors
from bot.explain.colouring import COLOURS
from bot.explain.webpage import public_page
from bot.report.files import replacing
from bot.report.pages.names import article_page
from bot.report.quoting import Clearance
from bot.score.analysis import Analyser
from bot.score.cache import ScoringContext, ScoringJob, plan_jobs
from bot.score.model import ScoredArticle
from bot.wiki.errors import WikiError

log = logging.getLogger(__name__)

MAX_PAGES = 100
_FIRST_LINE = re.compile(rb"<!-- wikiproject-quality (\w+) (\w+)((?: \d+)*) -->")


@dataclass(frozen=True, slots=True)
class _Stamp:
    """What a page on disk was made from."""

    label: str  # a hash of the article's text, its history, and what may be quoted of it
    names: str  # a hash of the names that it shows
    witnesses: tuple[int, ...]  # a revision by each of those editors


def most_important(articles: Sequence[ScoredArticle]) -> list[ScoredArticle]:
    """The articles that get a page. A rough history gives none: no word's author is certain."""

    def importance(article: ScoredArticle) -> tuple[int, int, int, int]:
        rating = article.member.importance
        place = IMPORTANCES.index(rating) if rating else -1
        return place, article.views or 0, article.words or 0, -article.member.page_id

    known = (a for a in articles if a.history is not None and not a.history_rough and a.words)
    return heapq.nlargest(MAX_PAGES, (a for a in known if "text" not in a.missing), importance)


def write_article_pages(
    context: ScoringContext,
    cleared: Sequence[tuple[ScoredArticle, Clearance]],
    folder: Path,
    ask_names: AskNames | None,
    stop: Budget,
    now: int,
) -> frozenset[int]:
    """Brings the pages up to date, in order. Gives the ids of the articles that have one.

    A page that no longer stands is removed at once, even if the wiki or a stop prevents a new one.
    """
    jobs = plan_jobs(context, [article.member.page_id for article, _ in cleared])
    wanted = {
        job.page_id: _Page(context, article, clearance, job, folder, now)
        for job, (article, clearance) in zip(jobs, cleared, strict=True)
    }
    standing: dict[int, _Stamp] = {}
    try:
        standing = _stamps(folder)
        stale = (
            i for i, stamp in standing.items() if i not in wanted or stamp.label != wanted[i].label
        )
        _remove(folder, standing, stale)
        if ask_names:
            _remove(folder, standing, _with_changed_names(standing, ask_names))
        missing = [page for page_id, page in wanted.items() if page_id not in standing]
        with track("Article pages", len(missing)) as advance:
            for page in missing:
                if not stop.stopped and (stamp := page.write(ask_names)):
                    standing[page.job.page_id] = stamp
                advance(1)
    except WikiError as error:
        log.warning("Some article pages wait until their editors' names can be checked. %s", error)
    except OSError as error:
        raise Failure(f"Cannot write the article pages in {folder}: {error.strerror}") from error
    return frozenset(standing)


@dataclass(frozen=True, slots=True)
class _Page:
    context: ScoringContext
    article: ScoredArticle
    cleared: Clearance
    job: ScoringJob
    folder: Path
    now: int

    @property
    def label(self) -> str:
        made_from = (self.job.text_key, self.job.history_key, self.article.member.title)
        is_quiet = is_settled(self.article.edited or 0, self.now)
        return fingerprint(made_from, self.cleared, is_quiet, code_fingerprint("bot.explain"))

    def write(self, ask_names: AskNames | None) -> _Stamp | None:
        _, document, attribution, _ = Analyser(self.context, [self.job]).trace(self.job)
        if attribution is None:
            return None
        credits = credit_words(attribution, ask_names, _to_name(attribution, self.now))
        named = zip(credits.credits, credits.revisions, strict=True)
        witnesses = {name: revision for name, revision in named if name not in GROUPS}
        stamp = _Stamp(self.label, fingerprint(list(witnesses)), tuple(witnesses.values()))
        first_line = " ".join([stamp.label, stamp.names, *map(str, stamp.witnesses)])
        path = self.folder / article_page(self.job.page_id)
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as file:
            file.write(f"<!-- wikiproject-quality {first_line} -->\n")
            file.write(
                public_page(self.context.wiki, self.article, document, credits, self.cleared)
            )
        return stamp


def _to_name(attribution: Attribution, now: int) -> list[int]:
    """The main authors. A user name can be an attack too, so a newcomer's waits for a week."""
    steps = zip(attribution.step_editor.tolist(), attribution.step_time.tolist(), strict=True)
    settled = {editor for editor, time in steps if is_settled(time, now)}
    return [author for author in registered_authors(attribution) if author in settled][:COLOURS]


def _stamps(folder: Path) -> dict[int, _Stamp]:
    """The stamps of the pages on disk, by page id. A file that is not ours has none."""
    stamps = {}
    for path in (folder / article_page(0)).parent.glob("*.html"):
        with path.open("rb") as file:
            found = _FIRST_LINE.match(file.readline(1000))
        if found and path.stem.isdecimal():
            label, names, witnesses = (part.decode() for part in found.groups())
            stamps[int(path.stem)] = _Stamp(label, names, tuple(map(int, witnesses.split())))
    return stamps


def _with_changed_names(standing: Mapping[int, _Stamp], ask_names: AskNames) -> list[int]:
    names = ask_names([revision for stamp in standing.values() for revision in stamp.witnesses])
    return [
        page_id
        for page_id, stamp in standing.items()
        if stamp.names != fingerprint(list(map(names.get, stamp.witnesses)))
    ]


def _remove(folder: Path, standing: dict[int, _Stamp], page_ids: Iterable[int]) -> None:
    for page_id in list(page_ids):
        (folder / article_page(page_id)).unlink(missing_ok=True)
        del standing[page_id]

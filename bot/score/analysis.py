"""Everything that can be worked out from one article alone, with the costly steps cached."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.analysis.citations.model import CitationChecks
from bot.analysis.facts.extraction import extract_facts
from bot.analysis.facts.model import Support
from bot.analysis.facts.support import (
    BEYOND_SOURCES,
    NOT_ENGLISH,
    is_beyond_sources,
    measure_support,
    unavailable,
)
from bot.analysis.flaws.examine import examine
from bot.analysis.history.model import NOBODY, Attribution
from bot.analysis.history.suspects import attribute_history
from bot.analysis.quality.authority.prepare import prepare
from bot.analysis.quality.structure import describe
from bot.analysis.text.limits import TEXT_SECONDS
from bot.analysis.text.model import Document
from bot.analysis.text.parse import parse
from bot.common.errors import Skipped
from bot.common.records import Page
from bot.common.timeout import time_limit
from bot.score.cache import Results, ScoringContext, ScoringJob, Summary, Writer
from bot.store.database import StoreError

log = logging.getLogger(__name__)

# Processor time. The longest real histories take about ten seconds.
HISTORY_SECONDS = 600
_QUICK_TO_TRACE = 30  # revisions; a longer history's result is kept for its article page


class TracedArticle(NamedTuple):
    """An article's text, and who wrote it."""

    page: Page
    document: Document
    attribution: Attribution | None
    history_problem: str | None


@dataclass(frozen=True, slots=True)
class Analysis:
    page: Page
    document: Document
    attribution: Attribution | None
    checks: CitationChecks
    support: Support
    summary: Summary


def analyse_batch(context: ScoringContext, jobs: Sequence[ScoringJob]) -> None:
    """Saves a summary for each job: what was found, or why nothing was."""
    analyser = Analyser(context, jobs)
    with context.store.batch():
        for job in jobs:
            try:
                summary, label = analyser.analyse(job, lists_facts=False).summary, job.key
            except StoreError:
                raise
            except Skipped as reason:
                summary, label = Summary(problem=str(reason)), job.key
            except Exception as error:  # one bad article must not stop its project
                log.debug("Page %d failed", job.page_id, exc_info=True)
                # The reason is published, and an error's message may quote the article.
                problem = f"it could not be scored ({type(error).__name__})"
                summary, label = Summary(problem=problem), ""
            analyser.results.summaries.put(job.page_id, summary, label)


def read_document(context: ScoringContext, page: Page) -> Document:
    """Parses the page. That is done anew each time, as a Document takes twice the text's room."""
    return parse(
        page.text, context.wiki, context.store.expansions.of([page.page_id]).get(page.page_id)
    )


class Analyser:
    """Loads what a few jobs need in a few queries, and works through them one at a time."""

    def __init__(self, context: ScoringContext, jobs: Sequence[ScoringJob]) -> None:
        self.context, self.results = context, Results(context.store)
        store = context.store
        self._pages = store.pages.shelf.get_encoded(job.page_id for job in jobs)
        self._expansions = store.expansions.of(self._pages)
        self._templates_made = store.expansions.made(self._expansions)
        history_keys = {job.page_id: job.history_key for job in jobs if job.history_key}
        self._attributions = self.results.attributions.current(history_keys)
        unattributed = history_keys.keys() - self._attributions.keys()
        self._revisions = store.histories.revisions.get_encoded(unattributed)
        self._texts = store.histories.text_readers(unattributed)

    def trace(self, job: ScoringJob) -> TracedArticle:
        page = self.context.store.pages.shelf.decode(self._pages[job.page_id])
        with time_limit(TEXT_SECONDS, "reading its text"):
            document = parse(page.text, self.context.wiki, self._expansions.get(job.page_id))
        try:
            with time_limit(HISTORY_SECONDS, "reading its history"):
                return TracedArticle(page, document, self._attribution(job, page, document), None)
        except Skipped as reason:
            return TracedArticle(page, document, None, str(reason))

    def analyse(self, job: ScoringJob, *, lists_facts: bool = True) -> Analysis:
        """Without `lists_facts`, an article's facts are extracted only if one can be checked."""
        wiki = self.context.wiki
        page, document, attribution, history_problem = self.trace(job)
        if attribution is not None:
            history_problem = attribution.why_unscored
        is_rough = attribution is not None and attribution.is_rough
        certain = None if is_rough else attribution
        with time_limit(HISTORY_SECONDS, "checking its facts"):
            checks = self._checks(job, page, document)
            support = self._support(page, document, checks, lists_facts)
            structure = describe(page.title, document, wiki)
            findings = examine(
                page.title,
                document,
                structure,
                wiki,
                support,
                checks,
                certain,
                page.page_id,
                self.context.source_lists,
            )
        summary = Summary(
            revision_id=page.revision_id,
            edited=page.timestamp,
            templates_made=self._templates_made.get(page.page_id, 0),
            structure=structure,
            findings=findings,
            support=support.score,
            support_coverage=support.coverage,
            fact_counts=support.counts,
            support_problem=support.missing,
            writers=tuple(_writers(attribution)) if attribution and not history_problem else None,
            history_problem=history_problem,
            history_rough=is_rough and not history_problem,
        )
        return Analysis(page, document, attribution, checks, support, summary)

    def _attribution(self, job: ScoringJob, page: Page, document: Document) -> Attribution | None:
        if job.history_key is None:
            if self.context.keeps_details:  # an earlier result may name an editor since hidden
                self.results.attributions.delete([job.page_id])
                self.results.prepared.delete([job.page_id])
            return None
        if job.page_id in self._attributions:
            return self.results.attributions.decode(self._attributions[job.page_id])
        revisions = self.context.store.histories.revisions.decode(self._revisions[job.page_id])
        if not any(revision.editor for revision in revisions):
            raise Skipped("its history names no editor")
        texts = self._texts.pop(page.page_id)  # so that its chunks go when this article is done
        texts.add_current(page, revisions)
        attribution = attribute_history(
            revisions, self.context.bots, page.revision_id, texts, document, stored=texts
        )
        self.results.prepared.put(job.page_id, prepare(attribution))
        if self.context.keeps_details or len(revisions) > _QUICK_TO_TRACE:
            self.results.attributions.put(job.page_id, attribution, job.history_key)
        return attribution

    def _checks(self, job: ScoringJob, page: Page, document: Document) -> CitationChecks:
        cited_pages = self.context.cited_pages
        if cited_pages is None:
            return CitationChecks()
        from bot.analysis.citations.check import check_citations
        from bot.analysis.citations.links import urls_to_read

        links = urls_to_read(document)
        self.results.links.put(job.page_id, links, job.text_key)
        return check_citations(page.title, document, cited_pages.load(links), self.context.wiki)

    def _support(
        self, page: Page, document: Document, checks: CitationChecks, lists_facts: bool
    ) -> Support:
        if not self.context.wiki.is_english:
            return unavailable(NOT_ENGLISH)
        sources = self.context.sources
        may_skip = sources and not (lists_facts or checks.sentences)
        if may_skip and is_beyond_sources(page.page_id, page.title, document, sources):
            return BEYOND_SOURCES
        facts = extract_facts(page.title, document) if self.context.checks_facts else ()
        return measure_support(page.page_id, page.title, document, facts, sources, checks)


def _writers(attribution: Attribution) -> Iterator[Writer]:
    """The authors of the current text, each with their first and last counted edit."""
    if attribution.is_rough:
        return
    steps = list(enumerate(attribution.step_editor.tolist()))
    last_steps = {editor: step for step, editor in steps}
    first_steps = {editor: step for step, editor in reversed(steps)}
    times = attribution.step_time.tolist()
    for author in sorted(set(attribution.authors.tolist()) - {NOBODY}):
        first, last = first_steps[author], last_steps[author]
        revision_id = int(attribution.step_revision[last])
        yield Writer(attribution.editors[author], times[last], revision_id, times[first])

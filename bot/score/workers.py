"""Scores articles in other processes while this one goes on fetching."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace
from itertools import groupby
from typing import Self

from bot.analysis.citations.model import CitedLink
from bot.analysis.flaws.source_lists import SourceList
from bot.analysis.history.editors import Bots
from bot.common.batches import batched, batched_by_weight
from bot.common.progress import track
from bot.common.records import WikiInfo
from bot.score.cache import Results, ScoringContext, ScoringJob, Summary, plan_jobs

_PLANNED_AT_ONCE = 2000
# A batch is worth its queries and its commit, yet short enough to share the work evenly.
_BATCH_BYTES = 400_000
_ARTICLE_BYTES = 1500
_POLL_SECONDS = 0.05

_context: ScoringContext  # set in each worker


class Workers:
    def __init__(self, context: ScoringContext, count: int) -> None:
        self.context = context
        self._count = count
        self._summaries = Results(context.store).summaries
        self._pool: ProcessPoolExecutor | None = None
        self._running: deque[tuple[list[ScoringJob], Future[None]]] = deque()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._close()

    def use(self, wiki: WikiInfo, bots: Bots) -> None:
        """Scores from now on with what has been looked up about the wiki."""
        self._adopt(replace(self.context, wiki=wiki, bots=bots))

    def use_source_lists(self, source_lists: tuple[SourceList, ...]) -> None:
        self._adopt(replace(self.context, source_lists=source_lists))

    def _adopt(self, context: ScoringContext) -> None:
        if context != self.context:
            self._wait()
            self._close()  # the workers have a copy of the old context
            self.context = context

    def start(self) -> None:
        """Forks while this process is small: each worker ends up with a copy of its memory."""
        if self._pool is None:
            _survived(self._submit([]))

    def begin(self, page_ids: Sequence[int]) -> list[int]:
        """Starts on results that are missing or out of date. Gives the articles that have text."""
        planned = []
        for some in batched(page_ids, _PLANNED_AT_ONCE):
            jobs = plan_jobs(self.context, some)
            planned += [job.page_id for job in jobs]
            self._submit_stale(jobs)
        return planned

    def finish(self, page_ids: Sequence[int]) -> dict[int, str]:
        """Brings these articles' results up to date, and gives the label of each."""
        self._wait()
        planned = self.begin(page_ids)
        self._wait()
        self._close()  # the project's own steps can use the memory
        stamps = self._summaries.stamps(planned)
        return {page_id: stamps[page_id].label for page_id in planned}

    def links(self, page_ids: Sequence[int]) -> Iterator[tuple[CitedLink, ...]]:
        """The pages that each article cites, as reading it tells them. Any thread may iterate."""
        results = Results(self.context.store)
        for some in batched(page_ids, _PLANNED_AT_ONCE):
            labels = {i: stamp.label for i, stamp in results.links.stamps(some).items()}
            jobs = plan_jobs(self.context, some)
            self._submit_stale(job for job in jobs if labels.get(job.page_id) != job.text_key)
        scoring = {job.page_id: future for jobs, future in self._running for job in jobs}

        def as_read() -> Iterator[tuple[CitedLink, ...]]:
            for future, group in groupby(page_ids, scoring.get):
                while future and not wait([future], _POLL_SECONDS).done:
                    yield ()  # so that the caller can get on with the pages it has
                yield from results.cited_links(group)

        return as_read()

    def _submit_stale(self, jobs: Iterable[ScoringJob]) -> None:
        by_id = {job.page_id: job for job in jobs}
        saved = self._summaries.stamps(by_id)
        stale = [i for i, job in by_id.items() if i not in saved or saved[i].label != job.key]
        store = self.context.store
        texts, histories = store.pages.shelf.stamps(stale), store.histories.revisions.stamps(stale)
        sizes = {i: texts[i].size + (histories[i].size if i in histories else 0) for i in stale}
        weights = ((by_id[i], _ARTICLE_BYTES + sizes[i]) for i in stale)
        for batch in batched_by_weight(weights, _BATCH_BYTES):
            self._running.append((batch, self._submit(batch)))

    def _submit(self, jobs: list[ScoringJob]) -> Future[None]:
        self._pool = self._pool or _start_pool(self.context, self._count)
        try:
            return self._pool.submit(_work, jobs)
        except BrokenProcessPool as error:
            failed: Future[None] = Future()
            failed.set_exception(error)
            return failed

    def _wait(self) -> None:
        with track("Scoring articles", sum(len(jobs) for jobs, _ in self._running)) as advance:
            while self._running:
                jobs, future = self._running.popleft()
                if not _survived(future):
                    self._recover(jobs, advance)
                else:
                    advance(len(jobs))

    def _recover(self, jobs: list[ScoringJob], advance: Callable[[int], None]) -> None:
        """A worker died, most likely out of memory. Finds the article to blame, one at a time."""
        unfinished = [batch for batch, future in self._running if not _survived(future)]
        advance(sum(len(batch) for batch, _ in self._running) - sum(map(len, unfinished)))
        self._running.clear()
        self._close()
        for job in jobs:
            if not _survived(self._submit([job])):
                self._summaries.put(job.page_id, Summary(problem="scoring it ran out of memory"))
                self._close()
            advance(1)
        self._running.extend((batch, self._submit(batch)) for batch in unfinished)

    def _close(self) -> None:
        if self._pool is not None:
            # Idle, or no longer wanted. The store undoes a write that is cut short.
            for process in multiprocessing.active_children():
                process.kill()
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


def _survived(future: Future[None]) -> bool:
    try:
        future.result()
    except BrokenProcessPool:
        return False
    return True


def _start_pool(context: ScoringContext, count: int) -> ProcessPoolExecutor:
    import bot.score.analysis  # noqa: F401  # before the fork, so that the workers share it

    start = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    return ProcessPoolExecutor(count, start, _set_up, (context,))


def _set_up(context: ScoringContext) -> None:
    global _context
    _context = context
    gc.freeze()  # collecting would copy every page shared with the parent
    sys.stderr = sys.__stderr__  # not the progress bar's
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _work(jobs: list[ScoringJob]) -> None:
    from bot.score.analysis import analyse_batch

    analyse_batch(_context, jobs)

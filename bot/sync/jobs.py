"""Keeps the connection busy with requests while the calling thread stores their results."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, NamedTuple, TypeVar

from bot.common.errors import Failure
from bot.wiki.client import Client
from bot.wiki.errors import OutOfTime
from bot.wiki.pace import POLL_SECONDS

T = TypeVar("T")


class FetchJob(NamedTuple):
    fetch: Callable[[], Any]  # one request, on another thread
    keep: Callable[[Any], None]
    fail: Callable[[Failure], None]


def run_jobs(client: Client, next_job: Callable[[], FetchJob | None]) -> None:
    """Keeps results in the order asked, until the jobs or the budget end. An outage is raised."""
    running: deque[tuple[FetchJob, Future[Any]]] = deque()
    ending: Failure | None = None
    with ThreadPoolExecutor(client.concurrency) as threads:
        while True:
            # One more than can run, so that none idles while this thread stores or chooses.
            while not ending and len(running) <= client.concurrency and (job := next_job()):
                running.append((job, threads.submit(job.fetch)))
            if not running:
                break
            job, future = running.popleft()
            try:
                result = wait_for(future)
            except OutOfTime as error:
                ending = ending or error
            except Failure as error:
                ending = ending or _outage(client)
                if not ending:
                    job.fail(error)
            else:
                job.keep(result)
    if ending and not isinstance(ending, OutOfTime):
        raise ending


def wait_for(future: Future[T]) -> T:
    """The result, after short waits: an endless one would miss a signal just before it began."""
    while not wait([future], POLL_SECONDS).done:
        pass
    return future.result()


def _outage(client: Client) -> Failure | None:
    """Tells a wiki that has stopped answering from one that cannot serve a certain article."""
    try:
        client.request(meta="userinfo")
    except Failure as error:
        return error
    return None

"""How soon a project of long articles has history scores, beside version 0.1's order of fetching.

    python -m benchmarks.first_crawl DATA_DIR [--articles 250]

The bot's own sync code and store run against benchmarks/simulated_wiki.py. Each article has 10,000
revisions of 100 kB on average: the last 10,000 of one of three real histories, repeated if it is
shorter, with a comment added to each text for the size. The main thread's processor time passes on
the virtual clock too. Scoring is not simulated, as it runs in other processes.
"""

import resource
from dataclasses import replace
from functools import partial
from statistics import mean
from unittest.mock import patch

from benchmarks.harness import data_parser, print_head
from benchmarks.simulated_wiki import (
    SECONDS_PER_BYTE,
    SECONDS_PER_LISTED,
    Pattern,
    SimulatedWiki,
    simulated_wiki,
)
from benchmarks.whole_history import WholeHistory, read_histories
from bot.analysis.history.selection import select
from bot.common.batches import batched
from bot.common.records import Revision
from bot.sync.jobs import FetchJob, run_jobs
from bot.sync.texts import BATCH_BYTES

HISTORIES = ("anarchism", "naomi-klein", "metal-umlaut")
REVISIONS, MEAN_BYTES, DEFAULT_BUDGET = 10_000, 100_000, 600


def stretched(history: WholeHistory) -> Pattern:
    real = [revision for revision in history.revisions if revision.sha1 and revision.size]
    turns = range(-(-REVISIONS // len(real)))
    revisions = [replace(r, sha1=f"{r.sha1}-{turn}") for turn in turns for r in real][-REVISIONS:]
    padding = "\n<!--".ljust(MEAN_BYTES - round(mean(r.size for r in revisions)) - 3) + "-->"
    return Pattern(
        [
            Revision(n, n, r.editor, r.sha1, r.size + len(padding), r.section)
            for n, r in enumerate(revisions)
        ],
        lambda revision: history.read(revision.sha1.partition("-")[0]) + padding,
    )


def released_order(wiki: SimulatedWiki) -> list[float]:
    """When each history would be whole, by the largest requests and one article after another.

    Only the requests' cost and pace are simulated, so the store and the processor are free.
    """
    client, finished = wiki.client, []

    def request(seconds: float) -> None:
        with wiki.pace.turn(budget, False, client.account is None):
            wiki.clock.sleep(seconds)
        wiki.pace.note_served_in(seconds)

    def jobs():
        for texts in batched(wiki.patterns.values(), client.batch_size):
            yield sum(pattern.revisions[-1].size for pattern in texts) * SECONDS_PER_BYTE, False
        for pattern in wiki.patterns.values():
            for listed in batched(pattern.revisions, 10 * client.batch_size):
                yield len(listed) * SECONDS_PER_LISTED, False
            sizes = [r.size for r in select(pattern.revisions, wiki.bots).needed[:-1]]
            batches = list(batched(sizes, min(client.batch_size, BATCH_BYTES // MEAN_BYTES)))
            for batch in batches:
                yield sum(batch) * SECONDS_PER_BYTE, batch is batches[-1]

    def keep(is_last: bool, _reply: None) -> None:
        if is_last:
            finished.append(wiki.clock.now)

    waiting = (FetchJob(partial(request, s), partial(keep, last), print) for s, last in jobs())
    with wiki.clock.installed(), patch.object(wiki.clock, "charge"):
        budget = wiki.clock.budget(float("inf"))
        run_jobs(client, partial(next, waiting, None))
    return finished


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--articles", type=int, default=250)
    args = parser.parse_args()
    dumps = [read_histories(args.data / "histories" / f"{name}.xml.zst") for name in HISTORIES]
    patterns = [stretched(next(dump)) for dump in dumps]

    print_head("Account", "Measure", "Version 0.1", "Now", "Requests", "Pauses", "Main thread busy")
    for account, is_bot in (("None", False), ("Bot flag", True)):
        new_wiki = partial(simulated_wiki, patterns, is_bot=is_bot)
        with new_wiki(args.articles) as wiki:
            released = released_order(wiki)

        def show(wiki: SimulatedWiki, *cells: object, account: str = account) -> None:
            assert max(wiki.texts_sent.values()) == 1, "a text was fetched twice"
            busy = f"{wiki.clock.busy / wiki.clock.now:.0%}"
            row = (account, *cells, f"{wiki.requests_made:,}", wiki.slow_replies, busy)
            print("| " + " | ".join(map(str, row)) + " |", flush=True)

        hours = f"{released[-1] / 3600:.1f} h"
        with new_wiki(args.articles) as wiki:
            wiki.crawl(DEFAULT_BUDGET)
            early = sum(time <= DEFAULT_BUDGET for time in released)
            show(wiki, "Articles with history scores after 10 minutes", early, wiki.scorable())
        with new_wiki(args.articles) as wiki, patch("bot.sync.from_wiki.refine_histories") as rest:
            rest.return_value = {}
            wiki.crawl()
            assert wiki.scorable() == args.articles
            show(wiki, "Every article has history scores", hours, f"{wiki.clock.now / 60:.1f} min")
        with new_wiki(len(patterns)) as wiki:
            wiki.log_left = 0
            assert not wiki.crawl().is_unfinished
            scaled = wiki.clock.now * args.articles / len(patterns) / 3600
            show(wiki, "Every history is exact (scaled from three)", hours, f"{scaled:.1f} h")
    print(f"\nPeak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MiB")


if __name__ == "__main__":
    main()

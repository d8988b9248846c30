"""How close rough histories come to exact ones.

    python -m benchmarks.sketches DATA_DIR [NAME ...] [--articles 60]

The bot's own sync code fetches each real history from benchmarks/simulated_wiki.py, and what the
store holds is scored after the first sketch and after 300 texts. Anarchism, Naomi Klein and Metal
umlaut served in development. Then a generated project is ranked by first sketches and exactly.
"""

import time
from itertools import islice
from unittest.mock import patch

import numpy as np
from scipy.stats import spearmanr

from benchmarks.harness import data_parser, dumps_in, name_of, print_head
from benchmarks.simulated_editing import simulations
from benchmarks.simulated_wiki import WIKI, Pattern, simulated_wiki
from benchmarks.whole_history import BOTS, WholeHistory, read_histories
from bot.analysis.history.attribution import attribute
from bot.analysis.history.model import Attribution
from bot.analysis.history.selection import select
from bot.analysis.history.sketch import first_texts
from bot.analysis.quality.authority.prepare import prepare
from bot.analysis.quality.authority.solve import solve
from bot.analysis.text.parse import parse

TEXTS, LEAST_COUNTED = 300, 500


def history_scores(attributions: list[Attribution]) -> np.ndarray:
    return solve(map(prepare, attributions)).history.quality


def fetch_order(history: WholeHistory) -> tuple[int, list[str]]:
    """The size of the first sketch, and the hashes of the first texts that the crawl fetches."""
    revisions = history.revisions
    with simulated_wiki([Pattern(revisions, lambda r: history.read(r.sha1))], 1) as wiki:
        wiki.log_left = 0
        with patch("bot.sync.from_wiki.refine_histories", return_value={}):
            wiki.crawl()
        first = len(wiki.texts_sent)
        wiki.most_texts = TEXTS
        wiki.crawl()
        oldest = wiki.newest(1) - len(revisions) + 1
        return first, [revisions[revision_id - oldest].sha1 for revision_id in wiki.texts_sent]


def measure(history: WholeHistory) -> list[str]:
    selection, document = select(history.revisions, BOTS), parse(history.current_text, WIKI)
    first, hashes = fetch_order(history)
    results, seconds = [], []
    for stored in (set(hashes[:first]), set(hashes[:TEXTS]), None):
        started = time.process_time()
        results.append(attribute(selection, history.read, document, stored))
        seconds.append(f"{time.process_time() - started:.2f}")
    exact = results.pop()
    cells = [f"{len(selection.needed):,}", str(first)]
    for rough in results:
        error = history_scores([rough])[0] / history_scores([exact])[0] - 1
        cells += [f"{error:+.1%}", f"{np.mean(rough.authors == exact.authors):.1%}"]
    return [*cells, ", ".join(seconds)]


def compare_rankings(histories: list[WholeHistory]) -> None:
    rough, exact = [], []
    for history in histories:
        selection, document = select(history.revisions, BOTS), parse(history.current_text, WIKI)
        stored = {selection.steps[-1].sha1}
        stored |= {revision.sha1 for revision in first_texts(selection, stored)}
        rough.append(attribute(selection, history.read, document, stored))
        exact.append(attribute(selection, history.read, document))
    final = history_scores(exact)
    print(
        f"\n{len(exact)} generated articles, {sum(each.is_rough for each in rough)} of them rough. "
        f"Rank correlation with exact `history`: {spearmanr(history_scores(rough), final)[0]:.3f} "
        f"for first sketches, {spearmanr([len(each.origin) for each in exact], final)[0]:.3f} for "
        "length."
    )


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("names", nargs="*", help="such as anarchism; by default all")
    parser.add_argument("--articles", type=int, default=60)
    args = parser.parse_args()

    print_head(
        "History",
        "Counted texts",
        "First sketch",
        "Its `history`",
        "Its right authors",
        f"`history` at {TEXTS}",
        f"Right authors at {TEXTS}",
        "Seconds to trace: first, later, exact",
    )
    for dump in dumps_in(args.data / "histories", args.names):
        for history in read_histories(dump):
            if len(select(history.revisions, BOTS).needed) >= LEAST_COUNTED:
                print(f"| {' | '.join([name_of(dump), *measure(history)])} |", flush=True)
    if args.articles:
        generated = islice(simulations(args.data, edits=400), args.articles)
        compare_rankings([simulation.history() for simulation in generated])


if __name__ == "__main__":
    main()

"""How close rough histories come to exact ones.

    python -m benchmarks.sketches DATA_DIR [NAME ...] [--articles 60]

The bot's own sync code fetches each real history from benchmarks/simulated_wiki.py, and what the
store holds is scored after the first sketch and after 300 texts. Anarchism, Naomi Klein and Metal
umlaut served in development.

`history` rests on what an article's editors wrote elsewhere. So it is measured twice: among the
other real histories, which share a few editors, and beside an exact copy of itself, where every
wrong author costs the most. Then a generated project is ranked by first sketches and exactly.
"""

import random
import time
from dataclasses import replace
from itertools import islice
from typing import NamedTuple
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
from bot.common.records import Editor

TEXTS, LEAST_COUNTED = 300, 500


class Traced(NamedTuple):
    counted: int
    first: Attribution
    later: Attribution
    exact: Attribution
    seconds: str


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


def attributions(history: WholeHistory) -> Traced:
    selection, document = select(history.revisions, BOTS), parse(history.current_text, WIKI)
    first, hashes = fetch_order(history)
    results, seconds = [], []
    for stored in (set(hashes[:first]), set(hashes[:TEXTS]), None):
        started = time.process_time()
        results.append(attribute(selection, history.read, document, stored))
        seconds.append(f"{time.process_time() - started:.2f}")
    return Traced(len(selection.needed), *results, ", ".join(seconds))


def compare_real(traced: dict[str, Traced]) -> None:
    print_head(
        "History",
        "Counted texts",
        "First sketch: `history` among the others",
        "Beside its copy",
        "`probreview` beside its copy",
        "Right authors",
        f"Right authors after {TEXTS} texts",
        "Seconds to trace: first, later, exact",
    )
    rough = history_scores([each.first for each in traced.values()])
    errors = rough / history_scores([each.exact for each in traced.values()]) - 1
    for (name, each), error in zip(traced.items(), errors, strict=True):
        if each.counted >= LEAST_COUNTED:
            pair, same = (
                solve(map(prepare, [own, each.exact])) for own in (each.first, each.exact)
            )
            beside = [
                pair.history.quality[0] / same.history.quality[0] - 1,
                pair.probreview.quality[0] / pair.probreview.quality[1] - 1,
            ]
            right = [np.mean(own.authors == each.exact.authors) for own in (each.first, each.later)]
            cells = [*map("{:+.1%}".format, (error, *beside)), *map("{:.1%}".format, right)]
            print(f"| {name} | {each.counted:,} | {' | '.join(cells)} | {each.seconds} |")


def with_regulars(history: WholeHistory, chance: random.Random) -> WholeHistory:
    """Makes a share of the editors, from none to all, regulars of the project, and the rest new."""
    share, newcomer = chance.random(), chance.getrandbits(32)
    editors = {
        editor: Editor(f"Regular {int(200 ** chance.random())}")
        if chance.random() < share
        else Editor(f"{editor.name} of {newcomer}")
        for editor in dict.fromkeys(revision.editor for revision in history.revisions)
    }
    return replace(
        history, revisions=[replace(r, editor=editors[r.editor]) for r in history.revisions]
    )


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

    dumps = dumps_in(args.data / "histories", args.names)
    compare_real(
        {name_of(d): attributions(history) for d in dumps for history in read_histories(d)}
    )
    if args.articles:
        generated, chance = (
            islice(simulations(args.data, edits=400), args.articles),
            random.Random(0),
        )
        compare_rankings([with_regulars(each.history(), chance) for each in generated])


if __name__ == "__main__":
    main()

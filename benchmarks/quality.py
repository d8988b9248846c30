"""What `history` and each signal add to `quality`, on whole wikis with their histories.

    python -m benchmarks.quality DATA_DIR [NAME ...]

On fr-skeletons the measure is Spearman's correlation with the classes of the articles set aside,
whose ratings are hidden; half of all ratings are given, from among the rest. On the others it is
NDCG@100. A rough history is the first sketch of a crawl. Intervals are 95% bootstrap intervals of
the lead over length.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.authority_ranking import top_100
from benchmarks.harness import data_parser, dumps_in, figure, name_of, print_head
from benchmarks.labelled_articles import is_set_aside, read_classes, read_signals
from benchmarks.whole_history import BOTS, read_histories
from bot.analysis.history.attribution import attribute
from bot.analysis.history.selection import select
from bot.analysis.history.sketch import first_texts
from bot.analysis.quality.anchoring import Anchors
from bot.analysis.quality.authority.prepare import prepare
from bot.analysis.quality.authority.solve import solve
from bot.analysis.quality.grading import grade
from bot.analysis.quality.metrics import reward, spearman
from bot.analysis.text.parse import parse
from bot.dumps.reader import read_wiki_info


def read_wiki(dump: Path):
    """Each article's signals, and its share of the equations from exact and rough histories."""
    wiki, classes = read_wiki_info(dump), read_classes(dump)
    for history in read_histories(dump):
        if history.title in classes:
            document = parse(history.current_text, wiki)
            selection = select(history.revisions, BOTS)
            newest = {selection.steps[-1].sha1}
            sketch = newest | {revision.sha1 for revision in first_texts(selection, newest)}
            yield (
                read_signals(history.title, document, wiki, classes[history.title]),
                prepare(attribute(selection, history.read, document)),
                prepare(attribute(selection, history.read, document, stored=sketch)),
            )


def rankings(wiki, articles, exact, rough):
    given = [a.title for a in articles if not is_set_aside(a.title)][: len(articles) // 2]

    def quality(rated, anchors=None, scores=None):
        scores = [None] * len(articles) if scores is None else scores
        pages = [
            replace(a, history=score, assessed_class=a.assessed_class if a.title in rated else None)
            for a, score in zip(articles, scores, strict=True)
        ]
        return [found and found.quality for found in grade(pages, wiki, anchors)[0]]

    yield "`quality`, text alone", quality(())
    for kind, prepared in (("", exact), (", rough", rough)):
        solution = solve(prepared)
        anchors, scores = Anchors(solution.written, solution.seen), solution.history.quality
        yield f"`probreview`{kind}", solution.probreview.quality
        yield f"`history`{kind}", scores
        yield f"`quality`, no ratings{kind}", quality((), anchors, scores)
        yield f"`quality`, half the ratings{kind}", quality(set(given), anchors, scores)


def report(name, wiki, articles, exact, rough) -> None:
    if name == "fr-skeletons":
        judged = np.array([is_set_aside(article.title) for article in articles])
        measure, truth = spearman, np.array([article.rating for article in articles])
    else:
        judged = np.ones(len(articles), dtype=bool)
        measure, truth = top_100, np.array([reward(article.assessed_class) for article in articles])
    length, truth = np.array([a.structure.words for a in articles])[judged], truth[judged]

    def lead(scores, length, truth):
        return measure(scores, truth) - measure(length, truth)

    print(f"| {name} | length | {measure(length, truth):.3f} | |")
    for ranking, values in rankings(wiki, articles, exact, rough):
        scores = np.array(values, dtype=float)[judged]
        cells = name, ranking, f"{measure(scores, truth):.3f}", figure(lead, scores, length, truth)
        print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("names", nargs="*", help="such as bxr; by default all")
    args = parser.parse_args()
    print_head("Wiki", "Ranking", "Measure", "Lead over length")
    for dump in dumps_in(args.data / "wikis", args.names):
        report(name_of(dump), read_wiki_info(dump), *zip(*read_wiki(dump), strict=True))


if __name__ == "__main__":
    main()

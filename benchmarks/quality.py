"""The class estimate on classes/dev, and what each signal adds to `quality` on whole wikis.

python -m benchmarks.quality DATA_DIR [--only classes|wikis]

Intervals are 95% bootstrap intervals over articles; that of a ratio is paired.
"""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.authority_ranking import against_length, top_100
from benchmarks.harness import data_parser
from benchmarks.labelled_articles import read_labelled_documents, read_labelled_histories
from bot.analysis.quality.authority.prepare import prepare
from bot.analysis.quality.authority.solve import solve
from bot.analysis.quality.classes import estimate_classes
from bot.analysis.quality.metrics import auc, interval, reward, spearman
from bot.analysis.quality.model import ESTIMATED_CLASSES, Signals
from bot.analysis.quality.ranking import rank
from bot.analysis.quality.reassess import reassess
from bot.analysis.quality.structure import describe
from bot.common.records import WikiInfo
from bot.dumps.reader import read_wiki_info

ENGLISH = WikiInfo("enwiki")


def read_english(dump: Path) -> list[Signals]:
    rows = [(describe(t, text, ENGLISH), rated) for t, text, rated in read_labelled_documents(dump)]
    estimates = estimate_classes([structure for structure, _ in rows], ENGLISH)
    return [Signals(s, e, rated) for (s, rated), e in zip(rows, estimates, strict=True)]


def read_wiki(dump: Path) -> tuple[WikiInfo, list[Signals]]:
    wiki = read_wiki_info(dump)
    structures, prepared, ratings = [], [], []
    for title, document, rated, attribution in read_labelled_histories(dump):
        prepared.append(prepare(attribution))
        structures.append(describe(title, document, wiki))
        ratings.append(rated)
    scores = solve(prepared).history.quality
    rows = zip(structures, estimate_classes(structures, wiki), ratings, scores, strict=True)
    return wiki, [Signals(*row) for row in rows]


def share(hits: np.ndarray) -> str:
    low, high = interval(np.mean, hits)
    return f"{hits.mean():.1%} ({low:.1%} to {high:.1%})"


def report_classes(articles: list[Signals]) -> None:
    estimated = [a for a in articles if a.estimate]
    predicted = np.array([ESTIMATED_CLASSES.index(a.estimate.predicted_class) for a in estimated])
    errors = abs(predicted - [a.level for a in estimated])
    declined = len(articles) - len(estimated)
    for name, values in (
        (f"{len(estimated)} articles", errors),
        (
            f"with {declined} lists and disambiguation pages as misses",
            np.r_[errors, [9] * declined],
        ),
    ):
        print(f"  {name}: exact {share(values == 0)}, within one {share(values <= 1)}")
    confidence = np.mean(
        [a.estimate.probabilities[p] for a, p in zip(estimated, predicted, strict=True)]
    )
    print(f"  mean probability given to the predicted class: {confidence:.1%}")
    changes = Counter(found.change.value for found in reassess(articles, ENGLISH) if found)
    print(f"  ratings questioned: {dict(changes)}")


def without_ratings(articles: list[Signals]) -> list[Signals]:
    return [replace(article, assessed_class=None) for article in articles]


def report_agreement(articles: list[Signals]) -> None:
    levels = [article.level for article in articles]
    scores = {
        "length": [article.structure.words for article in articles],
        "fixed weights": rank(without_ratings(articles), ENGLISH).quality,
        "fitted": rank(articles, ENGLISH).quality,
    }
    print("  Spearman:", ", ".join(f"{k} {spearman(v, levels):.3f}" for k, v in scores.items()))


def report_wiki(wiki: WikiInfo, articles: list[Signals]) -> None:
    rewards = np.array([reward(article.assessed_class) for article in articles])
    length = np.array([article.structure.words for article in articles], dtype=float)
    unrated = without_ratings(articles)
    half = [replace(a, history=None) if n % 2 else a for n, a in enumerate(unrated)]
    rankings = {
        "length": length,
        "history alone": [article.history for article in articles],
        "text alone": rank([replace(a, history=None) for a in unrated], wiki).quality,
        "text, half the histories": rank(half, wiki).quality,
        "quality, no labels": rank(unrated, wiki).quality,
        "quality, fitted": rank(articles, wiki).quality,
    }
    for name, values in rankings.items():
        scores = np.array(values, dtype=float)
        ratio = against_length(scores, length, rewards)
        low, high = interval(against_length, scores, length, rewards, rounds=300)
        print(
            f"  {name:25} NDCG@100 {top_100(scores, rewards):.3f}, {ratio:.2f} times length's"
            f" ({low:.2f} to {high:.2f}), AUC {auc(scores, rewards > 0):.3f}"
        )


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--only", choices=("classes", "wikis"))
    args = parser.parse_args()
    for name in ("classes/dev", "classes/countries") if args.only != "wikis" else ():
        print(name)
        articles = read_english(args.data / f"{name}.xml.zst")
        report_classes(articles)
        report_agreement([article for article in articles if article.estimate])
    for name in ("wikis/bxr", "wikis/myv") if args.only != "classes" else ():
        print(name)
        report_wiki(*read_wiki(args.data / f"{name}.xml.zst"))


if __name__ == "__main__":
    main()

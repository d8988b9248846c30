"""The class estimate on old and modern ratings, and how far one sentence moves it.

    python -m benchmarks.class_estimate DATA_DIR [NAME ...]

Lists are left out. Of the modern sets, only the articles set aside are counted. "Calibrated" gives
the project all of its ratings, which no article's own estimate sees.
"""

import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.harness import data_parser, dumps_in, figure, name_of
from benchmarks.labelled_articles import is_set_aside, read_labelled_documents, read_signals
from bot.analysis.quality.classes import classify, estimate_alone
from bot.analysis.quality.grading import grade
from bot.analysis.quality.metrics import spearman
from bot.analysis.quality.model import FA, GA, LEVELS, STUB, B
from bot.analysis.text.parse import parse
from bot.common.records import WikiInfo

ENGLISH = WikiInfo("enwiki")
EDITED = 0.3  # of the articles
SENTENCE = " In the following year the same group returned there twice, to a very mixed reception."
MARKS = ("", "{{citation needed|date=May 2025}}", "<ref>{{cite web|url=//a.example|title=A}}</ref>")


def level_of(estimate):
    return LEVELS[estimate.predicted_class]


def edits(document, chance):
    """A sentence added after another, bare, tagged or cited; and a sentence removed."""
    text = document.wikitext
    for mark in MARKS:
        end = text.find("\n", chance.choice(document.sentences).end - 1)
        yield text[:end] + SENTENCE + mark + text[end:]
    gone = chance.choice(document.sentences)
    yield text[: gone.start] + text[gone.end :]


def read(dump: Path):
    """The articles, and a count of how many classes each edit moved one."""
    articles, moves, chance = [], Counter(), random.Random(0)
    for title, document, rated in read_labelled_documents(dump):
        articles.append(read_signals(title, document, ENGLISH, rated))
        before = estimate_alone(articles[-1], ENGLISH)
        if before and document.sentences and chance.random() < EDITED:
            for text in edits(document, chance):
                edited = read_signals(title, parse(text, ENGLISH), ENGLISH, rated)
                after = estimate_alone(edited, ENGLISH) or before
                moves[round(abs(level_of(after) - level_of(before)))] += 1
    return articles, moves


def report(articles, is_counted, has_ratings) -> None:
    pages = articles if has_ratings else [replace(a, assessed_class=None) for a in articles]
    rows = [
        (article, found)
        for article, found in zip(articles, grade(pages, ENGLISH)[0], strict=True)
        if found and found.estimate and article.rating is not None and is_counted(article.title)
    ]
    rated = np.array([article.rating for article, _ in rows])
    estimated = np.array([level_of(found.estimate) for _, found in rows])
    by_level = [level_of(classify(f.estimate.level, (STUB, FA), f.estimate.cuts)) for _, f in rows]
    print(f"  {'calibrated' if has_ratings else 'no ratings'}, {len(rows):,} articles")
    for name, hits in (
        ("exact", estimated == rated),
        ("exact, by level alone, with no limits", by_level == rated),
        ("within one class", abs(estimated - rated) <= 1),
        ("B estimated higher", estimated[rated == B] > B),
        ("GA and FA estimated GA or FA", estimated[rated >= GA] >= GA),
        ("GA estimated FA", estimated[rated == GA] == FA),
    ):
        print(f"    {name}: {hits.sum()} of {len(hits)}, {hits.mean():.1%}")
    quality, length = zip(*((f.quality, a.structure.words) for a, f in rows), strict=True)
    print(f"    Spearman: {figure(spearman, quality, rated)}; length {spearman(length, rated):.3f}")


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("names", nargs="*", help="such as rock-2025; by default all but train")
    args = parser.parse_args()
    for folder, is_counted in (("classes", bool), ("modern", is_set_aside)):
        for dump in dumps_in(args.data / folder, args.names):
            if name_of(dump) != "train":
                articles, moves = read(dump)
                print(f"{name_of(dump)}: edits by the classes moved, {sorted(moves.items())}")
                for has_ratings in (False, True):
                    report(articles, is_counted, has_ratings)


if __name__ == "__main__":
    main()

"""Prints a random sample of the new suggestions for an export, to be read and judged.

Usage: python -m benchmarks.flaw_sample EXPORT [--size 100] [--seed 0]
"""

import argparse
import csv
import random
from pathlib import Path

from bot.analysis.citations.model import CitationChecks
from bot.analysis.flaws.examine import examine
from bot.analysis.flaws.model import RatedArticle
from bot.analysis.flaws.suggest import suggest
from bot.analysis.quality.classes import estimate_alone
from bot.analysis.quality.model import Signals
from bot.analysis.quality.structure import describe
from bot.analysis.text.parse import parse
from bot.dumps.reader import read_articles, read_wiki_info

# Model-labelled, for classes/dev, enwiki-2016-current and enwiki-2022-current with no options.
JUDGEMENTS = Path(__file__).with_name("flaw_judgements.csv")


def suggestions(export):
    """From the text alone, with each article's class estimated."""
    wiki = read_wiki_info(export)
    titles, subjects = [], []
    for page in read_articles(export):
        document = parse(page.text, wiki)
        structure = describe(page.title, document, wiki)
        titles.append(page.title)
        found = examine(page.title, document, structure, wiki, None, CitationChecks(), None)
        estimate = estimate_alone(Signals(page.title, structure, found.upkeep), wiki)
        subjects.append(RatedArticle(found, predicted_class=estimate and estimate.predicted_class))
    flaws = suggest(subjects, wiki=wiki, now=0)
    return [
        (title, flaw)
        for title, of_article in zip(titles, flaws, strict=True)
        for flaw in of_article
        if not flaw.tagged
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path)
    parser.add_argument("--size", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    found = suggestions(args.export)
    sample = random.Random(args.seed).sample(found, min(args.size, len(found)))
    print(f"{len(sample)} of {len(found)} suggestions")
    for title, flaw in sorted(sample, key=lambda pair: pair[0]):
        place = f"{title} § {flaw.section}" if flaw.section else title
        details = filter(None, (flaw.passage, flaw.evidence, flaw.quoted_evidence))
        print(flaw.key, flaw.kind, f"{flaw.confidence:.2f}", place, *details, sep=" | ")
    with JUDGEMENTS.open(encoding="utf-8", newline="") as rows:
        worth = {row["key"]: not row["fault"] for row in csv.DictReader(rows)}
    judged = [worth[flaw.key] for _, flaw in sample if flaw.key in worth]
    print(f"{len(judged)} of these are model-labelled, and {sum(judged)} as worth a click")


if __name__ == "__main__":
    main()

"""Prints a random sample of each kind of suggestion, to be read and judged, and the judgements.

Usage: python -m benchmarks.flaw_sample EXPORT... [--each 50] [--kinds A,B] [--source-list FILE]

It reads only the articles whose title has an odd CRC-32. The rules were fixed on the others.
"""

import argparse
import csv
import random
import zlib
from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path

from bot.analysis.citations.model import CitationChecks
from bot.analysis.flaws.examine import examine
from bot.analysis.flaws.model import RatedArticle
from bot.analysis.flaws.source_lists import SourceList
from bot.analysis.flaws.suggest import suggest
from bot.analysis.quality.classes import estimate_alone
from bot.analysis.quality.model import Signals
from bot.analysis.quality.structure import describe
from bot.analysis.text.parse import parse
from bot.dumps.reader import read_articles, read_wiki_info
from bot.sync.source_lists import read_list_file

JUDGEMENTS = Path(__file__).with_name("flaw_judgements.csv")  # model-labelled
JUDGED_AT = int(datetime(2027, 1, 1, tzinfo=UTC).timestamp())


def suggestions(export, lists):
    """Each with its article's title. They come from the text alone, with the class estimated."""
    wiki = read_wiki_info(export)
    titles, subjects = [], []
    for page in read_articles(export):
        if zlib.crc32(page.title.encode()) % 2 == 0:
            continue
        document = parse(page.text, wiki)
        structure = describe(page.title, document, wiki)
        titles.append(page.title)
        checks = CitationChecks()
        found = examine(page.title, document, structure, wiki, None, checks, None, None, lists)
        estimate = estimate_alone(Signals(page.title, structure, found.upkeep), wiki)
        subjects.append(RatedArticle(found, predicted_class=estimate and estimate.predicted_class))
    flaws = suggest(subjects, wiki=wiki, now=JUDGED_AT, source_lists=[each.name for each in lists])
    return [(title, flaw) for title, some in zip(titles, flaws, strict=True) for flaw in some]


def sample(found, size, seed):
    """A suggestion's chance depends on its key alone, so a small change keeps most of a sample."""
    return sorted(found, key=lambda pair: random.Random(f"{seed} {pair[1].key}").random())[:size]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("exports", type=Path, nargs="+")
    parser.add_argument("--each", type=int, default=50)
    parser.add_argument("--kinds", type=lambda names: names.split(","))
    parser.add_argument("--source-list", type=Path, action="append", default=[])
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    lists = [SourceList(path.stem, path.stem, read_list_file(path)) for path in args.source_list]
    by_kind = defaultdict(dict)  # by key, as an article may be in two exports
    for export in args.exports:
        for title, flaw in suggestions(export, lists):
            by_kind[flaw.kind][flaw.key] = title, flaw
    with JUDGEMENTS.open(encoding="utf-8", newline="") as rows:
        is_true = {row["key"]: not row["fault"] for row in csv.DictReader(rows)}
    for kind in args.kinds or by_kind:
        chosen = sample(by_kind[kind].values(), args.each, args.seed)
        for title, flaw in chosen:
            details = (flaw.section, flaw.place, flaw.passage, flaw.evidence, flaw.url)
            print(flaw.key, title, *filter(None, (*details, *flaw.excerpts)), sep=" | ")
        judged = [is_true[flaw.key] for _, flaw in chosen if flaw.key in is_true]
        print(
            f"{kind}: {len(chosen)} of {len(by_kind[kind]):,}; "
            f"{len(judged)} are model-labelled, and {sum(judged)} of those as true\n"
        )


if __name__ == "__main__":
    main()

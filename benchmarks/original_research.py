"""Tests whether uncited, unsupported facts mark the articles tagged as original research.

Usage: python -m benchmarks.original_research DATA_DIR

Nothing is fitted, and the tag is rare, so both classes/train and classes/dev are used.
"""

import tempfile
from heapq import nsmallest
from pathlib import Path

import numpy as np

from benchmarks.flaw_labels import ENGLISH, read_labelled
from benchmarks.harness import data_parser, figure
from bot.analysis.facts.extraction import extract_facts
from bot.analysis.facts.support import measure_support
from bot.analysis.flaws.article import Article
from bot.analysis.flaws.conventions import uncited_body
from bot.analysis.quality.metrics import auc
from bot.analysis.text.parse import parse
from bot.sources.local import open_sources

TAGS = {"Original research", "Original research inline"}
CONTROLS = 5  # of the nearest length, for each tagged article


def signals(title, wikitext, sources):
    """The shares of its facts that are uncited and unsupported, uncited, and checkable."""
    document = parse(wikitext, ENGLISH)
    facts = measure_support(0, title, document, extract_facts(title, document), sources).facts
    paragraphs = uncited_body(Article(title, document, ENGLISH))
    uncited = {number for paragraph in paragraphs for number, _ in paragraph}
    bare = [checked for checked in facts if checked.fact.sentence in uncited]
    unsupported = sum(checked.checkable and not checked.evidence for checked in bare)
    checkable = sum(checked.checkable for checked in facts)
    return np.array([unsupported, len(bare), checkable]) / max(len(facts), 1)


def compare(name, tagged, pool, sources):
    own = [signals(*article, sources) for _, *article in tagged]
    pairs = []
    for (words, *_), mine in zip(tagged, own, strict=True):
        nearest = nsmallest(CONTROLS, pool, key=lambda other, words=words: abs(other[0] - words))
        rows = np.array([mine, *(signals(*article, sources) for _, *article in nearest)])
        pairs.append([auc(rows[:, signal], [True] + [False] * CONTROLS) for signal in (0, 1)])
    covered = sum(row[2] > 0 for row in own)
    print(f"{len(tagged)} tagged articles ({covered} with a checkable fact) against {name} (AUC)")
    print(f"  uncited, and no support found: {figure(np.mean, np.array(pairs)[:, 0])}")
    print(f"  uncited alone: {figure(np.mean, np.array(pairs)[:, 1])}")


def main():
    data = data_parser(__doc__).parse_args().data
    tagged, untagged, under_sourced = [], [], []
    for split in ("train", "dev"):
        for a in read_labelled(data, split):
            row = (len(a.document.words), a.title, a.document.wikitext)
            (tagged if a.tags & TAGS else untagged).append(row)
            if a.under_sourced and not a.tags & TAGS:
                under_sourced.append(row)
    with tempfile.TemporaryDirectory() as cache:
        files = [data / "facts" / "factbook.tsv", data / "facts" / "factbook-prose"]
        sources = open_sources(files, Path(cache))
        compare("others of their length", tagged, untagged, sources)
        compare("those tagged only as under-sourced", tagged, under_sourced, sources)


if __name__ == "__main__":
    main()

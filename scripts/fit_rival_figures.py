"""Fit the chance that a differing figure is for the same thing, and write the weights.

python -m scripts.fit_rival_figures DATA_DIR

A rival is right if it is the true figure of a sentence in which another was planted. Any other is
wrong. The sentences are those of WiCE and VitaminC that are not set aside, and leads of
classes/train beside their own articles. Each is also set beside its page without the passages
that have its figures, as a page may well say nothing of a true figure.
"""

import random
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

import numpy as np

from benchmarks.claim_sets import SUPPORTED, LabelledClaim, planted, read_claims, summaries
from benchmarks.harness import data_parser
from bot.analysis.citations.claim import read_claim
from bot.analysis.citations.discrepancy import look_for_figures
from bot.analysis.citations.judge import open_source
from bot.analysis.citations.model import SourcePage
from bot.analysis.citations.passages import Passages
from bot.analysis.citations.rivals import RIVAL_MODEL
from bot.analysis.citations.search import Search
from bot.analysis.language.agreement import FigureMatch, compare_figures
from bot.analysis.logistic import Features
from scripts.fitting import fit_logistic, save_logistic

ARTICLES, SHORT_CLAIMS = 220, 900
WICE_WEIGHT = 3.0  # it alone has real cited pages, and few of them


@lru_cache(1)
def passages(source: str) -> Passages:
    return open_source(SourcePage(source)).passages


def examples(true: LabelledClaim) -> Iterator[tuple[Features, bool]]:
    figures = read_claim(true.title, true.claim).figures
    for version in (true, *planted(true)) if figures else ():
        claim = read_claim(version.title, version.claim)
        values = {(each.unit, each.low) for each in claim.figures}
        replaced = [each for each in figures if (each.unit, each.low) not in values]
        original = {(each.unit, each.low) for each in figures}
        for term, _, found in look_for_figures(Search(claim, passages(true.source))):
            figure = term.token.figure
            if version is true or (figure.unit, figure.low) not in original:
                for rival, features in found:
                    matches = (compare_figures(each, rival.figure) for each in replaced)
                    yield features, FigureMatch.SAME in matches


def bystanders(true: LabelledClaim) -> Iterator[tuple[Features, bool]]:
    """The rivals that remain when the passages with the claim's own figures are taken out."""
    claim, page = read_claim(true.title, true.claim), passages(true.source)
    search = Search(claim, page)
    if gone := {at for token in claim.tokens if token.figure for at in search.places_of(token)}:
        rest = Passages("\n".join(text for at, text in enumerate(page.texts) if at not in gone))
        for _, _, found in look_for_figures(Search(claim, rest)):
            yield from ((features, False) for _, features in found)


def main() -> None:
    data = data_parser(__doc__).parse_args().data
    wice = [c for c in read_claims(data, "wice-dev.jsonl", False) if c.label != "not_supported"]
    short = [c for c in read_claims(data, "vitaminc.jsonl.zst", False) if c.label == SUPPORTED]
    others = random.Random(0).sample(short, SHORT_CLAIMS) + summaries(data, "train", ARTICLES)
    found = [
        (*example, weight)
        for claims, weight in ((wice, WICE_WEIGHT), (others, 1.0))
        for claim in claims
        for example in chain(examples(claim), bystanders(claim))
    ]
    rows, right, weights = zip(*found, strict=True)
    right, weights = np.array(right), np.array(weights)
    print(f"{len(rows)} rivals, {right.sum()} of them right")
    save_logistic(RIVAL_MODEL, fit_logistic(rows, weights * right, weights * ~right, 0.1))


if __name__ == "__main__":
    main()

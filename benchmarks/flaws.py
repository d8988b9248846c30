"""Measures the flaw models against editors' cleanup tags, which are removed from the input.

Usage: python -m benchmarks.flaws DATA_DIR
"""

import time

import numpy as np

from benchmarks.flaw_labels import ENGLISH, read_labelled
from benchmarks.harness import data_parser, figure
from bot.analysis.citations.model import CitationChecks
from bot.analysis.flaws import sourcing
from bot.analysis.flaws.article import Article
from bot.analysis.flaws.coverage import features, measure_coverage
from bot.analysis.flaws.examine import examine
from bot.analysis.flaws.need import CitationNeed
from bot.analysis.logistic import load_logistic
from bot.analysis.quality.metrics import auc
from bot.analysis.quality.structure import describe

ARTICLE_LEVEL = {"no-references", "few-references", "one-source"}
UNCITED = {
    "with no reference of their own": lambda sentence: not sentence.own_reference,
    "that no reference covers": lambda sentence: not sentence.citations,
}


def report_articles(corpus):
    model = load_logistic(sourcing.MODEL)
    articles = (Article(a.title, a.document, ENGLISH) for a in corpus)
    ours = np.array([model.probability(features(a, measure_coverage(a))) for a in articles])
    sparseness = np.array([-a.document.footnotes / (len(a.document.words) + 1) for a in corpus])
    tagged = np.array([a.under_sourced for a in corpus])
    classes = np.array([a.assessed_class for a in corpus])
    groups = {"all": np.ones(len(corpus), dtype=bool)}
    groups |= {name: classes == name for name in ("Stub", "Start", "C", "B")}
    print("Articles tagged as unreferenced or needing more references, against the rest (AUC)")
    for name, rows in groups.items():
        print(
            f"  {name}: {figure(auc, ours[rows], tagged[rows])}; "
            f"references per word {auc(sparseness[rows], tagged[rows]):.3f}; "
            f"{tagged[rows].sum()} of {rows.sum()} tagged"
        )
    rows = tagged | [not a.tags for a in corpus]
    print(f"  against those with no cleanup tag at all: {figure(auc, ours[rows], tagged[rows])}")


def report_sentences(corpus):
    print('Sentences tagged "citation needed", against the others of their article (mean AUC)')
    for name, is_uncited in UNCITED.items():
        ours, last = [], []
        for labelled in corpus:
            numbers = [n for n, s in enumerate(labelled.document.sentences) if is_uncited(s)]
            tagged = [number in labelled.challenged for number in numbers]
            if any(tagged) and not all(tagged):
                need = CitationNeed(Article(labelled.title, labelled.document, ENGLISH))
                ours.append(auc([need.probability(n) for n in numbers], tagged))
                last.append(auc([need.features(n).measures["last"] for n in numbers], tagged))
        print(
            f"  {name}: {figure(np.mean, ours)}; last in its paragraph {np.mean(last):.3f}; "
            f"{len(ours)} articles"
        )


def report_flags(corpus):
    structures = [describe(a.title, a.document, ENGLISH) for a in corpus]
    start = time.process_time()
    findings = [
        examine(a.title, a.document, structure, ENGLISH, None, CitationChecks(), None)
        for a, structure in zip(corpus, structures, strict=True)
    ]
    seconds = time.process_time() - start
    flagged = np.array([any(flaw.kind in ARTICLE_LEVEL for flaw in f.flaws) for f in findings])
    print("Share given an article-level sourcing flaw")
    print(f"  featured: {figure(np.mean, flagged[[a.assessed_class == 'FA' for a in corpus]])}")
    print(f"  tagged: {figure(np.mean, flagged[[a.under_sourced for a in corpus]])}")
    megabytes = sum(len(a.document.wikitext) for a in corpus) / 1e6
    print(f"Examined {len(corpus):,} articles, {megabytes:.0f} MB, in {seconds:.1f} CPU seconds")


def main():
    data = data_parser(__doc__).parse_args().data
    corpus = list(read_labelled(data, "dev"))
    print("Brackets hold 95% bootstrap intervals over articles.")
    report_articles(corpus)
    report_sentences(corpus)
    report_flags(corpus)


if __name__ == "__main__":
    main()

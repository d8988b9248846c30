"""Trains the two flaw models on classes/train, and prints their cross-validated figures.

Usage: python -m scripts.train_flaws DATA_DIR
"""

import random
from collections import Counter
from dataclasses import dataclass

import numpy as np

from benchmarks.flaw_labels import ENGLISH, read_labelled
from benchmarks.harness import data_parser
from bot.analysis.flaws import need, sourcing
from bot.analysis.flaws.article import Article
from bot.analysis.flaws.coverage import features, measure_coverage
from bot.analysis.logistic import Features
from bot.analysis.quality.metrics import auc
from bot.analysis.quality.model import PageKind
from bot.analysis.quality.page_kind import page_kind
from scripts.fitting import fit_logistic, save_logistic

FOLDS = 5
FEWEST_ARTICLES = 15  # that use a term, for it to get a weight
MEASURE_SCALE = 0.25  # of a standardised measure beside a term; a larger one is penalised less
NEGATIVES_PER_ARTICLE = 60
# These tags make an article a partial positive in training, though not in any figure.
RELATED_TAGS = {
    "Unreferenced section",
    "More citations needed section",
    "No footnotes",
    "More footnotes needed",
    "One source",
    "Original research",
}
RELATED_WEIGHT = 0.3


@dataclass(frozen=True)
class Example:
    article: int
    features: Features
    tagged: bool
    as_positive: float  # its weights in training
    as_negative: float


def fit(examples, inverse_penalty):
    uses = Counter(t for _, t in {(e.article, t) for e in examples for t in e.features.terms})
    return fit_logistic(
        [e.features for e in examples],
        [e.as_positive for e in examples],
        [e.as_negative for e in examples],
        inverse_penalty,
        MEASURE_SCALE,
        {term for term, count in uses.items() if count >= FEWEST_ARTICLES},
    )


def train(name, examples, inverse_penalties, measure):
    """Saves the model with the best cross-validated `measure`, and returns those of its folds."""
    trials = []
    for inverse_penalty in inverse_penalties:
        folds = [
            fit([e for e in examples if e.article % FOLDS != fold], inverse_penalty)
            for fold in range(FOLDS)
        ]
        scores = [folds[e.article % FOLDS].probability(e.features) for e in examples]
        figure = measure(examples, scores)
        print(f"{name}: C={inverse_penalty}, cross-validated AUC {figure:.3f}")
        trials.append((figure, inverse_penalty, folds))
    _, inverse_penalty, folds = max(trials, key=lambda trial: trial[0])
    save_logistic(name, fit(examples, inverse_penalty))
    return folds


def pooled_auc(examples, scores):
    return auc(scores, [example.tagged for example in examples])


def mean_auc_within_articles(examples, scores):
    articles = {}
    for example, score in zip(examples, scores, strict=True):
        articles.setdefault(example.article, []).append((score, example.tagged))
    return np.mean([auc(*zip(*pairs, strict=True)) for pairs in articles.values()])


def article_example(number, labelled, article):
    related = RELATED_WEIGHT * bool(labelled.tags & RELATED_TAGS)
    target = 1.0 if labelled.under_sourced else related
    inputs = features(article, measure_coverage(article))
    return Example(number, inputs, labelled.under_sourced, target, 1 - target)


def sentence_examples(number, labelled, article):
    """Each article's tagged sentences weigh 1 together, and so do its other uncited ones."""
    uncited = {n for n, s in enumerate(labelled.document.sentences) if not s.own_reference}
    tagged, others = sorted(uncited & labelled.challenged), sorted(uncited - labelled.challenged)
    if not (tagged and others):
        return []
    others = random.Random(number).sample(others, min(len(others), NEGATIVES_PER_ARTICLE))
    features = need.CitationNeed(article).features
    return [Example(number, features(n), True, 1 / len(tagged), 0) for n in tagged] + [
        Example(number, features(n), False, 0, 1 / len(others)) for n in others
    ]


def print_thresholds(judged, folds):
    print("threshold  featured flagged  tagged flagged")
    for threshold in (0.08, 0.1, 0.12, 0.14, 0.16, 0.2, 0.25, 1.0):
        featured, tagged = [], []
        for number, labelled, article in judged:
            graded = page_kind(article.title, article.document, ENGLISH) is PageKind.ARTICLE
            flaw = graded and sourcing.sourcing_flaw(article, folds[number % FOLDS], threshold)
            featured += [bool(flaw)] * (labelled.assessed_class == "FA")
            tagged += [bool(flaw)] * labelled.under_sourced
        print(f"{threshold:9.2f}  {np.mean(featured):16.1%}  {np.mean(tagged):14.1%}")


def main():
    data = data_parser(__doc__).parse_args().data
    articles, sentences, judged = [], [], []
    for number, labelled in enumerate(read_labelled(data, "train")):
        article = Article(labelled.title, labelled.document, ENGLISH)
        articles.append(article_example(number, labelled, article))
        sentences += sentence_examples(number, labelled, article)
        if labelled.under_sourced or labelled.assessed_class == "FA":
            judged.append((number, labelled, article))
    train(need.MODEL, sentences, (0.05, 0.1, 0.2), mean_auc_within_articles)
    print_thresholds(judged, train(sourcing.MODEL, articles, (0.3, 0.6, 1.2), pooled_auc))


if __name__ == "__main__":
    main()

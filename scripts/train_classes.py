"""Trains what each measure of a text is worth, the finish model, and where each class begins.

    python -m scripts.train_classes DATA_DIR

All is learnt from classes/train, except where the classes begin. Standards have risen, so that
comes from the modern sets, less the part that is set aside.
"""

from dataclasses import replace
from typing import NamedTuple

import msgspec
import numpy as np
from scipy.optimize import lsq_linear
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_predict

from benchmarks.harness import data_parser, dumps_in
from benchmarks.labelled_articles import is_set_aside, read_classes, read_documents
from bot.analysis.flaws.article import Article
from bot.analysis.flaws.upkeep import measure_upkeep
from bot.analysis.quality.classes import calibrate
from bot.analysis.quality.finish import TREES_FILE, finish_features
from bot.analysis.quality.finish.habits import terms
from bot.analysis.quality.measures import FAULTS, LENGTH, MEASURES, TAGS, measure
from bot.analysis.quality.model import CLASS_WEIGHTS, ESTIMATED_CLASSES, PageKind, Signals
from bot.analysis.quality.peers import typical_figures
from bot.analysis.quality.requirements import limits
from bot.analysis.quality.standards import STANDARDS_FILE, Curve, Standards
from bot.analysis.quality.structure import count_parts
from bot.common.records import WikiInfo
from scripts.tree_export import save_trees

ENGLISH = WikiInfo("enwiki")
# For each measure, the values at which its curve may bend, and the least that it is worth for a
# unit of ln(1 + value). With no such floor, mending an article could leave its score where it was.
CURVES = {
    "Length": ((0, 30, 100, 300, 1000, 3000, 10000, 30000), 0.1),
    "Lead": ((0, 30, 100, 200, 400), 0.03),
    "Sections": ((0, 3, 8, 20), 0.03),
    "Images": ((0, 1, 4, 15), 0.03),
    "Links": ((0, 10, 40, 150), 0.03),
    "Sources": ((0, 1, 5, 20, 80, 300), 0.03),
    "Footnotes": ((0, 10, 50, 200, 600), 0.03),
    "Uncited text": ((0, 0.05, 0.15, 0.4, 1), 0.6),
    "Inline tags": ((0, 5, 20, 100), 0.03),
    "Banners": ((0, 1, 3, 10), 0.1),
}
MOST_FOR_A_TAG = 0.15  # in the same unit: one sentence with a tag must not cost much of a class


class Example(NamedTuple):
    signals: Signals
    features: dict[str, float]
    terms: str  # one to a line


def read_examples(dump, wanted=lambda title: True):
    classes = read_classes(dump)
    titles = {title for title, rated in classes.items() if rated and wanted(title)}
    for title, document in read_documents(dump, titles):
        structure = count_parts(title, document, ENGLISH)
        if structure.kind is PageKind.ARTICLE:
            upkeep = measure_upkeep(Article(title, document, ENGLISH))
            # A number would tell the model when the text was written, not how well.
            words = "\n".join(sorted(t for t in terms(document) if not any(map(str.isdigit, t))))
            signals = Signals(title, structure, upkeep, classes[title])
            yield Example(signals, finish_features(document), words)


def fit_curves(measures, ratings):
    """Least squares, with each curve made of straight pieces that all lead the same way."""
    pieces, floors, tops = [], [], []
    for each, column in zip(MEASURES, np.log1p(measures).T, strict=True):
        values, floor = CURVES[each.name]
        bends = np.log1p(values)
        pieces.append((column[:, None] - bends[:-1]).clip(0, np.diff(bends)))
        pieces[-1] *= -1 if each in FAULTS else 1
        floors += [floor] * (len(values) - 1)
        tops += [MOST_FOR_A_TAG if each is TAGS else np.inf] * (len(values) - 1)
    design = np.column_stack([*pieces, np.ones(len(ratings))])
    bounds = [*floors, -np.inf], [*tops, np.inf]
    *slopes, constant = lsq_linear(design, ratings, bounds, "bvls").x
    curves, slopes = {}, iter(slopes)
    for each in MEASURES:
        values, _ = CURVES[each.name]
        rises = [next(slopes) * width for width in np.diff(np.log1p(values))]
        curves[each.name] = curve(values, np.cumsum([0, *rises]) * (-1 if each in FAULTS else 1))
    return Standards(round(constant, 3), curves, (), ())


def curve(values, points):
    return Curve(values, tuple((points.round(3) + 0.0).tolist()))


def for_other_languages(english, measures, ratings):
    """Other wikis cite less or in other ways, so half of the weight goes to length alone."""
    slope, intercept = np.polyfit(np.log1p(measures[:, MEASURES.index(LENGTH)]), ratings, 1)
    curves = {}
    for name, usual in english.curves.items():
        by_length = slope * np.log1p(usual.values) * (name == LENGTH.name)
        curves[name] = curve(usual.values, (usual.points + by_length) / 2)
    return Standards(round((english.constant + intercept) / 2, 3), curves, (), ())


def fit_vocabulary(texts, ratings):
    """Returns scores from fits that left each article out, and a function that scores new ones."""
    vectorizer = TfidfVectorizer(
        analyzer=lambda text: text.split("\n"), min_df=15, dtype=np.float32
    )
    matrix = vectorizer.fit_transform(texts)
    targets = np.column_stack([np.eye(len(ESTIMATED_CLASSES))[ratings.astype(int)], ratings])
    targets -= targets.mean(axis=0)
    ridge = Ridge(fit_intercept=False, tol=1e-3).fit(matrix, targets)
    np.savez_compressed(
        CLASS_WEIGHTS / "vocabulary.npz",
        terms=np.frombuffer("\n".join(vectorizer.get_feature_names_out()).encode(), np.uint8),
        rarity=vectorizer.idf_.astype(np.float32),
        weights=ridge.coef_.T.astype(np.float16),
    )
    scores = cross_val_predict(ridge, matrix, targets, cv=KFold(5, shuffle=True, random_state=0))
    return scores, lambda new: ridge.predict(vectorizer.transform(new))


def fit_finish(examples, ratings, unexplained):
    """Returns the finish of these examples, and a function that gives that of others."""

    def inputs(some, vocabulary):
        rows = [list(example.features.values()) for example in some]
        return np.column_stack([rows, vocabulary]).astype(np.float32)

    scores, score = fit_vocabulary([example.terms for example in examples], ratings)
    trees = HistGradientBoostingRegressor(
        max_iter=400,
        learning_rate=0.03,
        max_depth=5,
        max_features=0.2,
        max_bins=63,
        min_samples_leaf=30,
        l2_regularization=5,
        early_stopping=False,
        random_state=0,
    ).fit(inputs(examples, scores), unexplained)
    vocabulary = [f"vocabulary {name}" for name in (*ESTIMATED_CLASSES, "level")]
    save_trees(TREES_FILE, trees, [*examples[0].features, *vocabulary])
    return (
        trees.predict(inputs(examples, scores)),
        lambda new: trees.predict(inputs(new, score([example.terms for example in new]))),
    )


def with_classes(standards, old, modern, old_finish=0.0, modern_finish=0.0):
    """Adds where each class begins, and its typical article."""
    levels = standards.levels(measure(old), old_finish)
    ratings, modern_ratings = (np.array([a.rating for a in some]) for some in (old, modern))
    stand_in = ~np.isin(ratings, modern_ratings)  # the modern sets label no Start or C
    cuts = calibrate(
        (0.5, 1.5, 2.5, 3.5, 4.5),
        np.r_[levels[stand_in], standards.levels(measure(modern), modern_finish)],
        np.r_[ratings[stand_in], modern_ratings],
    )
    allowed = [limits(a.structure.prose_words, a.structure.sources, a.upkeep, True) for a in old]
    classes = np.searchsorted(cuts, levels, side="right").clip(*np.transpose(allowed))
    typical = (typical_figures(measure(old)[classes == level]) for level in range(len(cuts) + 1))
    return replace(standards, cuts=cuts, typical=tuple(typical))


def train(examples, modern_examples):
    old, modern = ([example.signals for example in some] for some in (examples, modern_examples))
    measures, ratings = measure(old), np.array([article.rating for article in old])
    english = fit_curves(measures, ratings)
    finish, finish_of = fit_finish(examples, ratings, ratings - english.levels(measures, 0))
    standards = {
        "english": with_classes(english, old, modern, finish, finish_of(modern_examples)),
        "other": with_classes(for_other_languages(english, measures, ratings), old, modern),
    }
    STANDARDS_FILE.write_bytes(msgspec.json.format(msgspec.json.encode(standards, enc_hook=float)))


def main():
    data = data_parser(__doc__).parse_args().data
    modern = [
        example
        for dump in dumps_in(data / "modern", ())
        for example in read_examples(dump, lambda title: not is_set_aside(title))
    ]
    train(list(read_examples(data / "classes" / "train.xml.zst")), modern)


if __name__ == "__main__":
    main()

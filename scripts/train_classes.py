"""Trains the class models and the fixed weights of `quality` on classes/train.

python -m scripts.train_classes DATA_DIR [--cross-validate]
"""

import json

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LinearRegression, LogisticRegression, Ridge
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from benchmarks.harness import data_parser
from benchmarks.labelled_articles import read_labelled_documents
from bot.analysis.quality.classes import choose_levels, compress
from bot.analysis.quality.english_features import english_features, terms
from bot.analysis.quality.features import general_features
from bot.analysis.quality.measures import MEASURES, scaled
from bot.analysis.quality.model import CLASS_WEIGHTS, ESTIMATED_CLASSES, PageKind
from bot.analysis.quality.page_kind import page_kind
from bot.common.records import WikiInfo
from scripts.tree_export import save_trees

FOLDS = KFold(5, shuffle=True, random_state=0)


def read_examples(data):
    examples = []
    for title, document, assessed in read_labelled_documents(data / "classes" / "train.xml.zst"):
        if page_kind(title, document, WikiInfo("enwiki")) is PageKind.ARTICLE:
            # A number would tell the model when the text was written, not how well.
            words = "\n".join(sorted(t for t in terms(document) if not any(map(str.isdigit, t))))
            level = ESTIMATED_CLASSES.index(assessed)
            examples.append((general_features(document), english_features(document), words, level))
    return examples


def train_vocabulary(texts, levels):
    """Returns scores from fits that left each article out, as they will be for a new article."""
    vectorizer = TfidfVectorizer(
        analyzer=lambda text: text.split("\n"), min_df=15, dtype=np.float32
    )
    matrix = vectorizer.fit_transform(texts)
    targets = np.column_stack([np.eye(len(ESTIMATED_CLASSES))[levels], levels])
    targets -= targets.mean(axis=0)
    ridge = Ridge(fit_intercept=False, tol=1e-3)
    np.savez_compressed(
        CLASS_WEIGHTS / "vocabulary.npz",
        terms=np.frombuffer("\n".join(vectorizer.get_feature_names_out()).encode(), np.uint8),
        rarity=vectorizer.idf_.astype(np.float32),
        weights=ridge.fit(matrix, targets).coef_.T.astype(np.float16),
    )
    scores = cross_val_predict(ridge, matrix, targets, cv=FOLDS)
    names = [f"vocabulary {name}" for name in (*ESTIMATED_CLASSES, "level")]
    return [dict(zip(names, row, strict=True)) for row in scores]


def train_model(name, rows, levels, cross_validate):
    features = np.array([list(row.values()) for row in rows], dtype=np.float32)
    trees = HistGradientBoostingClassifier(
        max_iter=160 if name == "english" else 100,
        learning_rate=0.06,
        max_depth=5,
        max_features=0.2,
        max_bins=63,
        min_samples_leaf=30,
        l2_regularization=5,
        early_stopping=False,
        random_state=0,
    )
    save_trees(CLASS_WEIGHTS / f"{name}_trees.npz", trees.fit(features, levels), list(rows[0]))

    low, high = np.quantile(features.astype(np.float64), [0.001, 0.999], axis=0)
    scale = 0.1 * abs(features.clip(low, high)).mean(axis=0) + 1e-9
    scale[low < 0] *= 100  # scores that are already on a good scale
    inputs = compress(features.clip(low, high), scale)
    linear = make_pipeline(StandardScaler(), LogisticRegression(C=0.03, max_iter=1000))
    scaler, regression = linear.fit(inputs, levels)
    weights = regression.coef_.T / scaler.scale_[:, None]
    intercept = regression.intercept_ - scaler.mean_ @ weights
    arrays = {"scale": scale, "low": low, "high": high, "weights": weights, "intercept": intercept}
    np.savez_compressed(CLASS_WEIGHTS / f"{name}_linear.npz", **arrays)

    if cross_validate:
        halves = [
            cross_val_predict(model, matrix, levels, cv=FOLDS, method="predict_proba") / 2
            for model, matrix in ((trees, features), (linear, inputs))
        ]
        errors = abs(choose_levels(sum(halves)) - levels)
        print(f"{name}: {np.mean(errors == 0):.1%} exact, {np.mean(errors <= 1):.1%} within one")


def train_standards(rows, levels):
    measures = np.array([[row[name] for name in MEASURES] for row in rows])
    fit = LinearRegression(positive=True).fit(scaled(measures), levels)
    by_length = LinearRegression().fit(scaled(measures)[:, :1], levels)

    def named(values):
        return dict(zip(MEASURES, values.round(2).tolist(), strict=True))

    standards = {
        "intercept": round(fit.intercept_, 2),
        "weights": named(fit.coef_),
        "length_intercept": round(by_length.intercept_, 2),
        "length_weight": round(by_length.coef_[0], 2),
        "typical": {
            name: named(np.median(measures[levels == level], axis=0))
            for level, name in enumerate(ESTIMATED_CLASSES)
        },
    }
    (CLASS_WEIGHTS / "standards.json").write_text(json.dumps(standards, indent=2) + "\n")


def train(examples, cross_validate):
    general, english, texts, levels = zip(*examples, strict=True)
    levels = np.array(levels)
    vocabulary = train_vocabulary(texts, levels)
    everything = [a | b | c for a, b, c in zip(general, english, vocabulary, strict=True)]
    train_model("english", everything, levels, cross_validate)
    train_model("general", general, levels, cross_validate)
    train_standards(general, levels)


def main():
    parser = data_parser(__doc__)
    parser.add_argument("--cross-validate", action="store_true", help="also print 5-fold accuracy")
    args = parser.parse_args()
    train(read_examples(args.data), args.cross_validate)


if __name__ == "__main__":
    main()

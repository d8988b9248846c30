"""Fits and saves the logistic models of bot/analysis/logistic.py."""

from collections.abc import Container, Sequence

import msgspec
import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from bot.analysis.logistic import Features, Logistic, weights_file


def fit_logistic(
    rows: Sequence[Features],
    as_positive: Sequence[float],
    as_negative: Sequence[float],
    inverse_penalty: float,
    measure_scale: float = 1.0,
    vocabulary: Container[str] | None = None,
) -> Logistic:
    """Each row counts with one weight as a positive example, and another as a negative one.

    Measures are standardised to `measure_scale`: beside a term, a larger one is penalised less.
    """
    vectorizer = DictVectorizer(dtype=float).fit(
        [{t: 1 for row in rows for t in row.terms if vocabulary is None or t in vocabulary}]
    )
    names = list(rows[0].measures)
    measures = np.array([list(row.measures.values()) for row in rows], dtype=float)
    mean, spread = measures.mean(axis=0), (measures.std(axis=0) + 1e-12) / measure_scale
    terms = vectorizer.transform(dict.fromkeys(row.terms, row.term_value) for row in rows)
    table = sparse.hstack([sparse.csr_array((measures - mean) / spread), terms], format="csr")
    weights = np.array([*as_positive, *as_negative], dtype=float)
    used = np.flatnonzero(weights)
    model = LogisticRegression(C=inverse_penalty, max_iter=1000)
    model.fit(table[used % len(rows)], used < len(rows), sample_weight=weights[used])
    of_measures, of_terms = model.coef_[0, : len(names)] / spread, model.coef_[0, len(names) :]
    return Logistic(
        round(float(model.intercept_[0] - of_measures @ mean), 4),
        dict(zip(names, of_measures.round(4).tolist(), strict=True)),
        dict(zip(vectorizer.feature_names_, of_terms.round(3).tolist(), strict=True)),
    )


def save_logistic(name: str, model: Logistic) -> None:
    weights_file(name).write_bytes(msgspec.json.encode(model) + b"\n")

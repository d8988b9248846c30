"""Estimates an article's class from its text. scripts/train_classes.py makes the weights."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from bot.analysis.quality.model import (
    CLASS_WEIGHTS,
    ESTIMATED_CLASSES,
    ClassEstimate,
    PageKind,
    Structure,
)
from bot.analysis.quality.trees import Trees, load_trees
from bot.common.records import WikiInfo

Matrix = NDArray[np.float64]

_LEVELS = np.arange(len(ESTIMATED_CLASSES))
# A near miss is worth something, which settles close calls towards the middle of the estimate.
_CREDIT = np.eye(len(_LEVELS)) + 0.4 * (abs(_LEVELS[:, None] - _LEVELS) <= 1)
_BATCH = 4096


@dataclass(frozen=True, slots=True, eq=False)
class ClassModel:
    """The mean of boosted trees and of a logistic regression, whose errors differ."""

    trees: Trees
    scale: Matrix  # for each feature, where `compress` turns from linear to logarithmic
    low: Matrix  # the range that training saw, past which the regression is not trusted
    high: Matrix
    weights: Matrix
    intercept: Matrix

    def probabilities(self, features: NDArray[np.float32]) -> Matrix:
        inputs = compress(features.clip(self.low, self.high), self.scale)
        linear = inputs @ self.weights + self.intercept
        return (_softmax(self.trees.predict(features)) + _softmax(linear)) / 2


def compress(features: Matrix, scale: Matrix) -> Matrix:
    return np.sign(features) * np.log1p(abs(features) / scale)


def choose_levels(probabilities: Matrix) -> NDArray[np.intp]:
    levels: NDArray[np.intp] = (probabilities @ _CREDIT).argmax(axis=1)
    return levels


@cache
def load_model(name: str) -> ClassModel:
    with np.load(CLASS_WEIGHTS / f"{name}_linear.npz") as linear:
        return ClassModel(load_trees(CLASS_WEIGHTS / f"{name}_trees.npz"), **linear)


def estimate_classes(structures: Sequence[Structure], wiki: WikiInfo) -> list[ClassEstimate | None]:
    """Each article's estimate; None for a list or a disambiguation page."""
    model = load_model("english" if wiki.is_english else "general")
    estimates: list[ClassEstimate | None] = []
    for start in range(0, len(structures), _BATCH):
        batch = structures[start : start + _BATCH]
        features = np.frombuffer(b"".join(structure.features for structure in batch), np.float32)
        # Rounding keeps an estimate the same whichever articles share its batch.
        probabilities = model.probabilities(features.reshape(len(batch), -1)).round(6)
        rows = zip(batch, choose_levels(probabilities), probabilities.tolist(), strict=True)
        estimates += [
            ClassEstimate(ESTIMATED_CLASSES[level], tuple(chances))
            if structure.kind is PageKind.ARTICLE
            else None
            for structure, level, chances in rows
        ]
    return estimates


def _softmax(scores: Matrix) -> Matrix:
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    shares: Matrix = powers / powers.sum(axis=1, keepdims=True)
    return shares

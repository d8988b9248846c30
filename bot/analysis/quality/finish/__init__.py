"""An English article's finish: what its wording and markup say of its class, beyond the measures.

Boosted trees predict what the plain measures leave unexplained. They are never shown a template
or category that states a class, nor a cleanup tag, which the measures count.
"""

from bot.analysis.quality.finish.habits import habit_features, terms
from bot.analysis.quality.finish.layout import layout_features
from bot.analysis.quality.finish.trees import load_trees
from bot.analysis.quality.finish.vocabulary import load_vocabulary
from bot.analysis.quality.model import CLASS_WEIGHTS
from bot.analysis.text.model import Document

TREES_FILE = CLASS_WEIGHTS / "trees.npz"


def finish_features(document: Document) -> dict[str, float]:
    return layout_features(document) | habit_features(document)


def score_finish(document: Document) -> float:
    """The points, of about a class each, to add to those of the article's measures."""
    row = [*finish_features(document).values(), *load_vocabulary().scores(terms(document))]
    return round(load_trees(TREES_FILE).predict(row), 3)

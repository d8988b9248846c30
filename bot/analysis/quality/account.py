"""Why an article has its score, as members are told it. Every word in it is our own."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ScorePart:
    name: str  # such as "Citations"
    points: float  # against the peers; a point is about one class
    figures: str  # such as "69% of the body is uncited, against about 10%"


@dataclass(frozen=True, slots=True)
class ScoreAccount:
    """`peers_score` and the points of all the parts add up to the article's `quality`."""

    peers: str  # such as "the project's typical article at B level"
    peers_score: float
    parts: tuple[ScorePart, ...]  # the costliest first
    holding_back: tuple[str, ...]  # the figures of up to three parts that cost the most
    next_class: str | None  # the one above the estimate; None above FA
    needs: tuple[str, ...]  # what that would take, such as "about 400 more words of prose"


# An account is a few kilobytes of text, so it is made only for an article that is shown.
AccountMaker = Callable[[], ScoreAccount]

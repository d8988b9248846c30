"""Makes the account of an article's score: its parts, and what the next class would take."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bot.analysis.quality.account import ScoreAccount, ScorePart
from bot.analysis.quality.measures import MEASURES, Measure
from bot.analysis.quality.model import ESTIMATED_CLASSES, ClassEstimate, Upkeep
from bot.analysis.quality.next_class import NOTICEABLE, needs
from bot.analysis.quality.peers import PeerGroup, round_figure


@dataclass(frozen=True, slots=True)
class Breakdown:
    """The little that is kept of each article, from which its account is made when called."""

    # As 64-bit floats: its measures, its finish, its three adjustments and its history's excess.
    figures: bytes
    upkeep: Upkeep
    estimate: ClassEstimate
    peers: PeerGroup
    history_rough: bool

    def __call__(self) -> ScoreAccount:
        *values, finish, history, anchored, support, excess = np.frombuffer(self.figures).tolist()
        peers, standards = self.peers, self.peers.standards
        own, typical = standards.points(np.array([values, peers.measures]))
        gaps = (own - typical).tolist()
        measured = [
            ScorePart(each.name, gap, f"{each.phrase(value)}, against {_about(each, usual)}")
            for each, gap, value, usual in zip(MEASURES, gaps, values, peers.measures, strict=True)
        ]
        judged = list(_judged_parts(finish - peers.finish, anchored, support))
        if history:
            measured.append(_history_part(history, excess, self.history_rough))
        above = ESTIMATED_CLASSES.index(self.estimate.predicted_class) + 1
        has_next = above < len(ESTIMATED_CLASSES)
        return ScoreAccount(
            peers=peers.description,
            peers_score=standards.constant + float(typical.sum()) + peers.finish,
            parts=tuple(_costliest_first([*measured, *judged])),
            holding_back=_holding_back(measured, judged),
            next_class=ESTIMATED_CLASSES[above] if has_next else None,
            needs=tuple(needs(self.estimate, self.upkeep, peers, values)) if has_next else (),
        )


def _holding_back(measured: list[ScorePart], judged: list[ScorePart]) -> tuple[str, ...]:
    """The costliest parts. A judged one gives an editor nothing to count, so it only fills in."""
    first, then = (
        [part.figures for part in _costliest_first(parts) if part.points <= -NOTICEABLE]
        for parts in (measured, judged)
    )
    return tuple(first[:3] if len(first) >= 2 else [*first, *then][:2])


def _history_part(points: float, excess: float, is_rough: bool) -> ScorePart:
    score = f"{'rough ' * is_rough}history score is {round_figure(math.exp(excess)):.0%}"
    how = "more" if points > 0 else "less"
    said = f"{how} writing and review by experienced editors (its {score} of the usual)"
    return ScorePart("History", points, said)


def _judged_parts(finish: float, anchored: float, support: float) -> Iterator[ScorePart]:
    if finish:
        how = f"{abs(finish):.1f} of a class {'higher' if finish > 0 else 'lower'}"
        said = f"a model of rated articles puts its wording and markup {how}"
        yield ScorePart("Wording and markup", finish, said)
    if anchored:
        how = "higher" if anchored > 0 else "lower"
        said = f"articles with the same editors are rated {how} than their texts suggest"
        yield ScorePart("Related ratings", anchored, said)
    if support:
        how = "more" if support > 0 else "fewer"
        yield ScorePart("Checked facts", support, f"{how} of its facts than usual are in a source")


def _costliest_first(parts: list[ScorePart]) -> list[ScorePart]:
    return sorted(parts, key=lambda part: part.points)


def _about(measure: Measure, value: float) -> str:
    is_exact = measure.noun and value < 10
    return f"{'' if is_exact else 'about '}{measure.figure(value)}" if value else "none"

"""Makes the account of an article's score: its parts, and what the next class would take."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bot.analysis.quality.account import ScoreAccount, ScorePart
from bot.analysis.quality.measures import MEASURES, UNCITED, Measure
from bot.analysis.quality.model import ESTIMATED_CLASSES, ClassEstimate, Upkeep
from bot.analysis.quality.next_class import NOTICEABLE, needs
from bot.analysis.quality.peers import PeerGroup, round_figure
from bot.analysis.quality.requirements import REQUIREMENTS
from bot.analysis.text.plurals import counted


@dataclass(frozen=True, slots=True)
class Breakdown:
    """The little that is kept of each article, from which its account is made when called."""

    # As 32-bit floats: its measures, its finish, its three adjustments and its history's excess.
    figures: bytes
    upkeep: Upkeep
    estimate: ClassEstimate
    peers: PeerGroup
    history_rough: bool

    def __call__(self) -> ScoreAccount:
        figures = np.frombuffer(self.figures, np.float32).tolist()
        *values, finish, history, anchored, support, excess = figures
        peers, own = self.peers, dict(zip(MEASURES, values, strict=True))
        points = peers.standards.points(values)
        measured, to_work_on = [], []
        for each, value in own.items():
            said = f"{self._phrase(each, value)}, against {peers.figures[each]}"
            measured.append(ScorePart(each.name, points[each] - peers.points[each], said))
            if value < each.ample:
                to_work_on.append(measured[-1])
        traced = [_history_part(history, excess, self.history_rough)] if history else []
        judged = list(_judged_parts(finish - peers.finish, anchored, support))
        above = ESTIMATED_CLASSES.index(self.estimate.predicted_class) + 1
        has_next = above < len(ESTIMATED_CLASSES)
        asked = REQUIREMENTS.get(above)
        barring = {fault.name for fault in asked.unmet(self.upkeep)} if asked else set()
        holding_back = _worst([*to_work_on, *traced], 3, barring)
        if has_next and not holding_back:  # these give an editor nothing to count
            holding_back = _worst(judged, 2, barring)
        return ScoreAccount(
            peers=peers.description,
            peers_score=peers.standards.constant + sum(peers.points.values()) + peers.finish,
            parts=tuple(sorted([*measured, *traced, *judged], key=lambda part: part.points)),
            holding_back=holding_back,
            next_class=ESTIMATED_CLASSES[above] if has_next else None,
            needs=tuple(needs(self.estimate, self.upkeep, peers, own, points)) if has_next else (),
        )

    def _phrase(self, measure: Measure, value: float) -> str:
        paragraphs = self.upkeep.uncited_paragraphs
        where = f" ({counted(paragraphs, 'paragraph')})" * (measure is UNCITED and paragraphs > 0)
        return measure.phrase(value) + where


def _worst(parts: list[ScorePart], count: int, barring: set[str]) -> tuple[str, ...]:
    """The figures of those that bar the article from the next class, and then of the costliest."""
    costly = [part for part in parts if part.points <= -NOTICEABLE or part.name in barring]
    costly.sort(key=lambda part: (part.name not in barring, part.points))
    return tuple(part.figures for part in costly[:count])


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

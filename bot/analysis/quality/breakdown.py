"""Makes the account of an article's score: its parts, and what the next class would take."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from operator import not_

import numpy as np

from bot.analysis.quality.account import ScoreAccount, ScorePart
from bot.analysis.quality.measures import BANNERS, MEASURES, MERITS, SOURCES, UNCITED, Measure
from bot.analysis.quality.model import ESTIMATED_CLASSES, ClassEstimate, Upkeep
from bot.analysis.quality.peers import PeerGroup, round_figure
from bot.analysis.quality.requirements import REQUIREMENTS
from bot.analysis.text.plurals import counted

_NOTICEABLE = 0.03  # points
_MOST_NAMED = 3
_POLISH = "closer attention to wording, markup and the details of citations"


@dataclass(frozen=True, slots=True)
class Breakdown:
    """The little that is kept of each article, from which its account is made when called."""

    # As 64-bit floats: its measures, its finish, its three adjustments and its history's excess.
    figures: bytes
    upkeep: Upkeep
    estimate: ClassEstimate
    peers: PeerGroup

    def __call__(self) -> ScoreAccount:
        *values, finish, history, anchored, support, excess = np.frombuffer(self.figures).tolist()
        peers, standards = self.peers, self.peers.standards
        own, typical = standards.points(np.array([values, peers.measures]))
        gaps = (own - typical).tolist()
        measured = [
            ScorePart(each.name, gap, f"{each.phrase(value)}, against {_about(each, usual)}")
            for each, gap, value, usual in zip(MEASURES, gaps, values, peers.measures, strict=True)
        ]
        judged = list(_judged_parts(finish - peers.finish, history, excess, anchored, support))
        # No edit changes a judged part directly, so they must not crowd out the others.
        named = _costliest_first([*measured, *_costliest_first(judged)[:1]])[:_MOST_NAMED]
        above = ESTIMATED_CLASSES.index(self.estimate.predicted_class) + 1
        has_next = above < len(ESTIMATED_CLASSES)
        return ScoreAccount(
            peers=peers.description,
            peers_score=standards.constant + float(typical.sum()) + peers.finish,
            parts=tuple(_costliest_first([*measured, *judged])),
            holding_back=tuple(part.figures for part in named if part.points <= -_NOTICEABLE),
            next_class=ESTIMATED_CLASSES[above] if has_next else None,
            needs=tuple(self._needs(above, values, gaps)) if has_next else (),
        )

    def _needs(self, target: int, values: list[float], gaps: list[float]) -> Iterator[str]:
        """What the class requires, and then the costliest measures, until its level is reached."""
        required = REQUIREMENTS[target].unmet(self.upkeep) if target in REQUIREMENTS else []
        if self.estimate.ceiling < target and not required:
            required = [SOURCES]
        lacking = self.estimate.cuts[target - 1] - self.estimate.level
        rows = zip(MEASURES, values, gaps, strict=True)
        for each, value, gap in sorted(rows, key=lambda row: (row[0] not in required, row[2])):
            if each not in required and (lacking <= 0 or gap > -_NOTICEABLE):
                break
            curve = self.peers.standards.curves[each.name]
            points = float(curve.at(value))
            if each in MERITS:
                more = _rounded_up(curve.value_for(points + min(lacking, -gap)) - value)
                lacking -= float(curve.at(value + more)) - points
                yield _addition(each, more)
            else:
                lacking += points
                yield self._repair(each, value)
        if lacking > 0:
            yield _POLISH

    def _repair(self, fault: Measure, value: float) -> str:
        if fault is UNCITED:
            paragraphs = self.upkeep.uncited_paragraphs
            return f"citations in {counted(paragraphs, 'paragraph') if paragraphs else 'the body'}"
        if fault is BANNERS:
            return f"resolving {name_banners(self.upkeep)}"
        return f"resolving {fault.phrase(value)}"


def name_banners(upkeep: Upkeep) -> str:
    """Such as "4 cleanup banners (Unreferenced section, Update)"."""
    names = dict.fromkeys(name or "another" for name in sorted(upkeep.banners, key=not_))
    return BANNERS.phrase(len(upkeep.banners)) + f" ({', '.join(names)})" * any(upkeep.banners)


def _judged_parts(
    finish: float, history: float, excess: float, anchored: float, support: float
) -> Iterator[ScorePart]:
    if finish:
        how = "more" if finish > 0 else "less"
        said = f"its wording and markup are {how} like those of well-rated articles"
        yield ScorePart("Wording and markup", finish, said)
    if history:
        said = f"a history score of {round_figure(math.exp(excess)):.0%} of the usual for its text"
        why = ", as its editors have written little else in the project" * (history < 0)
        yield ScorePart("History", history, said + why)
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
    return f"about {measure.figure(value)}" if value else "none"


def _addition(merit: Measure, more: int) -> str:
    return f"{'about ' * (more >= 10)}{counted(more, f'more {merit.noun}')} {merit.where}".rstrip()


def _rounded_up(count: float) -> int:
    """A whole number of at least 1, with one leading digit, or two from a thousand on."""
    whole = max(math.ceil(count - 1e-6), 1)
    unit: int = 10 ** (len(str(whole)) - 1 - (whole >= 1000))
    return math.ceil(whole / unit) * unit

"""What it would take for an article's estimate to reach the next class."""

import math
from collections.abc import Iterator
from operator import not_

from bot.analysis.quality.measures import (
    BANNERS,
    FAULTS,
    IMAGES,
    LENGTH,
    LINKS,
    MEASURES,
    SOURCES,
    UNCITED,
    Measure,
)
from bot.analysis.quality.model import ESTIMATED_CLASSES, GA, B, ClassEstimate, Upkeep
from bot.analysis.quality.peers import PeerGroup
from bot.analysis.quality.requirements import LEAST_WORDS, REQUIREMENTS
from bot.analysis.text.plurals import counted

NOTICEABLE = 0.03  # points
_ROOM = 0.15  # past the cut, since an edit changes the finish too
_LAST_RESORTS = (IMAGES, LINKS)  # there may be no image to be had, and nothing more to link
_POLISH = "fuller coverage, and more polish in the prose and citations"


def needs(
    estimate: ClassEstimate,
    upkeep: Upkeep,
    peers: PeerGroup,
    own: dict[Measure, float],
    points: dict[Measure, float],
) -> Iterator[str]:
    """What the class requires; then the costliest measures, until its level is reached.

    `own` has the article's measures, and `points` what each is worth.
    """
    target = ESTIMATED_CLASSES.index(estimate.predicted_class) + 1
    required = _required(target, estimate, upkeep, own)
    costs = {each: aim - points[each] for each, aim in peers.points_to_aim_for.items()}
    lacking = estimate.cuts[target - 1] + _ROOM - estimate.level
    for each in sorted(MEASURES, key=lambda m: (m not in required, m in _LAST_RESORTS, -costs[m])):
        if each not in required and (lacking < NOTICEABLE or costs[each] < NOTICEABLE):
            continue
        if each in FAULTS:
            lacking += points[each]
            yield _repair(each, own[each], upkeep)
        else:
            curve = peers.standards.curves[each.name]
            enough = curve.value_for(points[each] + min(lacking, costs[each]))
            more = _rounded_up(max(enough, required.get(each, 0)) - own[each])
            lacking -= float(curve.at(own[each] + more)) - points[each]
            amount = counted(more, f"more {each.noun}")
            yield f"{'about ' * (more >= 10)}{amount} {each.where}".rstrip()
    if lacking > _ROOM:
        yield _POLISH


def _required(
    target: int, estimate: ClassEstimate, upkeep: Upkeep, own: dict[Measure, float]
) -> dict[Measure, float]:
    """The measures that must change whatever the level, each with the value that it must reach."""
    faults = REQUIREMENTS[B].unmet(upkeep) if target == B else []
    if target >= GA:  # a reviewer would ask for every one, though the estimate passes over a few
        present = upkeep.uncited_paragraphs, upkeep.inline_tags, upkeep.banners
        unmet = REQUIREMENTS[target].unmet(upkeep)
        faults = [f for f, count in zip(FAULTS, present, strict=True) if count or f in unmet]
    required = dict.fromkeys(faults, 0.0)
    if estimate.limits[1] < target and own[LENGTH] < LEAST_WORDS[target]:
        required[LENGTH] = LEAST_WORDS[target]
    if target >= B and not own[SOURCES]:
        required[SOURCES] = 1
    return required


def _repair(fault: Measure, value: float, upkeep: Upkeep) -> str:
    if fault is UNCITED:
        paragraphs = upkeep.uncited_paragraphs
        return f"citations in {counted(paragraphs, 'paragraph') if paragraphs else 'the body'}"
    return f"resolving {name_banners(upkeep) if fault is BANNERS else fault.phrase(value)}"


def name_banners(upkeep: Upkeep) -> str:
    """An article's banners, counted and named.

    >>> name_banners(Upkeep(banners=("Update", "", "Update")))
    '3 cleanup banners (Update, another)'
    """
    names = dict.fromkeys(name or "another" for name in sorted(upkeep.banners, key=not_))
    return BANNERS.phrase(len(upkeep.banners)) + f" ({', '.join(names)})" * any(upkeep.banners)


def _rounded_up(count: float) -> int:
    """The next round number, of at least 1.

    >>> [_rounded_up(count) for count in (-2, 7, 43, 307, 1210)]
    [1, 7, 50, 350, 1300]
    """
    unit = 1 if count < 10 else 10 if count < 100 else 50 if count < 1000 else 100
    return max(math.ceil(count / unit - 1e-6) * unit, 1)

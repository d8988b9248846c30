"""Says in words how an article differs from the typical one of a class."""

import numpy as np
from numpy.typing import NDArray

from bot.analysis.quality.measures import MEASURES, load_standards, measure, scaled
from bot.analysis.quality.model import Structure
from bot.analysis.text.plurals import counted

_COUNTED = {
    "characters": "character{s} of prose",
    "lead_characters": "character{s} in the lead",
    "images": "image{s}",
    "links": "linked page{s}",
    "footnotes": "footnote{s}",
    "sources": "source{s}",
}


def reasons(
    structure: Structure, typical: NDArray[np.float64], name: str, *, better: bool
) -> tuple[str, ...]:
    """Up to three measures that do most to put it above (`better`) or below `typical`."""
    own = measure([structure])[0]
    effects = (scaled(own) - scaled(typical)) * load_standards().weight_vector
    effects = effects if better else -effects
    if better and 2 * structure.lead_characters > structure.characters:
        effects[MEASURES.index("lead_characters")] = 0  # long only for want of headings
    chosen = [index for index in np.argsort(-effects, kind="stable")[:3] if effects[index] > 0]
    said = [_compare(MEASURES[index], own[index], typical[index]) for index in chosen]
    if said:
        said[0] += f" in {name}"
    if not better and (tags := structure.cleanup_tags):
        said[2:] = [counted(tags, "cleanup tag")]
    return tuple(said)


def _compare(name: str, own: float, typical: float) -> str:
    if name not in _COUNTED:
        return f"{own:.0%} of the text is cited, against {typical:.0%}"
    noun = _COUNTED[name].format(s="" if own == 1 else "s")
    return f"{own:,.0f} {noun}, against {typical:,.0f}"

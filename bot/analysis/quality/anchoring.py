"""Anchored authority: how far the *other* articles of an article's editors are rated above par.

Editor 0 wrote articles 0 and 1, and editor 1 wrote article 2. Article 0 is rated a class above
what its text suggests. That speaks for article 1, but not for article 0 itself.

>>> wrote = Contributions((3, 2), np.arange(3), np.array([0, 0, 1]), np.array([50, 50, 50]))
>>> Anchors(wrote, wrote).authority(np.array([1.0, np.nan, np.nan])).round(2).tolist()
[0.0, 0.87, 0.0]
"""

from dataclasses import replace

import numpy as np

from bot.analysis.quality.authority.contributions import Contributions, Vector

# As measured on wikis/fr-skeletons: the weight of each role, and the articles' worth of par that
# an editor starts with, so that one paragraph in one featured article proves little.
_AUTHORS, _REVIEWERS = (0.25, 0.3), (0.75, 0.1)


class Anchors:
    def __init__(self, written: Contributions, seen: Contributions) -> None:
        self._roles = (_shares(written), *_AUTHORS), (_shares(seen), *_REVIEWERS)

    def authority(self, surplus: Vector) -> Vector:
        """For each article, from how far each is rated above par, which is NaN where unknown."""
        rated = ~np.isnan(surplus)
        surplus = np.nan_to_num(surplus)
        total = np.zeros(len(surplus))
        for shares, weight, doubt in self._roles:
            mean = _elsewhere(shares, surplus) / (_elsewhere(shares, rated * 1.0) + doubt)
            total += weight * shares.by_article(shares.amount * mean)
        return total


def _shares(words: Contributions) -> Contributions:
    """Each editor's share of each article. One who is in a single article tells nothing."""
    whole = np.maximum(words.by_article(words.amount), 1)
    is_shared = np.bincount(words.editor, minlength=words.shape[1]) > 1
    kept = words.only(is_shared[words.editor])
    return replace(kept, amount=kept.amount / whole[kept.article])


def _elsewhere(shares: Contributions, values: Vector) -> Vector:
    """For each entry, the sum of share times value over its editor's other articles."""
    here = shares.amount * values[shares.article]
    return shares.by_editor(here)[shares.editor] - here

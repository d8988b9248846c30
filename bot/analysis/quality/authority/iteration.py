"""The iteration of Hu et al. 2007, section 3.6, on every component of a project at once."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from bot.analysis.quality.authority.contributions import Contributions, Indexes, Vector, sum_by
from bot.analysis.quality.authority.model import Scores

# Relative to each authority, since an L1 tolerance would leave the order of small ones to chance.
TOLERANCE = 1e-9
NEGLIGIBLE = 1e-300
MAX_ITERATIONS = 1000

Links = tuple[Indexes, Indexes]  # pairs of editors who share a word or an article


def iterate(
    step: Callable[[Vector], Vector], contributions: Contributions, links: Iterable[Links]
) -> Scores:
    """Repeats `step`, from authorities through qualities to authorities, with L1 normalisation.

    Each component is normalised and stopped on its own (footnote 10). Its share of the project's
    quality and authority is then in proportion to its eigenvalue: what one more round of the plain
    iteration would give it, if all components began that round equal.
    """
    words = contributions.totals()
    takes_part = words > 0
    component = find_components(len(words), links)
    count = int(component.max(initial=-1)) + 1

    def totals(values: Vector) -> Vector:
        return sum_by(component, values, count)

    def normalised(values: Vector) -> Vector:
        return _share(values, totals(values)[component])

    authority = guess = normalised(takes_part.astype(np.float64))
    eigenvalues, streaks = np.zeros(count), np.zeros(count)
    moving, iterations = totals(authority) > 0, 0
    while moving.any() and iterations < MAX_ITERATIONS:
        live = moving[component] & takes_part
        grown = step(guess * live) * live
        np.copyto(eigenvalues, totals(grown), where=moving)
        updated = np.where(live, _share(grown, eigenvalues[component]), authority)
        change, stride = updated - guess, updated - authority
        changed = live & (np.abs(change) > TOLERANCE * updated + NEGLIGIBLE)
        moving = np.bincount(component[changed], minlength=count) > 0
        # Nesterov's momentum, dropped when it overshoots. The fixed point is the same, but two
        # nearly equal rivals for the lead settle in hundreds of rounds instead of thousands.
        streaks = np.where(totals(change * stride) > 0, streaks + 1, 0)
        ahead = updated + (streaks / (streaks + 3))[component] * stride
        guess = normalised(np.maximum(ahead, updated / 2))
        authority, iterations = updated, iterations + 1

    shares = _share(eigenvalues, eigenvalues.sum())
    scales = _share(shares, totals(authority * words))
    return Scores(
        quality=contributions.to_articles(authority * scales[component]),
        authority=authority * shares[component],
        components=int(np.count_nonzero(eigenvalues)),
        iterations=iterations,
        unsettled=contributions.count_articles(moving[component]),
    )


def find_components(editors: int, links: Iterable[Links]) -> NDArray[np.intp]:
    """Numbers the connected components. SciPy's would need all the links in one matrix.

    >>> find_components(4, [(np.array([0]), np.array([2]))]).tolist()
    [0, 1, 0, 2]
    """
    pairs = list(links)
    root = np.arange(editors, dtype=np.int32)
    while pairs:
        merged = root.copy()
        for first, second in pairs:
            one, other = root[first], root[second]
            np.minimum.at(merged, np.maximum(one, other), np.minimum(one, other))
        while not np.array_equal(merged, root := merged[merged]):
            merged = root
        apart = [(first, second, root[first] != root[second]) for first, second in pairs]
        pairs = [(first[left], second[left]) for first, second, left in apart if left.any()]
    return np.unique(root, return_inverse=True)[1]


def _share(part: Vector, whole: Vector | float) -> Vector:
    shares: Vector = np.divide(part, whole, out=np.zeros(len(part)), where=whole > 0)
    return shares

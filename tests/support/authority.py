"""Small attributions, and a literal dense transcription of Hu et al. 2007 to check against."""

import math

import numpy as np
from scipy import linalg
from scipy.sparse.csgraph import connected_components

from bot.analysis.history.model import NOBODY, Attribution
from bot.common.records import Editor


def article(steps, origin, gaps=()):
    """`steps` has each revision's editor, with '-' for a bot; `origin` has each word's step."""
    names = list(dict.fromkeys(name for name in steps if name != "-"))
    return Attribution(
        editors=tuple(Editor(name) for name in names),
        step_editor=np.array([NOBODY if n == "-" else names.index(n) for n in steps], np.int32),
        step_revision=np.arange(len(steps), dtype=np.int64),
        step_time=np.arange(len(steps), dtype=np.int64),
        origin=np.array(origin, np.int32),
        gaps=np.array(gaps, np.int32).reshape(-1, 3),
    )


def random_article(random, names, most_steps=8, most_passages=6, most_words=15):
    steps = random.choice([*names, "-"], random.integers(1, most_steps + 1)).tolist()
    origin, gaps = [], []
    for _ in range(random.integers(most_passages + 1)):
        born = int(random.integers(len(steps)))
        later = random.permutation(np.arange(born + 1, len(steps)))
        absences = np.sort(later[: 2 * min(random.integers(3), len(later) // 2)]).reshape(-1, 2)
        for _ in range(random.integers(1, most_words + 1)):
            gaps += [(len(origin), *absence) for absence in absences]
            origin.append(born)
    return article(steps, origin, gaps)


def relations(attribution):
    """Each word's author, and the editors of the revisions that hold it."""
    keys = [None if e == NOBODY else attribution.editors[e].key for e in attribution.step_editor]
    for word, origin in enumerate(attribution.origin):
        gaps = attribution.gaps[attribution.gaps[:, 0] == word]
        absent = {step for _, start, stop in gaps for step in range(start, stop)}
        yield keys[origin], {keys[step] for step in range(origin, len(keys)) if step not in absent}


def decayed(distance, decay):
    if decay.scheme == "S1":
        return 1 / distance
    if decay.scheme == "S2":
        return 1 / (max(distance - decay.alpha, 0) + 1)
    return 1 / math.sqrt(max(distance - decay.alpha, 0) + 1)


def dense(model, attributions, editors, decay=None):
    """The paper's adjacency matrix, and the article to which each of its rows belongs."""
    rows, owners = [], []
    for number, attribution in enumerate(attributions):
        words = list(relations(attribution))
        own = {e: [k for k, (author, _) in enumerate(words) if author == e] for e in editors}
        if model == "basic":
            found = [[len(own[editor]) for editor in editors]]
        elif model == "peerreview":
            found = [[editor in seen for editor in editors] for _, seen in words]
        else:
            found = [
                [_probability(k, own[editor], editor in seen, decay) for editor in editors]
                for k, (_, seen) in enumerate(words)
            ]
        rows += found
        owners += [number] * len(found)
    return np.array(rows, float).reshape(len(rows), len(editors)), np.array(owners, int)


def _probability(word, own, seen, decay):
    if word in own:
        return 1
    return decayed(min(abs(word - other) for other in own), decay) if seen and own else 0


def plain_iteration(matrix, owners, articles):
    authority = np.ones(matrix.shape[1])
    for _ in range(2000):
        quality = matrix @ authority
        authority = matrix.T @ quality
        quality, authority = quality / quality.sum(), authority / authority.sum()
    return np.bincount(owners, quality, articles), authority


def eigenvectors(matrix, owners, articles):
    """SciPy's eigenvector of each component, weighted by its eigenvalue."""
    product = matrix.T @ matrix
    count, component = connected_components(product > 0)
    quality, authority = np.zeros(len(matrix)), np.zeros(len(product))
    for members in (np.flatnonzero(component == number) for number in range(count)):
        values, vectors = linalg.eigh(product[np.ix_(members, members)])
        if values[-1] > 0:
            vector = np.abs(vectors[:, -1])
            authority[members] = values[-1] * vector / vector.sum()
            found = matrix[:, members] @ vector
            quality += values[-1] * found / found.sum()
    return np.bincount(owners, quality / quality.sum(), articles), authority / authority.sum()

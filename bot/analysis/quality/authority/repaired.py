"""`history`: ProbReview (Hu et al. 2007, equations 5 and 6), repaired.

The published model lets an article vouch for itself: its editors earn their authority in it, and
each round of the iteration feeds that back, until one editor has it all. So here

- an editor's authority in an article is earned only in *other* articles, in one round, and grows
  with the logarithm of what they have written there and others have kept;
- a word has the mean authority of those who probably read it, not the sum, because the number of
  editors says almost nothing once length is known;
- an editor who saw the text and kept it adds to it only as far as they have written elsewhere.

Ann and Cy each write an article of 100 words alone. Ann has also written one that Bob has reviewed,
so hers scores higher. Cy's scores its length.

>>> from bot.analysis.quality.authority.examples import written_in_turn
>>> from bot.analysis.quality.authority.prepare import prepare
>>> from bot.analysis.quality.authority.project import assemble
>>> articles = [written_in_turn(Ann=100), written_in_turn(Cy=100), written_in_turn(Ann=100, Bob=0)]
>>> with assemble(map(prepare, articles)) as project:
...     solve_history(project).quality.round().tolist()
[167.0, 100.0, 100.0]
"""

import numpy as np

from bot.analysis.quality.authority.contributions import Vector
from bot.analysis.quality.authority.model import Scores
from bot.analysis.quality.authority.project import ProjectMatrices


def solve_history(project: ProjectMatrices) -> Scores:
    """history = words x (mean authority of its readers) x sqrt(1 + its reviewers' standing).

    An editor's standing is ln(1 + earned in other articles), and their authority 1 + standing.
    """
    written, read, seen = project.written, project.read, project.seen
    length = np.maximum(project.words, 1)
    earned = _earnings(project)
    in_all = written.by_editor(earned)
    standing = np.log1p(np.maximum(in_all[written.editor] - earned, 0))  # of each author

    # A word that no person wrote or read counts as a newcomer's.
    readings = np.maximum(read.by_article(read.amount), length)
    authority = 1 + read.by_article(read.amount * standing) / readings

    everywhere = np.log1p(in_all)
    earned_here = project.seen_by_authors * (everywhere[written.editor] - standing)
    reviews = np.maximum(seen.to_articles(everywhere) - written.by_article(earned_here), 0)
    quality = project.words * authority * np.sqrt(1 + reviews / length)
    return Scores(quality, 1 + everywhere, components=1, iterations=1, unsettled=0)


def _earnings(project: ProjectMatrices) -> Vector:
    """What each author earns in each article: their share of it, and less in a short one.

    Text counts as far as another editor has seen it, so creating articles in bulk earns nothing.
    """
    written, seen = project.written, project.seen
    if not len(written.amount):
        return np.zeros(0)
    words = written.by_article(written.amount)
    reviewed = np.minimum((seen.by_article(seen.amount) - words) / np.maximum(words, 1), 1)
    for_a_word: Vector = reviewed / np.maximum(project.words + np.median(project.words), 1)
    return written.amount * for_a_word[written.article]

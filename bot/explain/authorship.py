"""An attribution as people may read it: no address and no temporary account is named."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from bot.analysis.history.editors import is_registered
from bot.analysis.history.model import NOBODY, Attribution
from bot.analysis.quality.authority.cohorts import find_cohorts

# No user name can hold a bracket.
UNREGISTERED = "[unregistered editors]"
UNCREDITED = "[bots and hidden names]"


@dataclass(frozen=True, slots=True)
class WordCredits:
    attribution: Attribution
    credits: list[str]  # for each word: a registered name, UNREGISTERED or UNCREDITED
    reviewers: list[int]  # for each word: the people besides its author whose revisions had it

    @property
    def shares(self) -> list[tuple[str, int]]:
        """Each credit with its number of words, most first."""
        return sorted(Counter(self.credits).items(), key=lambda share: (-share[1], share[0]))


def authorship_of(attribution: Attribution) -> WordCredits:
    authors = attribution.authors
    names = {NOBODY: UNCREDITED} | {
        number: editor.name if is_registered(editor) else UNREGISTERED
        for number, editor in enumerate(attribution.editors)
    }
    cohorts = find_cohorts(attribution)
    cohort, start, stop = cohorts.runs.T
    seen = np.bincount(cohort, stop - start, len(cohorts.sizes)).astype(int)
    reviewers = seen[cohorts.cohort] - (authors != NOBODY)
    return WordCredits(attribution, [names[a] for a in authors.tolist()], reviewers.tolist())

"""An attribution as people may read it: no address, temporary account or hidden name is given."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from bot.analysis.history.editors import is_registered
from bot.analysis.history.model import NOBODY, Attribution
from bot.analysis.quality.authority.cohorts import find_cohorts

# No user name can hold a bracket.
UNREGISTERED = "[unregistered editors]"
UNCREDITED = "[bots and hidden names]"
OTHERS = "[other editors]"
GROUPS = (OTHERS, UNREGISTERED, UNCREDITED)

# Asks the wiki which of these revisions show a name now, and what it is.
AskNames = Callable[[Collection[int]], Mapping[int, str]]


@dataclass(frozen=True, slots=True)
class WordCredits:
    attribution: Attribution
    credits: list[str]  # for each word: a registered name, or one of GROUPS
    reviewers: list[int]  # for each word: the people besides its author whose revisions had it

    @property
    def shares(self) -> list[tuple[str, int]]:
        """Each credit with its number of words, most first."""
        return sorted(Counter(self.credits).items(), key=lambda share: (-share[1], share[0]))

    @property
    def revisions(self) -> list[int]:
        """The id of the revision that wrote each word."""
        return list(self.attribution.step_revision[self.attribution.origin].tolist())


def registered_authors(attribution: Attribution) -> list[int]:
    """The indexes in `editors` of the registered authors of the text, most words first."""
    words = Counter(attribution.authors.tolist())
    del words[NOBODY]
    return [a for a, _ in words.most_common() if is_registered(attribution.editors[a])]


def credit_words(
    attribution: Attribution, ask_names: AskNames | None, to_name: Iterable[int]
) -> WordCredits:
    """Credits each word, by name if its author is one of these `registered_authors`.

    Without a wiki to ask, the names are those of the export.
    """
    authors, editors, named = attribution.authors, attribution.editors, set(to_name)
    groups = {NOBODY: UNCREDITED} | {
        author: OTHERS if is_registered(editor) else UNREGISTERED
        for author, editor in enumerate(editors)
    }
    revisions = attribution.step_revision[attribution.origin].tolist()
    author_of = dict(zip(revisions, authors.tolist(), strict=True))
    stored = {revision: editors[a].name for revision, a in author_of.items() if a in named}
    shown = ask_names(stored) if ask_names else stored
    credit_of = {
        revision: shown.get(revision, UNCREDITED) if author in named else groups[author]
        for revision, author in author_of.items()
    }
    return WordCredits(attribution, [credit_of[r] for r in revisions], _reviewers(attribution))


def _reviewers(attribution: Attribution) -> list[int]:
    cohorts = find_cohorts(attribution)
    cohort, start, stop = cohorts.runs.T
    seen = np.bincount(cohort, stop - start, len(cohorts.sizes)).astype(int)
    return list((seen[cohorts.cohort] - (attribution.authors != NOBODY)).tolist())

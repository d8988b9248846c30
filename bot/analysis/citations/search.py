"""Where one page has a claim's terms, and which of its passages says the most.

A term earns full credit in the best passage, and less the further from it that it stands.

>>> from bot.analysis.citations.claim import read_claim
>>> claim = read_claim("", "Orla built the granite tower.")
>>> found = Search(claim, Passages("It is of granite. Orla built the tower. It rains."))
>>> found.best, [round(credit, 2) for credit in found.credits]
(1, [1.0, 1.0, 0.77, 1.0])
"""

from collections import defaultdict
from functools import cached_property

from bot.analysis.citations.claim import Claim, Term, TermKind
from bot.analysis.citations.passages import Passages
from bot.analysis.citations.tokens import WORD, Token, name_runs
from bot.analysis.citations.vocabulary import paraphrases
from bot.analysis.language.agreement import FigureMatch, compare_figures
from bot.analysis.language.model import YEAR, Figure

PARAPHRASE_CREDIT = 0.7
_CANDIDATES = 6  # passages, those with the most weight in them
_DECAY = 0.3  # a term three passages away counts about half
_TAKEN_AS_READ = 0.7  # the least credit for the topic or the year, which a page gives once
_PRONOUNS = frozenset({"he", "she", "it", "they", "his", "her", "its", "their", "him", "i", "we"})
_FIGURE_CREDITS = {FigureMatch.SAME: 1.0, FigureMatch.CLOSE: 0.5}


class Search:
    """One claim, looked for in one page."""

    def __init__(self, claim: Claim, page: Passages) -> None:
        self.claim, self.page = claim, page
        self.forms = {t.token.key: page.forms_of(t) for t in claim.terms if t.token.key}
        self._known = {form for forms in self.forms.values() for form in forms} | claim.topic
        self._comparable: dict[Figure, set[int]] = defaultdict(set)
        self._counterparts: dict[int, list[dict[Token, float]]] = {}
        self._weights = [term.weight for term in claim.terms]
        self.places = [self._look_up(term) for term in claim.terms]
        names = (term.token.figure or term.token.key for term in claim.terms)
        self._by_token = dict(zip(names, self.places, strict=True))
        held: dict[int, float] = defaultdict(float)
        for weight, places in zip(self._weights, self.places, strict=True):
            for place, strength in places.items():
                held[place] += weight * strength
        self.candidates = sorted(held, key=lambda place: (-held[place], place))[:_CANDIDATES]
        credits = {place: self._credits_from(place) for place in self.candidates}
        self.best = max(
            credits, key=lambda at: self.weigh(credits[at]) + held[at] / 100, default=None
        )
        self.credits = [0.0] * len(claim.terms) if self.best is None else credits[self.best]

    @property
    def coverage(self) -> float:
        return self.weigh(self.credits)

    @cached_property
    def word_coverage(self) -> float:
        """The coverage of the claim without its figures."""
        words = [float(term.kind is not TermKind.FIGURE) for term in self.claim.terms]
        return self.weigh(list(map(float.__mul__, words, self.credits))) / (self.weigh(words) or 1)

    def held_in(self, passages: list[int]) -> float:
        """The share of the claim that some passages hold between them."""
        return self.weigh(
            [max((places.get(at, 0.0) for at in passages), default=0.0) for places in self.places]
        )

    def weigh(self, credits: list[float]) -> float:
        """The share of the claim's weight that these credits earn."""
        weights = self._weights
        return sum(map(float.__mul__, weights, credits)) / sum(weights)

    def places_of(self, token: Token) -> dict[int, float]:
        """The passages that hold a token of the claim, each with how surely."""
        return self._by_token[token.figure or token.key]

    def says(self, theirs: Token, ours: Token) -> float:
        """How surely a token of the page stands for one of the claim."""
        if ours.figure or theirs.figure:
            both = ours.figure and theirs.figure and compare_figures(ours.figure, theirs.figure)
            return float(both is FigureMatch.SAME)
        if theirs.key in self.forms[ours.key]:
            return 1.0
        return PARAPHRASE_CREDIT if theirs.key in paraphrases(ours.key) else 0.0

    def counterparts(self, place: int) -> list[dict[Token, float]]:
        """For each token of a passage, those of the claim that it stands for, and how surely."""
        if place not in self._counterparts:
            held = [ours for ours in self.claim.tokens if place in self.places_of(ours)]
            self._counterparts[place] = [
                {ours: surely for ours in held if (surely := self.says(theirs, ours))}
                for theirs in self.page.tokens(place)
            ]
        return self._counterparts[place]

    def comparable(self, ours: Figure) -> set[int]:
        """The passages with a figure that could be for the same thing as one of the claim's."""
        return self._comparable[ours]

    def speaks_of_subject(self, place: int) -> bool:
        """Whether a passage names the subject, or may mean it as it names no one else."""
        if not self.claim.subject or place in self._naming_subject:
            return True
        words = WORD.findall(self.page.texts[place].lower())
        may_mean = not _PRONOUNS.isdisjoint(words) or not self.strangers(place)
        return bool(self._naming_subject) and may_mean

    def speaks_of_another(self, place: int) -> bool:
        """Whether a passage is plainly not about the subject: it opens with some other name."""
        if self.speaks_of_subject(place):
            return False
        names = {term.token.key for term in self.claim.terms if term.kind is TermKind.NAME}
        tokens = self.page.tokens(place)
        opens = any(name[0] is tokens[0] for name in self.strangers(place))
        opens = opens and names.isdisjoint(token.key for token in tokens)
        return opens or not self._naming_subject

    def strangers(self, place: int) -> list[list[Token]]:
        """The names in a passage that the claim has no part of."""
        runs = name_runs(self.page.tokens(place))
        return [run for name, run in runs if name and self._known.isdisjoint(t.key for t in run)]

    @cached_property
    def _naming_subject(self) -> set[int]:
        subject = self.claim.subject
        places = self.page.holding(subject)
        for term, found in zip(self.claim.terms, self.places, strict=True):
            if term.token.key in subject:
                places.update(found)
        return places

    def _look_up(self, term: Term) -> dict[int, float]:
        if ours := term.token.figure:
            found: dict[int, float] = {}
            for place, theirs in self.page.figures_like(ours):
                if match := compare_figures(ours, theirs):
                    self._comparable[ours].add(place)
                    if match in _FIGURE_CREDITS:
                        found[place] = max(_FIGURE_CREDITS[match], found.get(place, 0.0))
            return found
        stating = self.page.holding(self.forms[term.token.key]) or self.page.abbreviating(term)
        alike = dict.fromkeys(self.page.paraphrasing(term), PARAPHRASE_CREDIT)
        return alike | dict.fromkeys(stating, 1.0)

    def _credits_from(self, centre: int) -> list[float]:
        credits = []
        for term, places in zip(self.claim.terms, self.places, strict=True):
            figure = term.token.figure
            once = term.kind is TermKind.TOPIC or (figure is not None and figure.unit is YEAR)
            least = _TAKEN_AS_READ * once
            if places.get(centre) == 1:
                credits.append(1.0)
                continue
            earned = (
                strength * max(least, 1 / (1 + _DECAY * abs(place - centre)))
                for place, strength in places.items()
            )
            credits.append(max(earned, default=0.0))
        return credits

"""An article's fact or a source's statement, reduced to terms that can be compared."""

import re
from typing import NamedTuple

from bot.analysis.facts.model import Fact, Statement
from bot.analysis.facts.subject import subject_name
from bot.analysis.facts.terms import Phrase, phrase

_DIRECTIONS = frozenset({"to", "from", "by"})
# In "a Polish physicist" the nationality is context: a source may confirm the trade alone.
_NATIONALITY = re.compile(r"an? ([A-Z]\w+(?:an|ish|ese|ch|i)|Swiss|Greek|Welsh) (?=[a-z])")


class NormalisedFact(NamedTuple):
    """A fact or a statement, normalised."""

    arg1: Phrase
    relation: Phrase
    arg2: Phrase
    context: Phrase
    topic: Phrase  # the article's subject, or the document's
    direction: str  # a word of the relation that decides who does what
    core: frozenset[str]  # the terms of the three parts
    terms: frozenset[str]  # with those of the context and the topic

    @property
    def negated(self) -> bool:
        return self.relation.has_negator or self.arg1.opens_negated or self.arg2.opens_negated

    @property
    def names(self) -> frozenset[str]:
        return self.arg1.names | self.arg2.names | self.context.names

    @property
    def is_complete(self) -> bool:
        """'It | is | there' says nothing that could be compared."""
        return bool(self.arg1.terms and self.arg2.terms)


def read(said: Fact | Statement, topic: str) -> NormalisedFact:
    value, rest = said.arg2, said.context
    if nationality := _NATIONALITY.match(value):
        value, rest = value[nationality.end() :], f"{nationality[1]}, {rest}"
    words = said.relation.lower()
    arg1, relation, arg2 = phrase(subject_name(said.arg1), True), phrase(words), phrase(value)
    context, about = phrase(rest), phrase(topic)
    direction = next((word for word in words.split() if word in _DIRECTIONS), "")
    core = frozenset(arg1.terms + relation.terms + arg2.terms)
    terms = core.union(context.terms, about.terms)
    return NormalisedFact(arg1, relation, arg2, context, about, direction, core, terms)


def subject_of(statement: NormalisedFact) -> tuple[str, ...]:
    """'The economy grew' is about whatever its document is about."""
    return (
        statement.arg1.terms
        if statement.arg1.names
        else statement.topic.terms or statement.arg1.terms
    )

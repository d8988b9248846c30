"""What a fact is about, apart from its value: 'Peru, capital'.

A source can check a fact when it has a statement on the same matter. Matters are strings, so
that an index can hold them.
"""

from collections.abc import Iterable

from bot.analysis.facts.reading import NormalisedFact, subject_of
from bot.analysis.facts.terms import is_number


def subject_key(terms: Iterable[str]) -> str:
    """Stands for every matter of a subject."""
    return _key(terms, ())


def stated_matters(statement: NormalisedFact) -> tuple[str, str]:
    """The statement's subject, and its matter."""
    subject = subject_of(statement)
    attribute = statement.relation.terms or (statement.arg2.head,)
    return subject_key(subject), _key(subject + statement.arg1.terms, attribute)


def claimed_matters(fact: NormalisedFact) -> set[str]:
    """The matters of the statements that could confirm or refute a fact."""
    if not fact.is_complete:
        return set()
    subject, topic = fact.arg1.terms, fact.topic.terms
    described = fact.arg2.terms[: fact.arg2.terms.index(fact.arg2.head) + 1]
    # "has | an official language" speaks of the language, and of the official language.
    attributes = [fact.relation.terms + described[start:] for start in range(-3, 0)]
    attributes += [fact.relation.terms] if fact.relation.terms else []
    subjects = [subject] if fact.arg1.names else [subject, subject + topic]
    matters = {_key(each, attribute) for each in subjects for attribute in attributes}
    # "Peru's capital | is | Lima", or just "the capital | is | Lima".
    own = [term for term in subject if term not in topic and not is_number(term)]
    if own and not fact.relation.terms and fact.arg1.names.issubset(topic):
        matters.add(_key(topic, own))
    # "Lima | is | the capital of Peru"
    role = set(fact.arg2.terms).difference(topic)
    if role and not fact.relation.terms and fact.arg1.names and fact.arg2.names.issuperset(topic):
        matters.add(_key(topic, role))
    return matters


def _key(subject: Iterable[str], attribute: Iterable[str]) -> str:
    return f"{'+'.join(sorted(set(subject)))}={'+'.join(sorted(set(attribute)))}"

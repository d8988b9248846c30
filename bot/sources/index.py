"""An index of statements, as a source."""

import os
import sqlite3
import weakref
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path

from bot.analysis.facts.conflicts import SourceValue, compare_values
from bot.analysis.facts.matching import anchor_of, essentials, matches
from bot.analysis.facts.matters import claimed_matters, subject_key
from bot.analysis.facts.model import (
    Answer,
    CheckedFact,
    Evidence,
    Fact,
    Matching,
    Reference,
    Statement,
)
from bot.analysis.facts.reading import NormalisedFact, read
from bot.analysis.facts.subject import subject_name
from bot.analysis.facts.terms import phrase, shortened, word_terms
from bot.analysis.facts.values import Value, source_value
from bot.common.errors import UsageError
from bot.common.fingerprints import fingerprint
from bot.sources.indexing import FORMAT, connect, pair_key

_CANDIDATES = """
SELECT name, arg1, relation, arg2, context, topic, occurrences, sentence, url
FROM keys JOIN statements ON statements.id = keys.rowid JOIN files ON files.id = file
WHERE keys MATCH ? ORDER BY keys.rowid
"""
_KEYS_PER_SUBJECT = 3  # more would narrow the search no further, and each is a disk seek
_MOST_VALUES = 200  # statements read for one attribute
_WORDS_REMEMBERED = 100_000
_UNNAMED = Reference()


@dataclass(frozen=True, slots=True)
class FactIndex:
    """An index on disk. It holds no connection, so it can be sent to another process."""

    path: Path
    digest: str  # of its statements
    origin: str  # identifies the files that it was built from
    cited_as: Reference = _UNNAMED  # what the operator says that it is

    def fingerprints(self, page_ids: Iterable[int]) -> dict[int, str]:
        return dict.fromkeys(page_ids, fingerprint(self.digest, self.cited_as))

    def may_check(self, title: str, sentence: str) -> bool:
        try:
            return _reader(self, os.getpid()).names_a_subject(f"{subject_name(title)} {sentence}")
        except sqlite3.Error:
            return True  # so that `consult` reports it

    def consult(
        self, page_id: int, title: str, facts: Sequence[Fact], matching: Matching
    ) -> Answer:
        try:
            return _reader(self, os.getpid()).consult(subject_name(title), facts, matching)
        except sqlite3.Error as error:
            return Answer(unavailable=f"a fact index could not be read ({error})")


class OlderIndex(UsageError):
    """An index whose statements can be read, but whose keys are out of date."""


def open_index(path: Path) -> FactIndex:
    advice = "Build it again with `wpq index`."
    try:
        with closing(connect(path)) as database:
            about = database.execute("SELECT format, digest, origin FROM about").fetchone()
    except sqlite3.Error as error:
        raise UsageError(f"{path} is not a readable fact index ({error}). {advice}") from error
    if about is None or about[0] != FORMAT:
        error_type = OlderIndex if about and about[0] < FORMAT else UsageError
        raise error_type(f"{path} was built by another version of this program. {advice}")
    return FactIndex(path.resolve(), *about[1:])


@lru_cache(maxsize=64)
def _reader(index: FactIndex, process_id: int) -> "_IndexReader":
    """One for each process, because a connection must not cross a fork."""
    return _IndexReader(index)


class _IndexReader:
    def __init__(self, index: FactIndex) -> None:
        self._database, self._cited_as = connect(index.path), index.cited_as
        weakref.finalize(self, self._database.close)
        self._is_anchor = lru_cache(_WORDS_REMEMBERED)(lambda t: self._has_any([pair_key(t, t)]))
        self._has_anchor = lru_cache(_WORDS_REMEMBERED)(
            lambda word: any(map(self._is_anchor, word_terms(word)))
        )

    def consult(self, topic: str, facts: Sequence[Fact], matching: Matching) -> Answer:
        # Most facts name nothing that a source speaks of, and that is quick to see.
        known = self.names_a_subject(topic)
        said = [
            (fact, read(fact, topic))
            for fact in facts
            if known or self.names_a_subject(f"{fact.arg1} {fact.relation} {fact.arg2}")
        ]
        covered = self._has_any([subject_key(phrase(topic).terms)])
        values = compare_values(said if covered else [], partial(self._values, topic))
        checked = {
            fact: self._check(fact, reading, matching, values.evidence_for(fact))
            for fact, reading in said
            if reading.is_complete
        }
        if not (values.conflicts or any(each.checkable for each in checked.values())):
            return Answer(covered)
        every = tuple(checked.get(fact) or CheckedFact(fact, False, ()) for fact in facts)
        return Answer(covered, every, values.conflicts)

    def names_a_subject(self, text: str) -> bool:
        return any(map(self._has_anchor, shortened(text).split()))

    def _check(
        self,
        fact: Fact,
        reading: NormalisedFact,
        matching: Matching,
        by_value: tuple[Evidence, ...],
    ) -> CheckedFact:
        anchors = list(filter(self._is_anchor, reading.core.union(reading.topic.terms)))
        candidates = self._statements(_query(reading, anchors)) if anchors else ()
        evidence = (
            tuple(
                self._evidence(name, statement)
                for name, statement in candidates
                if matches(reading, read(statement, statement.topic), matching)
            )
            or by_value
        )
        return CheckedFact(
            fact, bool(evidence) or self._has_any(claimed_matters(reading)), evidence
        )

    def _values(self, topic: str, ours: Value) -> list[SourceValue]:
        """What the source gives for the same attribute of the same subject."""
        subject = phrase(topic).terms
        keys = (f'"{pair_key(anchor_of(subject), term)}"' for term in ours.attribute)
        found = []
        for name, statement in islice(self._statements(" ".join(keys)), _MOST_VALUES):
            reading = read(statement, statement.topic or subject_name(statement.arg1))
            value = source_value(statement, reading) if reading.topic.terms == subject else None
            if value and (value.attribute, value.is_date) == (ours.attribute, ours.is_date):
                evidence = self._evidence(name, statement)
                found.append(SourceValue(statement.relation, value, evidence, current=True))
        return found

    def _evidence(self, file: str, statement: Statement) -> Evidence:
        title = self._cited_as.title
        reference = Reference(url=statement.url) if statement.url else self._cited_as
        text = statement.sentence or statement.text
        return Evidence(
            title or file, text, statement.occurrences, reference if reference.url else None
        )

    def _statements(self, query: str) -> Iterator[tuple[str, Statement]]:
        for name, *columns in self._database.execute(_CANDIDATES, (query,)):
            yield name, Statement(*columns)

    def _has_any(self, keys: Iterable[str]) -> bool:
        query = " OR ".join(f'"{key}"' for key in keys)
        found = self._database.execute(
            "SELECT rowid FROM keys WHERE keys MATCH ? LIMIT 1", (query,)
        )
        return found.fetchone() is not None


def _query(fact: NormalisedFact, anchors: Iterable[str]) -> str:
    """Finds every statement that could match, given the anchors in the fact and its title."""
    longest_first = sorted(essentials(fact), key=lambda term: (-len(term), term))
    alternatives = []
    for subject_term in anchors:
        terms = [term for term in longest_first if term != subject_term] or [subject_term]
        keys = (f'"{pair_key(subject_term, term)}"' for term in terms[:_KEYS_PER_SUBJECT])
        alternatives.append(" ".join(keys))
    return " OR ".join(alternatives)

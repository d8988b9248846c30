"""What an article is about, and the words by which its prose refers to that."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

_DISAMBIGUATOR = re.compile(r" \([^()]*\)$")
_PRONOUN = re.compile(r"\b(?:[Hh](?:e|is|er)|[Ss]he|[Ii]ts?)\b")
_NEUTER = frozenset({"it", "its"})
_PERSONAL = (frozenset({"he", "his"}), frozenset({"she", "her"}))
_LIFE_DATES = re.compile(r"^(?!The )[^()]*\([^()]*(?:\bborn\b|\d{4}\s?[–—-][^()]*\d{4})")
_DEFINITION = re.compile(
    r"\b(?:is|was|are|were) (?:an?|the) (?:[\w'’-]+,? ){0,6}?([a-z]+)(?<!ly)"
    r"(?=[,.]| (?:in|of|on|by|that|which|who|and|from|with|at|off|\w{3,}ed|\w{3,}ing)\b)"
)
_COUNTRY = frozenset({"country", "nation", "republic"})
_SOVEREIGN_STATE = re.compile(r"\b(?:(?:sovereign|island|archipelagic) state|microstate)\b")
_REFERENCE = re.compile(
    r"\b(?:(?P<pronoun>[Hh](?:e|is|er)|[Ss]he|[Ii]ts?)\b"
    r"|[Tt]he (?P<noun>[a-z]+)(?=['’]s\b|$))"
)
_EMPTY_IT = re.compile(
    r"\bIt \w+(?: \w+){0,3} (?:that|whether|(?:possible|difficult|necessary|common) to)\b"
)


def subject_name(title: str) -> str:
    """'Mercury' for 'Mercury (planet)'."""
    return _DISAMBIGUATOR.sub("", title) if title.endswith(")") else title


@dataclass(frozen=True, slots=True)
class Subject:
    name: str
    pronouns: frozenset[str]
    nouns: frozenset[str]  # "country", when "the country" means the subject
    short_names: frozenset[str]  # a surname, or the full name that opens the article

    @property
    def is_person(self) -> bool:
        return "it" not in self.pronouns

    def resolve(self, phrase: str, in_focus: bool) -> str:
        """Put the name for each reference to the subject.

        A pronoun counts only while the subject is in focus, and only at the start of a phrase.
        """
        if phrase in self.short_names:
            return self.name

        def replace(match: re.Match[str]) -> str:
            if match["noun"]:
                return self.name if match["noun"] in self.nouns else match[0]
            pronoun = match["pronoun"].lower()
            if not in_focus or match.start() or pronoun not in self.pronouns:
                return match[0]
            return self.name if match.end() == len(phrase) else f"{self.name}'s"

        return _REFERENCE.sub(replace, phrase)

    def takes_focus(self, arg1: str) -> bool | None:
        """Whether a pronoun after a clause with this subject means ours. None: as before."""
        if arg1.startswith(self.name):
            return True
        if self.is_person and not arg1.rpartition(" ")[2].istitle():
            return None
        return None if self.is_person and " " not in arg1 else False


def find_subject(title: str, sentences: Sequence[str]) -> Subject:
    name = subject_name(title)
    opening = sentences[0] if sentences else ""
    pronouns = _pronouns(opening, sentences)
    surname = name.rpartition(" ")[2]
    full_name = re.split(r" \(|,| (?:is|was|are|were) ", opening, maxsplit=1)[0]
    names = {full_name} if full_name.endswith(surname) and _is_title(full_name) else set()
    if "it" not in pronouns:
        return Subject(name, pronouns, frozenset(), frozenset(names | {surname}))
    definition = _DEFINITION.search(opening)
    nouns = frozenset([definition[1]] if definition else [])
    if nouns & _COUNTRY or _SOVEREIGN_STATE.search(opening):
        nouns |= _COUNTRY
    return Subject(name, pronouns, nouns, frozenset(names))


def _pronouns(opening: str, sentences: Sequence[str]) -> frozenset[str]:
    """A film's plot is full of 'he', so only the first lines decide whether this is a person."""
    first = _PRONOUN.search(" ".join(sentences[:3]))
    is_person = first[0].lower() not in _NEUTER if first else bool(_LIFE_DATES.search(opening))
    if not is_person and "(born " not in opening:
        return _NEUTER
    counts = Counter(word.lower() for word in _PRONOUN.findall(" ".join(sentences[:40])))
    return max(_PERSONAL, key=lambda words: sum(counts[word] for word in words))


def _is_title(words: str) -> bool:
    """'The Republic of Kenya', and not 'The history of Kenya'."""
    return all(not word.islower() or len(word) < 4 for word in words.split())


def has_empty_it(sentence: str) -> bool:
    """'It is thought that ...', where 'it' refers to nothing."""
    return bool(_EMPTY_IT.search(sentence))

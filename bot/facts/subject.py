"""What an article is about, and the words by which its prose refers to that."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

_DISAMBIGUATOR = re.compile(r" \([^()]*\)$")
_PRONOUN = re.compile(r"\b(?:[Hh](?:e|is|er)|[Ss]he|[Ii]ts?)\b")
_PRONOUN_SETS = ({"it", "its"}, {"he", "his"}, {"she", "her"})
_DEFINITION = re.compile(
    r"\b(?:is|was|are|were) (?:an?|the) (?:[\w'’-]+,? ){0,6}?([a-z]+)"
    r"(?=[,.]| (?:in|of|on|by|that|which|who|and|from|with|at|off|\w{3,}ed|\w{3,}ing)\b)"
)
_PLACE_SYNONYMS = frozenset({"country", "nation", "republic"})
_REFERENCE = re.compile(
    r"\b(?:(?P<pronoun>[Hh](?:e|is|er)|[Ss]he|[Ii]ts?)\b"
    r"|[Tt]he (?P<noun>[a-z]+)(?=['’]s\b|$))"
)
_EMPTY_IT = re.compile(
    r"\bIt \w+(?: \w+){0,3} (?:that|whether|(?:possible|difficult|necessary|common) to)\b"
)


def subject_name(title: str) -> str:
    """'Mercury' for 'Mercury (planet)'."""
    return _DISAMBIGUATOR.sub("", title)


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
    counts = Counter(word.lower() for word in _PRONOUN.findall(" ".join(sentences[:40])))
    pronouns = max(_PRONOUN_SETS, key=lambda words: sum(counts[word] for word in words))
    definition = _DEFINITION.search(opening)
    nouns = {definition[1]} if definition and "it" in pronouns else set()
    if nouns & _PLACE_SYNONYMS or re.search(r"\b(?:sovereign|island) state\b", opening):
        nouns |= _PLACE_SYNONYMS
    short_names = set()
    surname = name.rpartition(" ")[2]
    if "it" not in pronouns and surname.istitle():
        short_names.add(surname)
        full_name = re.split(r" \(|,| is | was ", opening, maxsplit=1)[0]
        if full_name.endswith(surname):
            short_names.add(full_name)
    return Subject(name, frozenset(pronouns), frozenset(nouns), frozenset(short_names))


def has_empty_it(sentence: str) -> bool:
    """'It is thought that ...', where 'it' refers to nothing."""
    return bool(_EMPTY_IT.search(sentence))

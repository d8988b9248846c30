"""What an article is about, and the words by which its prose refers to that.

>>> find_subject("Peru", ["Peru is a country."]).resolve("Its capital", in_focus=True)
"Peru's capital"
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.analysis.facts.patterns import extractions
from bot.analysis.language.tagging import is_name

_DISAMBIGUATOR = re.compile(r" \([^()]*\)$")
_PRONOUN = re.compile(r"\b(?:[Hh](?:e|is|er)|[Ss]he|[Ii]ts?)\b")
_NEUTER = frozenset({"it", "its"})
_PERSONAL = (frozenset({"he", "his"}), frozenset({"she", "her"}))
_LIFE_DATES = re.compile(r"^[^()]*\([^()]*(?:\bborn\b|\d{4}\s?[–—-][^()]*\d{4})")
_COUNTRY = frozenset({"country", "nation", "republic"})
_SOVEREIGN_STATE = re.compile(r"\b(?:(?:sovereign|island|archipelagic) state|microstate)\b")
_THE_NOUN = re.compile(r"\b[Tt]he ([a-z]+)(?=['’]s\b|$)")
_KIN = r"(?:father|mother|brother|sister|\bson|daughter|wife|husband|widow|aunt|uncle|child)"
_RELATIVE, _ANY_RELATIVE = re.compile(rf"{_KIN}$"), re.compile(rf"{_KIN}\b")
_NOT_A_PLACE = re.compile(r"\b(?!(?:in|at|on|near|from|of|the|an?) )[a-z]+,? ([A-Z]\w+)")
# After "It has a school" or "A school was built", "it" may be the school.
_INTRODUCING = re.compile(r"^An? |\b(?:has|had|is home to|there is|there was) an? (?!.*\bof \W?\d)")
_EMPTY_IT = re.compile(
    r"It (?<!\wIt )\w+(?: \w+){0,3} (?:that|whether|(?:possible|difficult|necessary|common) to)\b"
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
        owner, mark, owned = phrase.replace("’", "'").partition("'s ")
        if owner in self.short_names:
            return self.name + mark + owned
        if in_focus and (pronoun := _PRONOUN.match(phrase)) and pronoun[0].lower() in self.pronouns:
            rest = phrase[pronoun.end() :]
            return f"{self.name}'s{self._with_nouns_named(rest)}" if rest else self.name
        return self._with_nouns_named(phrase)

    def _with_nouns_named(self, phrase: str) -> str:
        if not any(map(phrase.__contains__, self.nouns)):
            return phrase
        return _THE_NOUN.sub(lambda the: self.name if the[1] in self.nouns else the[0], phrase)

    def may_mean_another(self, phrase: str, before: str) -> bool:
        """Whether a phrase opens with a pronoun, after a sentence that brings in a rival for it."""
        if not _PRONOUN.match(phrase):
            return False
        if not self.is_person:
            return bool(_INTRODUCING.search(before))
        own = set(" ".join((self.name, *self.short_names)).split())
        others = (name for name in _NOT_A_PLACE.findall(before) if name not in own)
        return bool(_ANY_RELATIVE.search(before)) or any(map(is_name, others))

    def takes_focus(self, arg1: str) -> bool | None:
        """Whether a pronoun after a clause with this subject means ours. None: as before."""
        bare = arg1[4:] if arg1.startswith(("The ", "the ")) else arg1
        if bare.startswith(self.name) or arg1 == self.name:
            return not _RELATIVE.search(arg1)
        last_word = arg1.rpartition(" ")[2]
        if self.is_person:
            return False if is_name(last_word) or _RELATIVE.search(last_word) else None
        is_plural = last_word.islower() and last_word.endswith("s")
        return None if is_plural or last_word.lower() == "there" else False


def find_subject(title: str, sentences: Sequence[str]) -> Subject:
    name = subject_name(title)
    opening = sentences[0] if sentences else ""
    surname = name.rpartition(" ")[2]
    full_name = re.split(r" \(|,| (?:is|was|are|were) ", opening, maxsplit=1)[0]
    names = {full_name} if full_name.endswith(surname) and _is_title(full_name) else set()
    if _is_person(surname, opening, " ".join(sentences[:3])):
        counts = Counter(word.lower() for word in _PRONOUN.findall(" ".join(sentences[:40])))
        pronouns = max(_PERSONAL, key=lambda words: sum(counts[word] for word in words))
        return Subject(name, pronouns, frozenset(), frozenset(names | {surname}))
    # "The Battle of Ain was a siege" makes it "the battle" and "the siege".
    nouns = {name.lower().partition(" of ")[0].rpartition(" ")[2]} if " " in name else set()
    nouns |= {
        each.arg2.partition(" of ")[0].rpartition(" ")[2]
        for each in extractions(opening)[:3]
        if each.relation in ("is", "was", "are", "were")
    }
    if nouns & _COUNTRY or _SOVEREIGN_STATE.search(opening):
        nouns |= _COUNTRY
    return Subject(name, _NEUTER, frozenset(nouns), frozenset(names))


def _is_person(surname: str, opening: str, first_lines: str) -> bool:
    """A film's plot is full of 'he', so only the first lines decide."""
    if opening.startswith("The "):
        return False
    if "(born " in opening or f"{surname} was born " in first_lines:
        return True
    first = _PRONOUN.search(first_lines)
    return first[0].lower() not in _NEUTER if first else bool(_LIFE_DATES.search(opening))


def _is_title(words: str) -> bool:
    """'The Republic of Kenya', and not 'The history of Kenya'."""
    return all(not word.islower() or len(word) < 4 for word in words.split())


def has_empty_it(sentence: str) -> bool:
    """'It is thought that ...', where 'it' refers to nothing."""
    return bool(_EMPTY_IT.search(sentence))

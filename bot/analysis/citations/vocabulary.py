"""English words that say nothing checkable, and words that stand for each other."""

from bot.analysis.data import read_list
from bot.analysis.language.dates import MONTHS
from bot.analysis.language.negation import NEGATIONS
from bot.analysis.language.numbers import ORDINAL_WORDS
from bot.analysis.text.words import STOP_WORDS

_AUXILIARIES = "are ca could did do does had has have is must should was were wo would"
CONTRACTIONS = frozenset(f"{verb}n't" for verb in _AUXILIARIES.split())

IGNORED = (STOP_WORDS | frozenset(read_list("words/linking-words.txt"))) - NEGATIONS

SPELLINGS = {
    **{word: str(value) for word, value in ORDINAL_WORDS.items()},
    **{month[:3].lower(): month.lower() for month in MONTHS},
    **dict.fromkeys(NEGATIONS, "not"),
    "one": "1",
    "twice": "2",
    "sept": "september",
    "dying": "die",
    "lying": "lie",
}

ALIKE = tuple(tuple(line.split()) for line in read_list("words/paraphrases.txt"))

"""The 24 variants of external factual support (Velázquez et al., table 1).

>>> from bot.analysis.facts.model import Evidence, Fact
>>> fact = Fact("Peru", "borders", "Chile", confidence=0.9, sentence=0)
>>> found, absent = CheckedFact(fact, True, (Evidence("", "", 3),)), CheckedFact(fact, True, ())
>>> variants = support_variants([found, absent], sentences=1, words=6)
>>> variants["UNN"], variants["CBF"]
(3.0, 0.45)
"""

from collections.abc import Sequence
from itertools import product

from bot.analysis.facts.model import CheckedFact

CONFIDENCE_THRESHOLD = 0.8
WEIGHTS = {"C": "confidence", "T": f"confidence, if at least {CONFIDENCE_THRESHOLD}", "U": "1"}
SUPPORTS = {"N": "occurrences", "B": "1 if found"}
NORMALISERS = {"N": "1", "L": "sentences", "W": "words", "F": "checkable facts"}
CODES = tuple(map("".join, product(WEIGHTS, SUPPORTS, NORMALISERS)))


def support_variants(facts: Sequence[CheckedFact], sentences: int, words: int) -> dict[str, float]:
    """Velázquez et al., equations 1 to 4: the sum of weight times support, over a normaliser.

    At least one fact must be checkable.
    """
    sums = dict.fromkeys(product(WEIGHTS, SUPPORTS), 0.0)
    for checked in facts:
        if occurrences := sum(each.occurrences for each in checked.evidence):
            confidence = checked.fact.confidence
            trusted = confidence if confidence >= CONFIDENCE_THRESHOLD else 0.0
            for code, weight in (("C", confidence), ("T", trusted), ("U", 1.0)):
                sums[code, "N"] += weight * occurrences
                sums[code, "B"] += weight
    checkable = sum(checked.checkable for checked in facts)
    sizes = {"N": 1, "L": sentences, "W": max(words, 1), "F": checkable}
    return {code: sums[code[0], code[1]] / sizes[code[2]] for code in CODES}

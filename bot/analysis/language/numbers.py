"""Numbers and their units in English prose, however they are spelled."""

import re
from dataclasses import dataclass
from decimal import Decimal

from bot.analysis.language.dates import spell_out_dates
from bot.analysis.language.spelling import any_of
from bot.analysis.language.units import NO_UNIT, UNITS, Unit

_SMALL = (
    "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: value for value, word in enumerate(["one", *_SMALL.split()], 1)}
NUMBER_WORDS |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)}
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
ORDINAL_WORDS = {word: value for value, word in enumerate(_ORDINALS.split(), 1)}
_SCALES = {"hundred thousand": 5, "hundred million": 8, "hundred": 2, "thousand": 3, "lakh": 5}
_SCALES |= {"million": 6, "crore": 7, "billion": 9, "bn": 9, "trillion": 12}
_MONEY_SCALES = {"k": 3, "m": 6, "mn": 6, "b": 9, "tn": 12}  # "$5m" is millions, and "5m" metres

_SPELLED = (
    rf"(?:{_TENS.replace(' ', '|')})(?:-(?:{'|'.join(list(NUMBER_WORDS)[:9])}))?"
    rf"|{_SMALL.replace(' ', '|')}|one(?=\s(?:{'|'.join(_SCALES)}))"
)
_UNIT = any_of(UNITS)
_QUANTITY = re.compile(
    r"(?<![\w.])(?=[-−–$€£¥₹\dmutfseno])(?P<minus>(?<![^\s(])(?<!\d )[-−–]|minus )?"
    r"(?:(?P<currency>(?:US)?\$|[€£¥₹]|(?:USD|EUR|GBP)(?=\s?\d))\s?)?"
    r"(?:(?P<whole>\d{1,3}),(?P<tenths>\d{1,2})(?![\d,])"
    r"|(?P<digits>(?:\d{1,3}(?:[,\u202f\u2009]\d{3}){1,7}(?!\d)|\d{1,24})(?:\.\d{1,12})?)"
    rf"|(?P<spelled>{_SPELLED})\b)"
    rf"(?:[\s-]?(?P<scale>{'|'.join(_SCALES)})s?\b"
    rf"|(?(currency)(?P<short_scale>{'|'.join(_MONEY_SCALES)})\b))?"
    rf"(?:[\s-]?(?P<unit>{_UNIT}))?(?!\w|\.\d)",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Quantity:
    value: Decimal
    unit: Unit
    step: Decimal  # the place of its last written digit: 100,000 for "7.1 million"
    start: int
    end: int

    @property
    def token(self) -> str:
        return f"{self.value.normalize():f}{self.unit.code}"


def quantities(text: str) -> list[Quantity]:
    return [_quantity(match) for match in _QUANTITY.finditer(text)]


def normalise_numbers(text: str) -> str:
    """Rewrite each number with its scale and unit as one token, and ISO dates in words.

    >>> normalise_numbers("1,285,216 sq km, $3.5 billion and twelve ports on 1821-07-28")
    '1285216km2, 3500000000usd and 12 ports on 28 July 1821'
    """
    return _QUANTITY.sub(lambda match: _quantity(match).token, spell_out_dates(text))


def _quantity(match: re.Match[str]) -> Quantity:
    if match["whole"]:  # a decimal comma
        digits = f"{match['whole']}.{match['tenths']}"
    elif match["digits"]:
        digits = re.sub(r"[^\d.]", "", match["digits"])
    else:
        digits = str(
            sum(NUMBER_WORDS.get(word, 0) for word in match["spelled"].casefold().split("-"))
        )
    word = (match["scale"] or match["short_scale"] or "").casefold()
    scale = _SCALES.get(word) or _MONEY_SCALES.get(word, 0)
    value = Decimal(digits).scaleb(scale)
    step = Decimal(1).scaleb(scale - len(digits.partition(".")[2]))
    unit = UNITS.get(
        " ".join((match["currency"] or match["unit"] or "").casefold().split()), NO_UNIT
    )
    return Quantity(-value if match["minus"] else value, unit, step, *match.span())

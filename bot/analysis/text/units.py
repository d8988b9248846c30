"""The units of {{convert}}, as it prints them. A code that is not listed prints as itself."""

import re

from bot.analysis.data import read_table

RANGE_WORDS = {
    **dict.fromkeys(("-", "–"), "–"),
    **dict.fromkeys(("to", "to(-)"), " to "),
    **dict.fromkeys(("and", "and(-)"), " and "),
    **dict.fromkeys(("by", "x", "×"), " by "),
    "or": " or ",
    "+/-": " ± ",
}
_NAMES = {code: name for code, name, *_ in read_table("templates/convert-units.tsv")}
_SYMBOLS = {"C": "°C", "F": "°F", "sqmi": "sq mi", "sqft": "sq ft", "cuft": "cu ft", "sqkm": "km2"}
_MULTIPLES = {"e3": "thousand ", "e6": "million ", "e9": "billion "}
_IRREGULAR = {"foots": "feet", "inchs": "inches"}


def unit_name(code: str, symbol: bool, singular: bool, american: bool) -> str:
    if multiple := _MULTIPLES.get(code[:2]):
        return multiple + unit_name(code[2:22], symbol, singular=False, american=american)
    if symbol or code not in _NAMES:
        return _SYMBOLS.get(code, code)
    name = _NAMES[code].replace("tre", "ter") if american else _NAMES[code]
    if singular:
        return name
    plural = re.sub(r"(?= per )|$", "s", name, count=1)
    return " ".join(_IRREGULAR.get(word, word) for word in plural.split())

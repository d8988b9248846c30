"""Units of measure and their conversion.

>>> round(convert(420, UNITS["feet"], UNITS["metres"]))
128
"""

from collections.abc import Iterator
from typing import NamedTuple

from bot.analysis.data import read_table


class Unit(NamedTuple):
    code: str
    measure: str  # such as "length"
    size: float = 0.0  # in the first unit of its measure; 0 if it cannot be converted


NO_UNIT = Unit("", "count", 1.0)
_FREEZING = {"degf": 32.0}
_POWERS = (
    (2, "area", ("{}2", "{}²", "sq {}", "sq. {}", "square {}", "square-{}")),
    (3, "volume", ("{}3", "{}³", "cu {}", "cubic {}")),
)


def convert(value: float, unit: Unit, wanted: Unit) -> float:
    base = (value - _FREEZING.get(unit.code, 0.0)) * unit.size
    return base / wanted.size + _FREEZING.get(wanted.code, 0.0)


def _named_units() -> Iterator[tuple[str, Unit]]:
    for code, measure, size, *names in read_table("words/units.tsv"):
        unit = Unit(code, measure, float(size or 0))
        yield from ((name, unit) for name in names)
        for power, raised, forms in _POWERS if measure == "length" else ():
            higher = Unit(f"{code}{power}", raised, unit.size**power)
            yield from ((form.format(name), higher) for form in forms for name in names)


UNITS = dict(_named_units())

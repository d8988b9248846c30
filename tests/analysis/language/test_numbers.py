from decimal import Decimal

import pytest

from bot.analysis.language.numbers import normalise_numbers, quantities


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,285,216 sq km", "1285216km2"),
        ("1285216 km2", "1285216km2"),
        ("1,285,216\xa0km²", "1285216km2"),
        ("1,285,216 square kilometres", "1285216km2"),
        ("a 40-mile road", "a 40mi road"),
        ("US$3.50 billion", "3500000000usd"),
        ("£4.5m, $2B, €50k and 4.5m", "4500000gbp, 2000000000usd, 50000eur and 4.5m"),
        ("45 per cent, or 45.0%.", "45pct, or 45pct."),
        ("twenty-one towns and two million people", "21 towns and 2000000 people"),
        ("one of them, the seventh", "one of them, the seventh"),
        ("−2.5 °C", "-2.5degc"),
        ("1990-1995", "1990-1995"),
        ("5 men", "5 men"),
        ("the 1990s, the 4th, B52, 1.2.3", "the 1990s, the 4th, B52, 1.2.3"),
        ("12,5%", "12.5pct"),
        ("8 Sept. 1821, Jan Voss", "8 September 1821, Jan Voss"),
        ("1821-07-08", "8 July 1821"),
    ],
)
def test_each_number_becomes_one_token(text, expected):
    assert normalise_numbers(text) == expected


def test_a_quantity_knows_its_rounding_and_its_place():
    (found,) = quantities("about 7.1 million tonnes a year")
    assert (found.value, found.unit.code, found.step) == (7_100_000, "tonne", Decimal(100_000))
    assert (found.start, found.end) == (6, 24)

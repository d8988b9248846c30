import random

import pytest

from bot.analysis.language.agreement import FigureMatch, compare_figures
from bot.analysis.language.figures import find_figures
from bot.analysis.language.units import UNITS, convert


def match(ours, theirs):
    return compare_figures(find_figures(ours)[-1], find_figures(theirs)[-1])


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        ("7.1 million", "7,123,456", "SAME"),
        ("7.1 million", "7,190,000", "CLOSE"),
        ("7.3 million", "7,123,456", "DIFFERENT"),
        ("7,123,456", "7 million", "CLOSE"),
        ("20", "21", "DIFFERENT"),
        ("400", "480", "DIFFERENT"),
        ("12 °C", "−12 °C", "DIFFERENT"),
        ("−12 °C", "minus 12 degrees Celsius", "SAME"),
        ("30 °C", "86 °F", "SAME"),
        ("100 km/h", "62 mph", "SAME"),
        ("2 square miles", "5.2 km²", "SAME"),
        ("2 square miles", "2 miles", "DIFFERENT"),
        ("two years", "24 months", "SAME"),
        ("6 ft 4 in", "1.93 m", "SAME"),
        ("two thirds of them", "67%", "SAME"),
        ("a quarter of them", "40%", "DIFFERENT"),
        ("the 12th century", "in 1150", "SAME"),
        ("the twenty-first", "21st", "SAME"),
        ("4,000 tonnes", "4.000 tonnes", "CLOSE"),
        ("5 million", "5m", "SAME"),
        ("£40", "40 pounds", "SAME"),
        ("$40 million", "€40m", "DIFFERENT"),
        ("$40 million", "€31m", "UNRELATED"),
        ("₹2 crore", "20 million rupees", "SAME"),
        ("more than 400", "412", "SAME"),
        ("more than 400", "400", "CLOSE"),
        ("at least 400", "400", "SAME"),
        ("more than 400", "380", "DIFFERENT"),
        ("more than 4 million", "4 billion", "DIFFERENT"),
        ("fewer than 400", "412", "DIFFERENT"),
        ("412", "more than 400", "CLOSE"),
        ("312", "more than 400", "DIFFERENT"),
        ("5–6 million tonnes", "between 5 million and 6 million tonnes", "SAME"),
        ("55 km", "50 to 60 km", "CLOSE"),
        ("75 km", "50 to 60 km", "DIFFERENT"),
        ("in 1902", "1901–03", "CLOSE"),
        ("in the 1990s", "in 1994", "SAME"),
        ("c. 1620", "in 1616", "CLOSE"),
        ("in May", "4 May", "SAME"),
        ("in 1301", "1301 confirmed cases", "SAME"),
        ("in 1931", "420 metres", "UNRELATED"),
    ],
)
def test_two_figures(ours, theirs, expected):
    assert match(ours, theirs).name == expected


def test_a_conversion_never_differs_and_a_far_figure_always_does():
    chance = random.Random(0)
    pairs = [("km", "miles"), ("feet", "metres"), ("acres", "hectares"), ("kg", "pounds")]
    for _ in range(500):
        one, other = chance.sample(chance.choice(pairs), 2)
        value = chance.randint(10, 10 ** chance.randint(2, 6))
        converted = float(f"{convert(value, UNITS[one], UNITS[other]):.3g}")
        ours, theirs = f"{value:,} {one}", f"{converted:,.{0 if converted > 99 else 1}f} {other}"
        assert min(match(ours, theirs), match(theirs, ours)) >= FigureMatch.CLOSE, (ours, theirs)
        assert match(f"{3 * value:,} {one}", theirs) is FigureMatch.DIFFERENT, (ours, theirs)

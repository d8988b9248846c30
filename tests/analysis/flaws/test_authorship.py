import numpy as np
import pytest

from bot.analysis.flaws.model import RatedArticle
from bot.analysis.flaws.suggest import suggest
from bot.analysis.history.model import NOBODY, Attribution
from bot.analysis.text.parse import parse
from bot.common.durations import DAY
from bot.common.records import Editor
from tests.support.flaws import ENGLISH, REF, body, findings_of

NOW = 10_000 * DAY
EDITORS = {name: Editor(name, n) for n, name in enumerate("ABCDEFN", 1)} | {
    "i": Editor("192.0.2.1")
}
ESTABLISHED = {EDITORS["A"].key}
TEXT = body("".join(f"Part{n} {'salt ' * 50}ends.{REF}\n\n" for n in range(4)))


def history_flaws(history, paragraphs, assessed="B", established=ESTABLISHED, reviewed=None):
    """`history` is editors and days ago ("b" is a bot); `paragraphs` gives the step of each."""
    steps = [(step[0], int(step[1:])) for step in history.split()]
    words = parse(TEXT, ENGLISH).words
    origin = np.zeros(len(words), dtype=np.int32)
    for number, step in enumerate(paragraphs):
        origin[words.index(f"Part{number}") :] = step
    attribution = Attribution(
        tuple(EDITORS.values()),
        np.array([list(EDITORS).index(n) if n in EDITORS else NOBODY for n, _ in steps], np.int32),
        np.arange(len(steps)),
        np.array([NOW - days * DAY for _, days in steps]),
        origin,
        np.empty((0, 3), dtype=np.int32),
    )
    subject = RatedArticle(findings_of(TEXT, attribution=attribution), assessed, reviewed=reviewed)
    (flaws,) = suggest([subject], wiki=ENGLISH, now=NOW, established=established)
    return {flaw.kind: flaw for flaw in flaws}


def test_a_passage_added_since_the_last_established_editor():
    flaw = history_flaws("A900 N200 i100 b50", [0, 0, 1, 0])["unreviewed-passage"]
    assert flaw.passage.startswith("Part2")
    assert flaw.place.startswith("paragraph 3, sentence 1")


@pytest.mark.parametrize(
    ("history", "options"),
    [
        ("A900 N200 A100", {}),
        ("A900 N89", {}),
        ("A900 b200", {}),
        ("A900 N200 B9 C8 D7 E6", {}),
        ("A900 N200" + " B9 i9" * 10, {}),
        ("A900 N200", {"assessed": "C"}),
        ("A900 N200", {"established": ()}),
    ],
)
def test_passages_that_are_not_called_unreviewed(history, options):
    assert history_flaws(history, [0, 0, 1, 0], **options) == {}


def test_one_author():
    assert set(history_flaws("A91 B5", [0, 0, 0, 0])) == {"single-author"}
    assert history_flaws("A89", [0, 0, 0, 0]) == {}
    assert history_flaws("A900", [0, 0, 0, 0], "Start") == {}
    assert history_flaws("b900 A800", [0, 0, 0, 0]) == {}


def test_rewritten():
    assert set(history_flaws("B900 A300", [0, 1, 1, 1], "GA")) == {"rewritten"}
    assert history_flaws("B900 A300", [0, 1, 1, 1], "B") == {}
    assert history_flaws("B900 A400", [0, 1, 1, 1], "GA") == {}
    assert history_flaws("B900 A300", [0, 0, 0, 1], "GA") == {}
    assert history_flaws("B400 A300", [0, 1, 1, 1], "GA") == {}


@pytest.mark.parametrize(
    ("history", "days_since_review", "kinds"),
    [("B900 A300", 200, set()), ("B900 A300", 300, set()), ("B4000 A3000", 3500, {"rewritten"})],
)
def test_the_date_of_the_last_review_decides_rewritten(history, days_since_review, kinds):
    reviewed = NOW - days_since_review * DAY
    assert set(history_flaws(history, [0, 1, 1, 1], "GA", reviewed=reviewed)) == kinds

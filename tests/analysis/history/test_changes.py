import random

import pytest

from bot.analysis.history.changes import find_changes


@pytest.mark.parametrize("seed", range(100))
def test_kept_text_is_equal_and_with_the_hunks_covers_both_revisions_once(seed):
    rng = random.Random(seed)
    parts = ["oak ", "elm", ". ", "\n", "\n\n", "河", "a long line about willows " * 40]
    old = rng.choices(parts, k=rng.randint(0, 300))
    new = list(old)
    for _ in range(rng.randint(0, 5)):
        start = rng.randint(0, len(new))
        new[start : start + rng.randint(0, 6)] = rng.choices(parts, k=rng.randint(0, 6))
    newer, older = "".join(new), "".join(old)

    found = find_changes(newer, older)
    for a, b, length in found.kept + found.moved:
        assert newer[a : a + length] == older[b : b + length]
    for side, text in enumerate((newer, older)):
        spans = [(kept[side], kept[side] + kept[2]) for kept in found.kept]
        spans += [hunk[2 * side : 2 * side + 2] for hunk in found.hunks]
        covered = "".join(text[start:end] for start, end in sorted(spans))
        assert without_separators(covered) == without_separators(text)


def without_separators(text):
    return text.translate(dict.fromkeys(map(ord, ". \n")))


def test_two_small_edits_far_apart_give_two_small_hunks():
    lines = [f"Line number {n} of a long and dull article." for n in range(2000)]
    older = "\n".join(lines)
    newer = older.replace("number 3 of", "number three of").replace("1990 of a", "1990 of one")
    hunks = find_changes(newer, older).hunks
    assert [(newer[a:b], older[c:d]) for a, b, c, d in hunks] == [("three", "3"), ("one", "a")]


def test_one_very_long_line_is_narrowed_down_too():
    middle = " ".join(f"word{n}" for n in range(20_000))
    newer, older = f"first {middle} last", f"opening {middle} close"
    hunks = find_changes(newer, older).hunks
    assert [(newer[a:b], older[c:d]) for a, b, c, d in hunks] == [
        ("first", "opening"),
        ("last", "close"),
    ]

"""A history is told as editor:text pairs. "?" is hidden, "-" is empty, lower case is tiny."""

import random
from dataclasses import replace

import pytest

from bot.analysis.history import selection
from bot.analysis.history.editors import Bots
from bot.analysis.history.model import NOBODY
from bot.analysis.history.selection import REVERT_RADIUS, select
from bot.common.errors import Skipped
from bot.common.records import Editor
from tests.support.histories import revisions_of


def history(story):
    edits = []
    for pair in story.split():
        name, letter = pair.split(":")
        text = {"?": None, "-": ""}.get(letter, letter * 100 if letter.isupper() else letter)
        edits.append((None if name == "?" else name, text))
    return revisions_of(edits)[0]


def counted(story, **options):
    steps = select(history(story), Bots(), **options).steps
    return " ".join(story.split()[step.revision_id - 1] for step in steps)


@pytest.mark.parametrize(
    ("story", "expected"),
    [
        ("", ""),
        ("ann:A bo:B", "ann:A bo:B"),
        ("ann:A vi:B bo:A", "ann:A bo:A"),
        ("ann:A vi:B wu:C bo:A cy:D", "ann:A bo:A cy:D"),
        ("ann:A vi:B bo:A vi:B cy:A", "ann:A bo:A cy:A"),
        ("ann:A bo:B vi:A cy:B", "ann:A bo:B cy:B"),
        ("ann:A ann:B ann:C bo:D ann:E", "ann:C bo:D ann:E"),
        ("ann:A vi:B ann:A ann:C", "ann:C"),
        ("ann:A vi:B ClueBot:A ann:C", "ann:C"),
        ("ann:A vi:B ?:A ann:C", "ann:C"),
        ("ann:A XBot:B YBot:C bo:D", "ann:A YBot:C bo:D"),
        ("ann:A XBot:B ann:C", "ann:A XBot:B ann:C"),
        ("ann:A ?:B ?:C XBot:D", "ann:A ?:B ?:C XBot:D"),
        ("ann:A vi:? bo:B", "ann:A bo:B bo:B"),  # once for nobody, and once as a reviewer
        ("ann:A vi:? bo:A", "ann:A bo:A"),
        ("ann:A bo:? bo:B", "ann:A bo:B"),
        ("ann:A vi:- bo:B wu:- cy:C", "ann:A bo:B cy:C"),
        ("ann:r bo:A cy:r di:B", "ann:r bo:A cy:r di:B"),
        ("ann:A bo:B mover:B", "ann:A bo:B mover:B"),
    ],
)
def test_what_counts(story, expected):
    assert counted(story) == expected


@pytest.mark.parametrize(("between", "kept"), [(REVERT_RADIUS - 1, 2), (REVERT_RADIUS, 52)])
def test_an_equal_text_far_back_is_no_revert(between, kept):
    story = " ".join(["ann:A", *(f"e{n}:B{n}" for n in range(between)), "bo:A"])
    assert len(counted(story).split()) == kept


def test_the_same_vandalism_twice_does_not_erase_the_work_between():
    wipe, first = "rubbish " * 20, "A" * 500
    edits = [("ann", first), ("vi", wipe), ("bo", first), ("cy", first + "B"), ("vi", wipe)]
    revisions, _ = revisions_of([*edits, ("di", first + "BC")])
    steps = select(revisions, Bots()).steps
    assert [step.editor.name for step in steps] == ["ann", "bo", "cy", "vi", "di"]


@pytest.mark.parametrize("meanwhile", [[], [("admin", "R" * 120)], [("XBot", "S" * 130)]])
@pytest.mark.parametrize("earlier", [[], [("wu", "T" * 110)]])
def test_nor_does_the_same_redirect_twice_if_it_stays_a_while(earlier, meanwhile):
    redirect, article = "R" * 120, "A" * 500
    edits = [("mover", redirect), ("ann", article), *earlier, ("bo", redirect), *meanwhile]
    revisions, _ = revisions_of([*edits, ("cy", article + "B")])
    assert Editor("ann") in select(revisions, Bots()).editors


def test_a_flood_on_a_stub_stays_reverted_when_the_stub_is_later_expanded():
    stub = "A" * 120
    edits = [("ann", stub), ("vi", "V" * 9000), ("bo", stub), ("cy", stub + "B"), ("di", stub * 9)]
    assert Editor("vi") not in select(revisions_of(edits)[0], Bots()).editors


def test_a_revert_needs_no_second_download():
    needed = select(history("ann:A vi:B bo:A cy:C"), Bots()).needed
    assert [revision.sha1 for revision in needed] == [r.sha1 for r in history("x:A x:C")]


def test_bots_and_hidden_names_are_nobody():
    chosen = select(history("ann:A XBot:B ?:C bo:D ann:E"), Bots())
    assert chosen.step_editor == (0, NOBODY, NOBODY, 1, 0)
    assert chosen.editors == (Editor("ann"), Editor("bo"))


def test_a_renamed_editor_is_one_editor_under_the_new_name():
    old, new = Editor("Old", 7), Editor("New", 7)
    chosen = select(revisions_of([(old, "a"), ("bo", "b"), (old, "c"), (new, "d")])[0], Bots())
    assert chosen.step_editor == (0, 1, 0)
    assert chosen.editors[0] == new


def test_an_import_is_ordered_by_time_and_not_by_id():
    first, second = history("ann:A bo:B")
    imported = replace(first, revision_id=99)
    assert select([second, imported], Bots()).steps == (imported, second)


def test_the_history_ends_at_the_revision_that_is_scored():
    assert counted("ann:A bo:B bo:C cy:A", current=2) == "ann:A bo:B"


def test_the_current_revision_goes_last_even_if_a_clock_was_wrong():
    first, second = history("ann:A bo:B")
    early = replace(second, timestamp=0)
    assert select([first, early], Bots(), current=2).steps == (first, early)


def test_a_history_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(selection, "MAX_REVISIONS", 2)
    with pytest.raises(Skipped, match="more than 2 revisions"):
        select(history("ann:A bo:B cy:C"), Bots())


@pytest.mark.parametrize("seed", range(40))
def test_any_history_ends_on_its_newest_text_whatever_order_it_came_in(seed):
    rng = random.Random(seed)
    names = ["ann", "bo", "cy", "XBot", "YBot", "?"]
    revisions = history(
        " ".join(f"{rng.choice(names)}:{rng.choice('ABCDEFGHIJKLrs?-')}" for _ in range(80))
    )
    chosen = select(revisions, Bots())
    newest = next(revision for revision in reversed(revisions) if revision.size)
    assert chosen.steps[-1].sha1 == chosen.needed[-1].sha1 == newest.sha1
    assert sorted(r.sha1 for r in chosen.needed) == sorted({r.sha1 for r in chosen.steps})
    overlapping = revisions + revisions[:10]
    rng.shuffle(overlapping)
    assert select(overlapping, Bots()) == chosen

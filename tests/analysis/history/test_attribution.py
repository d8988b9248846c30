import random

import pytest

from bot.analysis.history import alignment, changes, tracing
from bot.analysis.history.attribution import attribute
from bot.analysis.history.editors import Bots
from bot.analysis.history.selection import select
from bot.analysis.text.parse import parse
from bot.common.errors import Skipped
from tests.support.histories import (
    WIKI,
    attributed,
    author_names,
    reviewers_of,
    revisions_of,
    steps_with,
    written_by,
)

RIVER = "The river floods the northern valley every spring after heavy snow melts upstream."
MILL = "A wooden mill ground barley for seven nearby villages until fire destroyed it."
BRIDGE = "Masons finished the granite bridge during a famously bitter winter."
RIVER_WORDS = "river floods northern valley every spring heavy snow melts upstream"
MILL_WORDS = "wooden mill ground barley seven nearby villages fire destroyed"
BRIDGE_WORDS = "Masons finished granite bridge famously bitter winter"


def test_each_editor_has_the_words_they_added():
    found = written_by(("ann", RIVER), ("bo", f"{RIVER} {MILL}"))
    assert found == {"ann": RIVER_WORDS, "bo": MILL_WORDS}


@pytest.mark.parametrize(
    "edited",
    [
        f"{MILL} {RIVER}",
        f"{MILL}\n\n{RIVER}",
        f"{RIVER} {MILL}".replace(" every", "\nevery").replace(" for", "\nfor"),
        f"{RIVER} {MILL}".replace("river", "[[river]]").replace("barley", "'''barley'''"),
        f"{RIVER} {MILL}".replace("mill", "[[mill (grinding)|mill]]"),
        f"{RIVER} {MILL}".replace("valley", "[[Northern valley|valley]]"),
        f"{RIVER}<ref>Snow melts upstream, page 3</ref> {MILL}",
        f"{RIVER} {MILL}".replace("northern valley", "Northern Valley"),
        f"{RIVER} {MILL}".replace("seven nearby", "nearby seven"),
    ],
)
def test_moving_wrapping_and_linking_earn_nothing(edited):
    assert set(written_by(("ann", f"{RIVER} {MILL}"), ("bo", edited))) == {"ann"}


@pytest.mark.parametrize(
    ("plain", "linked"),
    [
        ("villages", "[[village]]s"),
        ("villages", "[[Hamlet|village]]s"),
        ("сёлах", "[[сёла]]х"),
        ("서울이며", "[[서울]]이며"),
        ("भारतीय", "[[भारत]]ीय"),
        ("नदियाँ", "[[नदिय]]ाँ"),
        ("საქართველოს", "[[საქართველო]]ს"),
        ("בירושלים", "ב[[ירושלים]]"),
        ("בירושלים", "ב[[העיר העתיקה|ירושלים]]"),
        ("المصرية", "ال[[مصر]]ية"),
        ("北京首都", "[[北京]]首都"),
    ],
)
def test_a_link_with_an_ending_or_a_prefix_earns_nothing(plain, linked):
    plain, linked = (MILL.replace("villages", word) for word in (plain, linked))
    assert len(parse(linked, WIKI).words) == len(parse(plain, WIKI).words)
    assert set(written_by(("ann", plain), ("bo", linked))) == {"ann"}
    assert set(written_by(("ann", linked), ("bo", plain))) == {"ann"}


def test_sorting_a_list_earns_nothing():
    found = written_by(("ann", "* pears\n* figs\n* apples"), ("bo", "* apples\n* figs\n* pears"))
    assert found == {"ann": "apples figs pears"}


def test_words_survive_rewording_around_them():
    reworded = "Each spring, meltwater from upstream snow floods much of that valley."
    assert written_by(("ann", RIVER), ("bo", reworded)) == {
        "ann": "spring upstream snow floods valley",
        "bo": "meltwater much",
    }


def test_a_new_sentence_owes_nothing_to_the_one_it_replaces():
    new = "Tourists photograph herons beside the river from small painted boats."
    assert written_by(("ann", f"{MILL} {RIVER}"), ("bo", f"{MILL} {new}"))["ann"] == MILL_WORDS


def test_a_sentence_that_starts_like_its_neighbour_is_new_as_a_whole():
    document, found = attributed(("ann", "Cats hunt mice."), ("bo", "Cats purr. Cats hunt mice."))
    assert document.words == ("Cats", "purr", "Cats", "hunt", "mice")
    assert author_names(found) == ["bo", "bo", "ann", "ann", "ann"]


def test_a_common_phrase_typed_afresh_is_new():
    found = written_by(
        ("ann", f"{RIVER} Wheat sells well in the United States of America."),
        ("bo", RIVER),
        ("cy", f"Emigrants settled in the United States of America later.\n\n{RIVER}"),
    )
    assert found["cy"] == "Emigrants settled United States America later"


def test_boilerplate_belongs_to_whoever_typed_each_copy():
    found = written_by(("ann", f"{BRIDGE} {RIVER}"), ("bo", f"{BRIDGE} {RIVER} {BRIDGE}"))
    assert found == {"ann": f"{BRIDGE_WORDS} {RIVER_WORDS}", "bo": BRIDGE_WORDS}


def test_a_move_in_two_edits_keeps_the_author():
    found = written_by(
        ("ann", f"{RIVER}\n\n{MILL}"),
        ("bo", f"{RIVER}\n\n{MILL}\n\n{RIVER}"),
        ("cy", f"{MILL}\n\n{RIVER}"),
    )
    assert set(found) == {"ann"}


@pytest.mark.parametrize("damage", ["", "#REDIRECT [[Valley]]", "rubbish " * 50, MILL])
def test_restored_text_keeps_its_first_author(damage):
    found = written_by(
        ("ann", f"{RIVER} {MILL}"), ("vandal", damage), ("bo", f"{RIVER} {MILL} {BRIDGE}")
    )
    assert found == {"ann": f"{RIVER_WORDS} {MILL_WORDS}", "bo": BRIDGE_WORDS}


def test_one_word_put_back_in_its_place_keeps_its_author():
    wrong = RIVER.replace("northern", "southern")
    found = written_by(("ann", RIVER), ("bo", f"{wrong} {MILL}"), ("cy", f"{RIVER} {MILL}"))
    assert found == {"ann": RIVER_WORDS, "bo": MILL_WORDS}


def test_what_a_hidden_text_may_have_added_goes_to_nobody():
    edits = [("ann", RIVER), ("copier", None), ("bo", f"{RIVER} {MILL}")]
    edits.append(("bo", f"{RIVER} {MILL} {BRIDGE}"))
    assert written_by(*edits) == {"ann": RIVER_WORDS, None: MILL_WORDS, "bo": BRIDGE_WORDS}
    assert reviewers_of(MILL_WORDS.split()[0], *edits) == {"bo"}


@pytest.mark.parametrize("name", ["Mr Robot", "Turbot", "Barbot", "Gribot", "Гребот"])
@pytest.mark.parametrize("next_editor", ["Xqbot", "TidyBot", "bo"])
def test_a_person_named_like_a_bot_keeps_what_they_wrote(name, next_editor):
    edits = [(name, RIVER), (next_editor, f"{RIVER} [[de:Fluss]]")]
    assert written_by(*edits) == {name: RIVER_WORDS}
    assert reviewers_of("river", *edits) == {name} | {next_editor} & {"bo"}


@pytest.mark.parametrize("nobody", ["TidyBot", "Luckas-bot", "Lsjbot", None])
def test_what_a_bot_or_a_hidden_name_added_goes_to_nobody(nobody):
    found = written_by(
        ("ann", RIVER), (nobody, f"{RIVER} {MILL}"), ("bo", f"{RIVER} {MILL} {BRIDGE}")
    )
    assert found == {"ann": RIVER_WORDS, None: MILL_WORDS, "bo": BRIDGE_WORDS}


@pytest.mark.parametrize(
    ("first", "second", "added"),
    [
        ("这条河每年春天泛滥。", "这条小河每年春天泛滥。", "小"),
        ("แมวกนปลา", "แมวดำกนปลา", "ด ำ"),
        ("Река течёт на юг.", "Река быстро течёт на юг.", "быстро"),
        ("नदी दक्षिण में बहती है।", "नदी धीरे दक्षिण में बहती है।", "धीरे"),
        ("İİİİ İzmir büyük şehir.", "İİİİ İzmir çok büyük şehir.", "çok"),
    ],
)
def test_any_script(first, second, added):
    assert written_by(("ann", first), ("bo", second))["bo"] == added


def test_reviewers_are_those_whose_revision_had_the_word():
    edits = (
        ("ann", RIVER),
        ("bo", f"{RIVER} {MILL}"),
        ("cy", f"{RIVER} {BRIDGE}"),
        ("di", f"{RIVER} {BRIDGE} {MILL}"),
        ("vandal", f"{RIVER} rubbish {BRIDGE} {MILL}"),
        ("reverter", f"{RIVER} {BRIDGE} {MILL}"),
    )
    assert reviewers_of("river", *edits) == {"ann", "bo", "cy", "di", "reverter"}
    assert reviewers_of("barley", *edits) == {"bo", "di", "reverter"}
    assert reviewers_of("granite", *edits) == {"cy", "di", "reverter"}


def test_a_blanked_page_has_no_words_and_reads_no_text():
    revisions, _ = revisions_of([("ann", RIVER), ("bo", "")])
    assert attribute(select(revisions, Bots()), {}.__getitem__, parse("", WIKI)).origin.size == 0


@pytest.mark.parametrize("newest", [MILL, None])
def test_a_history_that_stops_short_of_the_document_is_skipped(newest):
    revisions, texts = revisions_of([("ann", newest)])
    with pytest.raises(Skipped, match="does not reach the current text"):
        attribute(select(revisions, Bots()), texts.__getitem__, parse(RIVER, WIKI))


def test_an_endless_edit_war_is_skipped(monkeypatch):
    monkeypatch.setattr(tracing, "MAX_GAPS", 5)
    with pytest.raises(Skipped, match="removed and restored"):
        attributed(("ann", RIVER), ("bo", MILL), ("cy", f"{RIVER} {MILL}"))


def test_edits_too_large_to_align_are_still_traced(monkeypatch):
    monkeypatch.setattr(changes, "MAX_PIECES", 0)
    monkeypatch.setattr(alignment, "MAX_CELLS", 0)
    found = written_by(("ann", f"{RIVER}\n{MILL}"), ("bo", f"{MILL}\n{BRIDGE}\n{RIVER}"))
    assert found == {"ann": f"{MILL_WORDS} {RIVER_WORDS}", "bo": BRIDGE_WORDS}


def test_text_is_found_again_inside_a_huge_vandal_revision():
    flood = "spam eggs " * 30_000
    edits = ("ann", RIVER), ("vandal", f"{flood}{RIVER} {flood}"), ("bo", f"{MILL} {RIVER}")
    assert written_by(*edits) == {"ann": RIVER_WORDS, "bo": MILL_WORDS}
    assert "vandal" in reviewers_of("river", *edits)


@pytest.mark.parametrize("seed", range(30))
def test_with_unique_words_authors_and_reviewers_are_exact(seed):
    rng = random.Random(seed)
    page, removed, edits = [], [], []
    for number in range(30):
        action = rng.choice(["add", "add", "move", "remove", "restore"])
        if action == "restore" and removed:
            page.insert(rng.randint(0, len(page)), removed.pop())
        elif action in ("move", "remove") and len(page) > 1:
            target = page if action == "move" else removed
            sentence = page.pop(rng.randrange(len(page)))
            target.insert(rng.randint(0, len(target)), sentence)
        else:
            sentence = " ".join(f"word{number}x{n}" for n in range(rng.randint(5, 12)))
            page.insert(rng.randint(0, len(page)), sentence + rng.choice([". ", ".\n", ".\n\n"]))
        edits.append((f"editor{number}", "".join(page)))

    document, found = attributed(*edits)
    texts = [set(edits[r - 1][1].replace(".", " ").split()) for r in found.step_revision]
    assert document.words
    for index, word in enumerate(document.words):
        assert steps_with(found, index) == {n for n, text in enumerate(texts) if word in text}


@pytest.mark.parametrize("seed", range(60))
def test_in_any_text_a_word_is_only_ever_placed_in_revisions_that_have_it(seed):
    rng = random.Random(seed)
    parts = ["oak ", "elm ", "birch ", "willow ", "poplar", ". ", "\n", "\n\n", "河", "İ ", "'''"]
    page, edits = [], []
    for number in range(20):
        start = rng.randint(0, len(page))
        page[start : start + rng.randint(0, 25)] = rng.choices(parts, k=rng.randint(0, 30))
        edits.append((f"editor{number}", "Trees " + "".join(page)))

    document, found = attributed(*edits)
    for index, word in enumerate(document.words):
        assert all(word in edits[found.step_revision[s] - 1][1] for s in steps_with(found, index))
    for word, start, end in found.gaps:
        assert found.origin[word] < start < end < len(found.step_editor)

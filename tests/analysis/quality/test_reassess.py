import re
from dataclasses import replace

import pytest

from bot.analysis.quality.grading import grade
from bot.analysis.quality.model import Change
from tests.support.articles import ENGLISH, OTHER_LANGUAGE, STUB, article, copies, signals

UNCITED = "The mill was sold to the town in 1921, and has ground no corn since then. " * 8
IN_BRACKETS = re.sub(r"\. <ref>.*?</ref>", " (Tam 1999, p. 4). ", article(12)) + "\n* Tam (1999)."


def advice(text, rating, peers=(), wiki=ENGLISH):
    grades, _ = grade([signals(text, wiki, assessed_class=rating), *peers], wiki)
    return grades[0] and grades[0].reassessment


def with_body(text, added):
    return text.replace("\n== References", f"\n\n{added}\n== References")


def test_a_full_article_rated_stub_moves_up_to_b():
    found = advice(article(8), "Stub")
    assert (found.change, found.proposed_class) == (Change.TOO_LOW, "B")
    assert found.reasons[0].endswith("words of prose and 24 sources")
    assert found.reasons[1:] == ("no uncited paragraph", "no cleanup tag on its content")


@pytest.mark.parametrize(
    ("rating", "paragraphs"), [(None, 8), ("Stub", 8), (None, 50), ("Start", 50), ("FA", 50)]
)
def test_an_article_with_much_uncited_text_is_never_proposed_for_b(rating, paragraphs):
    found = advice(with_body(article(8), "\n\n".join([UNCITED] * paragraphs)), rating)
    assert found.proposed_class == "C"
    assert any(f"in {paragraphs} of {paragraphs + 24} paragraphs" in r for r in found.reasons)


@pytest.mark.parametrize(
    ("text", "rating", "evidence"),
    [
        (article(12, cited=False), "FA", "100% of the body is uncited, in 36 of 36 paragraphs"),
        (IN_BRACKETS, "FA", "no footnotes"),
        (with_body(article(12), "It is old.{{cn}} " * 41), "GA", "41 inline cleanup tags"),
        (
            with_body(article(12), "{{Unreferenced section}}\n" * 4),
            "FA",
            "4 cleanup banners (Unreferenced section)",
        ),
        ("{{POV|date=May 2020}}\n" + article(12), "A", "1 cleanup banner (POV)"),
        (STUB + "<ref>Tam</ref>", "GA", "6 words of prose and 1 source"),
    ],
    ids=["uncited", "no footnotes", "tags", "banners", "neutrality", "blanked"],
)
def test_a_reviewed_article_that_fails_the_criteria_is_listed_with_why(text, rating, evidence):
    found = advice(text, rating)
    assert found.change is Change.DECAYED
    assert evidence in found.reasons


@pytest.mark.parametrize("text", [article(12, cited=False), "{{Refimprove}}\n" + article(12)])
def test_a_b_that_lacks_citations_is_no_longer_b(text):
    found = advice(text, "B")
    assert (found.change, found.proposed_class) == (Change.NO_LONGER_B, "C")


def test_the_graver_case_comes_first():
    mild, grave = (with_body(article(8), "\n\n".join([UNCITED] * n)) for n in (5, 30))
    assert advice(mild, "GA").confidence < advice(grave, "GA").confidence


@pytest.mark.parametrize("rating", ["C", "B"])
def test_only_a_fully_cited_untagged_article_is_ready_for_a_ga_nomination(rating):
    found = advice(article(12), rating)
    assert (found.change, found.proposed_class) == (Change.READY_FOR_GA, "GA")
    for fault in (UNCITED, "It is old.{{When}}<ref>Tam</ref>", "{{Update|date=May 2020}}"):
        found = advice(with_body(article(12), fault), rating)
        assert found is None or found.change is Change.TOO_LOW


@pytest.mark.parametrize(("text", "proposed"), [(STUB, "Stub"), (article(12), "B")], ids=["", "B"])
def test_an_unassessed_article_gets_a_class_that_needs_no_review(text, proposed):
    found = advice(text, None)
    assert (found.change, found.proposed_class) == (Change.UNASSESSED, proposed)


def test_fair_ratings_and_lists_are_left_alone():
    assert advice(STUB, "Stub") is None
    assert advice(article(10), "GA") is None
    assert advice(with_body(article(10), UNCITED + "{{cn}}"), "FA") is None
    assert advice(article(10), "List") is None
    assert advice("This is a list of mills.\n* [[Orla]]", "FA") is None
    assert advice("Orla may refer to:\n* [[A]]", None) is None


def test_a_strict_project_keeps_its_standards():
    one = signals(article(1), assessed_class="Stub")
    one = replace(one, structure=replace(one.structure, finish=0.3))
    starts = copies(signals(article(10)), 60, "Long", assessed_class="Start")
    assert grade([one], ENGLISH)[0][0].reassessment.change is Change.TOO_LOW
    assert grade([*copies(one, 60), *starts], ENGLISH)[0][0].reassessment is None


def test_another_language_is_held_only_to_what_its_own_articles_meet():
    bare = article(12, cited=False)
    assert advice(bare, "FA", wiki=OTHER_LANGUAGE) is None
    for peer, is_listed in ((bare, False), (article(12), True)):
        peers = copies(signals(peer, OTHER_LANGUAGE), 12, assessed_class="FA")
        assert bool(advice(bare, "FA", peers, OTHER_LANGUAGE)) is is_listed

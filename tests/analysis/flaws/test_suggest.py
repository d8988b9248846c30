from dataclasses import replace

import pytest

from bot.analysis.flaws.article import article_flaw
from bot.analysis.flaws.model import Findings, RatedArticle, Shape
from bot.analysis.flaws.suggest import suggest
from bot.analysis.quality.model import PageKind
from bot.common.records import WikiInfo
from tests.support.flaws import ENGLISH

USUAL = Shape(words=2000, lead_words=200, sections=8, images=3, links=80)


def subject(*kinds, shape=USUAL, living=False, tagged=(), page=PageKind.ARTICLE, **standing):
    flaws = tuple(article_flaw("A", kind, 0.8, "", str(n)) for n, kind in enumerate(kinds))
    return RatedArticle(Findings("A", page, living, shape, flaws, tagged, None), **standing)


def first(*subjects, wiki=ENGLISH, **options):
    return suggest(subjects, wiki=wiki, now=0, **options)[0]


def kinds(flaws):
    return [flaw.kind for flaw in flaws]


def test_the_gravest_come_first_and_the_tagged_last():
    article = subject("bare-url", "dead-link", "not-in-source", "one-source", tagged=["one-source"])
    flaws = first(article)
    assert kinds(flaws) == ["not-in-source", "dead-link", "bare-url", "one-source"]
    assert [flaw.tagged for flaw in flaws] == [False, False, False, True]


def test_one_kind_does_not_crowd_out_the_rest():
    article = subject("uncited-passage", "uncited-passage", "promotional")
    assert kinds(first(article))[:2] == ["uncited-passage", "promotional"]


def test_a_dismissed_or_disabled_flaw_is_left_out():
    article = subject("bare-url", "not-in-source")
    top, _ = first(article)
    assert kinds(first(article, dismissed={top.key})) == ["bare-url"]
    assert kinds(first(article, disabled={"not-in-source"})) == ["bare-url"]


def test_reach_grows_with_importance_and_views_and_unknown_views_are_typical():
    standings = [("Low", 10), ("Low", 1000), ("Low", None), ("Top", 1000), ("Top", 100_000)]
    subjects = [subject("dead-link", importance=i, views=v) for i, v in standings]
    few, usual, unknown, top, popular = (
        flaws[0].priority for flaws in suggest(subjects, wiki=ENGLISH, now=0)
    )
    assert 0 < few < usual == unknown < top < popular


def test_templates():
    assert first(subject("no-references"))[0].template == "{{Unreferenced|{{subst:DATE}}}}"
    assert first(subject("no-references", living=True))[0].template.startswith("{{BLP unref")
    assert first(subject("no-references"), wiki=WikiInfo("test", "de"))[0].template == ""


@pytest.mark.parametrize(
    ("change", "kind"),
    [
        ({"lead_words": 20}, "short-lead"),
        ({"sections": 0}, "few-sections"),
        ({"images": 0}, "few-images"),
        ({"links": 4}, "few-links"),
    ],
)
def test_structure_is_judged_against_the_next_class_up(change, kind):
    shape = replace(USUAL, **change)
    start = subject(shape=shape, assessed_class="Start")
    better = [subject(assessed_class="C")] * 5
    alike = [subject(shape=shape, assessed_class="C")] * 5
    featured = [subject(assessed_class="FA")] * 50
    (flaw,) = first(start, *better)
    assert flaw.kind == kind
    assert "the project's C articles" in flaw.evidence
    assert first(start, *alike, *featured) == ()
    assert first(start, *better[:4]) == ()
    assert "C to FA" in first(start, *better[:4], *featured)[0].evidence
    assert kinds(first(subject(shape=shape, predicted_class="Start"), *better)) == [kind]
    assert first(subject(shape=shape, assessed_class="Start", page=PageKind.LIST), *better) == ()


def test_a_stub_is_not_told_to_add_structure():
    stub = subject(shape=Shape(60, 60, 0, 0, 0), assessed_class="Stub")
    assert first(stub, *[subject(assessed_class="Start")] * 5) == ()


def test_an_image_that_may_be_there_counts_neither_way():
    def shaped(images, assessed_class):
        return subject(shape=replace(USUAL, images=images), assessed_class=assessed_class)

    illustrated, unknown = [shaped(1, "C")] * 5, [shaped(None, "C")] * 5
    assert first(shaped(None, "Start"), *illustrated) == ()
    assert first(shaped(0, "Start"), *unknown) == ()
    assert kinds(first(shaped(0, "Start"), *illustrated, *unknown)) == ["few-images"]


def test_a_concept_is_not_told_to_find_an_image():
    concept = subject(shape=replace(USUAL, images=0, concept=True), assessed_class="Start")
    assert first(concept, *[subject(assessed_class="C")] * 5) == ()

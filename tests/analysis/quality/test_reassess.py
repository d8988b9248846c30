import random
import re
from dataclasses import replace

import pytest

from bot.analysis.quality.model import Change, ClassEstimate
from bot.analysis.quality.reassess import reassess
from tests.support.articles import ENGLISH, OTHER_LANGUAGE, STUB, article, signals


def advice(text, rating, peers=(), wiki=ENGLISH):
    return reassess([signals(text, wiki, assessed_class=rating), *peers], wiki)[0]


def test_a_full_article_rated_stub_is_rated_too_low():
    found = advice(article(8), "Stub")
    assert (found.change, found.proposed_class) == (Change.TOO_LOW, "B")
    assert found.confidence > 0.9
    assert len(found.reasons) == 3
    assert "characters of prose, against" in found.reasons[0]
    assert found.reasons[0].endswith("in English Wikipedia's typical Stub")


def test_a_featured_article_without_references_has_decayed():
    found = advice("{{More citations needed}}" + article(4, cited=False), "FA")
    assert found.change is Change.DECAYED
    assert any(reason.startswith("0% of the text is cited") for reason in found.reasons)
    assert found.reasons[-1] == "1 cleanup tag"


@pytest.mark.parametrize(
    ("text", "proposed"), [(STUB, "Stub"), (article(10), "B")], ids=["", "full"]
)
def test_an_unassessed_article_gets_a_class_that_needs_no_review(text, proposed):
    found = advice(text, None)
    assert (found.change, found.proposed_class) == (Change.UNASSESSED, proposed)
    assert len(found.reasons) in (2, 3)


def test_fair_ratings_and_lists_are_left_alone():
    assert advice(STUB, "Stub") is None
    assert advice(article(10), "GA") is None
    assert advice(article(10), "List") is None
    assert advice("Orla may refer to:\n* [[A]]", None) is None


def test_a_strict_project_keeps_its_standards():
    peers = [signals(article(10), assessed_class=rating) for rating in ("Start", "C", "B")] * 10
    assert advice(article(3), "Stub") is not None
    assert advice(article(3), "Stub", peers) is None


def test_another_language_is_judged_only_by_its_own_articles():
    short = article(1, cited=False)
    assert advice(short, "FA", wiki=OTHER_LANGUAGE) is None
    assert advice(article(8), "Stub", wiki=OTHER_LANGUAGE) is None
    peers = [signals(article(4), OTHER_LANGUAGE, assessed_class=r) for r in ("B", "FA")] * 10
    found = advice(short, "FA", peers, OTHER_LANGUAGE)
    assert found.change is Change.DECAYED
    assert found.reasons[0].endswith("in this project's typical FA")


LIKELY_B = ClassEstimate("B", (0.0, 0.05, 0.15, 0.8, 0.0, 0.0))


@pytest.mark.parametrize("rating", [None, "Stub", "FA"])
def test_an_article_with_no_inline_citation_is_never_proposed_for_b(rating):
    uncited = replace(signals(article(20, cited=False), assessed_class=rating), estimate=LIKELY_B)
    [found] = reassess([uncited], ENGLISH)
    assert found.proposed_class == "C"
    assert found.confidence >= 0.95


def test_text_without_headings_is_not_praised_for_its_lead():
    unbroken = replace(signals(re.sub("==.*==", "", article(8))), estimate=LIKELY_B)
    [found] = reassess([unbroken], ENGLISH)
    assert len(found.reasons) == 3
    assert not any("lead" in reason for reason in found.reasons)


def test_an_article_like_the_next_class_is_compared_with_one_further_off():
    modest = replace(signals(article(1)), estimate=LIKELY_B)
    [found] = reassess([modest], ENGLISH)
    assert len(found.reasons) >= 2
    assert found.reasons[0].endswith("typical Start")


@pytest.mark.parametrize("seed", range(20))
def test_every_reason_speaks_for_the_proposal(seed):
    chance = random.Random(seed)
    proposed = chance.choice(["Stub", "Start", "C", "B"])
    given = signals(article(chance.randint(1, 4), cited=chance.random() < 0.5))
    estimate = replace(LIKELY_B, predicted_class=proposed)
    [found] = reassess([replace(given, estimate=estimate)], ENGLISH)
    assert found.reasons
    for reason in found.reasons:
        own, typical = map(int, re.findall(r"\d+", reason.replace(",", "")))
        assert own < typical if proposed == "Stub" else own > typical, reason

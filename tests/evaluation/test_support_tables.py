import math

import pytest

from bot.common.records import Member
from bot.evaluation.support import support_tables
from tests.support.facts import article, sources_of

ARTICLES = [
    (Member(1, "Orvia", "FA"), "Orvia exports salt."),
    (Member(2, "Malia", "GA"), "Tesk is the capital of Malia."),
    (Member(3, "Ulmark", "C"), "{{Original research}} Ulmark exports gold and many other things."),
    (Member(4, "Nowhere", "Stub"), "Nowhere exports nothing."),
]
FACTS = "Orvia|exports|salt\nMalia|capital|Tesk\nUlmark|exports|tin"


def test_the_papers_tables(tmp_path):
    articles = ((member, article(text)) for member, text in ARTICLES)
    codes, strict, levels, areas = support_tables(articles, sources_of(tmp_path, FACTS))
    assert len(codes.rows) == 24
    assert {row[0]: row[-1] for row in codes.rows}["UBN"] == 2 / 3
    assert [row[1:] for row in strict.rows] == [(2, 1, 0), (1, 0, 1), (1, 0, 0)]
    assert [row[1:] for row in levels.rows] == [(2, 1, 1, 2, 0), (1, 0, 0, 0, 1), (1, 0, 0, 0, 0)]
    by_name = {row[0]: row[1:4] for row in areas.rows}
    assert (by_name["length"], by_name["UBF"]) == ((0, 0, 0), (0.75, 0.75, 1))


def test_without_sources_nothing_is_known():
    codes, _, _, areas = support_tables([(m, article(text)) for m, text in ARTICLES], [])
    assert {row[-1] for row in codes.rows} == {None}
    assert all(math.isnan(cell) for row in areas.rows for cell in row[1:])


@pytest.mark.parametrize("tag", ["OR", "Synthesis", "Original research section", "Or-inline"])
def test_original_research_is_known_by_any_name_of_its_tag(tag):
    tagged = Member(1, "Orvia", "C"), article("{{" + tag + "}} Orvia exports salt.")
    _, strict, _, _ = support_tables([tagged], [])
    assert [row[1] for row in strict.rows] == [0, 0, 1]

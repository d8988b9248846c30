from dataclasses import replace

import pytest

from bot.analysis.citations.judge import judge, open_source
from bot.analysis.citations.model import Difference, SourcePage, Verdict
from tests.support.web import FILLER


def check(claim, text, **known):
    return judge("Varn", claim, [replace(open_source(SourcePage(f"{text}\n{FILLER}")), **known)])


@pytest.mark.parametrize(
    ("sentence", "ours", "theirs"),
    [
        ("Varn had {} inhabitants at the census.", "21,400", "12,400"),
        ("The harbour of Varn covers {} of water.", "40 hectares", "40 acres"),
        ("The harbour of Varn cost {} to build.", "$40 million", "£40 million"),
        ("The harbour of Varn employs {} people.", "more than 500", "320"),
        ("The harbour of Varn employs {} people.", "300–400", "500–600"),
        ("The harbour of Varn has {} cranes.", "three", "five"),
        ("It is the {} port of the country by trade.", "third", "fifth"),
        ("The harbour of Varn opened on {}.", "4 May 1901", "14 May 1901"),
        ("The harbour of Varn opened on {}.", "4 May 1901", "4 June 1901"),
        ("The harbour of Varn opened on {}.", "4 May 1901", "May 4, 1902"),
        ("The harbour of Varn was built in the {}.", "1890s", "1920s"),
        ("The abbey of Varn was built in the {}.", "12th century", "14th century"),
        ("The record low in Varn is {}.", "12 °C", "12 °C below zero"),
        ("The ferry of Varn has {} subscribers.", "3 million", "2 million"),
        ("Varn beat Halden {} in the final.", "3–1", "2–1"),
        ("Unemployment in Varn stood at {}.", "7.5%", "5.7 per cent"),
        ("Voss was born in {} and died in 1980.", "1901", "1910"),
        ("Voss was jailed for {} for the fraud.", "six years", "six months"),
    ],
)
def test_another_value_for_the_same_thing_is_shown_with_its_sentence(sentence, ours, theirs):
    found = check(sentence.format(ours), sentence.format(theirs))
    assert (found.verdict, found.difference) == (Verdict.DIFFERS, Difference(ours, theirs))
    assert found.passage == sentence.format(theirs)
    assert check(sentence.format(theirs), sentence.format(theirs)).verdict is Verdict.SUPPORTED


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Varn has about 20,000 inhabitants.", "Varn has 21,400 inhabitants."),
        ("The harbour cost $40 million.", "The harbour cost £25 million."),
        ("Voss died in Varn on 4 May 1980.", "Voss died in Varn on 5 May 1980."),
        ("Voss died in Varn on 4 May 1980.", "8 May 1980\nVoss died in Varn, her family said."),
        (
            "Varn won 10 medals at the games.",
            "Varn took part. Halden won nine medals at the games.",
        ),
        ("The B-52 flew from Varn.", "The bomber flew from Varn 14 times."),
        ("Voss was mayor in 1992.", "Voss was mayor from 1990 to 1994."),
        ("Voss died on 4 May 2018.", "8 May 2018\nVoss died on Friday, her family said."),
        ("Varn had more than 1,300 cases.", "Varn had 1,301 cases, of which 545 were mild cases."),
        ("Voss won the prize in 1999.", "January 5, 2000\nVoss won the prize last month."),
    ],
)
def test_a_figure_for_something_else_is_no_fault(claim, source):
    assert check(claim, source).verdict not in (Verdict.DIFFERS, Verdict.NOT_FOUND)


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Varn has 12 churches.", "Varn has 15 schools and many churches."),
        ("Varn joined NATO in 1952.", "Varn joined the United Nations in 1945."),
        ("Voss was born in 1950.", "Voss's son Peter was born in 1965."),
        ("The quay is 420 metres long.", "The quay is 30 metres wide."),
        ("The flood killed 12 people.", "The flood injured 40 people."),
        ("Varn was flooded in 1936.", "Varn was founded in 1931."),
        (
            "Voss moved to Varn in 1962.",
            "Voss moved to Varn as a child. Voss died in Varn in 1980.",
        ),
    ],
)
def test_a_doubtful_rival_is_not_shown(claim, source):
    assert check(claim, source).verdict is not Verdict.DIFFERS


def test_a_figure_that_a_page_on_the_same_matter_lacks_is_not_found():
    found = check("Voss moved to Varn in 1962.", "Voss moved to Varn. The ferry sank in 1880.")
    assert (found.verdict, found.detail) == (Verdict.NOT_FOUND, "the source has no '1962'")


def test_so_is_a_day_that_the_weekday_of_the_news_rules_out():
    found = check("Voss died on 3 May 2018.", "8 May 2018\nVoss died on Monday, her family said.")
    assert found.verdict is Verdict.NOT_FOUND


def test_a_figure_is_not_borne_out_by_another_event_of_the_subject():
    found = check("Varn opened in 1931.", "Varn was begun in 1931 and opened in 1936.")
    assert found.difference == Difference("1931", "1936")


def test_figures_that_have_changed_places_differ():
    found = check("Varn has 12 schools and 30 shops.", "Varn has 30 schools and 12 shops.")
    assert found.verdict is Verdict.DIFFERS


def test_a_later_figure_is_a_reason_to_update():
    found = check("Varn had 12,400 inhabitants in 2011.", "Varn had 13,100 inhabitants in 2021.")
    assert found.difference.outdated
    assert "later figure" in found.detail
    earlier = check("Varn had 13,100 people in 2021.", "Varn had 12,400 people in 2011.")
    assert earlier.verdict is Verdict.NOT_FOUND


@pytest.mark.parametrize(("cited_in", "outdated"), [(2015, True), (2024, False), (None, False)])
def test_so_is_a_page_that_was_updated_after_it_was_cited(cited_in, outdated):
    page = "Updated 2024-03-01\nThe harbour of Varn employs 450 people."
    found = check("The harbour of Varn employs 320 people.", page, cited_in=cited_in)
    assert found.difference == Difference("320", "450", outdated)


def test_news_is_of_the_year_of_its_page():
    found = check("Voss resigned as mayor in 2011.", "May 9, 2018\nVoss resigned as mayor today.")
    assert found.difference == Difference("2011", "May 9, 2018", by_dateline=True)


@pytest.mark.parametrize("known", [{"problem": "a preview"}, {"superseded": True}])
def test_only_the_page_that_was_cited_can_differ(known):
    assert not check("Varn has 12 schools.", "Varn has 30 schools.", **known).difference

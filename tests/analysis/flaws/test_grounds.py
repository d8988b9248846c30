import pytest

from bot.analysis.flaws.grounds import ground_for_challenge
from bot.analysis.text.parse import parse
from tests.support.flaws import CLAIM, ENGLISH, body, flaws_of

COMMONPLACE = "Some boats also have a small cabin and, more rarely, a light on the mast."
EVENT = "The fleet then sailed for Skerrow under a new captain."


def ground(text, living=False):
    passage = parse(text, ENGLISH).sentences
    ground = ground_for_challenge(passage[0].text, passage, living)
    return ground and ground.reason


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Some historians believe that the fire was no accident.", "view"),
        ("The mayor was accused of taking bribes.", "contentious"),
        ("Fishing employs 40% of the people.", "figure"),
        ("It is the largest port of Veltrania.", "record"),
        ("The harbour opened in 1820.", "date"),
        (f"{EVENT} " * 3, "past events"),
        (f"{COMMONPLACE} " * 8, "120 words"),
    ],
)
def test_what_is_likely_to_be_challenged(text, expected):
    assert expected in ground(text)


@pytest.mark.parametrize(
    "text",
    [
        f"{COMMONPLACE} " * 3,
        EVENT,
        "A value of 0 means that the two are alike.",
        "Such a ship is said to stand off.",
        "For Plato it lies in the world of forms.",
    ],
)
def test_what_is_not(text):
    assert ground(text) is None


def test_less_is_enough_for_a_living_person():
    assert "living person" in ground(EVENT, living=True)


def test_a_suggestion_needs_a_ground_and_gives_it():
    (flaw,) = flaws_of(body(CLAIM), "uncited-passage")
    assert flaw.evidence.startswith("It reports a view")
    groundless = CLAIM.replace("It is widely believed that many", "Many")
    assert flaws_of(body(groundless), "uncited-passage") == []

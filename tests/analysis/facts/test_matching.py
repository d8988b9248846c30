import pytest

from bot.analysis.facts.matching import matches
from bot.analysis.facts.model import Fact, Level, Matching, Statement
from bot.analysis.facts.reading import read

STRICT, LOCAL, GLOBAL = Level

# A fact of the article on Orvia, a source's statement, and the strictest level that joins them.
CASES = [
    ("Orvia|covers|1,285,216 sq km", "orvia|covers|1285216 km2", STRICT),
    ("Orvia|exported|the bananas", "Orvia|exports|banana", STRICT),
    ("Zoë Voss|was born on|May 4, 1901", "Zoe Voss|born|1901-05-04", STRICT),
    ("Orvia|didn't join|NATO", "Orvia|never joined|NATO", STRICT),
    ("Orvia|borders|the U.S.", "Orvia|borders|the United States", STRICT),
    ("Orvia|is|a member of NATO", "Orvia|is a member of|NATO", STRICT),
    ("Orvia|was taken by|Malia|in 1532", "Orvia|was taken by Malia in|1532", STRICT),
    ("Voss|was born in|Tesk|in 1901", "Voss|was born in|Tesk", LOCAL),
    ("Voss|was|a Polish sculptor", "Voss|was|a sculptor", LOCAL),
    ("Voss|was born in|1901", "Voss|was born on|4 May 1901", LOCAL),
    ("Orvia|has|an area of 1,285,216 km2", "Orvia|area total|1,285,216 sq km", STRICT),
    ("Orvia|covers|1285216 km2", "Orvia|area total|1,285,216 sq km", GLOBAL),
    ("Tesk|is|the capital of Orvia", "Orvia|capital|Tesk", GLOBAL),
    ("The capital|is|Tesk", "Orvia|capital name|Tesk", GLOBAL),
    ("Malia|was defeated by|Orvia", "Orvia|defeated|Malia", GLOBAL),
    ("Orvia|gained|independence|on 1 May 1960", "Orvia|independence|1 May 1960", STRICT),
    # Numbers
    ("Orvia|covers|1,285,217 sq km", "Orvia|covers|1285216 km2", None),
    ("Orvia|covers|500 sq mi", "Orvia|covers|500 km2", None),
    ("Orvia|grew by|2.5%", "Orvia|grew by|-2.5%", None),
    ("Orvia|has|five ports", "Orvia|has|ports", None),
    ("Voss|was born in|Tesk|in 1901", "Voss|was born in|Tesk in 1902", None),
    ("Voss|was born on|4 May 1901", "Voss|was born on|4 June 1901", None),
    ("Orvia|gained|independence|on 1 May 1960", "Orvia|independence|1 May 1961", None),
    ("Orvia|is|the largest salt producer", "Orvia|is|the fifth-largest salt producer", None),
    ("Orvia|has|more than 300 islands", "Orvia|has|fewer than 300 islands", None),
    ("Orvia|has|a debt of $7", "Orvia|debt|$7m", None),
    # Negation
    ("Orvia|did not join|NATO", "Orvia|joined|NATO", None),
    ("Orvia|joined|NATO", "Orvia|never joined|NATO", None),
    ("Orvia|has|no standing army", "Orvia|has|a standing army", None),
    ("Orvia|exports|tin", "Orvia|exports|salt but not tin", None),
    # Names, roles and relations
    ("Voss|was|a Polish sculptor", "Voss|was|a German sculptor", None),
    ("Orvia|borders|Sudan", "Orvia|borders|South Sudan", None),
    ("Orvia|has|a dry climate", "North Orvia|has|a dry climate", None),
    ("The capital|is|Tesk", "Malia|capital|Tesk", None),
    ("The highest point|is|Mount Orvia", "Orvia|highest point|Mount Ansel", None),
    ("Mara Voss|was born in|Tesk", "Mara Voss|died in|Tesk", None),
    ("Mara Voss|was born in|Tesk", "Mara Voss's father|was born in|Tesk", None),
    ("Mara Voss's father|was born in|Tesk", "Mara Voss|was born in|Tesk", None),
    ("Orvia's president|is|Mara Voss", "Orvia|vice president|Mara Voss", None),
    ("Voss|was|the mayor of Tesk", "Voss|was|the deputy mayor of Tesk", None),
    ("Orvia's vice president|is|Mara Voss", "Orvia|vice president|Mara Voss", GLOBAL),
    ("Orvia|defeated|Malia", "Malia|defeated|Orvia", None),
    ("Orvia|defeated|Malia", "Orvia|was defeated by|Malia", None),
    ("Voss|moved to|Tesk", "Voss|moved from|Tesk", None),
    ("Voss|is|the mayor of Tesk", "Voss|visited|the mayor of Tesk", None),
    ("Orvia|is|a leading producer of gas", "Orvia|is|a leading producer of oil", None),
    ("It|is|there", "It|is|there", None),
]


@pytest.mark.parametrize(("ours", "theirs", "strictest"), CASES)
def test_levels(ours, theirs, strictest):
    arg1, relation, arg2, *context = ours.split("|")
    fact = read(Fact(arg1, relation, arg2, 0.9, 0, *context), "Orvia")
    statement = read(Statement(*theirs.split("|")), "")
    accepted = [level for level in Level if matches(fact, statement, Matching(level))]
    assert accepted == [level for level in Level if strictest and level >= strictest]


def test_thresholds_decide_how_much_may_be_missing():
    fact = read(Fact("Orvia", "exports", "fine white salt", 0.9, 0), "Orvia")
    statement = read(Statement("Orvia", "exports", "white salt"), "")
    assert matches(fact, statement, Matching(LOCAL, local_threshold=0.6))
    assert not matches(fact, statement, Matching(LOCAL, local_threshold=0.7))
    assert matches(fact, statement, Matching(GLOBAL, 0.7, global_threshold=0.8))
    assert not matches(fact, statement, Matching(GLOBAL, 0.7, global_threshold=0.9))

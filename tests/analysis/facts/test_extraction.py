import random
import subprocess
import sys

import pytest

from bot.analysis.facts.extraction import extract_facts, sentence_facts
from tests.support.facts import article


def triples(facts):
    return {f"{fact.arg1} | {fact.relation} | {fact.arg2}" for fact in facts}


SENTENCES = {
    "Ansel was born in Orvia in 1901.": {"Ansel | was born in | Orvia"},
    "Ansel did not sign the treaty.": {"Ansel | did not sign | the treaty"},
    "Ansel, a sculptor, moved to Orvia.": {"Ansel | is | a sculptor", "Ansel | moved to | Orvia"},
    "Orvia exports salt, wool and tin.": {
        f"Orvia | exports | {goods}" for goods in ("salt", "wool", "tin")
    },
    "Ansel sold the mill and bought a ship.": {
        "Ansel | sold | the mill",
        "Ansel | bought | a ship",
    },
    "Ansel besieged and captured the fort.": {
        "Ansel | besieged | the fort",
        "Ansel | captured | the fort",
    },
    "Ansel bought a ship and in 1876 moved to Orvia.": {
        "Ansel | bought | a ship",
        "Ansel | moved to | Orvia",
    },
    "The fort, which was built in 1400, guards the bay.": {
        "The fort | was built in | 1400",
        "The fort | guards | the bay",
    },
    "Orvia is bordered by Tesk to the north, Malia to the east and Ulm to the south.": {
        f"Orvia | is bordered by | {name}" for name in ("Tesk", "Malia", "Ulm")
    },
    "Orvia is a member of NATO and UNESCO.": {
        "Orvia | is | a member of NATO",
        "Orvia | is | a member of UNESCO",
    },
    "Tesk is the capital and largest city of Orvia.": {
        "Tesk | is | the capital of Orvia",
        "Tesk | is | largest city of Orvia",
    },
    "Orvia lies between Tesk and Malia.": {"Orvia | lies between | Tesk and Malia"},
    "Orvia has a population of about 3 million.": {"Orvia | has | a population of about 3 million"},
    "Saltwind is a film directed by Ansel.": {
        "Saltwind | is | a film",
        "Saltwind | directed by | Ansel",
    },
    "Orvia (Orvian: Orvije (old)) is a republic.": {"Orvia | is | a republic"},
    "If Tesk invades Malia, Orvia will close the port.": {"Orvia | will close | the port"},
    "History of the northern provinces": set(),
    "The river, which rises in Tesk, flows into the sea.": {
        "The river | rises in | Tesk",
        "The river | flows into | the sea",
    },
    "Voss was an Orvian and Teskan sculptor and painter.": {
        "Voss | was | an Orvian and Teskan sculptor",
        "Voss | was | painter",
    },
}


@pytest.mark.parametrize("sentence", SENTENCES)
def test_sentences(sentence):
    assert triples(sentence_facts(sentence)) == SENTENCES[sentence]


def test_time_and_place_are_kept_as_context():
    (fact,) = sentence_facts("In 1821, Orvia won the war at sea.")
    assert (fact.arg2, fact.context) == ("the war", "at sea In 1821")


def test_a_plain_clause_is_trusted_more_than_a_participle():
    facts = sentence_facts("The army was defeated by Orvia, leaving the road open.")
    assert facts[0].confidence >= 0.8 > facts[1].confidence


def test_a_biography_is_about_its_subject():
    document = article(
        "'''Mara Ilse Voss''' (4 May 1901 – {{death date|1980|6|2|df=y}}) was a sculptor. "
        "She studied in Orvia.\n== Work ==\nVoss won the Tesk Prize. Her father was a miller. "
        "Edda Brandt taught the class. She owned a foundry."
    )
    facts = extract_facts("Mara Voss (sculptor)", document)
    assert triples(facts) == {
        "Mara Voss | was born on | 4 May 1901",
        "Mara Voss | died on | 2 June 1980",
        "Mara Voss | was | a sculptor",
        "Mara Voss | studied in | Orvia",
        "Mara Voss | won | the Tesk Prize",
        "Mara Voss's father | was | a miller",
        "Edda Brandt | taught | the class",
        "She | owned | a foundry",
    }
    prize = next(fact for fact in facts if fact.relation == "won")
    assert document.sections[document.sentences[prize.sentence].section].title == "Work"


def test_a_country_is_it_and_the_country():
    document = article(
        "The '''Republic of Orvia''' is a country in Europe. "
        "It covers {{convert|84,210|km2|abbr=on}}. "
        "Its capital is Port Ansel. The country joined NATO. "
        "The navy has a base. It was built in 1900."
    )
    assert triples(extract_facts("Orvia", document)) == {
        "Orvia | is | a country",
        "Orvia | covers | 84,210 km2",
        "Orvia's capital | is | Port Ansel",
        "Orvia | joined | NATO",
        "The navy | has | a base",
        "It | was built in | 1900",
    }


def test_a_war_is_not_born_and_a_film_is_not_he():
    war = article("The '''Salt War''' (1701–1709) was a conflict. Tesk lost his crown.")
    assert "born" not in str(extract_facts("Salt War", war))
    film = article("'''Saltwind''' is a film. It won a prize.\n\nHe steals a boat. He sinks it.")
    assert "He | steals | a boat" in triples(extract_facts("Saltwind", film))


def test_any_text_gives_only_whole_facts_in_its_own_words():
    words = "Orvia the a was is said built and , , ; which that of in to not 5 's \" ( ) if going"
    chance = random.Random(0)
    for _ in range(3000):
        tokens = chance.choices(words.split(), k=chance.randrange(25))
        for fact in sentence_facts(" ".join(tokens)):
            assert all((fact.arg1, fact.relation, fact.arg2))
            assert set(fact.text.split()) <= {*tokens, "is"}
            assert 0 < fact.confidence < 1


def test_extraction_does_not_import_nltk():
    program = (
        "import sys; from bot.analysis.facts.extraction import sentence_facts;"
        "assert sentence_facts('Orvia won the war.'); assert 'nltk' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0

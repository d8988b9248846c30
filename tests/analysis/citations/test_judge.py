import json
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.analysis.citations.claim import read_claim
from bot.analysis.citations.judge import judge, open_source
from bot.analysis.citations.model import SourcePage, Verdict
from bot.analysis.citations.passages import Passages
from bot.analysis.citations.search import Search
from tests.support.web import FILLER

CLAIM = "The lighthouse was built of granite by Edda Morland in 1887."
SAYS_SO = "In 1887, Edda Morland constructed the granite lighthouse."


def check(claim, *texts):
    pages = [text if isinstance(text, SourcePage) else SourcePage(text) for text in texts]
    return judge("Varn", claim, [open_source(page, f"page {n}") for n, page in enumerate(pages)])


def test_support_comes_with_its_passage_and_page():
    found = check(CLAIM, FILLER, f"{FILLER}{SAYS_SO} {FILLER}")
    assert (found.verdict, found.passage, found.url) == (Verdict.SUPPORTED, SAYS_SO, "page 1")


@pytest.mark.parametrize(
    ("right", "wrong", "detail"),
    [
        ("1887", "21,887", "the source has no '1887'"),
        ("Edda Morland", "Tom Reeve", "the source has no 'Edda' or 'Morland'"),
        ("was built", "was never built", "the source may say the opposite"),
        ("was built", "wasn't built", "the source may say the opposite"),
    ],
)
def test_one_wrong_detail_is_named(right, wrong, detail):
    found = check(CLAIM, FILLER + CLAIM.replace(right, wrong))
    assert (found.verdict, found.detail) == (Verdict.PARTLY_SUPPORTED, detail)
    assert found.score < check(CLAIM, FILLER + CLAIM).score


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("£4.5 million", "£4.5m"),
        ("$4.5m", "$4.5 million"),
        ("€50,000", "€50k"),
        ("1,234,567 crowns", "1 234 567 crowns"),
        ("12,500 crowns", "12\u202f500 crowns"),
    ],
)
def test_a_sum_may_be_written_another_way(ours, theirs):
    found = check(f"The lighthouse cost {ours}.", f"{FILLER}The lighthouse cost {theirs}.")
    assert found.verdict is Verdict.SUPPORTED


def test_an_unrelated_page_offers_no_passage():
    assert check(CLAIM, FILLER).passage == ""


def test_a_denial_needs_a_denial():
    denial = CLAIM.replace("was built", "was not built")
    assert (
        check(denial, f"{CLAIM} {FILLER * 3} Dogs are not allowed.").verdict
        is Verdict.PARTLY_SUPPORTED
    )
    assert (
        check("The song was No. 1 in Varn.", "In Varn the song hit number one.").verdict
        is Verdict.SUPPORTED
    )
    assert check(denial, CLAIM.replace("was built", "wasn’t built")).verdict is Verdict.SUPPORTED


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Varn is the largest port.", "Varn is the second largest port."),
        ("Voss built a school in Varn.", "Voss plans to build a school in Varn."),
        ("The mine causes floods.", "There is no evidence that the mine causes floods."),
        ("Voss was born in Tesk.", "Voss was born in Halden. She moved to Tesk."),
    ],
)
def test_all_of_the_words_may_say_something_else(claim, source):
    assert check(claim, source).verdict is Verdict.PARTLY_SUPPORTED


def test_sources_count_together():
    halves = "The lighthouse was built of granite.", "It was the work of Edda Morland, in 1887."
    assert all(check(CLAIM, half).verdict is not Verdict.SUPPORTED for half in halves)
    assert check(CLAIM, *halves).verdict is Verdict.SUPPORTED


def test_words_far_apart_count_for_less():
    assert check(CLAIM, f". {FILLER * 5}".join(CLAIM.split())).score < check(CLAIM, CLAIM).score / 2


def test_an_incomplete_source_can_support_but_not_fault():
    assert check(CLAIM, FILLER).verdict is Verdict.NOT_FOUND
    for texts in ([SourcePage(FILLER, "a preview")], [FILLER, SourcePage(problem="a preview")]):
        found = check(CLAIM, *texts)
        assert (found.verdict, found.detail) == (Verdict.UNCHECKED, "a preview")
    assert check(CLAIM, SourcePage(SAYS_SO, "a preview")).verdict is Verdict.SUPPORTED


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \n", "no text"),
        ("Page not found | The Gazette\n" + FILLER * 20, "not found"),
        ("Sorry, the page you’re looking for has moved.", "not found"),
        ("The Gazette - Not Found\n" + FILLER * 20, "not found"),
        ("The Gazette\nPage not found\n" + FILLER * 20, "not found"),
        ("Error establishing a database connection", "out of order"),
        ("The requested URL was rejected.", "robots"),
        (FILLER * 20 + "This article is for subscribers only.", "paywall"),
        (FILLER * 20 + "To continue reading, please log in.", "paywall"),
        ("We use cookies. Accept all cookies to go on.", "cookie wall"),
        ("Please enable JavaScript to view this site.", "scripts"),
        ("Checking your browser before you go on.", "robots"),
        (FILLER * 20 + "Subscribe to continue reading.", "paywall"),
        ("We and our partners use cookies to store data on your device. " * 200, "cookie wall"),
        (FILLER * 3 + "Become a member to get unlimited access.", "paywall"),
        ("Lights of the North\nLog in and borrow\n" + FILLER * 5, "library"),
        ("Lights of the North\nBorrow for 1 hour\n" + FILLER * 30, "library"),
        (FILLER * 20 + "Create a free account to keep reading.", "paywall"),
        (FILLER * 20 + "This story is available to subscribers.", "paywall"),
        ("The story of the tower begins with a storm, and…", "only the start"),
        ("On tides\nAbstract\n" + FILLER, "abstract"),
        ("Der Turm wurde im Jahr 1887 an der Küste gebaut und war lange in Betrieb.", "English"),
        ("Het licht is in de toren van de haven, en het was er al lang voor de oorlog.", "English"),
        ("灯台は1887年に建てられた。", "English"),
        ("From Wikipedia, the free encyclopedia\n" + CLAIM, "Wikipedia"),
    ],
    ids=lambda value: value[:12],
)
def test_a_page_that_is_not_the_cited_work(text, reason):
    found = check(CLAIM, text)
    assert found.verdict is Verdict.UNCHECKED
    assert reason in found.detail


def test_a_banner_on_a_full_page_is_not_a_wall():
    assert check(CLAIM, "We use cookies.\n" + FILLER * 20).verdict is Verdict.NOT_FOUND


@pytest.mark.parametrize("claim", ["", "It was there.", "word " * 2000], ids=range(3))
def test_a_claim_that_cannot_be_judged(claim):
    assert check(claim, FILLER).verdict is Verdict.UNCHECKED


@pytest.mark.parametrize(
    ("claimed", "written"),
    [
        ("1,285,216 sq km", "1285216 km2"),
        ("7.1 million", "7,123,456"),
        ("3,500,000,000", "3.5 billion"),
        ("12", "twelve"),
        ("25", "twenty-five"),
        ("15th", "fifteenth"),
        ("45%", "45.3 per cent"),
        ("8 July 1821", "1821-07-08"),
        ("in September", "8 Sept."),
        ("2018–19", "2018/2019"),
        ("Youssef Mühlbach", "Yusuf Muehlbach"),
        ("Sergei Valensky", "Serhiy Valenskyi"),
        ("2019", "the 2018/19 season"),
        ("5 miles (8.0 km)", "five miles"),
        ("favourite harbour centre", "favorite harbor center"),
        ("Jose Muller", "José Müller"),
        ("Libyan", "Libya"),
        ("in the United States", "in the U.S."),
        ("the U.S.", "the United States"),
        ("the WHO", "the World Health Organization"),
        ("first office", "ﬁrst of\xadfice"),
    ],
)
def test_other_spellings_match(claimed, written):
    assert set(Search(read_claim("", claimed), Passages(written)).credits) == {1.0}


@pytest.mark.parametrize(
    ("claimed", "written"),
    [
        ("7.1 million", "7.1 billion"),
        ("260", "260,000"),
        ("5", "2.5"),
        ("Austria", "Australia"),
        ("Maria", "Mario"),
        ("Halden", "Holden"),
    ],
)
def test_other_things_do_not(claimed, written):
    assert Search(read_claim("", claimed), Passages(f"{written} in all")).credits == [0.0]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text(max_size=60), st.text("aZé19 .,-–$%()'\nİ²٣_", max_size=80))
def test_any_text_gets_a_verdict(first, second):
    for claim, source in ((first, second), (second, first), (second, second)):
        found = check(claim, source)
        assert found.verdict is Verdict.UNCHECKED if found.score is None else 0 <= found.score <= 1


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from([*CLAIM.split()[:-1], "twelve", "U.S.", "$3 million"]), max_size=9))
def test_a_sentence_supports_itself(words):
    sentence = f"Keepers {' '.join(words)} rowed."
    assert check(sentence, f"{FILLER}\n{sentence}").verdict is Verdict.SUPPORTED


def test_memory_does_not_grow_with_terms_times_passages():
    claim, source = " ".join(f"w{n}x" for n in range(300)), "w1x\n" * 10_000
    tracemalloc.start()
    try:
        assert check(claim, source).passage == "w1x"
        assert tracemalloc.get_traced_memory()[1] < 10 * 2**20
    finally:
        tracemalloc.stop()


CASES = Path(__file__).with_name("claims.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("case", list(map(json.loads, CASES)), ids=lambda case: case["claim"][:40])
def test_each_case_gets_a_right_verdict(case):
    found = judge(case["title"], case["claim"], [open_source(SourcePage(case["source"]))])
    assert found.verdict in case["right"]


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Voss was convicted of fraud in Tesk.", "Voss was acquitted of fraud in Tesk."),
        (
            "Voss won the Lantern Prize for Moss.",
            "Voss was nominated for the Lantern Prize for Moss.",
        ),
        ("Voss qualified for the Tesk final.", "Voss failed to qualify for the Tesk final."),
        ("Voss resigned as mayor of Tesk.", "Voss may resign as mayor of Tesk."),
        ("The Tesk bridge is stable.", "The Tesk bridge is unstable."),
        ("Norvik defeated Halden in the final.", "Norvik was defeated by Halden in the final."),
        (
            "Norvik was defeated by Halden in the final.",
            "Halden was defeated by Norvik in the final.",
        ),
        ("Acme was sold to Brandt.", "Brandt was sold to Acme."),
        ("Voss succeeded Marrow as mayor.", "Marrow succeeded Voss as mayor."),
        ("The firm moved from Tesk to Norvik.", "The firm moved from Norvik to Tesk."),
        ("Voss was arrested at the port.", "Voss is a poet. Tom Reeve was arrested at the port."),
        ("The police attacked the protesters.", "The protesters attacked the police."),
        ("Voss is the daughter of Ida Reeve.", "Ida Reeve is the daughter of Voss."),
        ("Tesk is larger than Norvik.", "Norvik is larger than Tesk."),
        ("The war ended before the treaty.", "The war ended after the treaty."),
        ("Voss voted for the bill.", "Voss voted against the bill."),
        ("Voss designed the Tesk bridge.", "Voss visited the Tesk bridge."),
    ],
)
def test_the_same_words_may_say_something_else(claim, source):
    assert check(claim, f"{source} {FILLER}").verdict is not Verdict.SUPPORTED


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Norvik defeated Halden in the final.", "Halden was defeated by Norvik in the final."),
        ("Acme bought Brandt in 2004.", "Brandt was acquired by Acme in 2004."),
        ("Acme bought Brandt in 2004.", "Brandt, which Acme bought in 2004, makes rope."),
        ("Tesk is the capital of Orvia.", "Orvia's capital is Tesk."),
        ("Voss married Marrow in 1990.", "Marrow married Voss in 1990."),
        ("Sales at Acme rose by 12% in 2004.", "In 2004 sales at Acme increased 12 per cent."),
        ("Voss was arrested at the port.", "Voss is a poet. She was arrested at the port."),
    ],
)
def test_other_words_may_say_the_same(claim, source):
    assert check(claim, f"{source} {FILLER}").verdict is Verdict.SUPPORTED

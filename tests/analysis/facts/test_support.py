import pytest

from bot.analysis.citations.model import CitationChecks, SentenceCheck, Verdict
from bot.analysis.facts import support as reasons
from bot.analysis.facts.model import CheckedFact, Evidence, Fact
from bot.analysis.facts.variants import support_variants
from tests.support.facts import article, sources_of, support_of, supported

ORVIA = "'''Orvia''' exports salt. Its capital is Tesk. Orvia defeated Malia. Voss wrote a poem."


def test_all_24_variants_by_hand():
    def checked(confidence, checkable, *counts):
        evidence = tuple(Evidence("source", "", count) for count in counts)
        return CheckedFact(Fact("a", "b", "c", confidence, 0), checkable, evidence)

    facts = [checked(0.8, True, 2, 1), checked(0.5, True, 4), checked(1, True), checked(1, False)]
    sums = {"CN": 4.4, "CB": 1.3, "TN": 2.4, "TB": 0.8, "UN": 7, "UB": 2}
    sizes = {"N": 1, "L": 5, "W": 50, "F": 3}
    expected = {a + b: total / size for a, total in sums.items() for b, size in sizes.items()}
    assert support_variants(facts, sentences=5, words=50) == pytest.approx(expected)


def test_facts_that_no_source_could_check_leave_the_denominator(tmp_path):
    sources = sources_of(tmp_path, "Orvia|exports|salt\nOrvia|capital|Port Ansel")
    support = support_of("Orvia", ORVIA, sources)
    assert [each.checkable for each in support.facts] == [True, True, False, False]
    assert (support.variants["UBF"], support.coverage) == (0.5, 0.5)
    assert support.counts == (1, 2, 4)
    assert support.score == support.facts[0].fact.confidence / 2
    assert support.facts[0].evidence == (Evidence("facts-0.tsv", "Orvia | exports | salt", 1),)
    assert (len(support.facts), support.density) == (4, 4 / len(article(ORVIA).words))


def test_occurrences_add_up_over_sources(tmp_path):
    sources = sources_of(tmp_path, "Orvia|exports|salt\n" * 2, "Orvia|exported|salt")
    variants = support_of("Orvia", ORVIA, sources).variants
    assert (variants["UNN"], variants["UBN"]) == (3, 1)


@pytest.mark.parametrize(
    ("facts", "score", "missing"),
    [
        ("Orvia|exports|wool", 0, None),
        ("Malia|exports|salt", None, reasons.NOT_COVERED),
        ("Orvia|anthem|Rise", None, reasons.NOT_CHECKABLE),
        (None, None, reasons.NO_SOURCES),
    ],
)
def test_unsupported_is_not_unknown(tmp_path, facts, score, missing):
    support = support_of("Orvia", ORVIA, sources_of(tmp_path, facts) if facts else [])
    assert (support.score, support.missing) == (score, missing)


def test_an_article_without_facts_has_no_score(tmp_path):
    support = support_of("Orvia", "", sources_of(tmp_path, "Orvia|exports|salt"))
    assert (support.score, support.missing) == (None, reasons.NO_FACTS)


def test_a_source_that_is_down_leaves_support_unknown(tmp_path):
    sources = sources_of(tmp_path, "Orvia|exports|salt", "Orvia|capital|Tesk")
    sources[1].path.unlink()
    support = support_of("Orvia", ORVIA, sources)
    assert (support.score, support.coverage) == (None, None)
    assert "could not be read" in support.missing
    assert supported(support) == ["Orvia exports salt"]


def test_cited_pages_are_a_source(tmp_path):
    verdicts = [Verdict.SUPPORTED, Verdict.NOT_FOUND, Verdict.PARTLY_SUPPORTED, Verdict.UNCHECKED]
    checks = CitationChecks(
        tuple(
            SentenceCheck(number, verdict, None, "https://news.example/", "Salt is sold.", "")
            for number, verdict in enumerate(verdicts)
        )
    )
    support = support_of("Orvia", ORVIA, sources_of(tmp_path, "Orvia|exports|salt"), checks=checks)
    assert [each.checkable for each in support.facts] == [True, True, False, False]
    assert (support.variants["UNN"], support.variants["UBF"]) == (2, 1 / 2)
    assert support_of("Orvia", ORVIA, [], checks=checks).variants["UNN"] == 1


@pytest.mark.parametrize(
    ("text", "beyond"),
    [
        ("Tesk is a port. It has a quay.", True),
        ("Tesk is a port. Voss visited Orvia. It has a quay.", True),
        ("Tesk is a port. Orvia exports tin. It has a quay.", False),
        ("Tesk is a port. It is the capital of Orvia. It has a quay.", False),
        ("Tesk has a quay. The quay is old. It is the capital of Orvia.\n\nIt is wet.", True),
    ],
)
def test_part_of_a_text_shows_whether_a_source_can_check_any_of_it(tmp_path, text, beyond):
    sources = sources_of(tmp_path, "Orvia|exports|salt\nOrvia|capital|Tesk")
    assert reasons.is_beyond_sources(1, "Tesk", article(text), sources) is beyond
    assert (support_of("Tesk", text, sources).missing == reasons.NOT_COVERED) is beyond

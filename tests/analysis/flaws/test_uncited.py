import pytest

from bot.analysis.facts.model import CheckedFact, Evidence, Fact, Support
from bot.analysis.flaws.article import flaw_key
from bot.analysis.text.excerpts import QUOTE_LIMIT
from bot.common.records import WikiInfo
from tests.support.flaws import CLAIM, LEAD, REF, body, findings_of, flaws_of

UNCITED = "uncited-passage"
SPEECH = 'The general said: "We have fought for five years over a very small river."'
BLOCK = "Seven long winters passed while ships waited outside harbours, crews starved, " * 2


def test_an_uncited_claim_is_located():
    (flaw,) = flaws_of(body(CLAIM, "Recent events"), UNCITED)
    assert (flaw.section, flaw.anchor, flaw.section_number) == ("Recent events", "Recent_events", 1)
    assert (flaw.passage, flaw.tagged) == (CLAIM, False)


def test_the_neediest_sentence_stands_for_its_paragraph():
    plain = "The harbour of Tern was built in 1820 by John Smith of Skerrow."
    assert [flaw.passage for flaw in flaws_of(body(f"{plain} {CLAIM}"), UNCITED)] == [CLAIM]


def test_a_task_marks_its_whole_stretch_and_answers_to_the_key_of_each_sentence():
    plain = "The harbour of Tern was built in 1820 by John Smith of Skerrow."
    (flaw,) = flaws_of(body(f"It is small.{REF} {CLAIM} It is wet. {plain}"), UNCITED)
    assert flaw.passage == CLAIM
    assert flaw.place.startswith("paragraph 1, sentences 2 to 4")
    assert flaw.evidence.startswith("Sentence 2 reports a view")
    assert flaw_key("Veltrania", UNCITED, plain) in flaw.other_keys


def test_a_figure_needs_a_source_though_plain_sentences_follow_it():
    figure = "Cheese exports reached 900 tonnes in 1931, making the dairy the richest employer."
    plain = "The dairy bought milk from every farm and sent its wares by ship to the capital."
    (flaw,) = flaws_of(body(f"It is old.{REF}\n\n{figure} {plain}"), UNCITED)
    assert flaw.passage == figure


def test_a_conspiracy_is_no_work_of_fiction():
    assert flaws_of(body(CLAIM, "The plot"), UNCITED, title="Harbour Plot")


@pytest.mark.parametrize(
    "wikitext",
    [
        body(CLAIM + REF),
        body(CLAIM + "{{sfn|Haldane|2012|p=4}}"),
        body(f"{CLAIM} The airport opened in 1998.{REF}"),
        body(CLAIM[:-1] + " (Haldane 2012, p. 4)."),
        body(CLAIM + "[https://example.org/airport]"),
        body(CLAIM, "Plot"),
        body(f"=== Part one ===\n{CLAIM}", "Plot summary"),
        body(CLAIM, "Main characters"),
        "{{Infobox film}}" + body(CLAIM, "Plot of the first cut"),
        body(CLAIM, "See also"),
        body(CLAIM, "Examples"),
        body(f"<math>x^2</math> is a square.{REF}\n\n{CLAIM}"),
        body(f"* {CLAIM}"),
        body(f"{CLAIM}\n=== Airport ===\nIt opened in 1998.{REF}"),
        body("The following table shows how many of the islanders are thought to have left."),
        f"{LEAD}\n{CLAIM}",
        body(CLAIM[:-1] + " (Ardeleşcu 1913)."),
        body(CLAIM[:-1] + " (Strabo, IV.12,3)."),
        body(f"Haldane (2012: 4) agrees. {CLAIM}"),
        body(f"If the ferry stops, i{CLAIM[1:]}"),
        body(CLAIM + '"'),
        body(CLAIM, "Gameplay"),
        body(CLAIM, "Early life") + "[[Category:Fictional characters from Ulm]]",
        "{{Infobox comics character}}" + body(CLAIM, "Early life"),
        body(f"In the second episode, i{CLAIM[1:]}"),
        body(f"{CLAIM} The governor wrote:\n<blockquote>{BLOCK}{REF}</blockquote>"),
        body(f"{CLAIM} Two villages were lost:\n* Tern\n* Skerrow{REF}"),
    ],
)
def test_conventions_are_respected(wikitext):
    assert flaws_of(wikitext, UNCITED) == []


@pytest.mark.parametrize(
    "wikitext",
    [
        "{{Infobox character}}" + body(CLAIM, "Reception"),
        body(CLAIM, "Assassination plot"),
        body(CLAIM, "Military personnel"),
        "{{Infobox ship characteristics}}" + body(CLAIM),
        body(CLAIM) + "[[Category:Comics featuring anthropomorphic characters]]",
        body(f"It is small. {CLAIM}\n\nTwo villages were lost:\n* Tern{REF}"),
    ],
)
def test_an_exemption_does_not_reach_too_far(wikitext):
    assert [flaw.passage for flaw in flaws_of(wikitext, UNCITED)] == [CLAIM]


@pytest.mark.parametrize(
    "wikitext",
    [
        body("{{Unreferenced section}}\n" + CLAIM),
        body("{{Unreferenced|section}}\n=== Airport ===\n" + CLAIM),
        "{{Multiple issues|{{Refimprove}}{{Orphan}}}}\n" + body(CLAIM),
        "{{Article issues|orphan=May 2009\n| refimprove = May 2009}}\n" + body(CLAIM),
        body(CLAIM) + "== References ==\n{{Refimprove}}",
    ],
)
def test_a_tagged_passage_is_not_new(wikitext):
    assert [flaw.tagged for flaw in flaws_of(wikitext, UNCITED)] == [True]


def test_a_banner_does_not_reach_the_next_section():
    text = body("{{Unreferenced section}}\nIt is small.") + f"== People ==\n{CLAIM}"
    assert [flaw.tagged for flaw in flaws_of(text, UNCITED)] == [False]


def test_the_key_lasts_as_long_as_the_passage():
    def key(text, **options):
        return flaws_of(text, UNCITED, **options)[0].key

    moved = (
        body(f"It has a port.{REF}") + f"== People ==\n{CLAIM.replace('airport', '[[airport]]')}"
    )
    assert key(moved) == key(body(CLAIM))
    assert key(body(CLAIM.replace("many", "most"))) != key(body(CLAIM))
    assert key(body(CLAIM), title="Ossmark") != key(body(CLAIM))


def test_every_passage_is_a_task_with_a_short_quotation():
    paragraphs = (f"{CLAIM[:-1]}{' and this' * (40 + n)}." for n in range(50))
    flaws = flaws_of(body("\n\n".join(paragraphs)), UNCITED)
    assert len(flaws) == 49  # the first only opens its section
    assert all(len(flaw.passage) <= QUOTE_LIMIT for flaw in flaws)


def test_another_language_needs_a_long_paragraph():
    russian = WikiInfo("test", "ru")
    sentence = "Остров долго оставался необитаемым, пока рыбаки не построили там первую гавань. "
    assert len(flaws_of(body(sentence * 8, "История"), UNCITED, russian)) == 1
    assert flaws_of(body(sentence, "История"), UNCITED, russian) == []
    assert flaws_of(body(sentence * 8, "Сюжет"), UNCITED, russian) == []
    books = "Хальдан Пётр, «Большой атлас». Саранск: Мордовское издательство. " * 10
    assert flaws_of(body(books, "Труды"), UNCITED, russian) == []


@pytest.mark.parametrize(
    ("wikitext", "expected"),
    [
        (body(SPEECH), 1),
        (body(SPEECH, "Plot"), 1),
        (f"{LEAD}\n{SPEECH}", 1),
        (body(f"<blockquote>{BLOCK}</blockquote>"), 1),
        (body(SPEECH + REF), 0),
        (body('Sailors are said to use phrases such as "the wind is in the west".'), 0),
        (body(SPEECH + ' ("Memoirs of the War")'), 0),
        (body('If a child says "I have seen a bat in the shed", we must guess.'), 0),
        (body('Smith called it "a larder for the whole salt coast".'), 1),
        (body('It is sometimes called "a larder for the whole salt coast".'), 0),
        (body(f"{SPEECH}\n<blockquote>{BLOCK}{REF}</blockquote>"), 0),
        (body(SPEECH + " (Howe and Walker, 68)"), 0),
        (f"{SPEECH}\n{body(SPEECH + REF)}", 0),
        (body('She wrote "The Long Way Home From The Northern Sea" in 1990.'), 0),
        (body('The name means "the place where the two rivers meet the sea".'), 0),
        (body(f"He wrote of it.{REF}\n<blockquote>{BLOCK}</blockquote>"), 0),
        (body(f"{{{{Quote|text={BLOCK}|source=Diary, 1702}}}}"), 0),
    ],
)
def test_quotations(wikitext, expected):
    assert len(flaws_of(wikitext, "uncited-quotation")) == expected


def support_for(checkable, *evidence):
    fact = Fact("Veltrania", "exports", "diamonds", 0.9, sentence=2)
    return Support(0.0, None, 1.0, {}, (CheckedFact(fact, checkable, evidence),), ())


@pytest.mark.parametrize(
    ("reference", "support", "expected"),
    [
        ("", support_for(True), []),
        ("", support_for(True, Evidence("Atlas", "gems", 1)), [("source-lead", "gems")]),
        ("", support_for(False), []),
        (REF, support_for(True), []),
    ],
)
def test_external_sources(reference, support, expected):
    flaws = findings_of(body("Veltrania exports diamonds." + reference), support=support).flaws
    assert [(flaw.kind, flaw.quoted_evidence) for flaw in flaws] == expected


def test_a_lead_names_its_source_even_where_nothing_may_be_quoted():
    support = support_for(True, Evidence("Atlas", "gems", 1))
    [lead] = flaws_of(body("Veltrania exports diamonds."), "source-lead", support=support)
    assert lead.evidence == "Support for 1 of 1 checked fact was found in Atlas."


@pytest.mark.parametrize("evidence", [(), (Evidence("Atlas", "Veltrania | exports | gems", 1),)])
def test_a_source_is_not_asked_about_an_aside(evidence):
    text = body(f"Although Veltrania exports diamonds, i{CLAIM[1:]}")
    flaws = findings_of(text, support=support_for(True, *evidence)).flaws
    assert [flaw.kind for flaw in flaws] == [UNCITED]


def test_a_long_passage_with_one_early_space_is_not_cut_to_nothing():
    (flaw,) = flaws_of(body("2020 " + "河水泛滥" * 100 + "。{{Citation needed}}"), "cleanup-tag")
    assert len(flaw.passage) == QUOTE_LIMIT


def test_a_key_is_the_one_that_members_have_on_the_wiki():
    text = body(CLAIM.replace("airport", "airport of {{stn|Tessmark}} in the north"))
    assert [flaw.key for flaw in flaws_of(text, UNCITED)] == ["55022dd19b"]

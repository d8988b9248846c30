from bot.analysis.citations.check import check_citations
from bot.analysis.citations.links import urls_to_read
from bot.analysis.citations.model import CitedLink, SourcePage, Verdict
from bot.analysis.text.parse import parse
from bot.common.records import WikiInfo
from tests.support.web import FILLER

WIKI = WikiInfo("test")
CLAIM = "The lighthouse was built of granite in 1887."
PAGE, COPY = "https://a.example/page", "https://b.example/copy"
WEB = f"<ref>{{{{cite web|url={PAGE}|title=Notes}}}}</ref>"
ARCHIVED = f"<ref>{{{{cite web|url={PAGE}|archive-url={COPY}|title=Notes}}}}</ref>"
BOOK = "<ref>{{cite book|title=Lights of the North}}</ref>"
GOOD, WRONG, DEAD = SourcePage(CLAIM), SourcePage(FILLER), SourcePage("", "404", dead=True)


def checks(wikitext, pages, wiki=WIKI):
    return check_citations("Varn", parse(wikitext, wiki), pages, wiki)


def outcome(references, pages):
    [check] = checks(CLAIM + references, pages).sentences
    return check.detail if check.verdict is Verdict.UNCHECKED else check.verdict


def test_links_carry_their_claims_only_with_an_archive():
    assert urls_to_read(parse(f"{CLAIM}{WEB}{BOOK} It fell.{WEB}", WIKI)) == (CitedLink(PAGE),)
    assert urls_to_read(parse(CLAIM + ARCHIVED, WIKI)) == (CitedLink(PAGE, COPY, (CLAIM,)),)


def test_only_sentences_that_cite_a_url_are_checked():
    found = checks(f"It is old.{BOOK}\n\nIt is tall.\n\n{CLAIM}{WEB}", {PAGE: GOOD})
    assert [(c.sentence, c.verdict, c.url) for c in found.sentences] == [(2, "supported", PAGE)]


def test_an_unread_source_forbids_not_found():
    assert outcome(WEB, {PAGE: WRONG}) is Verdict.NOT_FOUND
    assert outcome(WEB + BOOK, {PAGE: WRONG}) == "one of its sources is not online"
    assert outcome(WEB + BOOK, {PAGE: GOOD}) is Verdict.SUPPORTED
    assert outcome(WEB, {}) == "the page has not been read yet"


def test_the_archived_copy_stands_in_for_a_dead_or_changed_page():
    assert outcome(ARCHIVED, {PAGE: GOOD}) is Verdict.SUPPORTED
    for original in (DEAD, WRONG):
        assert outcome(ARCHIVED, {PAGE: original, COPY: GOOD}) is Verdict.SUPPORTED
        assert outcome(ARCHIVED, {PAGE: original, COPY: WRONG}) is Verdict.NOT_FOUND
        assert outcome(ARCHIVED, {PAGE: original}) == "the page has not been read yet"


def test_a_page_with_neither_the_cited_title_nor_the_subject_is_not_the_cited_work():
    titled = WEB.replace("Notes", "Keepers of the northern coast")
    assert "neither the cited title" in outcome(titled, {PAGE: WRONG})
    assert outcome(titled, {PAGE: GOOD}) is Verdict.SUPPORTED
    for heading in ("Keepers of the Northern Coast", "Varn"):
        assert outcome(titled, {PAGE: SourcePage(f"{heading}\n{FILLER}")}) is Verdict.NOT_FOUND


def test_a_link_marked_dead_or_routed_by_scripts_cannot_fault():
    usurped = WEB.replace("|title", "|url-status=usurped|title")
    assert outcome(usurped, {PAGE: WRONG}) == "the citation marks the link as dead"
    routed = PAGE + "#!/story/12"
    assert "scripts" in outcome(WEB.replace(PAGE, routed), {routed: WRONG})


def test_a_link_to_part_of_what_is_cited_can_support_but_not_fault():
    walled = WEB.replace("|title", "|url-access=subscription|title")
    assert outcome(walled, {PAGE: WRONG}) == "the link may show only part of what is cited"
    [check] = checks(CLAIM + walled, {PAGE: SourcePage(CLAIM)}).sentences
    assert check.verdict is Verdict.SUPPORTED


def test_another_language_gets_dead_links_only():
    found = checks(CLAIM + WEB, {PAGE: DEAD}, WikiInfo("test", language="de"))
    assert (found.sentences, found.dead_urls) == ((), (PAGE,))


def test_a_page_that_repeats_the_article_gives_no_support():
    rest = " ".join(
        f"In the {season} the keepers rowed out to the rock with oil, bread and letters from home."
        for season in ("spring", "summer", "autumn")
    )
    pages = {PAGE: SourcePage(f"{CLAIM} {rest}")}
    [check] = checks(f"{CLAIM}{WEB}\n\n{rest}", pages).sentences
    assert (check.verdict, check.score) == (Verdict.UNCHECKED, None)
    assert checks(f"{CLAIM} {rest}{WEB}", pages).sentences[0].verdict is Verdict.SUPPORTED

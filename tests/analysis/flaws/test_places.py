import pytest

from bot.analysis.citations.model import CitationChecks
from bot.analysis.flaws.article import flaw_key
from bot.analysis.flaws.wayback import lookup_url
from tests.support.flaws import CLAIM, LEAD, REF, body, findings_of, flaws_of

DEAD = "<ref>[https://example.org/%s A page] {{dead link|date=May 2020}}</ref>"


def test_a_passage_is_placed_by_paragraph_sentence_and_footnote():
    text = body(f"It is old.{REF}\n* Tern\n* Skerrow\n\nIt is wet.<ref>Tam</ref> {CLAIM}")
    (flaw,) = flaws_of(text, "uncited-passage")
    assert flaw.place == "paragraph 2, sentence 2, after footnote 4"


def test_too_few_references_names_the_longest_paragraphs():
    short, long = f"{CLAIM}\n\n", f"{CLAIM} " * 9 + "\n\n"
    text = body(short * 2 + long + short * 9) + f"== People ==\n{long}{short}{long}"
    (flaw,) = flaws_of(text, "few-references")
    assert flaw.place == (
        "start with section 1, paragraph 3 (225 words); section 2, paragraph 1 (225 words); "
        "section 2, paragraph 3 (225 words)"
    )
    assert flaw.excerpts == ("Economy", "People", "People")
    assert [section for section, _ in flaw.spots] == [1, 2, 2]


def test_link_tasks_name_every_footnote():
    bare = "<ref>https://example.org/%s</ref>"
    text = body(f"A.{bare % 1}{DEAD % 'a'} B.{bare % 2}{DEAD % 'a'} C.{bare % 3}")
    assert flaws_of(text, "bare-url")[0].place == "footnotes 3, 5 and 7"
    (dead,) = flaws_of(text, "dead-link")
    assert (dead.place, dead.url) == ("footnotes 4 and 6", "https://example.org/a")
    assert (dead.group, dead.tag_date) == ("Links", "2020-05")
    assert flaws_of(text, "cleanup-tag") == []


def test_two_dead_links_on_one_sentence_are_two_tasks():
    first, second = flaws_of(body(f"It is old.{DEAD % 'a'}{DEAD % 'b'}"), "dead-link")
    (left,) = flaws_of(body(f"It is old.{REF}{DEAD % 'b'}"), "dead-link")
    assert (first.key in left.keys, second.key in left.keys) == (False, True)
    assert flaw_key("Veltrania", "dead-link", "It is old.") in set(first.keys) & set(left.keys)


@pytest.mark.parametrize(
    "copy",
    [
        "{{webarchive|url=https://web.archive.org/web/2020/https://example.org/a}}",
        "[https://web.archive.org/web/2020/https://example.org/a Archived]",
        "</ref><ref>{{cite web|url=https://example.org/a|title=A|archive-url=https://a.example/1}}",
    ],
)
def test_a_link_with_an_archived_copy_needs_no_repair(copy):
    text = body(f"It is old.<ref>[https://example.org/a A page]{{{{dead link}}}} {copy}</ref>")
    checks = CitationChecks(dead_urls=("https://example.org/a",))
    assert findings_of(text, checks=checks).flaws == ()


def test_a_dead_link_outside_the_citations_is_a_cleanup_tag():
    text = LEAD + "== External links ==\n* [https://example.org A]{{dead link|date=May 2020}}"
    assert [(f.kind, f.group) for f in findings_of(text).flaws] == [("cleanup-tag", "Links")]


def test_broken_citations():
    text = body('A.<ref name="tam"/> B.{{sfn|Orlin|2011|p=4}} C.<ref name="tam"/>')
    named, short = flaws_of(text, "broken-citation")
    assert (named.place, named.excerpts) == ("footnote 3", ("tam",))
    assert ("name" in named.evidence, "short citation" in short.evidence) == (True, True)
    typed = text + "\n== Sources ==\n* Orlin, D. Floods. Ulm, 2011."
    assert [flaw.key for flaw in flaws_of(typed, "broken-citation")] == [named.key]
    mended = text + '<ref name="tam">Tam</ref>\n* {{cite book|last=Orlin|year=2011|title=Floods}}'
    assert flaws_of(mended, "broken-citation") == []


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (body(CLAIM + "%s"), "uncited-passage"),
        (f"{CLAIM} {CLAIM}%s", "no-references"),
        (f"{CLAIM} " * 12 + f"{REF} It is old.%s", "one-source"),
    ],
)
def test_no_flaw_is_raised_that_an_unknown_template_could_refute(text, kind):
    assert flaws_of(text % "", kind)
    assert flaws_of("{{Infobox island}}\n" + text % "" + "\n{{Island-stub}}", kind)
    assert not flaws_of(text % "{{Veltranian census|2010}}", kind)


def test_a_wayback_lookup_of_a_blacklisted_site_can_be_saved(wiki):
    wiki.edit("MediaWiki:Spam-blacklist", r"\bspam\.example\b")
    urls = ["https://spam.example/a b]", "//www.spam.example//spam.example"]
    urls += ["http://example.org/?to=http://spam.example", "http://a.org/?to=%2f%2Fspam.example"]
    wiki.edit("Report", "".join(f"* [{lookup_url(url)} copies]\n" for url in urls), user="Ann")
    links = wiki.api(action="parse", page="Report", prop="externallinks")["parse"]["externallinks"]
    assert len(links) == len(urls)
    with pytest.raises(Exception, match="spamblacklist"):
        wiki.edit("Other", "[https://web.archive.org/web/*/https://spam.example/a x]", user="Ann")


def test_a_reused_footnote_is_called_so():
    text = body(f"It is old.<ref name=a>Tam</ref>{REF}\n\nIt is wet.<ref name=a/> {CLAIM}")
    assert flaws_of(text, "uncited-passage")[0].place.endswith("after a reuse of footnote 3")


def test_a_tag_is_at_a_footnote_only_when_it_is_in_it_or_next_to_it():
    text = body(
        "It grew.<ref name=a>Tam {{page needed}}</ref> It fell.<ref name=a/>{{fv}} It is old.{{cn}}"
    )
    assert [flaw.place for flaw in flaws_of(text, "cleanup-tag")] == [
        "paragraph 1, sentence 1, at footnote 3",
        "paragraph 1, sentence 2, at footnote 3",
        "paragraph 1, sentence 3, after a reuse of footnote 3",
    ]


def test_a_link_task_opens_the_section_that_defines_its_footnote():
    defined = DEAD.replace("<ref>", "<ref name=a>") % "a"
    (flaw,) = flaws_of(
        body("It is old.<ref name=a/>") + f"== People ==\nFew.{defined}", "dead-link"
    )
    assert (flaw.section, flaw.place) == ("People", "footnote 3")


def test_a_note_is_not_called_a_footnote_as_well():
    text = body("It is low.<ref group=note>At high tide.</ref> A dam will open in 2019.")
    (flaw,) = flaws_of(text, "outdated")
    assert flaw.place == "paragraph 1, sentence 2, after note 1"

import pytest

from bot.common.records import WikiInfo
from tests.support.flaws import CLAIM, LEAD, REF, body, findings_of, flaws_of

KIND = "cleanup-tag"


def tags(wikitext, **options):
    return [(f.tag, f.group, f.tag_date) for f in flaws_of(wikitext, KIND, **options)]


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("{{POV|date=March 2019}}", ("POV", "Neutrality", "2019-03")),
        ("{{coi | date = may 2008 }}", ("COI", "Neutrality", "2008-05")),
        ("{{Notability|Music|date=July 2021}}", ("Notability", "Content", "2021-07")),
        ("{{POV|date=March 5, 2019}}", ("POV", "Neutrality", "2019-03")),
        ("{{POV|date=2019-03-05}}", ("POV", "Neutrality", "2019-03")),
        ("{{Update}}", ("Update", "Content", "")),
        ("{{Refimprove|date=soon}}", ("More citations needed", "References", "")),
        ("{{Multiple issues|{{Orphan|date=May 2020}}}}", ("Orphan", "Links", "2020-05")),
        ("{{Article issues|tone=May 2009}}", ("Tone", "Content", "2009-05")),
        ("{{Sources too old|date=May 2020}}", ("", "References", "2020-05")),
        ("{{Citations broken|date=May 2020}}", ("", "References", "2020-05")),
        ("{{POV|date=Augu\u017ft 2020}}", ("POV", "Neutrality", "")),
        ("{{Too many maps|date=May 2020}}", ("", "General", "2020-05")),
    ],
)
def test_a_banner_is_known_by_its_name_or_by_its_date(call, expected):
    assert tags(f"{call}\n{LEAD}") == [expected]


@pytest.mark.parametrize(
    "call",
    [
        "{{Use Veltranian English|date=May 2020}}",
        "{{Infobox flood|date=May 2020}}",
        "{{Veltrania Gazette|title=Floods|date=May 2020}}",
        "{{cite web|date=May 2020}}",
        "{{Single chart|UK|3|date=May 2020}}",
        "{{Blockquote|We are here.|date=May 2020}}",
        "{{Tour|start={{As of|date=May 2020}}}}",
        "<!-- {{POV|date=May 2020}} -->",
        "<nowiki>{{POV|date=May 2020}}</nowiki>",
    ],
)
def test_what_is_dated_but_is_no_tag(call):
    assert tags(f"{call}\n{LEAD}") == []


def test_a_name_may_mean_anything_on_another_wiki():
    text = "{{References}}\nEs ist alt.{{Citation needed}}"
    assert tags(text, wiki=WikiInfo("test", "de")) == [("Citation needed", "References", "")]


def test_what_an_editor_wrote_in_a_tag_stays_out_of_our_prose():
    (flaw,) = flaws_of(body("{{Zqx is vile|reason=Zqx lies|date=May 2020}}\nIt is old."), KIND)
    assert flaw.excerpts == ("Zqx is vile", "Zqx lies")
    assert (flaw.evidence, flaw.place) == (
        "Tagged for cleanup since May 2020.",
        "the banner",
    )


def test_each_tag_is_a_task_and_one_fix_leaves_the_others_their_keys():
    first, second = "It is old.{{cn|date=May 2020}}{{when}} ", "It is wet.{{cn|date=May 2011}}"
    before = flaws_of(body(first + second), KIND)
    assert [(f.tag, f.passage) for f in before] == [
        ("Citation needed", "It is old."),
        ("When", "It is old."),
        ("Citation needed", "It is wet."),
    ]
    (after,) = flaws_of(body(f"It is old.{REF} {second}"), KIND)
    assert [flaw.key in after.keys for flaw in before] == [False, False, True]


def test_the_tags_of_a_table_are_one_task_as_old_as_the_oldest():
    table = "{|\n| 4{{cn|date=May 2020}}\n|-\n| 5{{cn}}\n|-\n| 6{{cn|date=June 2012}}\n|}"
    (flaw,) = flaws_of(body(table), KIND)
    assert flaw.evidence == 'Tagged "Citation needed" 3 times since June 2012.'
    assert (flaw.section, flaw.place) == ("Economy", "outside the running text")


@pytest.mark.parametrize(
    "tagged", [f"It is old.{{{{cn}}}} {CLAIM}", f"It is old. {CLAIM}{{{{cn}}}}"]
)
def test_tagging_a_passage_keeps_its_task_open_and_does_not_double_it(tagged):
    (passage,) = flaws_of(body(f"It is old. {CLAIM}"), "uncited-passage")
    (tag,) = findings_of(body(tagged)).flaws
    assert (tag.kind, tag.tagged) == (KIND, True)
    assert passage.key in tag.keys


def test_a_redirect_known_only_to_the_wiki_counts_as_its_target():
    text = body(CLAIM + "{{Prove it}}")
    wiki = WikiInfo("test", template_redirects={"Prove it": "Citation needed"})
    assert [tags(text), tags(text, wiki=wiki)] == [[], [("Citation needed", "References", "")]]

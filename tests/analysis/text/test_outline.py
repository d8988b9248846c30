import pytest

from bot.analysis.text.model import SectionRole, Template
from bot.analysis.text.parse import parse
from bot.common.records import WikiInfo

ENGLISH = WikiInfo("en")
HEADINGS = """Lead.
== Early ''life'' &amp; [[work|works]] ==
=== Same ===
==same== <!-- a comment -->
== Same 2 ==
== Same ==
=== Uneven ==
== Not one == here
<!--
== Hidden ==
-->
<nowiki>
== Escaped ==
</nowiki>
{|
|
== In a table ==
|}
======= Deep =======
== Жизнь_и  труд? ==
"""


def test_sections_have_levels_and_unique_anchors():
    assert [(s.level, s.anchor) for s in parse(HEADINGS, ENGLISH).sections] == [
        (0, ""),
        (2, "Early_life_&_works"),
        (3, "Same"),
        (2, "same_2"),
        (2, "Same_2_2"),
        (2, "Same_3"),
        (2, "=_Uneven"),
        (2, "In_a_table"),
        (6, "=_Deep_="),
        (2, "Жизнь_и_труд?"),
    ]


def test_sections_are_those_of_mediawiki(wiki):
    wiki.edit("Headings", HEADINGS)
    theirs = wiki.api(action="parse", page="Headings", prop="sections")["parse"]["sections"]
    ours = list(enumerate(parse(HEADINGS, ENGLISH).sections))[1:]
    assert [(n, s.level, s.anchor, s.start) for n, s in ours] == [
        (int(s["index"]), int(s["level"]), s["anchor"], s["byteoffset"]) for s in theirs
    ]


def test_an_appendix_includes_its_subsections():
    text = "== River ==\n=== Sources ===\n== Notes and references ==\n=== Books ===\n== Later =="
    roles = [section.role for section in parse(text, ENGLISH).sections[1:]]
    assert roles == [
        SectionRole.BODY,
        SectionRole.BODY,
        SectionRole.REFERENCES,
        SectionRole.REFERENCES,
        SectionRole.BODY,
    ]


def test_templates_are_normalised_and_their_redirects_resolved():
    wiki = WikiInfo("en", template_redirects={"Refs plz": "Unreferenced"})
    text = "{{multiple issues|{{template:refs_plz |date=May 2020}}}}\n== A ==\n{{clear}}"
    assert parse(text, wiki).templates == (
        Template("Multiple issues", 0, 0, 56),
        Template("Unreferenced", 0, 18, 54),
        Template("Clear", 1, 65, 74),
    )


def test_links_images_and_categories():
    document = parse(
        "{{Infobox|image=Map_one.png|site=http://a.org/b.png}}"
        "[[image:Flag.svg|20px]] [[old town#Top|x]]\n"
        "[[Saga: The End]]\n<gallery>\nFile:B.jpg|Caption\n</gallery>"
        "[[category:Towns|Orla]][[fr:Orla]]",
        ENGLISH,
    )
    assert document.links == ("Old town", "Saga: The End")
    assert document.images == ("Map one.png", "B.jpg")
    assert document.categories == ("Towns",)


@pytest.mark.parametrize(
    "wiki",
    [
        WikiInfo("ru", "ru", file_namespaces=("Файл",), category_namespaces=("Категория",)),
        WikiInfo("ru", "ru"),
    ],
)
def test_local_namespaces_with_or_without_their_list(wiki):
    text = "[[Файл:А.jpg|мини|Подпись]]Смотри [[Сага: конец]] тут.[[Категория:Города]]"
    document = parse(text, wiki)
    assert [sentence.text for sentence in document.sentences] == ["Смотри Сага: конец тут."]
    assert (document.images, document.categories) == (("А.jpg",), ("Города",))


def test_cited_prose_about_sources_is_not_an_appendix():
    prose = "The play takes its plot from a chronicle that was printed twenty years before it."
    document = parse(f"== Sources ==\n{prose}<ref>A</ref>", ENGLISH)
    assert [sentence.text for sentence in document.sentences] == [prose]

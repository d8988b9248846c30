import pytest

from bot.analysis.text.model import Citation
from bot.analysis.text.parse import parse
from bot.common.records import WikiInfo

ENGLISH = WikiInfo("en")
BOOKS = """
== Sources ==
* {{cite book |last=Orla |year=1990 |title=Mines}}
* {{cite book |last1=Vesk |last2=Tam |date=3 May 2001 |title=Rivers}}
* {{cite book |title=Atlas |ref={{harvid|Survey|1950}}}}
"""


def cover(wikitext):
    """For each sentence, the labels of the sources that cover it."""
    document = parse(wikitext, ENGLISH)
    return [" ".join(document.citations[i].label for i in s.citations) for s in document.sentences]


@pytest.mark.parametrize(
    ("wikitext", "expected"),
    [
        ("One.<ref>A</ref> Two.", ["A", ""]),
        ("One. Two.<ref>A</ref><ref>B</ref> Three.<ref>C</ref>", ["A B", "A B", "C"]),
        ("One<ref>A</ref>. Two. <ref>B</ref>", ["A", "B"]),
        ("One,<ref>A</ref> and more. Two.<ref>B</ref>", ["A B", "B"]),
        ("One.\n\nTwo.<ref>A</ref>", ["", "A"]),
        ("One. Two.{{citation needed}} Three.<ref>A</ref>", ["", "", "A"]),
        ("One.<ref name=a/> Two.<REF NAME = 'a'>A</REF> Three.<ref name=\"a\"></ref>", ["A"] * 3),
        ("{{Infobox|x=<ref name=a>A</ref>}}One.<ref name=a />", ["A"]),
        (
            "One.{{r|a|b c|p=3}}\n{{reflist|refs=<ref name=a>A</ref><ref name='b c'>B</ref>}}",
            ["A B"],
        ),
        ("One.<ref name=a/>\n<references>\n<ref name=a>A</ref>\n</references>", ["A"]),
        ("One.{{r|n=a|p=3}}\n<references><ref name=a>A</ref></references>", ["A"]),
        ("One.{{ran|a}}", ["{{ran|a}}"]),
        ("One.<ref name=lost/>", ["lost"]),
        ("One.<ref>{{cite web|title=A}}; {{cite news|title=B}}</ref>", ["A B"]),
        ("One.<ref>\n* A\n* B</ref>", ["A B"]),
        ("One.{{sfn|Orla|1990|p=1}} Two.{{sfnp|Vesk|Tam|2001}}" + BOOKS, ["Mines", "Rivers"]),
        (
            "One.<ref>{{harvnb|Survey|1950|p=2}}</ref> Two {{harv|Orla|1990}}." + BOOKS,
            ["Atlas", "Mines"],
        ),
        ("One.{{sfnm|1a1=Orla|1y=1990|2a1=Survey|2y=1950}}" + BOOKS, ["Mines Atlas"]),
        ("One.{{shortened footnote|Orla|1990}}" + BOOKS, ["Mines"]),
        ("One.{{sfn|Nobody|1999}}", ["Nobody 1999"]),
        ("One.{{efn|An aside.}} Two.<ref group=note>Another.</ref>", ["", ""]),
        ("One.{{efn|An aside.<ref>A</ref>}} Two.{{#tag:ref|B}}", ["A", "B"]),
        ("Kinds:<ref>A</ref>\n* One\n* Two<ref>B</ref>\nAfter.", ["A", "A", "B", ""]),
        ("{{quote|Said so.|Orla<ref>A</ref>}}", ["A"]),
        ("One.[http://a.org/x] Two.", ["http://a.org/x", ""]),
        ("One.<!-- <ref>A</ref> -->", [""]),
        ("[[File:A.jpg|Caption<ref>A</ref>]]One.", [""]),
    ],
)
def test_which_sources_cover_each_sentence(wikitext, expected):
    assert cover(wikitext) == expected


@pytest.mark.parametrize(
    "tagged",
    ["One.{{Citation Needed}}", "One.{{needs citation}}", "{{cn span|One.}}", "{{cns|text=One.}}"],
)
def test_a_later_reference_does_not_cover_a_tagged_sentence(tagged):
    first, second = parse(f"{tagged} Two.<ref>A</ref>", ENGLISH).sentences
    assert (first.text, first.citations, second.citations) == ("One.", (), (0,))
    assert first.tags


def test_own_references_and_tags():
    one, two = parse("One{{who|date=May 2020}}. Two.<ref>A</ref>", ENGLISH).sentences
    assert (one.own_reference, one.tags, two.own_reference, two.tags) == (False, ("Who",), True, ())


def source(label, url=None, archive=None, bare=False, dead=False):
    return Citation(label, url, archive, bare, dead, inline=True)


URL, COPY = "https://a.org/x", "https://web.archive.org/web/20200101/https://a.org/x"


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (f"{{{{cite web |url={URL} |title=''A''}}}}", source("A", URL)),
        (
            f"{{{{Cite_web|url={URL}|title=A|archive-url={COPY}|url-status=dead}}}}",
            source("A", URL, COPY, dead=True),
        ),
        (f"[{COPY} A]", source("A", URL, COPY)),
        (f"[{URL} A] {{{{webarchive|url={COPY}}}}}", source("A", URL, COPY)),
        (f"[{URL} A] {{{{dead link}}}}", source("A", URL, dead=True)),
        (URL, source(URL, URL, bare=True)),
        (f"[{URL}]", source(URL, URL, bare=True)),
        (f"A ({URL}).", source(f"A ({URL}).", URL)),
        ("[//a.org/x?a=1&amp;b=2&copy=3 A]", source("A", URL + "?a=1&b=2&copy=3")),
        ("{{cite journal|title=A|doi=10.1/b}}", source("A", "https://doi.org/10.1/b")),
        ("{{cite journal|title=A|doi=((10.1/b.))}}", source("A", "https://doi.org/10.1/b.")),
        ("{{cite web|title=A|url=" + URL + "?a{{=}}1{{!}}2}}", source("A", URL + "?a=1|2")),
        ("{{cite web|title=A|url=" + URL + "<!-- y -->/z<!-- -->}}", source("A", URL + "/z")),
        ("{{cite web|title=A|url=" + URL + "/{{PAGENAMEE}}}}", source("A")),
        (URL + "{{dead link}}", source(URL, URL, bare=True, dead=True)),
        ("{{cite book|title=A|url=<!-- http://no.org -->}}", source("A")),
        (f"{{{{статья|заглавие=А|ссылка={URL}}}}}", source("А", URL)),
    ],
)
def test_reads_a_source(content, expected):
    assert parse(f"One.<ref>{content}</ref>", ENGLISH).citations == (expected,)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (f"[{URL} A]; translated in Orla, ''Mines'', p. 3", True),
        (f"{{{{cite news|title=A|url={URL}|url-access=subscription}}}}", True),
        (f"{{{{cite book|title=A|url={URL}}}}}", True),
        (f"[{URL} A], p. 3.", False),
        (f"{{{{cite web|title=A; B, p. 3|url={URL}|archive-url={COPY}}}}} Retrieved 2020.", False),
    ],
)
def test_a_link_may_show_less_than_was_cited(content, expected):
    [citation] = parse(f"One.<ref>{content}</ref>", ENGLISH).citations
    assert citation.partly_linked == expected


def test_a_book_cited_at_many_pages_is_one_source_and_the_rest_are_general():
    document = parse("One.{{sfn|Orla|1990|p=1}} Two.{{sfn|Orla|1990|p=9}}" + BOOKS, ENGLISH)
    assert document.footnotes == 2
    assert [(c.label, c.inline) for c in document.citations] == [
        ("Mines", True),
        ("Rivers", False),
        ("Atlas", False),
    ]


def test_only_sources_are_general_references():
    text = """One.
== Works ==
* {{cite book|title=Her own}}
== References ==
* Tam, ''Hills'' (1980)
* [http://a.org/x A page]
== Further reading ==
* {{cite book|title=More}}
== External links ==
* [http://b.org Home]
{{EB1911}}
"""
    found = parse(text, ENGLISH).citations
    assert [c.label for c in found] == ["Tam, Hills (1980)", "A page", "EB1911"]

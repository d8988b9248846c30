"""Several sources in one footnote, and one source in several."""

import pytest

from bot.analysis.text.parse import parse
from tests.support.flaws import ENGLISH

A, B = "https://a.org/one", "https://b.org/two"
WEB_A, WEB_B = f"{{{{cite web|url={A}|title=A}}}}", f"{{{{cite news|url={B}|title=B}}}}"
COPY = f"https://web.archive.org/web/20200101/{A}"
BOOK = "{{cite book |last=Orla |first=D. |title=Deep Mines |year=1990}}"


def sources(wikitext):
    return parse(wikitext, ENGLISH).citations


def footnotes(*contents):
    return " ".join(f"It is so.<ref>{content}</ref>" for content in contents)


@pytest.mark.parametrize(
    "content",
    [
        f"{{{{some new bundle|first={WEB_A}|second={WEB_B}}}}}",
        f"{{{{ubl|{{{{small|{WEB_A}}}}}|{{{{hlist|{WEB_B}}}}}}}}}",
        f"{{{{#invoke:list|unbulleted|{WEB_A}|{WEB_B}}}}}",
        f"{{{{Multiref2|1=[{A} A]|2=[{B} B]}}}}",
        f"{{{{some list|[{A} A]|[{B} B]}}}}",
        f"{{{{flatlist|\n* [{A} A]\n* [{B} B]}}}}",
        f"{{{{columns-list|colwidth=20em|\n* [{A} A]\n* {WEB_B}}}}}",
        f"Sources for this:\n* {WEB_A}\n* [{B} B]",
        f"See {WEB_A} and {{{{ubl|{WEB_B}}}}}",
        f"<ul><li>[{A} A]</li><li>[{B} B]</li></ul>",
        f"[{A} A] and [{B} B]",
        f"{A} {B}",
        f"{A}<br>{B}",
        f"{WEB_A}; also [{B} B]",
        f"{{{{AllMusic|url={A}|title=A}}}} {{{{Citeer web|url={B}|titel=B}}}}",
        f"{{{{#invoke:Citation/CS1|citation|url={A}|title=A}}}}{{{{#invoke:cite|news|url={B}}}}}",
    ],
)
def test_each_source_of_a_bundle_covers_the_sentence(content):
    document = parse(footnotes(content), ENGLISH)
    assert [document.citations[i].url for i in document.sentences[0].citations] == [A, B]


@pytest.mark.parametrize(
    "content",
    [
        f"[{A} A] at [https://a.org/ the site]",
        f"[{A} A] ([{A}.pdf PDF])",
        f"[{A} A]; June 18, 2020",
        f"{WEB_A}<br>A quotation from it.",
        f"Archived at [{COPY} the Wayback Machine]: {WEB_A}",
        f"Orla; Vesk (1990). [{A} A]; Retrieved 2020.",
        f"{{{{cite web|url={A}|title=A|quote=See {BOOK}}}}}",
    ],
)
def test_one_source_is_not_split(content):
    assert [source.url for source in sources(footnotes(content))] == [A]


@pytest.mark.parametrize(
    "wikitext",
    [
        footnotes("Orla 1990, p. 3", "Orla (1990), pp. 4–5.", "Orla, p. 7", "Orla 1990: 8"),
        footnotes("Orla, D. (1990). ''Deep Mines''. Vesk Press. p. 3.", "Orla, 41", "Ibid., p. 9."),
        footnotes("Orla, ''Deep Mines'', p. 3", "Orla, op. cit., p. 4", BOOK),
        footnotes("Orla et al. 1990, p. 3", f"Orla 1990, [{A} p. 4]", BOOK),
        footnotes("van Orla 1990, S. 3", BOOK.replace("Orla", "van Orla")),
        footnotes(*(BOOK.replace("}}", f"|page={n}|url={A}?pg={n}}}}}") for n in (3, 4))),
        footnotes(f"[{A}.pdf#page=3 A]", f"[{A}.pdf#page=9 A]"),
        footnotes("{{Cite Q|Q1|access-date=2020}}", "{{cite Q|Q1|pages=3–4|quote=So.}}"),
        footnotes("{{Orla Mines|page=3}}", "{{Orla Mines|page=4}}"),
        "So.{{sfn|Orla|Vesk|1990}}\n==Sources==\n* {{cite book|editor1-last=Orla|editor2=Vesk"
        "|title=M|date=May 1990}}",
        "So.{{sfn|Orla|1990}}\n==Sources==\n* {{cite book|veditors=Orla DE|title=M|year=1990}}",
        "So.{{sfn|''Mines''|1990}}\n==Sources==\n* {{cite web|title=M|ref={{sfnref|Mines|1990}}}}",
        "So.{{sfn|Orla|1990|ref=mines}}\n==Sources==\n* {{cite book|title=M|ref=mines}}",
        "So.{{sfn|Orla|1990}}\n==Sources==\n* Orla, D. (1990). ''Deep Mines''.",
        "So.{{sfn|Orla|1990}}\n==Sources==\n* {{wikicite|ref={{harvid|Orla|1990}}|reference=M}}",
        "So.{{#invoke:Footnotes|sfn|Orla|1990|p=3}}\n==Sources==\n* " + BOOK,
        "So.{{sfn|Orla|1990|p=3}} So.{{sfnp|Orla|1990|p=4}} So.<ref>Orla 1990, p. 5</ref>",
        "So.<ref>[[#mines|Deep Mines]], p. 3</ref>\n==Sources==\n* " + BOOK,
        f"So.<ref follow=a>The rest.</ref> So.<ref name=a>{BOOK}</ref>",
        f'So.{{{{r|a}}}} So.{{{{#tag:ref|{BOOK}|name="a"}}}}',
        f"So.{{{{r|n=a|r={BOOK}}}}} So.<ref name=a/> So.{{{{refn|name=a}}}}",
        f"So.<ref name=a/>\n{{{{reflist|refs={{{{refn|name=a|{BOOK}}}}}}}}}",
    ],
)
def test_one_work_is_one_source(wikitext):
    assert len(sources(wikitext)) == 1


@pytest.mark.parametrize(
    "wikitext",
    [
        footnotes("Orla 1990, p. 3", "Orla 2001, p. 3"),
        footnotes("Orla 1990a, p. 3", "Orla 1990b, p. 3"),
        footnotes("Orla 2001, p. 3", BOOK),
        footnotes("''Vesk Times'', 3 May 1990, p. 1", "''Vesk Times'', 4 May 1990, p. 1"),
        footnotes(WEB_A, WEB_A.replace(A, B)),
        footnotes(*(BOOK.replace("}}", f"|volume={n}}}}}") for n in (1, 2))),
        footnotes("{{Cite Q|Q1}}", "{{Cite Q|Q2}}"),
        footnotes("Orla 1990, p. 3; Vesk 2001, p. 4"),
    ],
)
def test_two_works_are_two_sources(wikitext):
    assert len(sources(wikitext)) == 2


@pytest.mark.parametrize(
    "wikitext",
    [
        "So.{{efn|name=a|It is also called the Staithe.}} So.{{efn|name=a}}",
        "So.{{#tag:ref|An aside.|group=nb|name=a}} So.{{r|a|group=nb}}",
        "So.<ref group=lower-alpha name=a/>\n{{notelist|refs={{efn|name=a|An aside.}}}}",
        "So.<ref group='Note'>Built in 1990.</ref>",
        "So.<ref>The quay is also called the Staithe.</ref>",
    ],
)
def test_an_explanatory_note_is_no_source(wikitext):
    assert sources(wikitext) == ()


@pytest.mark.parametrize(
    "wikitext",
    [
        f"So.<ref>{WEB_A}</ref> {{{{Dead link|date=May 2020}}}}",
        f"So.<ref>{WEB_A}</ref>{{{{rp|3}}}}{{{{dead link}}}}",
        f"So.<ref name=a>{WEB_A}</ref> So.<ref name=a/>{{{{dead link}}}}",
        f"So.<ref name=a>{WEB_A}</ref> So.{{{{r|a}}}}{{{{dead link}}}}",
        f"So.{{{{r|n=a|r={WEB_A}{{{{dead link}}}}}}}}",
        f"So.{{{{refn|{WEB_A}{{{{dead link}}}}}}}}",
        footnotes(WEB_A, WEB_A + "{{dead link}}"),
        footnotes(f"{{{{ubl|{WEB_A}{{{{dead link}}}}|{WEB_B}}}}}"),
        footnotes(f"{{{{small|{WEB_A}}}}}{{{{dead link}}}}"),
        f"So.<ref>{WEB_B}</ref><ref>{WEB_A}</ref>{{{{dead link}}}}",
        footnotes(f"{{{{Lien web|url={A}|titre=A|brisé le=2020}}}}"),
        "So.{{sfn|O}}\n==Sources==\n* " + WEB_A.replace("}}", "|last=O}} {{dead link}}"),
    ],
)
def test_a_dead_link_mark_counts_wherever_it_stands(wikitext):
    assert [source.url for source in sources(wikitext) if source.marked_dead] == [A]


def test_a_dead_link_mark_further_on_is_for_another_link():
    [source] = sources(f"So.<ref>{WEB_A}</ref> See [{B} B].{{{{dead link}}}}")
    assert not source.marked_dead


@pytest.mark.parametrize(
    "wikitext",
    [
        footnotes(f"[{A} A]{{{{dead link}}}} ([{COPY} archived])"),
        footnotes(f"{WEB_A}{{{{dead link}}}} [https://archive.today/Ab3dE Copy]"),
        footnotes(f"[{A} A]{{{{dead link}}}} Archived at {COPY}"),
        footnotes(f"[{A} A]{{{{dead link}}}}{{{{wayback|url={A}|date=20200101}}}}"),
        footnotes(WEB_A + "{{dead link}}", WEB_A.replace("}}", f"|archive-url={COPY}}}}}")),
        f"So.<ref>{WEB_A}{{{{dead link}}}}</ref>{{{{webarchive|url={COPY}}}}}",
    ],
)
def test_an_archived_copy_beside_a_link_is_its_copy(wikitext):
    [source] = sources(wikitext)
    assert (source.url, bool(source.archive_url)) == (A, True)


@pytest.mark.parametrize(
    ("content", "bare"),
    [
        (f"{{{{Some site|{A}}}}}.", False),
        (f"{{{{Some site|link={A}|name=A}}}};", False),
        (f"[{A} {{{{Some name}}}}]", False),
        (f"{{{{YouTube|id=x|title=A}}}} {A}", False),
        (f"{A} {{{{Bare URL inline|date=May 2020}}}}", True),
        (f"{A}{{{{cbignore}}}}.", True),
    ],
)
def test_a_link_in_a_template_is_not_bare(content, bare):
    assert [(source.url, source.bare) for source in sources(footnotes(content))] == [(A, bare)]


def test_the_years_of_a_source():
    typed = f"[{A}/1066 A], 3 May 1990. Retrieved 4 June 2011."
    templated = f"{{{{cite web|url={B}|title=In 1066|access-date=2012-01-01|date=May 1991}}}}"
    years = [(source.year, source.accessed) for source in sources(footnotes(typed, templated))]
    assert years == [(1990, 2011), (1991, 2012)]


@pytest.mark.parametrize(
    "quotation",
    [
        "{{quote|source=<ref>A</ref>|text=We left. It rained.}}",
        "{{quote|author=Orla{{sfn|A}}|We left.\n\nIt rained.}}",
        "{{quote|We left. It rained.|Orla|A}}",
        "{{quote|title=A|text=We left. It rained.}}",
        "{{quote|text=We left. It rained.|source={{cite book|title=A}}}}",
        "{{quote|We left. It rained.}}<ref>A</ref>",
        "<blockquote>We left.\n\nIt rained.</blockquote>\n<ref>A</ref>",
        "<blockquote>We left. It rained.<ref>A</ref></blockquote>",
    ],
)
def test_a_block_quotations_source_covers_it_and_its_introduction(quotation):
    document = parse(f"Before.\n\nShe wrote:\n{quotation}\nAfter.", ENGLISH)
    covered = [s.text for s in document.sentences if s.citations]
    assert covered == ["She wrote:", "We left.", "It rained."]
    assert [citation.label for citation in document.citations] == ["A"]


def test_a_speakers_name_is_no_source():
    assert sources("{{quote|We left.|Orla}} {{quote|author=Orla|text=So.}}") == ()

"""Runs wikitext through the real parser and the flaw finder."""

from bot.analysis.citations.model import CitationChecks
from bot.analysis.flaws.examine import examine
from bot.analysis.quality.structure import describe
from bot.analysis.text.parse import parse
from bot.common.records import WikiInfo

ENGLISH = WikiInfo("test")
NO_CHECKS = CitationChecks()
REF = "<ref>{{cite book |last=Haldane |title=An Atlas |year=2012}}</ref>"
OTHER_REF = "<ref>{{cite book |last=Pellow |title=The Salt Towns |year=2004}}</ref>"
LEAD = f"'''Veltrania''' is an invented country.{REF} Its capital is Aldermouth.{OTHER_REF}\n"
CLAIM = (
    "It is widely believed that many of the islanders were forced to leave because of the new "
    "airport, although the government has always denied this."
)


def findings_of(
    wikitext,
    wiki=ENGLISH,
    *,
    title="Veltrania",
    support=None,
    checks=NO_CHECKS,
    attribution=None,
    source_lists=(),
):
    document = parse(wikitext, wiki)
    structure = describe(title, document, wiki)
    return examine(
        title, document, structure, wiki, support, checks, attribution, None, source_lists
    )


def flaws_of(wikitext, kind, wiki=ENGLISH, **signals):
    return [flaw for flaw in findings_of(wikitext, wiki, **signals).flaws if flaw.kind == kind]


def body(text, heading="Economy"):
    return f"{LEAD}== {heading} ==\n{text}\n"

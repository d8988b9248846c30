"""Small invented articles and fact files."""

from bot.analysis.facts.extraction import extract_facts
from bot.analysis.facts.support import measure_support
from bot.analysis.text.parse import parse
from bot.common.records import WikiInfo
from bot.sources.local import open_sources


def article(wikitext):
    return parse(wikitext, WikiInfo("testwiki"))


def support_of(title, wikitext, sources, page_id=1, **options):
    document = article(wikitext)
    facts = extract_facts(title, document)
    return measure_support(page_id, title, document, facts, sources, **options)


def supported(support):
    return [checked.fact.text for checked in support.facts if checked.evidence]


def sources_of(folder, *texts):
    """One source for each text, which has '|' between its columns."""
    paths = [folder / f"facts-{number}.tsv" for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text.replace("|", "\t"), encoding="utf-8")
    return open_sources(paths, folder / "cache")

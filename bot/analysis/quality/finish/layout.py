"""Features of an article's outline, paragraphs and sources."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from bot.analysis.text.model import Document, SectionRole

_LONG_PARAGRAPH, _SHORT_PARAGRAPH, _SHORT_SECTION = 300, 200, 400  # characters


def layout_features(document: Document) -> dict[str, float]:
    by_section: Counter[int] = Counter()
    by_paragraph: Counter[int] = Counter()
    for sentence in document.sentences:
        by_section[sentence.section] += len(sentence.text)
        if not sentence.in_list:
            by_paragraph[sentence.paragraph] += len(sentence.text)
    characters = by_section.total()
    features = {
        "characters": characters,
        **_outline(document, by_section, sorted(by_paragraph.values())),
        **_coverage(document, by_paragraph),
        **_sources(document),
    }
    return features | {f"{name}_rate": ratio(features[name], characters) for name in _RATES}


_RATES = (
    *("lead_characters", "sentences", "paragraphs", "sections", "subsections", "list_items"),
    *("images", "links", "footnotes", "sources", "external_links", "tables"),
    *("uncited_characters", "open_paragraphs", "quoted_characters", "listed_characters"),
)


def _outline(document: Document, by_section: Counter[int], sizes: list[int]) -> dict[str, float]:
    sentences = document.sentences
    headings = [section for section in document.sections[1:] if section.role is SectionRole.BODY]
    section_sizes = sorted(by_section.values())
    links = len(set(document.links))
    return {
        "lead_characters": by_section[0],
        "lead_paragraphs": len({s.paragraph for s in sentences if not s.section}),
        "sentences": len(sentences),
        "paragraphs": len(sizes),
        "median_paragraph": _median(sizes),
        "longest_paragraph": max(sizes, default=0),
        "short_paragraph_share": ratio(bisect_left(sizes, _SHORT_PARAGRAPH), len(sizes)),
        "sections": len(headings),
        "subsections": sum(section.level > 2 for section in headings),
        "appendices": len(document.sections) - len(headings) - 1,
        "has_see_also": any(section.role is SectionRole.SEE_ALSO for section in document.sections),
        "median_section": _median(section_sizes),
        "longest_section": max(section_sizes, default=0),
        "short_section_share": ratio(bisect_left(section_sizes, _SHORT_SECTION), len(by_section)),
        "list_items": len({s.paragraph for s in sentences if s.in_list}),
        "listed_characters": by_section.total() - sum(sizes),
        "quoted_characters": sum(len(s.text) for s in sentences if s.in_quote),
        "images": len(document.images),
        "tables": document.wikitext.count("{|"),
        "links": links,
        "repeated_link_share": ratio(len(document.links) - links, len(document.links)),
        "external_links": document.wikitext.count("://"),
    }


def _coverage(document: Document, by_paragraph: Counter[int]) -> dict[str, float]:
    """A lead sums up the body and needs no references, so it counts only where there is no body."""
    body = [s for s in document.sentences if s.section] or document.sentences
    cited = [s for s in body if s.citations]
    size, cited_size = sum(len(s.text) for s in body), sum(len(s.text) for s in cited)
    ends = {s.paragraph: bool(s.citations) for s in body if not s.in_list}
    open_sizes = [by_paragraph[paragraph] for paragraph, closed in ends.items() if not closed]
    return {
        "cited_share": ratio(cited_size, size),
        "uncited_characters": size - cited_size,
        "own_reference_share": ratio(sum(len(s.text) for s in cited if s.own_reference), size),
        "cited_section_share": ratio(
            len({s.section for s in cited}), len({s.section for s in body})
        ),
        "lead_references": sum(s.own_reference for s in document.sentences if not s.section),
        "open_paragraphs": len(open_sizes),
        "long_open_paragraphs": sum(size > _LONG_PARAGRAPH for size in open_sizes),
        "open_paragraph_share": ratio(len(open_sizes), len(ends)),
    }


def _sources(document: Document) -> dict[str, float]:
    sources = document.citations
    offline = sum(source.url is None for source in sources)
    return {
        "footnotes": document.footnotes,
        "sources": len(sources),
        "footnotes_per_source": ratio(document.footnotes, len(sources)),
        "general_references": sum(not source.inline for source in sources),
        "offline_sources": offline,
        "offline_share": ratio(offline, len(sources)),
        "bare_share": ratio(sum(source.bare for source in sources), len(sources)),
        "archived_share": ratio(sum(bool(source.archive_url) for source in sources), len(sources)),
    }


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def _median(ordered: Sequence[int]) -> int:
    return ordered[len(ordered) // 2] if ordered else 0

"""The kinds of flaw, in the order in which a report lists them."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.analysis.flaws.tags import OTHER_NAMES


@dataclass(frozen=True, slots=True)
class FlawKind:
    title: str
    explanation: str
    advice: str
    template: str  # the English Wikipedia's cleanup template; may be empty
    weight: float  # how much it matters to a reader, if it is real


KINDS: Mapping[str, FlawKind] = {
    "no-references": FlawKind(
        "No references",
        "The article names no source, in a footnote or in a list.",
        "Find a reliable source for the main statements, and cite it.",
        "Unreferenced",
        1.0,
    ),
    "few-references": FlawKind(
        "Too few references",
        "The article is sourced like those that editors tag as needing more references.",
        "Add citations, starting with the longest uncited paragraphs.",
        "More citations needed",
        0.9,
    ),
    "one-source": FlawKind(
        "One source",
        "A substantial article rests on a single source.",
        "Add an independent source, and compare the article with it.",
        "One source",
        0.6,
    ),
    "uncited-quotation": FlawKind(
        "Uncited quotations",
        "A direct quotation always needs an inline citation.",
        "Cite where the words were published, or remove them.",
        "Citation needed",
        0.8,
    ),
    "uncited-passage": FlawKind(
        "Uncited passages",
        "Text that no citation covers, of the sort that editors most often challenge.",
        "Cite a source for it, or remove what cannot be verified.",
        "Citation needed",
        0.7,
    ),
    "source-lead": FlawKind(
        "Uncited, with a source to try",
        "The statement has no citation, and an external source says the same.",
        "Check that the source is reliable and supports the statement, then cite it.",
        "Citation needed",
        0.6,
    ),
    "unsupported-fact": FlawKind(
        "Uncited, and no support found",
        "The statement has no citation, and a source that covers the matter does not confirm it.",
        "Check the statement, then cite, correct or remove it.",
        "Citation needed",
        0.9,
    ),
    "not-in-source": FlawKind(
        "Not found in the cited source",
        "The cited page was read, and the statement was not found in it.",
        "Read the source. If it does not say this, correct the text or cite another.",
        "Failed verification",
        1.0,
    ),
    "wikidata-conflict": FlawKind(
        "Conflicts with Wikidata",
        "A date or quantity differs from a referenced statement in Wikidata.",
        "Check both against their sources, and correct the one that is wrong.",
        "Dubious",
        1.0,
    ),
    "dead-link": FlawKind(
        "Dead links",
        "A cited page is gone, and the citation gives no archived copy.",
        "Add an archived copy, or cite another source.",
        "Dead link",
        0.4,
    ),
    "bare-url": FlawKind(
        "Bare URLs",
        "A citation is only an address, so nothing will identify the source if the page moves.",
        "Add the title, author, publisher and date.",
        "Cleanup bare URLs",
        0.3,
    ),
    "unreviewed-passage": FlawKind(
        "Passages that no established editor has reviewed",
        "No editor established in this project has edited the article since this was added.",
        "Read the passage for accuracy, neutrality and copied text.",
        "",
        0.8,
    ),
    "single-author": FlawKind(
        "Written almost wholly by one editor",
        "A highly rated article that few others have worked on. It is no fault of its author.",
        "Give it a second reading, and check a few of its citations.",
        "",
        0.3,
    ),
    "rewritten": FlawKind(
        "Largely rewritten in the past year",
        "Most of this good or featured article is less than a year old.",
        "If its review is older than the new text, check that it still meets the criteria.",
        "",
        0.6,
    ),
    "short-lead": FlawKind(
        "Short lead",
        "The lead is short beside those of the project's articles of the next class up.",
        "Expand the lead so that it summarises each main section.",
        "Lead too short",
        0.45,
    ),
    "few-sections": FlawKind(
        "Few sections",
        "The text has few headings beside the project's articles of the next class up.",
        "Divide the text into sections by topic.",
        "Sections",
        0.4,
    ),
    "few-images": FlawKind(
        "No images",
        "The article has no image, unlike nearly all of the project's next class up.",
        "Look for a freely licensed image on Wikimedia Commons.",
        "",
        0.25,
    ),
    "few-links": FlawKind(
        "Few links",
        "The text has few links beside the project's articles of the next class up.",
        "Link the first mention of each person, place and technical term.",
        "Underlinked",
        0.3,
    ),
    "promotional": FlawKind(
        "Promotional wording",
        "Praise in the encyclopedia's own voice, neither quoted nor attributed.",
        "Replace the praise with facts, or say whose opinion it is.",
        "Peacock inline",
        0.6,
    ),
}

CLEANUP_TEMPLATES = tuple(OTHER_NAMES)

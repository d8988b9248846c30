"""Reduces an article's text to the little that the project-level steps need."""

from array import array

from bot.analysis.quality.english_features import english_features, terms
from bot.analysis.quality.features import general_features
from bot.analysis.quality.model import Structure
from bot.analysis.quality.page_kind import page_kind
from bot.analysis.quality.vocabulary import load_vocabulary
from bot.analysis.text.model import Document
from bot.common.records import WikiInfo


def describe(title: str, document: Document, wiki: WikiInfo) -> Structure:
    general = general_features(document)
    features = array("f", general.values())
    cleanup_tags = 0
    if wiki.is_english:
        english = english_features(document)
        features.extend([*english.values(), *load_vocabulary().scores(terms(document))])
        cleanup_tags = int(
            english["sourcing_tags"] + english["cleanup_tags"] + english["citation_needed"]
        )
    return Structure(
        kind=page_kind(title, document, wiki),
        words=len(document.words),
        prose_words=document.prose_words,
        characters=int(general["characters"]),
        lead_characters=int(general["lead_characters"]),
        sections=int(general["sections"]),
        images=len(document.images),
        links=int(general["links"]),
        footnotes=document.footnotes,
        sources=len(document.citations),
        cited_share=general["cited_share"],
        cleanup_tags=cleanup_tags,
        features=features.tobytes(),
    )

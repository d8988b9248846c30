"""Features that need the English Wikipedia's language, templates or manual of style."""

import re
from collections import Counter
from functools import lru_cache

from bot.analysis.quality.features import ratio
from bot.analysis.text.model import Document

# These state the class, here or in another language, or tend to follow a promotion.
_CLASS_MARKER = re.compile(
    r"stub|featured|good ?article|^(?:link )?(?:fa|ga|fl)\b|\b(?:fa|ga|fl|[abc]|start)-class"
    r"|spoken|^pp\b|top ?icon"
)
_FAMILIES = {
    "citation_needed": r"(?:citation needed|cn|fact|citeneeded|cite needed)$",
    "inline_tags": r"(?:who|when|which|whom|by whom|where|clarify|dubious|vague|or|page needed"
    r"|failed verification|verify \w+|better source.*|according to whom|.* inline|.*-inline)\??$",
    "sourcing_tags": r"unref|unsourced|refimprove|more (?:citations|footnotes|sources|references)"
    r"|blp (?:un)?source|(?:no|more) ?footnotes|one ?source|primary ?sources|citations missing",
    "cleanup_tags": r"cleanup|clean up|copy ?edit|wikify|orphan|advert|peacock|weasel|n?pov\b|tone$"
    r"|(?:multiple|article) ?issues|original research|notability|update|expand|expert|empty section"
    r"|trivia|lead (?:too|missing|rewrite)|essay|coi$|confusing|disputed|merge|globalize",
    "infoboxes": r".*(?:infobox|taxobox|speciesbox|chembox|drugbox|geobox)",
    "cite_web": r"cite ?web",
    "cite_news": r"cite ?(?:news|magazine|press)",
    "cite_book": r"cite ?(?:book|encyclopedia)|citation$",
    "cite_journal": r"cite ?(?:journal|paper|conference|doi|pmid|thesis)",
    "cite_other": r"cite",
    "short_footnotes": r"sfn|harv",
    "notes": r"efn|refn|#tag:ref|notelist",
    "main_links": r"(?:main|main article|further|details|see ?also|see)$",
    "conversions": r"(?:convert|cvt|inflation)$",
    "typography": r"(?:nbsp|nowrap|ndash|mdash|snd|spaced ndash|'s?|sic|frac|as of|lang)$",
    "quote_boxes": r".*quot(?:e|ation)",
    "reference_lists": r"reflist|refbegin",
    "sister_links": r"commons|wiki[a-z]+|sister|portal",
}
_FAMILY = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in _FAMILIES.items()))
_PHRASES = {
    "commas": (", ",),
    "semicolons": ("; ",),
    "brackets": ("(",),
    "quotation_marks": ('"',),
    "curly_quotes": ("“", "’"),
    "en_dashes": ("–",),
    "em_dashes": ("—",),
    "spaced_hyphens": (" - ", "--"),
    "exclamations": ("!",),
    "ampersands": ("&",),
    "present_tense": (" is ", " are ", " has "),
    "past_tense": (" was ", " were ", " had "),
    "clauses": (" that ", " which ", " while ", "lthough "),
    "also": (" also ",),
    "the": (" the ",),
    "possessives": ("'s ",),
}
# Habits of markup that reviews tidy up. No class marker holds any of them.
_MARKUP = (
    *("&nbsp;", "&ndash;", "&mdash;", "'''", "''", "<br", "<small", "<sup", "style=", "<gallery"),
    *("alt=", "|thumb", "px|", "|upright", "|left", "[[1", "[[2", "[http", ".  "),
    *("<ref name", ".<ref", ",<ref", " <ref", "</ref>.", "p. ", "pp. ", "ISBN"),
    *("\n|", "\n*", "\n:", "\n;"),
)
_FIELDS = (
    "access",
    "publisher",
    "isbn",
    "author",
    "last",
    "page",
    "work",
    "doi",
    "format",
    "location",
)
_FIELD = re.compile(rf"\| ?({'|'.join(_FIELDS)})[\w-]{{0,5}} *=")


@lru_cache(maxsize=4096)
def _family(template: str) -> str | None:
    """None for a template that the model must not see."""
    name = template.lower()
    if _CLASS_MARKER.search(name):
        return None
    match = _FAMILY.match(name)
    return str(match.lastgroup) if match else "other_templates"


def english_features(document: Document) -> dict[str, float]:
    families = Counter(_family(template.name) for template in document.templates)
    fields = Counter(_FIELD.findall(document.wikitext))
    prose = " ".join(sentence.text for sentence in document.sentences)
    cite_templates = sum(families[name] for name in _FAMILIES if name.startswith("cite_"))
    opening = document.words[:500]
    markup = {f"markup {text!r}": document.wikitext.count(text) for text in _MARKUP}
    markup["categories"] = sum(not _CLASS_MARKER.search(c.lower()) for c in document.categories)
    return {
        **{name: families[name] for name in (*_FAMILIES, "other_templates")},
        **{
            name: ratio(sum(map(prose.count, forms)), len(prose))
            for name, forms in _PHRASES.items()
        },
        **markup,
        **{f"{name} rate": ratio(count, len(prose)) for name, count in markup.items()},
        **{f"field {name}": fields[name] for name in _FIELDS},
        **{f"field {name} share": ratio(fields[name], len(document.citations)) for name in _FIELDS},
        "templated_share": ratio(cite_templates, len(document.citations)),
        "dead_sources": sum(source.marked_dead for source in document.citations),
        "word_length": ratio(sum(map(len, document.words)), len(document.words)),
        "word_variety": ratio(len(set(opening)), len(opening)),
    }


def terms(document: Document) -> set[str]:
    """The words, headings and templates that an English article uses."""
    return {
        *map(str.lower, set(document.words)),
        *(f"={section.title.lower()}" for section in document.sections),
        *(
            f"{{{template.name.lower()}"
            for template in document.templates
            if _family(template.name)
        ),
    }

"""Features of an English article's wording, templates and habits of markup."""

import re
from collections import Counter
from collections.abc import Callable
from functools import lru_cache

import stringzilla

from bot.analysis.data import read_list, read_table
from bot.analysis.quality.finish.layout import ratio
from bot.analysis.text.cleanup_tags import usual_name
from bot.analysis.text.model import Document
from bot.analysis.text.names import name_pattern

_CLASS_MARKER = name_pattern(read_list("templates/class-markers.txt"), re.IGNORECASE)
_FAMILIES = {
    family: name_pattern(names, re.IGNORECASE)
    for family, *names in read_table("templates/families.tsv")
}
_PHRASES = {
    "commas": (", ",),
    "semicolons": ("; ",),
    "brackets": ("(",),
    "quotation_marks": ('"',),
    "curly_quotes": ("“", "’"),
    "en_dashes": ("–",),
    "em_dashes": ("—",),
    "spaced_hyphens": (" - ", "--"),
    "present_tense": (" is ", " are ", " has "),
    "past_tense": (" was ", " were ", " had "),
    "clauses": (" that ", " which ", " while ", "lthough "),
    "also": (" also ",),
    "the": (" the ",),
    "possessives": ("'s ",),
}
# Habits of markup that reviews tidy up. No class marker holds any of them.
_MARKUP = (
    *("&nbsp;", "&ndash;", "'''", "''", "<br", "alt=", "|thumb", "px|", "[[1", "[[2", "[http"),
    *(".  ", "<ref name", ".<ref", " <ref", "p. ", "ISBN", "\n|", "\n*"),
)
_FIELDS = ("access", "publisher", "isbn", "author", "last", "page", "work", "format", "location")
_FIELD = re.compile(rf"\| ?({'|'.join(_FIELDS)})[\w-]{{0,5}} *=")


@lru_cache(maxsize=4096)
def _family(template: str) -> str | None:
    """A template's family, or None if the model must not see it."""
    if _CLASS_MARKER.match(template) or usual_name(template):
        return None
    fitting = (family for family, names in _FAMILIES.items() if names.match(template))
    return next(fitting, "other_templates")


def _counter_in(text: str) -> Callable[[str], int]:
    """What `text.count` is, ten times as fast.

    >>> _counter_in("A – b – \\ud800")("–")
    2
    """
    encoded = text.encode(errors="replace")  # given a str, the library crashes on a lone surrogate
    return lambda part: int(stringzilla.count(encoded, part))


def habit_features(document: Document) -> dict[str, float]:
    families = Counter(_family(template.name) for template in document.templates)
    fields = Counter(_FIELD.findall(document.wikitext))
    prose = " ".join([sentence.text for sentence in document.sentences])
    in_prose, in_wikitext = _counter_in(prose), _counter_in(document.wikitext)
    cite_templates = sum(families[name] for name in _FAMILIES if name.startswith("cite_"))
    opening = document.words[:500]
    markup = {f"markup {text!r}": in_wikitext(text) for text in _MARKUP}
    markup["categories"] = sum(not _CLASS_MARKER.match(c) for c in document.categories)
    return {
        **{name: families[name] for name in (*_FAMILIES, "other_templates")},
        **{name: ratio(sum(map(in_prose, forms)), len(prose)) for name, forms in _PHRASES.items()},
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
    templates = {template.name for template in document.templates}
    return {
        *map(str.lower, set(document.words)),
        *(f"={section.title.lower()}" for section in document.sections),
        *(f"{{{name.lower()}" for name in templates if _family(name)),
    }

"""The English Wikipedia's cleanup templates, and the flaws that each one states."""

from collections.abc import Iterable

# A wiki resolves its own redirects. These common ones, and close relatives, serve for dumps.
OTHER_NAMES = {
    "Unreferenced": "unsourced, unref, noref, norefs, no references, no refs, no sources, "
    "references needed, unreferenced stub, unverified, cite sources, citesources",
    "BLP unreferenced": "blp unsourced, blpunsourced, unreferencedblp, blpunreferenced, blpunref",
    "Unreferenced section": "unreferencedsection, unreferenced-section, unreferencedsect, "
    "unsourced section, unsourcedsection, unref section, unref-section, unrefsect, urs, "
    "blp unsourced section, blp unreferenced section",
    "More citations needed": "refimprove, ref improve, ref-improve, improve references, "
    "more references, morereferences, more sources, moresources, morerefs, more refs, "
    "citations missing, citations needed, additional citations, verify, sources, references",
    "BLP sources": "blpsources, blp refimprove, blprefimprove, refimproveblp, blp imdb refimprove",
    "More citations needed section": "refimprove section, refimprovesect, refimprove-section, "
    "ref improve section, refimprovesection, blp sources section",
    "No footnotes": "nofootnotes, inline, inline citations, no citations, citations",
    "More footnotes needed": "more footnotes, morefootnotes",
    "One source": "onesource, single source, singlesource, one-source",
    "Original research": "or, originalresearch, original research section, synthesis",
    "Original research inline": "or-inline, or?, original research?, synthesis inline, syn",
    "Citation needed": "cn, fact, citeneeded, cite needed, citationneeded, citation-needed, "
    "needs citation, reference needed, reference necessary, citation needed span, cn-span, "
    "cite quote, citequote, quote without source, uncited",
    "Failed verification": "not in source, not in citation given, notinsource, fv",
    "Dubious": "disputed inline, disputed-inline, verify source, verification needed",
    "Dead link": "deadlink, dl, broken link, dead url",
    "Cleanup bare URLs": "bare urls, bare links, barelinks, linkrot, link rot, cleanup-linkrot, "
    "cleanup-link rot, cleanup-bare urls",
    "Lead too short": "intro-tooshort, intro-too short, tooshort, too short, expand lead",
    "Lead missing": "intromissing, intro-missing, no lead",
    "Sections": "cleanup reorganize, cleanup-reorganize",
    "Underlinked": "wikify, dead end, deadend",
    "Promotional": "advert, advertisement, ad, peacock, puffery, fanpov, fan pov, like resume",
    "Peacock inline": "peacock term, peacock-inline, promotion inline",
}
# These state the same flaws. They stand apart because the names above also label training data.
_VARIANTS = {
    "BLP unreferenced": "prod blp/dated",
    "More citations needed": "sources exist, more sources needed, needs more citations, "
    "more medical citations needed, medical citations needed, more science citations needed",
    "No footnotes": "blp no footnotes",
    "More footnotes needed": "blp more footnotes needed",
    "One source": "blp one source",
    "Original research inline": "or",  # once a banner
    "Citation needed": "medical citation needed, medcn, scientific citation needed, "
    "citation needed lead, citation required, needs source, source needed, source?, ref?",
    "Promotional": "promotional tone, promotional section, cleanup press release, cleanup-pr, "
    "travel guide, resume-like",
}

_UNCITED = ("uncited-passage", "uncited-quotation", "unsupported-fact", "source-lead")
_UNDER_SOURCED = ("no-references", "few-references", "one-source")
_STATES = {
    "Unreferenced": _UNDER_SOURCED + _UNCITED,
    "BLP unreferenced": _UNDER_SOURCED + _UNCITED,
    "More citations needed": (*_UNDER_SOURCED, "uncited-passage"),
    "BLP sources": (*_UNDER_SOURCED, "uncited-passage"),
    "No footnotes": ("few-references", "uncited-passage"),
    "More footnotes needed": ("few-references", "uncited-passage"),
    "Unreferenced section": _UNCITED,
    "More citations needed section": ("uncited-passage",),
    "One source": ("one-source", "few-references"),
    "Original research": ("uncited-passage", "unsupported-fact"),
    "Original research inline": _UNCITED,
    "Citation needed": _UNCITED,
    "Failed verification": ("not-in-source",),
    "Dubious": ("not-in-source", "wikidata-conflict", "unsupported-fact"),
    "Cleanup bare URLs": ("bare-url",),
    "Lead too short": ("short-lead",),
    "Lead missing": ("short-lead",),
    "Sections": ("few-sections",),
    "Underlinked": ("few-links",),
    "Promotional": ("promotional",),
    "Peacock inline": ("promotional",),
}
# These speak of one sentence or citation, not of the section in which they stand.
_INLINE = {
    "Citation needed",
    "Original research inline",
    "Failed verification",
    "Dubious",
    "Dead link",
    "Peacock inline",
}
_USUAL_NAME = {
    name: usual
    for usual, others in OTHER_NAMES.items()
    for name in (usual.lower(), *others.split(", "))
}
_ALIKE = _USUAL_NAME | {
    name: usual for usual, variants in _VARIANTS.items() for name in variants.split(", ")
}


def cleanup_tag(template_name: str) -> str | None:
    """The usual name of a cleanup template, or None for any other template."""
    return _USUAL_NAME.get(template_name.lower())


def is_banner(template_name: str) -> bool:
    tag = _ALIKE.get(template_name.lower())
    return tag is not None and tag not in _INLINE


def kinds_stated(template_names: Iterable[str]) -> set[str]:
    tags = (_ALIKE.get(name.lower(), "") for name in template_names)
    return {kind for tag in tags for kind in _STATES.get(tag, ())}

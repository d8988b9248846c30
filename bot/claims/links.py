"""Which pages an article needs read."""

from bot.claims.judge import judge, open_source
from bot.claims.model import Link, SourcePage, Verdict
from bot.text.model import Citation, Document


def addresses(citation: Citation) -> tuple[str, ...]:
    """Its URL, then that of its archived copy, where it has them."""
    return tuple(dict.fromkeys(filter(None, (citation.url, citation.archive_url))))


def urls_to_read(document: Document) -> tuple[Link, ...]:
    """In reading order. A citation that covers no sentence is still checked for a dead link."""
    claims: dict[tuple[str, ...], list[str]] = {addresses(c): [] for c in document.citations}
    for sentence in document.sentences:
        for index in sentence.citations:
            claims[addresses(document.citations[index])].append(sentence.text)
    return tuple(
        Link(urls[0], urls[1], tuple(texts)) if len(urls) > 1 else Link(urls[0])
        for urls, texts in claims.items()
        if urls
    )


def supports_its_claims(link: Link, page: SourcePage) -> bool:
    sources = [open_source(page)]
    return all(judge("", claim, sources).verdict is Verdict.SUPPORTED for claim in link.claims)

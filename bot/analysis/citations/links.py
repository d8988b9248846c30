"""Which pages an article needs read."""

from bot.analysis.citations.judge import judge, open_source
from bot.analysis.citations.model import CitedLink, SourcePage, Verdict
from bot.analysis.text.model import Citation, Document


def addresses(citation: Citation) -> tuple[str, ...]:
    """A citation's URL, then that of its archived copy, where it has them."""
    return tuple(dict.fromkeys(filter(None, (citation.url, citation.archive_url))))


def urls_to_read(document: Document) -> tuple[CitedLink, ...]:
    """An article's links in reading order. One that covers no sentence may still be dead."""
    claims: dict[tuple[str, ...], list[str]] = {addresses(c): [] for c in document.citations}
    for sentence in document.sentences:
        for index in sentence.citations:
            claims[addresses(document.citations[index])].append(sentence.text)
    return tuple(
        CitedLink(urls[0], urls[1], tuple(texts)) if len(urls) > 1 else CitedLink(urls[0])
        for urls, texts in claims.items()
        if urls
    )


def supports_its_claims(link: CitedLink, page: SourcePage) -> bool:
    sources = [open_source(page)]
    return all(judge("", claim, sources).verdict is Verdict.SUPPORTED for claim in link.claims)

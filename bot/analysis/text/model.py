"""An article's current text, parsed once. Offsets count characters of its wikitext."""

from dataclasses import dataclass
from enum import StrEnum


class SectionRole(StrEnum):
    """What a section is for. Only the body has sentences and scored words."""

    BODY = "body"
    REFERENCES = "references"
    FURTHER_READING = "further reading"
    EXTERNAL_LINKS = "external links"
    SEE_ALSO = "see also"


@dataclass(frozen=True, slots=True)
class Section:
    """A part under a heading. Its index in `Document.sections` is MediaWiki's section number."""

    title: str
    level: int
    anchor: str
    start: int
    role: SectionRole = SectionRole.BODY


@dataclass(frozen=True, slots=True)
class Citation:
    """One source. A bundled reference gives several; a reused one is listed once."""

    label: str  # its title, or the start of its text
    url: str | None
    archive_url: str | None
    bare: bool  # nothing but a URL
    marked_dead: bool
    inline: bool  # False for a general reference
    partly_linked: bool = False  # its URL may show less than was cited


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str  # as a reader sees it
    start: int
    end: int
    section: int
    paragraph: int
    citations: tuple[int, ...]  # the references that cover it, as indexes of `Document.citations`
    own_reference: bool  # one of them stands in or right after this sentence
    tags: tuple[str, ...]  # inline templates that leave no text, such as "Citation needed"
    in_list: bool
    in_quote: bool


@dataclass(frozen=True, slots=True)
class Template:
    name: str  # first letter upper case, spaces for underscores, redirects resolved
    section: int


@dataclass(frozen=True, slots=True)
class Document:
    sections: tuple[Section, ...]
    sentences: tuple[Sentence, ...]
    citations: tuple[Citation, ...]
    words: tuple[str, ...]  # the scored words in reading order; each is a slice of the wikitext
    word_starts: tuple[int, ...]
    templates: tuple[Template, ...]
    links: tuple[str, ...]
    images: tuple[str, ...]
    categories: tuple[str, ...]
    footnotes: int = 0  # marks that cite something; a reused source has several
    wikitext: str = ""  # with each character of a comment overwritten

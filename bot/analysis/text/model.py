"""An article's current text, parsed once. Offsets count characters of its wikitext.

Its parts are Structs, which are made many times as fast as frozen dataclasses.
"""

from dataclasses import dataclass
from enum import StrEnum

from msgspec import Struct

GAP = "[…]"  # stands in a sentence for the words of an unknown template


class SectionRole(StrEnum):
    """What a section is for. Only the body has sentences and scored words."""

    BODY = "body"
    REFERENCES = "references"
    FURTHER_READING = "further reading"
    EXTERNAL_LINKS = "external links"
    SEE_ALSO = "see also"


class Section(Struct, frozen=True, gc=False):
    """A part under a heading. Its index in `Document.sections` is MediaWiki's section number."""

    title: str
    level: int
    anchor: str
    start: int
    role: SectionRole = SectionRole.BODY


class Citation(Struct, frozen=True, gc=False):
    """One source. A bundled reference gives several; a reused one is listed once."""

    label: str  # its title, or the start of its text
    url: str | None
    archive_url: str | None
    bare: bool  # nothing but a URL
    marked_dead: bool
    inline: bool  # False for a general reference
    partly_linked: bool = False  # its URL may show less than was cited
    year: int | None = None  # of publication
    accessed: int | None = None  # the year in which an editor read it


class Mark(Struct, frozen=True, gc=False):
    """A footnote mark, such as [12] or [note 1]."""

    start: int
    label: str  # "12" or "note 1"; empty once a template may have made footnotes of its own
    citations: tuple[int, ...]
    name: str = ""  # the footnote's name, or the authors and year of a short citation
    undefined: bool = False  # nothing on the page defines that name, or could


class Sentence(Struct, frozen=True, gc=False):
    text: str  # as a reader sees it
    word_count: int  # as people count them
    start: int
    end: int
    section: int
    paragraph: int
    citations: tuple[int, ...]  # the references that cover it, as indexes of `Document.citations`
    own_reference: bool  # one of them stands in or right after this sentence
    tags: tuple[str, ...]  # inline templates that leave no text, such as "Citation needed"
    in_list: bool
    in_quote: bool
    may_be_cited: bool = False  # an unknown template stands where its footnote would cover it
    # Its text without the templates that `data/templates/in-keys.txt` leaves out, if that differs.
    # It outlasts any change in what is known of templates, so dismissals are keyed by it.
    key_text: str = ""

    @property
    def has_gap(self) -> bool:
        return GAP in self.text


class Template(Struct, frozen=True, gc=False):
    name: str  # first letter upper case, spaces for underscores, redirects resolved
    section: int
    start: int
    end: int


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
    marks: tuple[Mark, ...] = ()  # in reading order
    prose_words: int = 0  # as people count them
    may_cite: bool = False  # an unknown template could make a footnote
    unread_sections: frozenset[int] = frozenset()  # those that may show text from another page
    calls_to_expand: tuple[str, ...] = ()  # the template calls whose expansion could matter

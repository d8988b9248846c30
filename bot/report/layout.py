"""What a page is made of. A `str` is always plain text: only the renderers write markup."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal, TypeAlias

Role: TypeAlias = Literal["strong", "quiet", "passage", "quote", "code"]

# The usual colours of the assessment scale. The name is always shown too, in black.
RATING_COLOURS = {
    "FA": "#9cbdff",
    "FL": "#9cbdff",
    "A": "#a3f3f3",
    "AL": "#a3f3f3",
    "GA": "#9be89b",
    "B": "#cdf29f",
    "BL": "#cdf29f",
    "C": "#fbf49c",
    "CL": "#fbf49c",
    "Start": "#ffcf9f",
    "Stub": "#ffb8b8",
    "List": "#d5c4ff",
    "Top": "#f5a9f5",
    "High": "#f9c6f9",
    "Mid": "#fbdffb",
    "Low": "#f8eef8",
    "Bottom": "#fbf7fb",
}


@dataclass(slots=True)
class Styled:
    role: Role
    content: "Inline"


@dataclass(slots=True)
class WikiLink:
    """A link to any page of the wiki."""

    title: str
    label: str = ""
    anchor: str = ""


@dataclass(slots=True)
class EditLink:
    title: str
    section: int | None


@dataclass(slots=True)
class PageLink:
    """A link to one of the report's own pages. The overview's name is empty."""

    name: str
    label: str
    heading: str = ""


@dataclass(slots=True)
class EntryLink:
    """A link to an article's entry, wherever the view keeps it."""

    page_id: int
    label: str


@dataclass(slots=True)
class WebLink:
    """A link to an address of the operator's or our own choosing."""

    url: str
    label: str


@dataclass(slots=True)
class Bar:
    percent: int


@dataclass(slots=True)
class Badge:
    rating: str  # a key of RATING_COLOURS


@dataclass(slots=True)
class DateStamp:
    """A date that is not worth an edit by itself."""

    text: str


Inline: TypeAlias = (
    str
    | Styled
    | WikiLink
    | EditLink
    | PageLink
    | EntryLink
    | WebLink
    | Bar
    | Badge
    | DateStamp
    | tuple["Inline", ...]
)


@dataclass(slots=True)
class Paragraph:
    content: Inline


@dataclass(slots=True)
class Notice:
    content: Inline


@dataclass(slots=True)
class Items:
    items: Sequence[Sequence[Inline]]  # each is a few lines
    numbered: bool = False


@dataclass(slots=True)
class Tiles:
    figures: Sequence[tuple[str, Inline]]  # each with its caption


@dataclass(slots=True)
class Column:
    title: Inline
    numeric: bool = False  # sorts as a number
    right: bool = False


@dataclass(slots=True)
class Cell:
    content: Inline
    order: float | None  # what it sorts by; None for what is not known, which sorts last


@dataclass(slots=True)
class Table:
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell | Inline]]
    sortable: bool = False


@dataclass(slots=True)
class PageSection:
    title: str
    blocks: Sequence["Block"]
    folded: str = ""  # where a view can fold a section away, this stands beside its title


@dataclass(slots=True)
class ArticleEntry:
    """All about one article, under its title. An `EntryLink` leads here."""

    page_id: int
    title: str
    blocks: Sequence["Block"]


@dataclass(slots=True)
class Panel:
    """A narrow box, to stand on someone else's page."""

    blocks: Sequence["Block"]


Block: TypeAlias = Paragraph | Notice | Items | Tiles | Table | PageSection | ArticleEntry | Panel


def strong(*content: Inline) -> Styled:
    return Styled("strong", content)


def quiet(*content: Inline) -> Styled:
    return Styled("quiet", content)


def joined(parts: Sequence[Inline], separator: str = " · ") -> Inline:
    """The parts that are not empty, with the separator between them."""
    return tuple(piece for part in parts if part for piece in (separator, part))[1:]


def unbroken(text: str) -> str:
    """The text with no-break spaces, since a phone would wrap a table cell at every word."""
    return text.replace(" ", "\u00a0")


def day(time: int) -> str:
    moment = datetime.fromtimestamp(time, UTC)
    return f"{moment.day} {moment:%B %Y}"

"""What a wiki or a dump tells us. Times are seconds since 1970, UTC."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

CLASSES = ("Stub", "Start", "C", "B", "GA", "A", "FA")  # worst first
LIST_CLASSES = ("List", "CL", "BL", "AL", "FL")  # worst first
IMPORTANCES = ("Bottom", "Low", "Mid", "High", "Top")  # least first
# The WP 1.0 tool writes even an importance as "Top-Class".
_RATING_SUFFIX = re.compile(r"[- ](?:class|importance|priority)$")


@dataclass(frozen=True, slots=True)
class WikiInfo:
    key: str  # names the wiki in the store
    language: str = "en"
    index_url: str | None = None  # the address of index.php, for links
    file_namespaces: tuple[str, ...] = ("File", "Image")
    category_namespaces: tuple[str, ...] = ("Category",)
    template_redirects: Mapping[str, str] = field(default_factory=dict)

    @property
    def is_english(self) -> bool:
        return self.language.partition("-")[0] in ("en", "simple")


@dataclass(frozen=True, slots=True)
class Member:
    """An article of a project. A rating that is absent or unknown is None."""

    page_id: int
    title: str
    assessed_class: str | None = None
    importance: str | None = None
    task_forces: tuple[str, ...] = ()
    reviewed: int | None = None  # when a GA, A-class or featured review last gave or kept its class
    living: bool | None = None  # whether the wiki or Wikidata says that it is a living person


@dataclass(frozen=True, slots=True)
class Page:
    """An article's newest revision."""

    page_id: int
    title: str
    revision_id: int
    timestamp: int
    text: str


@dataclass(frozen=True, slots=True)
class Editor:
    name: str
    user_id: int = 0  # 0 for an IP address or an imported author

    @property
    def key(self) -> str:
        """Identity across articles. A rename keeps the id, and no name can contain '#'."""
        return f"#{self.user_id}" if self.user_id else self.name


@dataclass(frozen=True, slots=True)
class Revision:
    revision_id: int
    timestamp: int
    editor: Editor | None  # None when the name is hidden
    sha1: str | None  # of the text, in hex; None when the text is hidden or lost
    size: int  # in bytes
    # The code of the section that its summary names. Only a hint, which older stores lack.
    section: int = field(default=0, compare=False)


def known_class(rating: str | None) -> str | None:
    """The usual spelling of a class, from free text such as 'fa' or 'Start-Class'."""
    return _known(rating, CLASSES + LIST_CLASSES)


def known_importance(rating: str | None) -> str | None:
    return _known(rating, IMPORTANCES)


def _known(rating: str | None, names: tuple[str, ...]) -> str | None:
    wanted = _RATING_SUFFIX.sub("", (rating or "").strip().lower())
    return next((name for name in names if name.lower() == wanted), None)

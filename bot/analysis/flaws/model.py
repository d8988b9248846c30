"""A suggestion that an editor can act on, and what is kept of an article to make them."""

from dataclasses import dataclass

from bot.analysis.quality.model import NO_UPKEEP, PageKind, Upkeep


@dataclass(frozen=True, slots=True)
class Flaw:
    """One task. What it takes from the article or a source lies in fields of its own, never in our
    prose, so that a report can withhold it."""

    kind: str  # a key of `bot.analysis.flaws.kinds.KINDS`
    key: str  # short; the same while the passage stands, so that members can dismiss it
    evidence: str
    confidence: float
    section_number: int | None = None  # None for the whole article
    place: str = ""  # such as "paragraph 3, sentence 2, after footnote 52"
    # Several places, each after its section's number. Their headings are the excerpts.
    spots: tuple[tuple[int, str], ...] = ()
    other_keys: tuple[str, ...] = ()  # by which members may have dismissed the same task

    # From the article.
    section: str = ""  # its title; empty for the lead and for the whole article
    anchor: str = ""
    passage: str = ""
    url: str = ""  # the cited address that the task is about
    excerpts: tuple[str, ...] = ()  # each as the article has it: a domain, a name, a tag's reason
    # From an outside source.
    quoted_evidence: str = ""
    citation: str = ""  # wikitext that cites it, ready to paste
    withheld: str = ""  # why a report has blanked any of those
    bare_evidence: str = ""  # what then replaces an `evidence` that gives the article's figures

    tagged: bool = False  # an editor has tagged it already
    # Of a task that stands for a cleanup tag.
    tag: str = ""  # the template's name, if it is one that we know
    group: str = ""  # as CleanupWorklistBot groups them, such as "Neutrality"
    tag_date: str = ""  # such as "2019-03"

    due: int = 0  # the first year in which it is a flaw
    source_list: str = ""  # the list of sources on which it rests, which a project may not use

    advice: str = ""
    template: str = ""  # the cleanup template, ready to paste
    priority: float = 0.0  # need times reach

    @property
    def keys(self) -> tuple[str, ...]:
        return self.key, *self.other_keys


@dataclass(frozen=True, slots=True)
class Shape:
    """The counts by which an article is compared with others of its project."""

    words: int  # as a reader counts them, stop words included
    lead_words: int
    sections: int
    images: int | None  # None if the text names none, but a template may fetch one
    links: int
    whole: bool = True  # False if a template may bring text from another page
    concept: bool = False  # so that there may be nothing to picture


@dataclass(frozen=True, slots=True)
class LittleSeen:
    """A passage that is a flaw unless one of its few reviewers is an established editor."""

    flaw: Flaw
    written: int
    reviewers: tuple[str, ...]  # the keys of the registered ones


@dataclass(frozen=True, slots=True)
class AuthorshipSummary:
    created: int
    top_share: float  # of the words, by the editor who wrote the most
    written: tuple[int, ...]  # at [n], the time before which n tenths of the words were written
    little_seen: tuple[LittleSeen, ...]


@dataclass(frozen=True, slots=True)
class Findings:
    """What one article shows by itself, whatever its project and whatever the date."""

    identity: str  # as `Article.identity`
    kind: PageKind
    living_person: bool
    shape: Shape
    flaws: tuple[Flaw, ...]  # as yet without advice, template or priority
    tagged_kinds: tuple[str, ...]  # the kinds that a banner on the whole article states
    authorship: (
        AuthorshipSummary | None
    )  # None while the history is unread, and for a very short article
    upkeep: Upkeep = NO_UPKEEP
    living_is_a_guess: bool = False  # from the shape of its first sentence
    uncited_sentences: tuple[int, ...] = ()  # how many each section has

    def is_living(self, told: bool | None) -> bool:
        """`told` is the wiki's word. It can overrule a guess, but no category or template."""
        doubted = told is False and self.living_is_a_guess
        return bool(told) or (self.living_person and not doubted)


@dataclass(frozen=True, slots=True)
class RatedArticle:
    """An article as its project sees it."""

    findings: Findings
    assessed_class: str | None = None
    predicted_class: str | None = None
    importance: str | None = None
    views: int | None = None
    reviewed: int | None = None  # when a review last gave or kept its class

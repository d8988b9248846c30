"""A suggestion that an editor can act on."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Flaw:
    kind: str  # a key of `bot.flaws.kinds.KINDS`
    key: str  # short; the same while the passage stands, so that members can dismiss it
    section: str  # its title; empty for the lead and for the whole article
    anchor: str
    section_number: int | None  # None for the whole article
    passage: str  # quoted from the article; may be empty
    passage_since: int | None  # when its newest word was written, if known
    evidence: str  # our own words and figures: nothing quoted from the article or a source
    quoted_evidence: str  # what is quoted from a source, or from the article; may be empty
    confidence: float
    advice: str
    template: str  # the cleanup template, ready to paste
    tagged: bool  # an editor has tagged it already
    priority: float = 0.0  # need times reach

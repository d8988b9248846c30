"""Flaws of structure, judged against the project's own articles of the next class up."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from bot.analysis.flaws.article import article_flaw
from bot.analysis.flaws.model import Flaw, RatedArticle, Shape
from bot.analysis.quality.model import PageKind
from bot.analysis.text.plurals import counted
from bot.common.records import CLASSES

_FEWEST_PEERS = 5
_RARE = 0.1  # a flaw is worse than nine in ten of the peers, and twice as bad as their median
# Below these a difference from the peers is not worth an edit, however large.
_WORDS_FOR_SECTIONS = 300
_WORDS_FOR_LEAD = 400
_WORDS_FOR_IMAGE_OR_LINKS = 200
_AMPLE_LEAD = 75
_LONG_SECTION = 600
_AMPLE_SECTIONS = 5
_AMPLE_LINKS_PER_WORD = 0.01


@dataclass(frozen=True, slots=True)
class Norm:
    peers: str  # how a report names them
    lead_words: tuple[float, float]  # each pair is the limit and the median
    sections_per_word: tuple[float, float]
    links_per_word: tuple[float, float]
    illustrated: float


def class_norms(subjects: Sequence[RatedArticle]) -> dict[str, Norm]:
    """For each class, the norm of the next one up, joined by higher ones if it is too small."""
    shapes: dict[str | None, list[Shape]] = {name: [] for name in (*CLASSES, None)}
    for subject in subjects:
        shapes[_class_of(subject)].append(subject.findings.shape)
    norms = {}
    for level, name in enumerate(CLASSES):
        peers: list[Shape] = []
        used = []
        for higher in CLASSES[level + 1 :]:
            peers += shapes[higher]
            used += [higher] * bool(shapes[higher])
            if len(peers) >= _FEWEST_PEERS:
                span = used[0] if len(used) == 1 else f"{used[0]} to {used[-1]}"
                norms[name] = _norm(f"the project's {span} articles", peers)
                break
    return norms


def structure_flaws(subject: RatedArticle, norms: Mapping[str, Norm]) -> Iterator[Flaw]:
    norm = norms.get(_class_of(subject) or "")
    if norm is None:
        return
    for kind, here, there in _shortfalls(subject.findings.shape, norm):
        yield article_flaw(subject.findings.identity, kind, 0.7, f"{here}; {norm.peers} {there}.")


def _shortfalls(shape: Shape, norm: Norm) -> Iterator[tuple[str, str, str]]:
    words = shape.words
    limit, usual = norm.lead_words
    if words >= _WORDS_FOR_LEAD and shape.lead_words < min(limit, _AMPLE_LEAD, words / 10):
        here = f"The lead has {counted(shape.lead_words, 'word')}"
        yield "short-lead", here, f"typically have {usual:,.0f}"
    limit, usual = norm.sections_per_word
    long_sections = words / (shape.sections + 1) >= _LONG_SECTION
    unbroken = not shape.sections or (long_sections and shape.sections < _AMPLE_SECTIONS)
    if words >= _WORDS_FOR_SECTIONS and unbroken and shape.sections / words < limit:
        here = f"{counted(words, 'word')} of prose have {counted(shape.sections, 'heading')}"
        yield "few-sections", here, f"typically have one to {counted(round(1 / usual), 'word')}"
    if words < _WORDS_FOR_IMAGE_OR_LINKS:
        return
    if shape.images == 0 and not shape.concept and norm.illustrated >= 1 - _RARE:
        yield "few-images", "No image was found", f"have one in {norm.illustrated:.0%} of cases"
    limit, usual = norm.links_per_word
    if shape.links / words < min(limit, _AMPLE_LINKS_PER_WORD):
        here = f"{counted(words, 'word')} have {counted(shape.links, 'link')}"
        yield "few-links", here, f"typically have one to {counted(round(1 / usual), 'word')}"


def _class_of(subject: RatedArticle) -> str | None:
    findings = subject.findings
    name = subject.assessed_class or subject.predicted_class
    graded = findings.kind is PageKind.ARTICLE and findings.shape.words and name in CLASSES
    graded = graded and findings.shape.whole
    return name if graded else None


def _norm(name: str, peers: list[Shape]) -> Norm:
    def limit_and_median(values: list[float]) -> tuple[float, float]:
        rare, median = np.quantile(values, [_RARE, 0.5]).tolist()
        return min(rare, median / 2), median

    illustrated = [bool(peer.images) for peer in peers if peer.images is not None]
    return Norm(
        name,
        lead_words=limit_and_median([peer.lead_words for peer in peers]),
        sections_per_word=limit_and_median([peer.sections / peer.words for peer in peers]),
        links_per_word=limit_and_median([peer.links / peer.words for peer in peers]),
        illustrated=sum(illustrated) / max(len(illustrated), _FEWEST_PEERS),
    )

"""Flaws that show in who wrote an article, who has seen it, and when."""

from collections import Counter
from collections.abc import Collection, Iterator

import numpy as np

from bot.analysis.flaws.article import (
    Article,
    article_flaw,
    passage_flaw,
    words_in,
)
from bot.analysis.flaws.model import AuthorshipSummary, Flaw, LittleSeen, RatedArticle
from bot.analysis.history.editors import is_registered
from bot.analysis.history.model import NOBODY, Attribution
from bot.analysis.text.plurals import counted
from bot.common.durations import DAY
from bot.common.records import CLASSES

_SETTLED = 90 * DAY
_YEAR = 365 * DAY
_B_OR_ABOVE = CLASSES[CLASSES.index("B") :]
_SHORTEST_ARTICLE = 100  # in scored words, as is the next
_SUBSTANTIAL_PASSAGE = 30
_ENOUGH_REVIEWERS = 5  # so many registered editors are a review, whoever they are
_STEWARD_EDITS = 10  # so many counted edits establish an editor in this article
_LATEST_ADDITIONS = 3
_MOSTLY = 0.5
_ALMOST_WHOLLY = 0.9


def summarise_authorship(article: Article) -> AuthorshipSummary | None:
    attribution = article.attribution
    if attribution is None or len(attribution.origin) < _SHORTEST_ARTICLE:
        return None
    written = np.sort(attribution.step_time[attribution.origin])
    authors = attribution.authors
    most = np.bincount(authors[authors != NOBODY], minlength=1).max()
    return AuthorshipSummary(
        created=int(attribution.step_time[0]),
        top_share=round(float(most / len(authors)), 3),
        written=tuple(int(written[len(written) * tenth // 10]) for tenth in range(10)),
        little_seen=_little_seen(article, attribution),
    )


def history_flaws(subject: RatedArticle, established: Collection[str], now: int) -> Iterator[Flaw]:
    identity, authorship = subject.findings.identity, subject.findings.authorship
    if authorship is None or subject.assessed_class not in _B_OR_ABOVE:
        return
    # Where nobody is known to be established, every passage would count.
    for passage in authorship.little_seen if established else ():
        if now - passage.written >= _SETTLED and not any(
            key in established for key in passage.reviewers
        ):
            yield passage.flaw
    if authorship.top_share >= _ALMOST_WHOLLY and now - authorship.written[5] >= _SETTLED:
        evidence = f"One editor wrote {authorship.top_share:.0%} of the text."
        yield article_flaw(identity, "single-author", authorship.top_share - 0.2, evidence)
    if subject.assessed_class in ("GA", "FA"):
        yield from _rewritten(identity, authorship, subject.reviewed, now)


def _rewritten(
    identity: str, authorship: AuthorshipSummary, reviewed: int | None, now: int
) -> Iterator[Flaw]:
    """Without the date of its review, only a settled article's recent rewriting tells."""
    if reviewed is not None:
        # A talk page gives only the day of a review.
        since, when = reviewed + DAY, "was written after its last review"
    elif now - authorship.created >= 2 * _YEAR:
        since, when = now - _YEAR, "is under a year old"
    else:
        return
    share = sum(time > since for time in authorship.written) / 10
    if share >= _MOSTLY:
        evidence = f"At least {min(share, 0.9):.0%} of the text {when}."
        yield article_flaw(identity, "rewritten", 0.35 + share / 2, evidence)


def _little_seen(article: Article, attribution: Attribution) -> tuple[LittleSeen, ...]:
    """The longest paragraph from each of the last few edits that added a substantial one."""
    last_steps, reviewed_until = _latest_reviewers(attribution)
    if np.count_nonzero(attribution.origin > reviewed_until) < _SUBSTANTIAL_PASSAGE:
        return ()
    longest: dict[int, tuple[int, int]] = {}
    for number, (_, sentences) in enumerate(article.paragraphs):
        words = article.word_range(sentences[0], sentences[-1])
        if len(words) < _SUBSTANTIAL_PASSAGE:
            continue
        origins = np.sort(attribution.origin[words.start : words.stop])
        # Most of the paragraph, and a substantial amount, dates from this step or later.
        step = int(origins[-max(_SUBSTANTIAL_PASSAGE, len(words) // 2)])
        if step > reviewed_until and attribution.step_editor[step] != NOBODY:
            longest[step] = max(longest.get(step, (0, 0)), (len(words), number))
    passages = []
    for step in sorted(longest, reverse=True)[:_LATEST_ADDITIONS]:
        _, sentences = article.paragraphs[longest[step][1]]
        words_read = counted(words_in(sentences), "word")
        evidence = f"It opens a paragraph of {words_read} that few editors have seen."
        confidence = 0.55 if any(sentence.citations for sentence in sentences) else 0.8
        flaw = passage_flaw(
            article, "unreviewed-passage", sentences[0], confidence, evidence, stretch=sentences
        )
        reviewers = tuple(key for key, last in last_steps.items() if last >= step)
        passages.append(LittleSeen(flaw, int(attribution.step_time[step]), reviewers))
    return tuple(passages)


def _latest_reviewers(attribution: Attribution) -> tuple[dict[str, int], int]:
    """The last step of each recent registered editor, and the last step that is surely reviewed."""
    steps = attribution.step_editor.tolist()
    edits = Counter(steps)
    last_steps: dict[str, int] = {}
    for step in reversed(range(len(steps))):
        if steps[step] == NOBODY or not is_registered(editor := attribution.editors[steps[step]]):
            continue
        last_steps.setdefault(editor.key, step)
        if len(last_steps) == _ENOUGH_REVIEWERS or edits[steps[step]] >= _STEWARD_EDITS:
            return last_steps, step
    return last_steps, -1

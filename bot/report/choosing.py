"""Which articles, suggestions and editors get the limited room on a page."""

import heapq
import math
import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence

from bot.analysis.flaws.kinds import KINDS
from bot.analysis.flaws.model import Flaw
from bot.analysis.history.editors import is_imported, is_registered
from bot.common.records import IMPORTANCES
from bot.report.model import Community, KindSummary, Row, Suggestion
from bot.score.model import ScoredEditor

FIX_FIRST = 10
FIRST_OF_ONE_SORT = 3  # of one kind, or about living people
EDITORS_SHOWN = 25
_MIDDLING = 50
_VANISHED = re.compile(r"(renamed|vanished) ?user", re.IGNORECASE)


def fix_first(rows: Sequence[Row]) -> tuple[Suggestion, ...]:
    """The most pressing tasks, one for each article, and varied as far as the project allows.

    Living people get a few places, or their share of the project if that is more.
    """
    living = [row for row in rows if row.article.living_person]
    others = [row for row in rows if not row.article.living_person]
    # Twice as many as can be chosen, since other kinds may take some of a kind's articles.
    summaries = [kind for group in (living, others) for kind in by_kind(group, 2 * FIX_FIRST, 1)]
    candidates = sorted((found for kind in summaries for found in kind.shown), key=_pressing)
    share = max(FIRST_OF_ONE_SORT, round(FIX_FIRST * len(living) / (len(rows) or 1)))
    chosen: dict[int, Suggestion] = {}
    kinds: Counter[str] = Counter()
    people = 0
    for of_a_kind, of_people in ((FIRST_OF_ONE_SORT, share), (FIX_FIRST, share), (FIX_FIRST,) * 2):
        for found in candidates:
            row, kind = found.row, found.flaw.kind
            fits = kinds[kind] < of_a_kind and people + row.article.living_person <= of_people
            if fits and len(chosen) < FIX_FIRST and row.page_id not in chosen:
                chosen[row.page_id] = found
                kinds[kind] += 1
                people += row.article.living_person
    return tuple(_mixed(sorted(chosen.values(), key=_pressing)))


def _mixed(waiting: list[Suggestion]) -> Iterator[Suggestion]:
    """The same order, except that a task lets others by if it is of the same sort as the last."""

    def alike(a: Suggestion, b: Suggestion) -> bool:
        both_living = a.row.article.living_person and b.row.article.living_person
        return both_living or a.flaw.kind == b.flaw.kind

    place = 0
    while waiting:
        yield (last := waiting.pop(place))
        place = next((n for n, found in enumerate(waiting) if not alike(found, last)), 0)


def by_kind(rows: Sequence[Row], limit: int, per_article: int) -> tuple[KindSummary, ...]:
    """Each kind's most pressing suggestions. No article gets a second until all have a first."""
    turns: dict[str, list[tuple[int, float, int, Flaw]]] = defaultdict(list)
    counts: Counter[str] = Counter()
    articles: Counter[str] = Counter()
    for place, row in enumerate(rows):
        seen: dict[str, int] = {}
        for flaw in row.article.flaws:
            turn = seen[flaw.kind] = seen.get(flaw.kind, 0) + 1
            counts[flaw.kind] += 1
            articles[flaw.kind] += turn == 1
            if turn > per_article:
                continue
            # The heap's smallest is the first to lose its place.
            heap, claim = turns[flaw.kind], (-turn, flaw.priority, -place, flaw)
            (heapq.heappush if len(heap) < limit else heapq.heappushpop)(heap, claim)
    summaries = []
    for kind in filter(counts.__contains__, KINDS):
        shown = (Suggestion(rows[-place], flaw) for _, _, place, flaw in turns[kind])
        summaries.append(
            KindSummary(kind, counts[kind], articles[kind], tuple(sorted(shown, key=_pressing)))
        )
    return tuple(summaries)


def _pressing(found: Suggestion) -> tuple[float, int, str, str]:
    return -found.flaw.priority, found.row.article.rank or 0, found.row.title, found.flaw.key


def neediest(rows: Sequence[Row], limit: int, pinned: Container[int] = ()) -> Sequence[Row]:
    """The articles most in need of work, with any of these page ids, in their given order."""
    if len(rows) <= limit:
        return rows
    needs = [math.inf if row.page_id in pinned else _need(row) for row in rows]
    return [rows[i] for i in sorted(heapq.nlargest(limit, range(len(rows)), needs.__getitem__))]


def _need(row: Row) -> float:
    """An article's distance from the best, weighted by importance and by its tasks' priority."""
    quality = _MIDDLING if row.quality is None else row.quality  # a list has tasks, but no rank
    importance = row.article.member.importance
    weight = IMPORTANCES.index(importance or "Low")  # 0 for Bottom, 4 for Top
    if row.quality is None and not row.article.flaws:
        return 0.0
    return (101 - quality) * (weight + sum([flaw.priority for flaw in row.article.flaws]))


def editors_to_invite(
    editors: Iterable[ScoredEditor], community: Community
) -> tuple[ScoredEditor, ...]:
    """The active editors who wrote most and are not yet participants, by name and not by merit."""
    left_out = community.participants | community.opted_out
    fitting = [
        scored
        for scored in editors
        if is_registered(scored.editor)
        and not is_imported(scored.editor)
        and scored.editor.name not in left_out
        and not _VANISHED.match(scored.editor.name)
    ]
    chosen = heapq.nlargest(EDITORS_SHOWN, fitting, key=lambda scored: scored.prose_words)
    return tuple(sorted(chosen, key=lambda scored: scored.editor.name.casefold()))

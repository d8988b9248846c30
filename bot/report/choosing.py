"""Which articles, suggestions and editors get the limited room on a page."""

import heapq
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from bot.analysis.flaws.kinds import KINDS
from bot.analysis.flaws.model import Flaw
from bot.analysis.history.editors import is_imported, is_registered
from bot.common.durations import DAY
from bot.common.records import IMPORTANCES
from bot.report.model import Community, KindSummary, Row, Suggestion
from bot.score.model import ScoredEditor

FIX_FIRST = 10
FIRST_OF_ONE_KIND = 3
EDITORS_SHOWN = 25
ACTIVE_WITHIN = 90 * DAY
_VANISHED = re.compile(r"(renamed|vanished) ?user", re.IGNORECASE)


def fix_first(summaries: Iterable[KindSummary]) -> tuple[Suggestion, ...]:
    """The most pressing suggestions, one for each article, and not all of one kind."""
    candidates = sorted((found for kind in summaries for found in kind.shown), key=_pressing)
    chosen: dict[int, Suggestion] = {}
    kinds: Counter[str] = Counter()
    for of_one_kind in (FIRST_OF_ONE_KIND, FIX_FIRST):
        for found in candidates:
            page_id, kind = found.row.article.member.page_id, found.flaw.kind
            if len(chosen) < FIX_FIRST and page_id not in chosen and kinds[kind] < of_one_kind:
                chosen[page_id] = found
                kinds[kind] += 1
    return tuple(sorted(chosen.values(), key=_pressing))


def by_kind(rows: Sequence[Row], limit: int) -> tuple[KindSummary, ...]:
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


def neediest(rows: Sequence[Row], limit: int) -> Sequence[Row]:
    """The articles most in need of work, in their given order."""
    if len(rows) <= limit:
        return rows
    needs = [_need(row) for row in rows]
    return [rows[i] for i in sorted(heapq.nlargest(limit, range(len(rows)), needs.__getitem__))]


def _need(row: Row) -> float:
    """An article's distance from the best, weighted by importance and by its tasks' priority."""
    if row.quality is None:
        return 0.0
    importance = row.article.member.importance
    weight = IMPORTANCES.index(importance) + 1 if importance in IMPORTANCES else 1
    return (101 - row.quality) * (weight + sum([flaw.priority for flaw in row.article.flaws]))


def editors_to_invite(
    editors: Iterable[ScoredEditor], community: Community, now: int
) -> tuple[ScoredEditor, ...]:
    """Active editors of the highest authority who are not yet participants."""
    left_out = community.participants | community.opted_out
    fitting = [
        scored
        for scored in editors
        if is_registered(scored.editor)
        and not is_imported(scored.editor)
        and scored.editor.name not in left_out
        and not _VANISHED.match(scored.editor.name)
        and scored.authority > 0
        and now - scored.last_edit <= ACTIVE_WITHIN
    ]
    return tuple(fitting[:EDITORS_SHOWN])

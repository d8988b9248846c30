"""What changed since the last report whose revisions or ratings differed."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from bot.analysis.flaws.kinds import KINDS
from bot.common.records import CLASSES
from bot.report.model import Row
from bot.report.snapshot import ChangedArticle, Entry, Group, Memory, ProjectChanges, TrendPoint

IMPROVED, DECLINED, RESOLVED = "Improved", "Declined", "Resolved"
ARRIVED, LEFT, RERATED, RENAMED = "New to the project", "Left the project", "Re-rated", "Renamed"
GROUPS = (IMPROVED, DECLINED, RESOLVED, ARRIVED, RERATED, RENAMED, LEFT)
ITEMS_KEPT = 15
TREND_POINTS = 60
# Smaller moves than these come from copy-edits, or from edits to other articles.
LEVEL_STEP = 0.15
PERCENTILE_STEP = 5
KEPT_BY_A_REPAIR = 0.25  # of the words, at the least
WELL_RATED = frozenset((*CLASSES[CLASSES.index("B") :], "FL"))


def advance(
    earlier: Memory | None, rows: Sequence[Row], dismissed: Container[str], now: int
) -> Memory:
    """The memory after this report. Repeating a report keeps its changes and its trend."""
    before = {entry.page_id: entry for entry in earlier.entries} if earlier else {}
    entries = tuple(sorted(_kept_if_unread(_entry(row), before) for row in rows))
    point = _trend_point(entries, now)
    if earlier is None:
        return Memory(entries, None, (point,))
    *older, last = earlier.trend
    changes = _compare(before, entries, dismissed, last.time)
    if changes.edited or changes.groups:
        return Memory(entries, changes, _thinned((*earlier.trend, point)))
    return Memory(entries, earlier.changes, (*older, replace(point, time=last.time)))


def _kept_if_unread(new: Entry, before: Mapping[int, Entry]) -> Entry:
    """An unread article keeps its old entry, so that an edit is noticed when it is next read."""
    if new.revision_id is not None or new.page_id not in before:
        return new
    return before[new.page_id]._replace(
        title=new.title, assessed_class=new.assessed_class, importance=new.importance
    )


def _entry(row: Row) -> Entry:
    article, member = row.article, row.article.member
    return Entry(
        member.page_id,
        member.title,
        article.revision_id,
        member.assessed_class,
        member.importance,
        article.words,
        row.estimated_class,
        round(article.estimate.level, 2) if article.estimate else None,
        row.quality,
        " ".join(sorted(article.missing)),
        " ".join([f"{flaw.kind}:{flaw.key}" for flaw in article.flaws]),
    )


def _trend_point(entries: Sequence[Entry], now: int) -> TrendPoint:
    levels = [entry.level for entry in entries if entry.level is not None]
    return TrendPoint(
        time=now,
        articles=len(entries),
        words=sum(entry.words or 0 for entry in entries),
        well_rated=sum(entry.assessed_class in WELL_RATED for entry in entries),
        level=round(fmean(levels), 2) if levels else None,
        suggestions=sum(entry.flaws.count(":") for entry in entries),
    )


def _thinned(trend: tuple[TrendPoint, ...]) -> tuple[TrendPoint, ...]:
    """Old points grow sparser, so that the trend always reaches back to the first report."""
    half = TREND_POINTS // 2
    return trend if len(trend) <= TREND_POINTS else trend[:half:2] + trend[half:]


def _compare(
    before: Mapping[int, Entry], after: Sequence[Entry], dismissed: Container[str], since: int
) -> ProjectChanges:
    earlier = dict(before)
    found: dict[str, list[tuple[float, str, str]]] = defaultdict(list)
    edited = 0
    for new in after:
        old = earlier.pop(new.page_id, None)
        if old is None:
            found[ARRIVED].append((0, new.title, ""))
            continue
        changes = list(_bookkeeping(old, new))
        if old.revision_id and new.revision_id and old.revision_id != new.revision_id:
            edited += 1
            changes += [*_movement(old, new), *_resolved(old, new, dismissed)]
        for group, size, detail in changes:
            found[group].append((-size, new.title, detail))
    for old in earlier.values():
        found[LEFT].append((0, old.title, ""))
    return ProjectChanges(
        since, edited, {name: _group(found[name]) for name in GROUPS if name in found}
    )


def _group(found: list[tuple[float, str, str]]) -> Group:
    first = sorted(found)[:ITEMS_KEPT]
    return Group(len(found), tuple(ChangedArticle(title, detail) for _, title, detail in first))


def _bookkeeping(old: Entry, new: Entry) -> Iterator[tuple[str, float, str]]:
    if old.title != new.title:
        yield RENAMED, 0, f"was {old.title}"
    ratings = ((old.assessed_class, new.assessed_class), (old.importance, new.importance))
    moves = [f"{was or 'unrated'} → {now or 'unrated'}" for was, now in ratings if was != now]
    if moves:
        yield RERATED, 0, ", ".join(moves)


def _movement(old: Entry, new: Entry) -> Iterator[tuple[str, float, str]]:
    if (old.level, old.words) == (new.level, new.words):
        return  # a page move or a protection adds a revision too
    steps = 0.0
    if old.level is not None and new.level is not None:
        steps = (new.level - old.level) / LEVEL_STEP
    # A percentile also moves when a history or a source has been read in the meantime.
    comparable = old.missing == new.missing
    if abs(steps) < 1 and comparable and old.percentile is not None and new.percentile is not None:
        by_rank = (new.percentile - old.percentile) / PERCENTILE_STEP
        steps = by_rank if by_rank * steps >= 0 else 0
    if abs(steps) < 1:
        return
    details = []
    if old.predicted_class and new.predicted_class not in (None, old.predicted_class):
        details.append(f"estimated {old.predicted_class} → {new.predicted_class}")
    if added := (new.words or 0) - (old.words or 0):
        details.append(f"{added:+,} words".replace("-", "−"))
    yield IMPROVED if steps > 0 else DECLINED, abs(steps), ", ".join(details)


def _resolved(
    old: Entry, new: Entry, dismissed: Container[str]
) -> Iterator[tuple[str, float, str]]:
    """Fixed flaws, counted by kind, since rewording a passage gives its flaw a new key."""
    if not set(new.missing.split()) <= set(old.missing.split()):
        return
    if _is_held_to_less(old, new):
        return
    before, after = _count_kinds(old, dismissed), _count_kinds(new, dismissed)
    # A graver flaw may only have taken a lesser one's place, or pushed it past the article's cap.
    gravest = max(
        (kind.weight for name, kind in KINDS.items() if name in after - before), default=0
    )
    gone = before - after
    fixed = [name for name, kind in KINDS.items() if name in gone and kind.weight >= gravest]
    if fixed:
        titles = "; ".join(KINDS[name].title for name in fixed)
        yield RESOLVED, sum(gone[name] for name in fixed), titles


def _is_held_to_less(old: Entry, new: Entry) -> bool:
    """Flaws also vanish when an article is blanked, or is rated lower."""
    was, now = (
        CLASSES.index(e.assessed_class) if e.assessed_class in CLASSES else -1 for e in (old, new)
    )
    return now < was or (new.words or 0) < KEPT_BY_A_REPAIR * (old.words or 0)


def _count_kinds(entry: Entry, dismissed: Container[str]) -> Counter[str]:
    pairs = (flaw.split(":") for flaw in entry.flaws.split())
    return Counter(kind for kind, key in pairs if key not in dismissed)

"""What changed since the last report whose revisions or ratings differed."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from bot.analysis.flaws.kinds import KINDS
from bot.report import tracking
from bot.report.model import LEFT, RESOLVED_FOR, Preferences, Row
from bot.report.snapshot import (
    ChangedArticle,
    Entry,
    Group,
    Memory,
    ProjectChanges,
    Rerating,
    ResolvedTask,
)
from bot.report.trend import thinned, trend_point

IMPROVED, DECLINED, RESOLVED = "Improved", "Declined", "Resolved"
ARRIVED, RERATED, RENAMED = "New to the project", "Re-rated", "Renamed"
GROUPS = (IMPROVED, DECLINED, RESOLVED, ARRIVED, RERATED, RENAMED, LEFT)
ITEMS_KEPT = 15
LEVEL_STEP = 0.15  # of a class; a smaller move comes from a copy-edit


def advance(
    earlier: Memory | None, rows: Sequence[Row], preferences: Preferences, method: str, now: int
) -> Memory:
    """The memory after this report. Repeating a report keeps its changes and its trend."""
    before = {entry.page_id: entry for entry in earlier.entries} if earlier else {}
    same_method = earlier is not None and earlier.trend[-1].method == method
    if not same_method:  # so nothing that the old method measured is compared, now or later
        before = {n: old._replace(level=None, flaws="") for n, old in before.items()}
    entries = tuple(sorted(_kept_if_unread(_entry(row), before) for row in rows))
    now = max([now, *(row.article.edited or 0 for row in rows)])  # in case our clock is behind
    point = trend_point(entries, method, now)
    if earlier is None:
        return Memory(entries, None, (point,))
    # A run whose clock was ahead has left times that are yet to come.
    past = tuple(older for older in earlier.trend if older.time <= now)
    since = past[-1].time if past else now
    comparison = _Comparison(before, entries, preferences.dismissed, now)
    changes = earlier.changes if same_method else None
    changes = changes and replace(changes, since=min(changes.since, since))
    if comparison.edited or comparison.found:
        changes = comparison.changes(since)
    elif same_method and past == earlier.trend:
        past, point = past[:-1], replace(point, time=since)
    drive = preferences.drive
    oldest = min(now - RESOLVED_FOR, drive.start if drive else now)
    resolved = (*_still_resolved(earlier.resolved, entries), *comparison.resolved)
    reratings = (*earlier.reratings, *comparison.reratings)
    return Memory(
        entries,
        changes,
        thinned((*past, point)),
        tuple(replace(t, time=min(t.time, now)) for t in resolved if t.time >= oldest),
        tuple(replace(r, time=min(r.time, now)) for r in reratings if r.time >= oldest),
    )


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
        None,
        " ".join(
            sorted([*article.missing, "history"] if article.history_rough else article.missing)
        ),
        tracking.pack(article.flaws),
        article.prose_words,
        article.footnotes,
        article.uncited_sentences,
    )


def _still_resolved(tasks: Sequence[ResolvedTask], entries: Sequence[Entry]) -> list[ResolvedTask]:
    """All but the tasks that are back, as when the edit was reverted, and any of a retired kind."""
    standing = {entry.page_id: entry.flaws for entry in entries} if tasks else {}
    return [t for t in tasks if t.kind in KINDS and t.key not in standing.get(t.page_id, "")]


class _Comparison:
    """Everything that differs between two states of a project."""

    def __init__(
        self,
        before: Mapping[int, Entry],
        after: Sequence[Entry],
        dismissed: frozenset[str],
        now: int,
    ) -> None:
        self.edited = 0
        self.found: dict[str, list[tuple[float, ChangedArticle]]] = defaultdict(list)
        self.resolved: list[ResolvedTask] = []
        self.reratings: list[Rerating] = []
        self._dismissed, self._now = dismissed, now
        remaining = dict(before)
        for new in after:
            if old := remaining.pop(new.page_id, None):
                self._compare_listing(old, new)
                self._compare_text(old, new)
            else:
                self._note(ARRIVED, ChangedArticle(new.title))
        for old in remaining.values():
            self._note(LEFT, ChangedArticle("", page_id=old.page_id))

    def changes(self, since: int) -> ProjectChanges:
        return ProjectChanges(since, self.edited, dict(self._groups()))

    def _groups(self) -> Iterator[tuple[str, Group]]:
        for name in filter(self.found.__contains__, GROUPS):
            found = sorted(self.found[name], key=lambda pair: (-pair[0], pair[1].title))
            yield name, Group(len(found), tuple(item for _, item in found[:ITEMS_KEPT]))

    def _note(self, group: str, item: ChangedArticle, size: float = 0) -> None:
        self.found[group].append((size, item))

    def _compare_listing(self, old: Entry, new: Entry) -> None:
        if old.title != new.title:
            self._note(RENAMED, ChangedArticle(new.title))  # the old title may be an attack
        ratings = ((old.assessed_class, new.assessed_class), (old.importance, new.importance))
        if moves := [f"{a or 'unrated'} → {b or 'unrated'}" for a, b in ratings if a != b]:
            self._note(RERATED, ChangedArticle(new.title, ", ".join(moves)))
        if old.assessed_class != new.assessed_class:
            self.reratings.append(Rerating(new.page_id, old.assessed_class, self._now))

    def _compare_text(self, old: Entry, new: Entry) -> None:
        if not (old.revision_id and new.revision_id) or old.revision_id == new.revision_id:
            return
        self.edited += 1
        # Not the rank, which also moves as histories and sources are read.
        moved = 0.0 if old.level is None or new.level is None else new.level - old.level
        if abs(moved) >= LEVEL_STEP:
            item = ChangedArticle(new.title, _growth(old, new))
            self._note(IMPROVED if moved > 0 else DECLINED, item, abs(moved))
        if done := tracking.resolved_tasks(old, new, self._dismissed):
            edit = self._now, old.revision_id, new.revision_id
            self.resolved += [ResolvedTask(new.page_id, t.kind, t.keys[0], *edit) for t in done]
            kinds = {task.kind for task in done}
            titles = "; ".join(kind.title for name, kind in KINDS.items() if name in kinds)
            self._note(RESOLVED, ChangedArticle(new.title, titles), len(done))


def _growth(old: Entry, new: Entry) -> str:
    details = []
    if old.predicted_class != new.predicted_class:
        details.append(f"estimated {old.predicted_class} → {new.predicted_class}")
    if added := (new.prose_words or 0) - (old.prose_words or 0):
        details.append(f"{added:+,} words".replace("-", "−"))
    return ", ".join(details)

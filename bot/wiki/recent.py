"""Lists the last week's revisions of many articles in few requests."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.analysis.text.settled import is_settled
from bot.common.batches import batched
from bot.common.records import Revision
from bot.wiki.client import Client
from bot.wiki.revisions import list_revisions, read_parents

# Stands before an article's first revision, so that a new article is not listed again each run.
_NO_PAGE = Revision(0, 0, None, None, 0)
_FIRST_STEPS = 2  # to the newest revision and its parent, which is as far as most articles go
_LISTED_AT_ONCE = 50


@dataclass(slots=True)
class _Walk:
    """A way back through one article's history, to the revision of a week ago."""

    page_id: int
    next_id: int
    known: Sequence[Revision]  # from an earlier walk, oldest first
    now: int
    passed: list[Revision] = field(default_factory=list)  # newest first

    @property
    def is_done(self) -> bool:
        return bool(self.passed) and is_settled(self.passed[-1].timestamp, self.now)

    def step(self, revision: Revision) -> None:
        """Passes one revision. Its editor is not kept, as the name may be hidden later."""
        is_repeated = self.passed and self.passed[-1].revision_id == revision.revision_id
        if not (self.is_done or is_repeated):
            self.passed.append(replace(revision, editor=None))

    def go_on_to(self, revision_id: int) -> None:
        """Takes the rest of the way from the earlier walk, if that passed this revision."""
        self.next_id = revision_id
        ids = [revision.revision_id for revision in self.known]
        if not revision_id:
            self.step(_NO_PAGE)
        elif revision_id in ids:
            for revision in self.known[ids.index(revision_id) :: -1]:
                self.step(revision)


def recent_revisions(
    client: Client, newest: Mapping[int, int], known: Mapping[int, Sequence[Revision]], now: int
) -> Iterator[tuple[int, list[Revision]]]:
    """Yields each page's id with its revisions from the week-old one to `newest`, oldest first.

    One request takes a step back in 50 articles, or all the steps in one article. The first way is
    kept up for as long as it finishes more articles than it takes requests.
    """
    walks = [_Walk(page_id, 0, known.get(page_id, ()), now) for page_id in newest]
    for walk in walks:
        walk.go_on_to(newest[walk.page_id])
    steps = requests = 0
    while True:
        done = [walk for walk in walks if walk.is_done]
        yield from ((walk.page_id, walk.passed[::-1]) for walk in done)
        walks = [walk for walk in walks if not walk.is_done]
        if len(walks) <= 1 or (steps >= _FIRST_STEPS and len(done) <= requests):
            break
        batches = list(batched(walks, client.batch_size))
        for batch in batches:
            _step_together(client, batch)
        steps, requests = steps + 1, len(batches)
    for walk in walks:
        _finish_alone(client, walk)
        yield walk.page_id, walk.passed[::-1]


def _step_together(client: Client, walks: Sequence[_Walk]) -> None:
    """A walk whose next revision was deleted, or moved to another page, stays where it is."""
    waiting = {(walk.page_id, walk.next_id): walk for walk in walks}
    for child in read_parents(client, [walk.next_id for walk in walks]):
        if walk := waiting.get((child.page_id, child.revision.revision_id)):
            walk.step(child.revision)
            walk.go_on_to(child.parent_id)


def _finish_alone(client: Client, walk: _Walk) -> None:
    backwards = {"rvdir": "older", "rvlimit": _LISTED_AT_ONCE}
    start = walk.passed[-1].revision_id if walk.passed else walk.next_id
    position = {"rvstartid": start}
    while position and not walk.is_done:
        listing = list_revisions(client, walk.page_id, backwards | position)
        for revision in listing.revisions:
            walk.step(revision)
        position = listing.position or {}
    walk.step(_NO_PAGE)

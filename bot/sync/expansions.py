"""Keeps in the store what the wiki makes of the templates that our lists do not know."""

import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from bot.analysis.text.limits import TEXT_SECONDS
from bot.analysis.text.parse import parse
from bot.analysis.text.settled import is_settled
from bot.common.durations import DAY, is_within
from bot.common.errors import Failure, Skipped
from bot.common.fingerprints import code_fingerprint, fingerprint
from bot.common.progress import track
from bot.common.records import Page, WikiInfo
from bot.common.timeout import failing_alone
from bot.store.expansions import Answers
from bot.store.store import Store
from bot.sync.jobs import FetchJob, run_jobs
from bot.sync.lookups import as_far_as_possible
from bot.wiki.client import Client
from bot.wiki.errors import ApiError, Unreachable
from bot.wiki.expansions import Answered, expand, expand_shared
from bot.wiki.templates import TemplateCode

log = logging.getLogger(__name__)

_LIFE, _UNSETTLED_LIFE = 30 * DAY, 7 * DAY
_PAGES_AT_ONCE = 500


@dataclass(slots=True)
class _Need:
    """An article's calls, with the answers so far."""

    page_id: int
    title: str
    answers: Answered
    unasked: list[str]
    due: int
    made: int
    week_old: Mapping[str, str | None]  # the earlier answers, if they are being asked for again
    opaque: list[str] = field(default_factory=list)  # the calls now asked whose age is unknown

    def result(self, now: int) -> Answers:
        """An opaque call's words count as fresh until the wiki repeats them a week later."""
        if all(self.answers[call] in (None, self.week_old.get(call)) for call in self.opaque):
            return Answers(self.answers, self.due, self.made)
        return Answers(self.answers, now + _UNSETTLED_LIFE, now + _LIFE)


def sync_expansions(
    client: Client, store: Store, page_ids: Sequence[int], wiki: WikiInfo, now: int
) -> None:
    """Asks about new calls, and about old ones whose answers are due. The rest stay unknown."""
    code = fingerprint(wiki, code_fingerprint("bot.analysis.text"))
    labels = {
        i: fingerprint(code, version) for i, version in store.pages.versions(page_ids).items()
    }
    searched = store.expansions.searched.stamps(labels)
    expired = {i for i, answers in store.expansions.answers.stream(labels) if _is_due(answers, now)}
    new = [
        i for i in page_ids if i in labels and (i not in searched or searched[i].label != labels[i])
    ]
    waiting = list(dict.fromkeys([*new, *expired]))
    expander = _Expander(client, store, labels, now)
    with (
        as_far_as_possible("what unknown templates say"),
        track("Expanding templates", len(waiting)) as advance,
    ):
        while waiting and not client.budget.spent:
            needs = _needs(client, store, waiting[:_PAGES_AT_ONCE], wiki, now)
            expander.answer(needs)
            del waiting[: len(needs) or _PAGES_AT_ONCE]
            advance(len(needs))


def _needs(
    client: Client, store: Store, page_ids: list[int], wiki: WikiInfo, now: int
) -> list[_Need]:
    """What these articles need, or as many of them as can be read in half the time left."""
    stored, reading = store.expansions.answers.get_many(page_ids), client.budget.share(0.5)
    needs: list[_Need] = []
    for page_id, page in store.pages.shelf.stream(page_ids):
        if needs and reading.spent:
            break
        known = stored.get(page_id, Answers({}, 0))
        answers = {call: known.by_call.get(call) for call in _calls(page, wiki)}
        unasked = [call for call in answers if _is_due(known, now) or call not in known.by_call]
        if _is_due(known, now):
            needs.append(
                _Need(page_id, page.title, answers, unasked, now + _LIFE, 0, known.by_call)
            )
        else:
            needs.append(_Need(page_id, page.title, answers, unasked, known.due, known.made, {}))
    return needs


def _is_due(answers: Answers, now: int) -> bool:
    return not is_within(answers.due - _LIFE, _LIFE, now)


def _calls(page: Page, wiki: WikiInfo) -> tuple[str, ...]:
    try:
        with failing_alone(TEXT_SECONDS, "reading its text"):
            return parse(page.text, wiki).calls_to_expand
    except Skipped:
        return ()


class _Expander:
    def __init__(self, client: Client, store: Store, labels: dict[int, str], now: int) -> None:
        self._client, self._store, self._labels, self._now = client, store, labels, now
        self._code = TemplateCode(client)

    def answer(self, needs: list[_Need]) -> None:
        self._save([need for need in needs if not need.unasked])
        needs = [need for need in needs if need.unasked]
        calls = self._code.dependences({call for need in needs for call in need.unasked})
        # What a template says may be quoted on the wiki, so it must be as settled as any text.
        now = self._now
        settled = {call: d for call, d in sorted(calls.items()) if is_settled(d.changed, now)}
        shared: Answered = {}
        if len(needs) > 1:
            with suppress(ApiError, Unreachable):  # asking for each article finds the one to blame
                shared = expand_shared(self._client, settled, [need.title for need in needs[:2]])
        alone = []
        for need in needs:
            need.answers |= {call: shared[call] for call in need.unasked if call in shared}
            need.made = max([need.made, *(calls[call].made for call in need.unasked)])
            need.opaque = [call for call in need.unasked if calls[call].is_opaque]
            if not all(call in settled for call in need.unasked):
                need.due = min(need.due, now + _UNSETTLED_LIFE)
            need.unasked = [call for call in need.unasked if call in settled and call not in shared]
            alone += [need] if need.unasked else []
        self._save([need for need in needs if not need.unasked])
        run_jobs(self._client, partial(next, map(self._job, alone), None))

    def _job(self, need: _Need) -> FetchJob:
        def keep(answers: Answered) -> None:
            need.answers |= answers
            self._save([need])

        def give_up(failure: Failure) -> None:
            log.warning("The templates of page %d stay unknown. %s", need.page_id, failure)
            need.due = min(need.due, self._now + _UNSETTLED_LIFE)
            self._save([need])

        return FetchJob(partial(expand, self._client, need.title, need.unasked), keep, give_up)

    def _save(self, needs: list[_Need]) -> None:
        with self._store.batch():
            for need in needs:
                answers = need.result(self._now)
                self._store.expansions.save(need.page_id, answers, self._labels[need.page_id])

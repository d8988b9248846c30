from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.wiki import pace
from bot.wiki.client import connect
from bot.wiki.errors import OutOfTime


class Clock:
    """A budget whose pauses take no real time."""

    now, left, spent = 1000.0, 100.0, False

    def pause(self, seconds):
        self.now += min(seconds, self.left)
        return not self.spent

    def end(self):
        self.left, self.spent = 0, True


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(pace, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


def start(own, clock, is_write=False, is_anonymous=False):
    with own.turn(clock, is_write, is_anonymous):
        return round(clock.now - 1000, 3)


@pytest.mark.parametrize("limits", [pace.ANONYMOUS, pace.LOGGED_IN])
def test_without_an_account_there_are_200_requests_a_minute(clock, limits):
    own = pace.Pace(limits)
    assert [start(own, clock, is_anonymous=True) for _ in range(201)][-1] == 60


@pytest.mark.parametrize(("served_in", "next_start"), [(0.9, 0.1), (1.1, 5)])
def test_a_slow_request_is_followed_by_a_pause(clock, served_in, next_start):
    own = pace.Pace(pace.LOGGED_IN)
    start(own, clock)
    own.note_served_in(served_in)
    assert start(own, clock) == next_start


def test_writes_are_ten_seconds_apart_but_do_not_hold_up_reads(clock):
    own = pace.Pace(pace.LOGGED_IN)
    assert [start(own, clock, is_write) for is_write in (True, False, True)] == [0, 0.1, 10]
    own.wait_to_write(clock)
    assert start(own, clock) == 20


def test_loopback_has_no_pauses(clock):
    own = pace.Pace(pace.LOOPBACK)
    own.note_served_in(3)
    assert [start(own, clock, True) for _ in range(3)] == [0, 0, 0]


def test_a_wait_past_the_budget_is_not_begun(clock):
    own = pace.Pace(pace.LOGGED_IN)
    own.hold(101)
    with pytest.raises(OutOfTime):
        start(own, clock)
    assert (clock.now, clock.spent) == (1000, True)


@pytest.mark.parametrize(("limits", "allowed"), [(pace.ANONYMOUS, 1), (pace.LOGGED_IN, 3)])
def test_requests_at_once_are_limited(clock, limits, allowed):
    own = pace.Pace(limits)
    turns = [own.turn(clock, False, False) for _ in range(allowed)]
    for turn in turns:
        turn.__enter__()
    paused_until, clock.spent = clock.now, True
    with pytest.raises(OutOfTime):
        start(own, clock)
    assert clock.now == paused_until  # it never got as far as waiting for its start


def test_a_logged_in_run_reads_another_wiki_at_the_anonymous_pace(
    client, fresh_wiki, clock, monkeypatch
):
    monkeypatch.setattr(pace, "LOOPBACK", replace(pace.LOGGED_IN, after_slow=0))
    client = connect(client.url, None, clock)

    def gap(reader):
        reader.request(meta="userinfo")
        first = clock.now
        reader.request(meta="userinfo")
        return round(clock.now - first, 3)

    assert (gap(client), gap(client.sibling(fresh_wiki().url))) == (0.1, 0.3)

import random

import pytest

from bot.wiki.sizing import SLOW_SECONDS, RequestSize

LARGEST = 5000  # what the wiki allows


def crawl(seconds_for, requests=300):
    """The units fetched each second, with the pause after a slow reply, and the slow replies."""
    size, fetched, elapsed, slow = RequestSize(first=700, least=50), 0, 0, 0
    for _ in range(requests):
        amount = min(size.most, LARGEST)
        seconds = seconds_for(amount)
        size.note(amount, seconds)
        slow += seconds > SLOW_SECONDS
        fetched, elapsed = fetched + amount, elapsed + seconds + 5 * (seconds > SLOW_SECONDS)
    return fetched / elapsed, slow


@pytest.mark.parametrize("each", [0.0002, 0.001, 0.008])
def test_requests_soon_stay_quick_and_nearly_as_large_as_that_allows(each):
    rate, slow = crawl(lambda amount: 0.1 + each * amount)
    assert slow <= 2
    assert rate > 0.75 / each


def test_uneven_replies_are_seldom_slow():
    chance = random.Random(0)
    assert crawl(lambda amount: 0.001 * amount * chance.lognormvariate(0, 0.3))[1] < 15


def test_where_every_reply_is_slow_requests_are_large():
    rate, _ = crawl(lambda amount: 1.2 + 0.0002 * amount)
    assert rate > 0.85 * LARGEST / 7.2


def test_small_requests_return_once_a_slow_spell_is_over():
    delays = iter([2] * 30 + [0] * 270)
    assert crawl(lambda amount: next(delays) + 0.001 * amount)[1] < 55

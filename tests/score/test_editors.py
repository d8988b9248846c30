from bot.analysis.quality.authority.prepare import prepare
from bot.analysis.quality.authority.solve import solve
from bot.common.durations import DAY
from bot.common.records import Editor
from bot.score.cache import Writer
from bot.score.editors import ActiveWriters, tally_editors
from tests.support.authority import article

NOW = 1000 * DAY


def tally(articles, is_exact, **days_ago):
    active = ActiveWriters(NOW)
    for name, days in days_ago.items():
        active.add(Writer(Editor(name), NOW - each * DAY, each, first_edit=0) for each in days)
    return tally_editors(solve(map(prepare, articles)), is_exact, [1.5] * len(articles), active)


def test_only_editors_who_are_still_active_are_kept():
    articles = [article(["Ann", "Bob"], [0, 0, 1])]
    [ann], _ = tally(articles, [True], Ann=[30, 2, 200], Bob=[91])
    assert (ann.editor.name, ann.words, ann.last_edit) == ("Ann", 2, NOW - 2 * DAY)
    assert ann.prose_words == 3


def test_a_rough_history_credits_nobody():
    articles = [article(["Ann"], [0] * 50)] * 3
    [exact], established = tally(articles, [True] * 3, Ann=[1])
    assert (exact.words, exact.articles, established) == (150, 3, {"Ann"})
    [rough], established = tally(articles, [True, True, False], Ann=[1])
    assert (rough.words, rough.articles, established) == (100, 2, set())


def test_an_address_is_never_established():
    assert tally([article(["192.0.2.7"], [0] * 50)] * 3, [True] * 3) == ((), set())

"""Where pywikibot alone would break a promise, each beside the bot's own behaviour.

When a new pywikibot fails the first half of a test here, that piece of bot/wiki can go.
"""

import logging
from itertools import count

import pytest
import pywikibot
from pywikibot import config, exceptions
from pywikibot.data.api import CachedRequest

from bot.common.budget import Budget
from bot.common.errors import Skipped
from bot.wiki.client import connect
from bot.wiki.errors import OutOfTime, Unreachable
from bot.wiki.exclusion import excludes_bot
from bot.wiki.pace import Pace
from bot.wiki.saving import EditConflict, read_current, save
from bot.wiki.throttle import MOST_WRITES
from bot.wiki.transport import ATTEMPTS
from scripts.localwiki.wiki import BOT, BOT_PASSWORD
from tests.support.proxy import FAULTS, answering, api_error, stall
from tests.support.publishing import edit


@pytest.fixture
def ours(client, proxy):
    return connect(proxy.url, None)


@pytest.fixture
def plain(ours, proxy, tmp_path, monkeypatch):
    """pywikibot's own site, logged in, with its files in `tmp_path` and no pauses."""
    monkeypatch.setattr(config, "base_dir", str(tmp_path))
    monkeypatch.setattr(CachedRequest, "_get_cache_dir", lambda: tmp_path)
    monkeypatch.setattr(pywikibot.throttle.Throttle, "wait", staticmethod(lambda _: None))
    monkeypatch.setattr(pywikibot.throttle, "pid", False)
    pywikibot.comms.http.cookie_jar.clear()
    site = pywikibot.site.APISite("wiki", pywikibot.family.AutoFamily("wiki", proxy.url), BOT)
    pywikibot.login.ClientLoginManager(BOT_PASSWORD, site, f"{BOT}@wpq").login()
    site.login()
    return site


def on_edits(proxy, act):
    proxy.take()
    proxy.interfere = lambda sent: act() if sent.params["action"] == "edit" else None


def edits(proxy):
    return [sent for sent in proxy.take() if sent.params["action"] == "edit"]


def put(site, title, text="text", **options):
    pywikibot.Page(site, title).put(text, "A trial", **options)


def test_it_leaves_files_logs_passwords_and_prompts(wiki, proxy, plain, tmp_path, monkeypatch):
    names = {path.name for path in tmp_path.iterdir()}
    assert {"throttle.ctrl", f"pywikibot-{BOT}.lwp"} < names  # the others are pickled replies

    logged = []
    monkeypatch.setattr(pywikibot, "debug", lambda *parts: logged.append(str(parts)))
    plain.simple_request(action="login", lgpassword=BOT_PASSWORD).submit()
    assert BOT_PASSWORD in "".join(logged)

    wiki.expire_logins()
    monkeypatch.setattr(pywikibot, "input", lambda *_, **__: pytest.fail("asked for a password"))
    with pytest.raises(pytest.fail.Exception):
        put(plain, "A")


def test_it_gives_up_on_a_429_from_a_wiki_named_by_url(proxy, plain, ours, monkeypatch, caplog):
    on_edits(proxy, lambda: FAULTS["429"])
    with pytest.raises(exceptions.OtherPageSaveError, match="Invalid AutoFamily"):
        put(plain, "A")
    assert len(edits(proxy)) == 1

    caplog.set_level(logging.INFO)
    monkeypatch.setattr(Pace, "hold", lambda *_: None)
    monkeypatch.setattr(config, "retry_wait", 0.001)
    with pytest.raises(Unreachable):
        edit(ours, "A", "text")
    assert len(edits(proxy)) == ATTEMPTS
    assert "before retrying" in caplog.text


def test_its_waits_have_no_limit_and_cannot_be_ended(proxy, plain, ours):
    plain.throttle.retry_after = 86_400
    assert plain.throttle.waittime() > 86_000  # for time.sleep

    on_edits(proxy, lambda: answering(429, Retry_After=86_400))
    with pytest.raises(Unreachable):
        edit(ours, "A", "text")
    assert len(edits(proxy)) == 1

    budget = Budget()
    on_edits(proxy, lambda: budget.stop() or stall)
    with pytest.raises(OutOfTime):
        edit(ours.within(budget), "A", "text")


def test_it_repeats_a_warned_edit_for_ever(proxy, plain, ours):
    sent = count()
    on_edits(proxy, lambda: next(sent) < 30 and api_error("abusefilter-warning"))
    put(plain, "A")
    assert len(edits(proxy)) == 31

    on_edits(proxy, lambda: api_error("abusefilter-warning"))
    with pytest.raises(Skipped):
        edit(ours, "B", "text")
    assert len(edits(proxy)) == MOST_WRITES


def test_it_overwrites_an_edit_of_the_same_second_and_never_asserts_the_flag(
    wiki, proxy, plain, ours
):
    def theirs_in_the_same_second(text):
        wiki.edit("A", text)
        wiki.sql("UPDATE revision SET rev_timestamp = '20270101000000'")

    theirs_in_the_same_second("first")
    page = pywikibot.Page(plain, "A")
    page.text += " and the bot's"
    theirs_in_the_same_second("second")
    page.save("A trial", **{"assert": "bot"})
    assert wiki.text("A") == "first and the bot's"
    assert edits(proxy)[0].params["assert"] == "user"

    theirs_in_the_same_second("third")
    read = read_current(ours, ["A"])["A"]
    theirs_in_the_same_second("fourth")
    with pytest.raises(EditConflict):
        save(ours, read, "the bot's", "A trial")


def test_it_misses_some_requests_to_keep_away(wiki, plain, ours):
    texts = ["{{bots|allow=all|deny=QualityBot}}", "{{bots|deny=qualityBot}}"]
    for number, text in enumerate(texts):
        wiki.edit(f"Page {number}", text)
        page = pywikibot.Page(plain, f"Page {number}")
        assert [template.title() for template in page.templates()] == ["Template:Bots"]
        assert page.botMayEdit()
        assert excludes_bot(text, BOT, ours.address)

"""Whatever goes wrong on the way, the report in the end is a clean run's.

KILLS=50 raises the number of runs that are killed.
"""

import os
import random
import signal
import threading

import pytest
import pywikibot

from bot.store.store import open_store
from bot.wiki.client import connect
from bot.wiki.pace import Pace
from tests.support.proxy import FAULTS, passed_on, stall
from tests.support.runs import Run, published

PUBLISH = ("--publish", "--approved")
KILLS = int(os.environ.get("KILLS", 3))


@pytest.fixture
def no_waits(monkeypatch):
    monkeypatch.setattr(Pace, "hold", lambda *_: None)


def kind_of(sent):
    names = ("action", "meta", "list", "prop", "rvprop", "rvdir")
    return (*(sent.params.get(name) for name in names), sent.wants_old_text)


def first_of_each_kind(act):
    """Every step of a run meets the fault: logging in, members, lists, texts, views, saving."""
    seen = set()

    def interfere(sent):
        if kind_of(sent) in seen:
            return None
        seen.add(kind_of(sent))
        return act()

    return interfere


@pytest.mark.parametrize("name", ["429", "maxlag", "503", "cut", "not JSON"])
def test_a_passing_fault_at_every_step(wiki, proxy, run, clean, no_waits, name):
    proxy.interfere = first_of_each_kind(lambda: FAULTS[name])
    assert run.call(*PUBLISH) == 0
    assert (run.report(), published(wiki)) == clean


def test_a_login_that_expires_at_every_step(wiki, proxy, run, clean):
    expire = first_of_each_kind(wiki.expire_logins)
    proxy.interfere = lambda sent: "meta" not in sent.params and expire(sent)
    assert run.call(*PUBLISH) == 0
    assert sum(sent.params["action"] == "login" for sent in proxy.exchanges) > 5
    assert (run.report(), published(wiki)) == clean


def test_a_stall(wiki, proxy, run, clean, monkeypatch):
    monkeypatch.setattr(pywikibot.config, "socket_timeout", 5)
    stalled = proxy.once(lambda sent: sent.wants_old_text, lambda: stall)
    assert run.call(*PUBLISH) == 0
    assert stalled
    assert (run.report(), published(wiki)) == clean


def test_a_read_only_wiki_is_read_and_posted_to_later(wiki, run, clean, no_waits, capfd):
    wiki.configure("$wgReadOnly = 'Moving house';")
    assert run.call(*PUBLISH) == 1
    assert "read-only for now" in capfd.readouterr().err
    assert run.report() == clean[0]
    wiki.configure("$wgReadOnly = false;")
    assert published(wiki) == {}
    assert run.call(*PUBLISH) == 0
    assert (run.report()["articles.csv"], published(wiki)) == (clean[0]["articles.csv"], clean[1])


def test_pages_moved_deleted_and_hidden_during_a_run(wiki, proxy, run, demo, tmp_path):
    def upset():
        wiki.move("Ossmark", "Republic of Ossmark")
        wiki.delete("Miravel")
        wiki.hide("Veltrania", wiki.revisions("Veltrania")[-1]["revid"], "content|user")

    proxy.once(lambda sent: sent.wants_old_text, upset)
    assert run.call() == 0
    assert run.call() == 0
    afterwards = Run(wiki.url, tmp_path / "afterwards", demo.facts)
    afterwards.call()
    table = run.report()["articles.csv"]
    assert "Republic of Ossmark" in table
    assert "Miravel" not in table
    assert table == afterwards.report()["articles.csv"]


@pytest.mark.parametrize(("sent", "code"), [(signal.SIGTERM, 1), (signal.SIGINT, 0)])
def test_a_signal_ends_a_stalled_run_cleanly(wiki, proxy, run, clean, sent, code):
    stalled = threading.Event()
    proxy.interfere = lambda asked: asked.wants_old_text and (stalled.set() or stall)
    process = run.start(*PUBLISH)
    assert stalled.wait(120)
    process.send_signal(sent)
    output, _ = process.communicate(timeout=40)  # sooner than the stalled request would time out
    assert process.returncode == code, output
    assert "Traceback" not in output
    assert (run.folder / "report").exists() == (sent == signal.SIGINT)
    proxy.interfere = lambda _: None
    assert run.call(*PUBLISH) == 0
    assert (run.report(), published(wiki)) == clean


def stored_revisions(run, wiki):
    """The ids of the revisions whose text is stored, and of the pages whose list is."""
    with open_store(str(run.folder / "state"), connect(wiki.url, None).info.key) as store:
        current = store.pages.revision_ids(map(int, store.pages.shelf.all_stamps()))
        lists = store.histories.revisions.get_many(current)
        hashes = {page_id: store.histories.stored_hashes(page_id) for page_id in lists}
    old = {r.revision_id for i, listed in lists.items() for r in listed if r.sha1 in hashes[i]}
    return old | set(current.values()), set(lists)


@pytest.mark.parametrize("seed", range(KILLS))
def test_a_killed_run_loses_nothing(wiki, proxy, run, clean, undisturbed, seed):
    chance = random.Random(seed)
    last_request, delay = chance.randrange(3, undisturbed.requests), chance.uniform(0, 0.1)
    reached = threading.Event()
    proxy.once(lambda _: len(proxy.exchanges) == last_request, lambda: note_then_pass)

    def note_then_pass(handler):
        passed_on(handler)
        reached.set()

    process = run.start(*PUBLISH)
    assert reached.wait(120)
    threading.Event().wait(delay)
    process.kill()
    process.communicate(timeout=120)  # ends only once no worker holds the output open
    texts, lists = stored_revisions(run, wiki)
    proxy.take()

    assert run.call(*PUBLISH) == 0
    assert (run.report(), published(wiki)) == clean
    again = [sent for sent in proxy.take() if "titles" not in sent.params]
    assert not texts & {revision_id for sent in again for revision_id in sent.texts()}
    assert not lists & {int(sent.params["pageids"]) for sent in again if sent.is_listing}

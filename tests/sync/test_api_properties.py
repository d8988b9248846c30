"""Seeded lives of a few articles on a real wiki. LIVES=30 tries more of them."""

import os
import random

import pytest

from bot.common.budget import Budget
from bot.store.store import open_store
from bot.sync import texts
from bot.sync.exports.loading import load_exports
from bot.sync.listings import CHECK_SECONDS
from scripts.localwiki.wiki import ANONYMOUS
from tests.support.crawling import (
    BOTS,
    NOW,
    YEAR_2020,
    attributions,
    crawl,
    held,
    history,
    load,
    prose,
)

EDITORS = ["Ann", "Bob", "Cy", "Tidy", ANONYMOUS]


class Life:
    def __init__(self, wiki, seed):
        self.wiki, self.random = wiki, random.Random(seed)
        self.titles = ["A", "B", "C"]
        self.imports = 0
        load(wiki, **{title: self.old_edits() for title in self.titles})

    def old_edits(self):
        self.imports += 1
        names = [*EDITORS, "de>Gast", "2001:DB8:0:0:0:0:0:1", None]
        # Each import has its own texts: MediaWiki cannot import a copy of a hidden one beside it.
        labels = [*(f"{letter}{self.imports}" for letter in "pqrst"), None]
        edits = [(self.random.choice(names), self.random.choice(labels)) for _ in range(8)]
        return history(*edits, ("Ann", self.imports), start=YEAR_2020 + 1000 * self.imports)

    def step(self):
        steps = [self.edit] * 5 + [self.revert, self.hide, self.move, self.restore_some]
        steps += [self.import_older, self.rename]
        self.random.choice(steps)(self.random.choice(self.titles))

    def edit(self, title):
        words = self.wiki.text(title).split()
        words.insert(self.random.randrange(2, len(words)), f"word{self.random.randrange(999)}")
        self.wiki.edit(title, " ".join(words), self.random.choice(EDITORS))

    def revert(self, title):
        old = self.random.choice(self.wiki.revisions(title))["slots"]["main"]["content"]
        self.wiki.edit(title, self.random.choice([old, prose("p1")]), self.random.choice(EDITORS))

    def hide(self, title):
        if older := self.wiki.revisions(title)[1:]:
            what = self.random.choice(["content", "user", "content|user"])
            self.wiki.hide(title, self.random.choice(older)["revid"], what)

    def move(self, title):
        self.wiki.move(title, title + "x")
        self.titles[self.titles.index(title)] += "x"

    def restore_some(self, title):
        rows = self.wiki.revisions(title)
        shown = [row for row in rows if not {"userhidden"} & row.keys()]
        shown = [row for row in shown if not row["slots"]["main"].get("texthidden")]
        newest = self.random.choice(shown[:3])["timestamp"]
        older = [row["timestamp"] for row in rows if row["timestamp"] < newest]
        kept = [newest, *self.random.sample(older, len(older) * 2 // 3)]
        self.wiki.delete(title)
        self.wiki.api(action="undelete", title=title, timestamps="|".join(kept))

    def import_older(self, title):
        load(self.wiki, **{title: self.old_edits()})

    def rename(self, _title):
        self.wiki.rename_user("Cy", f"Renamed user {self.random.randrange(10**9)}")


@pytest.mark.parametrize("seed", range(int(os.environ.get("LIVES", 3))))
def test_updates_equal_a_first_run_which_equals_a_dump(
    wiki, watched, proxy, tmp_path, monkeypatch, seed
):
    monkeypatch.setattr(texts, "BATCH_BYTES", 500)
    life = Life(wiki, seed)
    with open_store(str(tmp_path / "updated"), "test") as store:
        for _ in range(6):
            budget, last = Budget(), len(proxy.exchanges) + life.random.randrange(2, 16)
            proxy.once(lambda _, last=last: len(proxy.exchanges) >= last, budget.stop)
            crawl(watched.within(budget), store, life.titles)
            for _ in range(life.random.randrange(1, 5)):
                life.step()
        proxy.interfere = lambda _: None
        assert crawl(watched, store, life.titles, NOW + CHECK_SECONDS)[1] == {}
        updated = held(store)
    with open_store(str(tmp_path / "first"), "test") as store:
        crawl(watched, store, life.titles)
        assert sorted(updated) == sorted(life.titles)
        assert updated == held(store)
        through_api = attributions(store, watched.info)

    export = tmp_path / "export.xml"
    export.write_text(wiki.maintenance("dumpBackup", "--full", "--quiet"))
    with open_store(str(tmp_path / "dump"), "test") as store:
        load_exports(store, [export], life.titles, BOTS, Budget(), None)
        assert attributions(store, watched.info) == through_api

from bot.common.durations import DAY
from bot.common.records import Page
from bot.store.store import open_store
from bot.sync.retention import expire_articles, note_members


def test_an_article_leaves_after_90_days_in_no_project(tmp_path):
    with open_store(str(tmp_path), "wiki") as store:

        def kept_on(day):
            note_members(store, "active", [1] if day else [1, 2, 3], day * DAY)
            expire_articles(store, {"configured"}, day * DAY)
            return set(store.pages.versions(range(9)))

        for page_id in range(1, 6):
            store.pages.save(Page(page_id, "A", 1, 0, "text"))
            store.histories.add_texts(page_id, [("hash", "text")])
        note_members(store, "configured", [3, 4], 0)
        note_members(store, "abandoned", [5], 0)
        assert kept_on(0) == kept_on(89) == {1, 2, 3, 4, 5}
        assert kept_on(90) == {1, 3, 4}
        assert store.histories.stored_hashes(2) == set()

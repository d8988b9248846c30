import sqlite3
from contextlib import closing


def test_no_shelf_keeps_anything_of_a_deleted_article(wiki, run):
    def shelves_with(page_id):
        query = "SELECT shelf FROM entries WHERE name = ?1 OR name LIKE ?1 || '/%'"
        with closing(sqlite3.connect(run.folder / "state/store.sqlite")) as store:
            return {shelf for (shelf,) in store.execute(query, (str(page_id),))}

    page_id = wiki.page_id("Veltrania")
    assert run.call() == 0
    assert shelves_with(page_id) >= {"pages", "texts", "summaries", "views"}
    wiki.delete("Veltrania")
    assert run.call() == 0
    assert shelves_with(page_id) == set()

import random
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sql

from bot.common.errors import UsageError
from bot.store import locks
from bot.store.database import StoreError
from bot.store.store import open_store
from tests.support.mariadb import PASSWORD


@pytest.fixture(autouse=True)
def _no_grace(monkeypatch):
    monkeypatch.setattr(locks, "_GRACE_SECONDS", 0.1)


def use(location, shard=None):
    with open_store(location, "wiki", shard) as store:
        return store.shelf("notes", str).get("key")


def fill(location):
    with open_store(location, "wiki") as store:
        store.shelf("notes", str).put("key", "kept")


def test_a_second_process_is_refused_until_the_first_ends(location):
    fill(location)
    with open_store(location, "wiki"), pytest.raises(StoreError, match="Another process"):
        use(location)
    assert use(location) == "kept"


def test_different_shards_share_mariadb_but_keep_a_whole_run_out(mariadb):
    location = mariadb.new_database()
    fill(location)
    with open_store(location, "wiki", 1):
        assert use(location, shard=2) == "kept"
        for shard in (1, None):
            with pytest.raises(StoreError, match="Another process"):
                use(location, shard)


def test_a_store_from_a_newer_version_is_refused_and_left_alone(location):
    fill(location)
    with open_store(location, "wiki") as store, store.database.transaction() as connection:
        connection.execute(sql.text("UPDATE store_format SET version = 99"))
    for _ in range(2):
        with pytest.raises(StoreError, match=r"format 99, from a newer version.*Upgrade"):
            use(location)


def test_a_damaged_file_is_named_and_left_alone(tmp_path):
    fill(str(tmp_path))
    damaged = random.Random(0).randbytes(20_000)
    (tmp_path / "store.sqlite").write_bytes(damaged)
    with pytest.raises(StoreError, match=r"store\.sqlite.*damaged"):
        use(str(tmp_path))
    assert (tmp_path / "store.sqlite").read_bytes() == damaged


def test_one_changed_byte_of_a_value_is_noticed(tmp_path):
    fill(str(tmp_path))
    with closing(sqlite3.connect(tmp_path / "store.sqlite")) as database, database:
        [(content,)] = database.execute("SELECT content FROM entries")
        database.execute("UPDATE entries SET content = ?", [content.replace(b"kept", b"kelp")])
    with pytest.raises(StoreError, match="damaged"):
        use(str(tmp_path))


def test_a_full_disk_is_named_and_harms_nothing(tmp_path):
    fill(str(tmp_path))
    with open_store(str(tmp_path), "wiki") as store:
        with store.database.transaction() as connection:
            connection.exec_driver_sql("PRAGMA max_page_count = 20")
        with pytest.raises(StoreError, match="Free some disk space"):
            store.shelf("notes", str).put("key", random.Random(0).randbytes(1 << 20).hex())
    assert use(str(tmp_path)) == "kept"


def test_deleted_text_leaves_the_file(tmp_path):
    secret = random.Random(0).randbytes(50_000)
    with open_store(str(tmp_path), "wiki") as store:
        store.shelf("notes", bytes).put("key", secret)
        assert secret[-40:] in (tmp_path / "store.sqlite").read_bytes()
        store.shelf("notes", bytes).delete(["key"])
    assert secret[-40:] not in (tmp_path / "store.sqlite").read_bytes()


def test_a_dropped_idle_connection_is_made_again(mariadb):
    with open_store(mariadb.new_database(), "wiki") as store:
        shelf = store.shelf("notes", str)
        shelf.put("key", "kept")
        with store.database.transaction() as connection:
            idle = connection.scalar(sql.text("SELECT CONNECTION_ID()"))
        mariadb.sql(f"KILL {idle}")
        assert shelf.get("key") == "kept"


def test_toolforge_variables_give_the_login_and_no_message_shows_it(mariadb, monkeypatch):
    location = mariadb.new_database()
    fill(location)
    monkeypatch.setenv("TOOL_TOOLSDB_USER", "tool")
    monkeypatch.setenv("TOOL_TOOLSDB_PASSWORD", PASSWORD)
    assert use(location.replace(f"tool:{PASSWORD}@", "")) == "kept"
    with pytest.raises(StoreError, match="Access denied") as refused:
        use(location.replace(PASSWORD, "wrong-secret"))
    assert "wrong-secret" not in str(refused.value)


@pytest.mark.parametrize("url", ["postgres://u:secret@h/d", "mariadb://u:secret@h:x/d", "://"])
def test_a_bad_url_is_explained_without_its_password(url):
    with pytest.raises(UsageError, match="--state takes") as refused:
        use(url)
    assert "secret" not in str(refused.value)

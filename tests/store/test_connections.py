"""A run on a shared MariaDB server, which limits connections and may go away."""

import subprocess
import time

import pytest
import sqlalchemy as sql

from benchmarks.generated_exports import write_project
from bot.store import locks
from bot.store.database import StoreError
from bot.store.store import open_store
from tests.support.commands import command, environment, wpq
from tests.support.mariadb import serving


def test_a_run_with_one_worker_needs_two_connections(mariadb, tmp_path):
    location, (export, _) = mariadb.new_database(), write_project(tmp_path, 30)
    mariadb.sql("ALTER USER tool@'127.0.0.1' WITH MAX_USER_CONNECTIONS 2")
    try:
        wpq("run", "--dump", export, "--state", location, cwd=tmp_path, env={"WPQ_WORKERS": "1"})
    finally:
        mariadb.sql("ALTER USER tool@'127.0.0.1' WITH MAX_USER_CONNECTIONS 0")


def test_a_run_that_lost_its_connection_does_not_write_beside_another(mariadb, monkeypatch):
    monkeypatch.setattr(locks, "_GRACE_SECONDS", 0.5)
    location = mariadb.new_database()
    with open_store(location, "wiki") as first:
        with first.database.transaction() as connection:
            dropped = connection.scalar(sql.text("SELECT CONNECTION_ID()"))
        mariadb.sql(f"KILL {dropped}")
        with open_store(location, "wiki"), pytest.raises(StoreError, match="Another process"):
            first.shelf("notes", str).put("key", "unguarded")


@pytest.mark.mariadb
def test_a_server_that_dies_in_mid_run_gives_one_error_line(tmp_path):
    export, _ = write_project(tmp_path, 1500)
    with serving(tmp_path) as server:
        location = server.new_database()
        arguments = command("run", "-q", "--dump", export, "--state", location)
        run = subprocess.Popen(
            arguments, cwd=tmp_path, env=environment(), stderr=subprocess.PIPE, text=True
        )
        database = location.rpartition("/")[2]
        scored = f"SELECT 1 FROM {database}.entries WHERE shelf = 'summaries' LIMIT 1"
        while not (
            server.sql(f"SHOW TABLES FROM {database} LIKE 'entries'") and server.sql(scored)
        ):
            assert run.poll() is None
            time.sleep(0.05)
    [line] = run.communicate(timeout=120)[1].splitlines()
    assert run.returncode == 1
    assert line.startswith("error: Cannot use the store")
    assert "server is up" in line

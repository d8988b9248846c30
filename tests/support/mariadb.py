"""A throwaway MariaDB server on loopback."""

import getpass
import itertools
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import pymysql
import pytest

from tests.support.services import unavailable

PASSWORD = "throwaway-secret"
_PATH = os.environ.get("PATH", "") + os.pathsep + "/usr/sbin"


class Server:
    def __init__(self, port):
        self.port = port
        self._numbers = itertools.count()

    def sql(self, statement):
        with pymysql.connect(host="127.0.0.1", port=self.port, user="root") as connection:
            cursor = connection.cursor()
            cursor.execute(statement)
            return cursor.fetchall()

    def new_database(self):
        name = f"tool__quality{next(self._numbers)}"
        self.sql(f"CREATE DATABASE {name} CHARACTER SET latin1")  # the tables must not inherit it
        self.sql(f"GRANT ALL ON {name}.* TO tool@'127.0.0.1' IDENTIFIED BY '{PASSWORD}'")
        return f"mariadb://tool:{PASSWORD}@127.0.0.1:{self.port}/{name}"


def pytest_itemcollected(item):
    if "mariadb" in item.fixturenames:
        item.add_marker(pytest.mark.mariadb)


@pytest.fixture(scope="session")
def mariadb(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("mariadb")) as server:
        yield server


@contextmanager
def serving(folder):
    """Leaving the block kills the server."""
    daemon = shutil.which("mariadbd", path=_PATH)
    if daemon is None:
        unavailable("needs Debian's mariadb-server")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    common = [
        "--no-defaults",
        f"--datadir={folder}/data",
        f"--tmpdir={folder}",
        f"--user={getpass.getuser()}",
        "--innodb-log-file-size=8M",
    ]
    install = ["mariadb-install-db", *common, "--auth-root-authentication-method=normal"]
    subprocess.run([*install, "--skip-test-db"], check=True, capture_output=True)
    own = ["--bind-address=127.0.0.1", f"--port={port}", "--socket=s", "--max-allowed-packet=2M"]
    process = subprocess.Popen([daemon, *common, *own], stderr=subprocess.DEVNULL)
    server = Server(port)
    try:
        for _ in range(600):
            try:
                server.sql("SELECT 1")
                break
            except pymysql.OperationalError:
                assert process.poll() is None, "MariaDB did not start"
                time.sleep(0.1)
        yield server
    finally:
        process.kill()
        process.wait()


@pytest.fixture(params=["sqlite", pytest.param("mariadb", marks=pytest.mark.mariadb)])
def location(request, tmp_path):
    """Of an empty store, on each database in turn."""
    if request.param == "sqlite":
        return str(tmp_path / "state")
    return request.getfixturevalue("mariadb").new_database()

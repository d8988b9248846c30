"""Installs MediaWiki once, serves it, and hands out copies."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from scripts.localwiki.wiki import BOT, BOT_PASSWORD, MEDIAWIKI, PASSWORD, LocalWiki

PHP_FILES = Path(__file__).resolve().parent / "php"
PACKAGES = "mediawiki php-cli php-sqlite3 php-intl php-mbstring php-xml"
GRANTS = "basic,editpage,createeditmovepage,highvolume"


def is_installed() -> bool:
    return bool(shutil.which("php")) and (MEDIAWIKI / "api.php").exists()


@contextmanager
def serve(home: Path, port: int = 0) -> Iterator[Callable[[], LocalWiki]]:
    """Yield a function that makes a fresh, empty wiki under `home`."""
    with socket.create_server(("127.0.0.1", port)) as probe:
        port = probe.getsockname()[1]
    address = f"http://127.0.0.1:{port}"
    blank = _install(home / "blank", address)
    numbers = itertools.count(1)

    def fresh() -> LocalWiki:
        folder = home / f"w{next(numbers)}"
        shutil.copytree(blank.folder, folder)
        return LocalWiki(folder, address)

    options = ["opcache.enable_cli=1", "opcache.revalidate_freq=0", "memory_limit=512M"]
    command = ["php", *(f"-d{option}" for option in options), "-S", f"127.0.0.1:{port}"]
    with (home / "server.log").open("wb") as log:
        server = subprocess.Popen(
            [*command, "-t", MEDIAWIKI, PHP_FILES / "router.php"],
            env=os.environ | {"LOCALWIKI_HOME": str(home)},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
    try:
        _wait_for(server, port)
        yield fresh
    finally:
        server.send_signal(signal.SIGTERM)
        server.wait()


def _install(folder: Path, address: str) -> LocalWiki:
    folder.mkdir(parents=True)
    wiki = LocalWiki(folder, address)
    wiki.maintenance(
        "install",
        *("--dbtype=sqlite", "--dbname=localwiki", f"--dbpath={folder}", f"--confpath={folder}"),
        *("--extensions=AbuseFilter", f"--pass={PASSWORD}", "Wikipedia", "Admin"),
    )
    # Changes go in a file that is read as text: compiled code is renewed only once a second.
    (folder / "LocalSettings.php").write_text(
        f"<?php\n$folder = __DIR__;\n$wgServer = '{address}';\n"
        f"require '{PHP_FILES / 'settings.php'}';\n"
        "eval( file_get_contents( __DIR__ . '/changes.php' ) );\n"
    )
    (folder / "changes.php").touch()
    wiki.maintenance("createAndPromote", "--bot", BOT, PASSWORD)
    wiki.maintenance("createBotPassword", "--appid=wpq", f"--grants={GRANTS}", BOT, BOT_PASSWORD)
    return wiki


def _wait_for(server: subprocess.Popen[bytes], port: int) -> None:
    while server.poll() is None:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.02)
    raise RuntimeError("PHP's server did not start; see server.log")

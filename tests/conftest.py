import os

import pytest

pytest_plugins = ["tests.support.wiki", "tests.support.mariadb"]


@pytest.fixture(autouse=True)
def _own_folders(tmp_path_factory, monkeypatch):
    """No test reads the operator's settings or secrets, or writes to their folders."""
    home = tmp_path_factory.mktemp("home")
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(home / name))
    for name in list(os.environ):
        if name.startswith(("WPQ_", "TOOL_")) and name not in ("WPQ_DATA", "WPQ_REQUIRE_SERVICES"):
            monkeypatch.delenv(name)
    (home / "wpq.toml").touch()
    monkeypatch.setenv("WPQ_CONFIG", str(home / "wpq.toml"))

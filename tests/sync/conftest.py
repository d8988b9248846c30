import pytest

from bot.store.store import open_store


@pytest.fixture
def store(tmp_path):
    with open_store(str(tmp_path / "kept"), "test") as opened:
        yield opened

"""Fixtures for tests against a real MediaWiki."""

import pytest

from scripts.localwiki.server import PACKAGES, is_installed, serve
from tests.support.proxy import proxy_before
from tests.support.services import unavailable


def pytest_itemcollected(item):
    if "fresh_wiki" in item.fixturenames:
        item.add_marker(pytest.mark.realwiki)


@pytest.fixture(scope="session")
def fresh_wiki(tmp_path_factory):
    """A function that makes an empty wiki."""
    if not is_installed():
        unavailable(f"needs Debian's packages: {PACKAGES}")
    with serve(tmp_path_factory.mktemp("wikis")) as fresh:
        yield fresh


@pytest.fixture
def wiki(fresh_wiki):
    return fresh_wiki()


@pytest.fixture
def client(wiki, monkeypatch):
    """Logged in as the flagged bot."""
    from bot.wiki.client import connect

    for name, value in wiki.environment.items():
        monkeypatch.setenv(name, value)
    return connect(wiki.url, wiki.environment["WPQ_CONTACT"])


@pytest.fixture
def anonymous(wiki):
    from bot.wiki.client import connect

    return connect(wiki.url, wiki.environment["WPQ_CONTACT"], log_in=False)


@pytest.fixture
def proxy(wiki):
    with proxy_before(wiki.url) as running:
        yield running


@pytest.fixture
def watched(proxy):
    """A client without an account, whose requests pass through `proxy`."""
    from bot.wiki.client import connect

    return connect(proxy.url, "operator@example.org", log_in=False)


@pytest.fixture
def age_wiki(monkeypatch):
    """A function that puts the wiki's clock some days ahead, as far as the bot can tell."""
    from bot.common.durations import DAY
    from bot.wiki.revisions import seconds

    return lambda days: monkeypatch.setattr(
        "bot.wiki.clock.seconds", lambda stamp: seconds(stamp) + days * DAY
    )

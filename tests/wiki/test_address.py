import pytest

from bot.common.errors import UsageError
from bot.wiki.address import OAUTH_VARIABLES, Credentials, find_credentials, locate


@pytest.mark.parametrize(
    ("site", "url", "loopback", "wikimedia"),
    [
        ("wikipedia:en", "https://en.wikipedia.org/w/api.php", False, True),
        ("Wikivoyage:DE", "https://de.wikivoyage.org/w/api.php", False, True),
        ("wikidata", "https://www.wikidata.org/w/api.php", False, True),
        ("https://fr.wikipedia.org/w/api.php", None, False, True),
        ("https://notwikipedia.org/api.php", None, False, False),
        ("https://localhost.example.org/api.php", None, False, False),
        ("http://localhost:8080/api.php", None, True, False),
        ("http://127.0.0.1:8080/w/api.php", None, True, False),
        ("http://[::1]/api.php", None, True, False),
    ],
)
def test_a_site_is_located_without_a_request(site, url, loopback, wikimedia):
    address = locate(site)
    assert address.url == (url or site)
    assert (address.is_loopback, address.is_wikimedia) == (loopback, wikimedia)


@pytest.mark.parametrize(
    "site",
    [
        "",
        "en",
        "wikipedia",
        "wikipedia:nosuchcode",
        "en.wikipedia.org",
        "ftp://example.org/api.php",
        "https://example.org/wiki/Main_Page",
        "https://example.org:port/api.php",
        "https://name:secret@example.org/api.php",
        "http://[/api.php",
    ],
)
def test_a_bad_site_is_a_usage_error(site):
    with pytest.raises(UsageError, match=r"api\.php") as caught:
        locate(site)
    assert "secret" not in str(caught.value)


def test_half_a_login_names_what_is_missing(monkeypatch):
    monkeypatch.setenv("WPQ_USERNAME", "Bot@wpq")
    with pytest.raises(UsageError, match="set WPQ_PASSWORD"):
        find_credentials(locate("wikipedia:en"))


def test_credentials_do_not_print_their_secrets(monkeypatch):
    for name in OAUTH_VARIABLES:
        monkeypatch.setenv(name, f"secret {name}")
    credentials = find_credentials(locate("wikipedia:en"))
    assert credentials.oauth[3] == "secret WPQ_OAUTH_ACCESS_SECRET"
    assert "secret" not in repr([credentials, Credentials("Bot@wpq", "secret")])

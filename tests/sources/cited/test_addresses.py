"""Pure functions only: nothing here resolves a name or opens a socket."""

from ipaddress import IPv4Address

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.common.errors import UsageError
from bot.sources.cited.addresses import check_address, parse_target
from bot.sources.cited.errors import Unreadable
from bot.sources.cited.options import CitedOptions
from bot.sources.cited.reader import doubt_from_addresses
from bot.sources.mirrors import is_wikipedia_copy

NOT_PUBLIC = """
0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.1.1 172.16.0.1 192.0.0.9 192.88.99.1 192.168.1.1
198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 fc00::1 fe80::1%eth0 fec0::1 ff0e::1
2001:db8::1 2001::1 3fff::1
"""


@pytest.mark.parametrize("address", NOT_PUBLIC.split())
def test_addresses_that_are_not_public_are_refused(address):
    with pytest.raises(Unreadable, match="not public"):
        check_address(address, 80)


@settings(derandomize=True, max_examples=50)
@given(
    st.ip_addresses(v=4),
    st.sampled_from(["::ffff:{}:{}", "::{}:{}", "64:ff9b::{}:{}", "2002:{}:{}::"]),
)
def test_an_ipv4_address_cannot_be_wrapped_in_ipv6(ip: IPv4Address, form):
    with pytest.raises(Unreadable, match="not public"):
        check_address(form.format(ip.packed[:2].hex(), ip.packed[2:].hex()), 443)


@pytest.mark.parametrize("address", ["93.184.216.34", "2606:2800:220:1::1"])
def test_a_public_address_passes_on_web_ports_only(address):
    check_address(address, 443)
    with pytest.raises(Unreadable, match="port 25"):
        check_address(address, 25)


@pytest.mark.parametrize(
    ("written", "sent"),
    [
        ("HTTP://Example.ORG", "http://example.org/"),
        ("//example.org:443/a b?c=é#part", "https://example.org/a%20b?c=%C3%A9"),
        ("http://bücher.example:8080/", "http://xn--bcher-kva.example:8080/"),
        ("http://example.org/a\r\nCookie: b", "http://example.org/a%0D%0ACookie:%20b"),
    ],
)
def test_urls_are_normalised(written, sent):
    assert parse_target(written).url == sent


@pytest.mark.parametrize(
    "url",
    [
        *("ftp://example.org/", "file:///a", "example.org/a", "http://", "http://[oops/"),
        *("http://name:word@example.org/", "http://example.org:99999/", "http://a/" + "b" * 5000),
    ],
    ids=lambda url: url[:30],
)
def test_other_urls_are_refused(url):
    with pytest.raises(Unreadable):
        parse_target(url)


@pytest.mark.parametrize(
    ("url", "is_copy"),
    [
        ("https://EN.m.Wikipedia.org./wiki/Tea", True),
        ("//www.wikiwand.com/en/Tea", True),
        ("https://web.archive.org/web/2015/http%3A%2F%2Fen.wikipedia.org/wiki/Tea", True),
        ("https://notwikipedia.org/", False),
        ("https://wikipedia.org.example.org/", False),
        ("https://example.org/news/wikipedia-turns-20", False),
    ],
)
def test_mirrors(url, is_copy):
    assert is_wikipedia_copy(url) is is_copy


@pytest.mark.parametrize(
    ("asked", "reached", "doubt"),
    [
        ("http://a.example/news/1", "https://a.example/en/?from=404", "home page"),
        ("http://a.example/news/1", "https://consent.a.example/ask", "wall"),
        ("http://a.example/news/1", "https://a.example/login?next=1", "wall"),
        ("https://doi.org/10.1/x", "https://a.example/paper", "preview"),
        ("https://books.google.de/books?id=1", "https://books.google.de/books?id=1", "preview"),
        ("http://a.example/", "https://a.example/en/", None),
        ("http://a.example/news/1", "https://b.example/old/news/1", None),
    ],
)
def test_where_a_link_leads_can_cast_doubt(asked, reached, doubt):
    found = doubt_from_addresses(parse_target(asked), parse_target(reached))
    assert doubt in found if doubt else found is None


@pytest.mark.parametrize(
    "wrong",
    [
        *({"contact": " "}, {"pause": -1}, {"expiry_days": 0}, {"timeout": float("nan")}),
        *({"allowed_hosts": ("127.0.0.1",)}, {"allowed_hosts": ("http://127.0.0.1:80",)}),
    ],
)
def test_bad_options_are_named(wrong):
    with pytest.raises(UsageError, match=next(iter(wrong))):
        CitedOptions(**{"contact": "operator@example.org", **wrong})

"""Every URL here belongs to a server that the test starts on loopback."""

import gzip
import random
import ssl
import threading
import time
from contextlib import ExitStack
from dataclasses import replace

import pytest
import trustme

from bot.analysis.citations.model import CitedLink
from bot.common.budget import Budget
from bot.common.durations import DAY
from bot.sources.cited import download, pool
from bot.sources.cited.cache import PageCache
from bot.sources.cited.extraction import extract
from bot.sources.cited.hosts import Host
from bot.sources.cited.options import CitedOptions
from bot.store.store import open_store
from bot.sync.cited import sync_cited_pages
from tests.support.web import article, endless, redirect, reply, robots, serve, trickle

CLAIM = "The Varn lighthouse was built in 1887."


class InProcessExtractor:
    """Spares each test the start of a child process."""

    def extract(self, body, content_type):
        return extract(body.read_bytes(), content_type)

    def close(self):
        pass


class Bot:
    def __init__(self, store, stack):
        self.store, self.stack, self.now = store, stack, time.time()
        self.options = CitedOptions("operator@example.org", pause=0)

    def site(self, allowed=True, tls=None):
        site = self.stack.enter_context(serve(tls))
        if allowed:
            self.set(allowed_hosts=(*self.options.allowed_hosts, site.address))
        return site

    def set(self, **options):
        self.options = replace(self.options, **options)

    def read(self, *urls, budget=None, days_later=0):
        """Each URL is an article of its own. Returns their stored pages."""
        self.now += days_later * DAY
        links = [url if isinstance(url, CitedLink) else CitedLink(url) for url in urls]
        articles = ([link] for link in links)
        sync_cited_pages(articles, self.store, self.options, budget or Budget(), lambda: self.now)
        pages = PageCache(self.store, self.options).load(links)
        return [pages.get(link.url) for link in links]


@pytest.fixture
def bot(tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "Extractor", InProcessExtractor)
    with open_store(str(tmp_path), "test") as store, ExitStack() as stack:
        yield Bot(store, stack)


@pytest.fixture
def site(bot):
    return bot.site()


def test_a_page_is_fetched_once_until_it_expires(bot, site):
    url = site.add("/a", article(CLAIM))
    assert all(CLAIM in page.text for page in bot.read(url, url + "#history"))
    cache = PageCache(bot.store, bot.options)
    before = cache.fingerprints([[CitedLink(url)]])
    bot.read(url, days_later=29)
    assert site.paths == ["/robots.txt", "/a"]
    bot.read(url, days_later=2)
    assert site.paths.count("/a") == 2
    assert cache.fingerprints([[CitedLink(url)]]) == before
    site.add("/a", article("Changed."))
    bot.read(url, days_later=31)
    assert cache.fingerprints([[CitedLink(url)]]) != before
    assert cache.count_visited([CitedLink(url), CitedLink(site.url("/b"))]) == 1


def test_requests_name_the_operator_and_carry_nothing_else(bot, site, monkeypatch):
    proxy = bot.site()
    monkeypatch.setenv("http_proxy", proxy.url(""))
    bot.set(contact="Zoë\r\nCookie: a")
    bot.read(site.add("/a", reply(status=302, Location="/b", Set_Cookie="session=1")))
    assert (site.paths, proxy.paths) == (["/robots.txt", "/a", "/b"], [])
    for request in site.requests:
        assert request.headers["User-Agent"].startswith("wikiproject-quality/")
        assert "Zo%C3%AB" in request.headers["User-Agent"]
        assert not {"Cookie", "Authorization", "Referer"} & request.headers.keys()


def test_an_unlisted_loopback_server_is_never_contacted(bot, site):
    private = bot.site(allowed=False)
    secret = private.add("/secret", article("Secret."))
    by_robots = bot.site()
    by_robots.add("/robots.txt", redirect(secret))
    pages = bot.read(secret, site.add("/a", redirect(secret)), by_robots.url("/a"))
    assert [page.problem for page in pages] == ["the address is not public"] * 3
    assert private.requests == []


@pytest.mark.parametrize(
    ("name", "trusted", "read"),
    [("127.0.0.1", True, True), ("127.0.0.1", False, False), ("other.example", True, False)],
)
def test_https_needs_a_trusted_certificate_for_the_host(bot, monkeypatch, name, trusted, read):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(name).configure_cert(tls)
    if trusted:
        trusting = ssl.create_default_context(cadata=authority.cert_pem.bytes().decode())
        monkeypatch.setattr(download, "_tls_context", lambda: trusting)
    [page] = bot.read(bot.site(tls=tls).add("/a", article(CLAIM)))
    assert page.problem == (None if read else "no secure connection could be made")


def test_robots_rules_hold_after_a_redirect_too(bot, site):
    site.add("/robots.txt", robots("User-agent: wikiproject-quality\nDisallow: /closed"))
    closed = site.add("/closed", article(CLAIM))
    pages = bot.read(closed, bot.site().add("/a", redirect(closed)), site.add("/open", article("")))
    assert [page.problem for page in pages] == ["the site's robots.txt forbids it"] * 2 + [None]
    assert site.paths == ["/robots.txt", "/open"]


@pytest.mark.parametrize(
    ("answer", "fetched"),
    [
        (reply(status=403), True),
        (reply(status=500), False),
        (robots("User-agent: *\nCrawl-delay: 3600"), False),
        (robots("User-agent: wikiproject-quality/1.0\nDisallow: /"), False),
    ],
)
def test_robots_files_without_rules(bot, site, answer, fetched):
    site.add("/robots.txt", answer)
    [page] = bot.read(site.add("/a", article(CLAIM)))
    assert ("/a" in site.paths) == (page.problem is None) == fetched


@pytest.mark.parametrize(
    ("answer", "problem"),
    [
        (reply(status=403), "answered 403"),
        (redirect("/a"), "too many times"),
        (redirect("/"), "home page"),
        (reply(b"cut", Content_Length=100), "connection failed"),
        (reply(b"not gzip", Content_Encoding="gzip"), "connection failed"),
        (endless(), "too large"),
        (reply(gzip.compress(b" " * 2**25, 1), Content_Encoding="gzip"), "too large"),
    ],
)
def test_why_a_page_could_not_be_checked(bot, site, answer, problem):
    site.add("/", article("Welcome."))
    [page] = bot.read(site.add("/a", answer))
    assert problem in page.problem
    assert not page.dead


@pytest.mark.parametrize(
    ("cited", "reached", "problem"),
    [
        ("/news/2009/varn.html", "/news/", "the link now leads to a section of the site"),
        ("/index.php?id=12", "/", "the link now leads to the site's home page"),
        ("/varn", "/errors/404.html", "the link now leads to an error page"),
        (
            "/web/2009id_/http://a.example/varn",
            "/web/2010id_/http://a.example/",
            "the link now leads to the site's home page",
        ),
        ("/varn/index.html", "/varn/", None),
        ("/varn/", "/varn", None),
        ("/?p=12", "/2009/varn", None),
    ],
)
def test_a_redirect_away_from_the_cited_page(bot, site, cited, reached, problem):
    [page] = bot.read(site.add(cited, redirect(site.add(reached, article(CLAIM)))))
    assert (CLAIM in page.text, page.problem) == (True, problem)


def test_a_stray_percent_sign_leaves_other_escapes_alone(bot, site):
    site.add("/a%20b_100%25", article(CLAIM))
    assert CLAIM in bot.read(site.url("/a%20b_100%"))[0].text


@pytest.mark.parametrize("answer", [trickle(), trickle(b"HTTP/1.0 200 OK\r\nHeader: ")])
def test_a_trickling_reply_is_cut_off(bot, site, answer):
    bot.set(timeout=0.3)
    [page] = bot.read(site.add("/a", answer))
    assert (page.text, page.problem) == ("", "the site took too long to answer")


def test_stopping_ends_a_request_and_blames_no_page(bot, site):
    budget = Budget()
    bot.set(timeout=3600)
    urls = site.add("/a", trickle(began=budget.stop)), site.add("/b", article(CLAIM))
    assert bot.read(*urls, budget=budget) == [None, None]
    assert "/b" not in site.paths


def test_hosts_are_read_at_once(bot):
    together = threading.Barrier(4, timeout=10)

    def answer(handler):
        together.wait()
        article(CLAIM)(handler)

    pages = bot.read(*(bot.site().add("/a", answer) for _ in range(4)))
    assert [page.problem for page in pages] == [None] * 4


def test_one_host_gets_one_request_at_a_time_even_through_redirects(bot, site):
    busy, overlaps = threading.Lock(), []

    def answer(handler):
        overlaps.append(busy.locked())
        with busy:
            time.sleep(0.02)
        article(CLAIM)(handler)

    bot.read(*(bot.site().add("/a", redirect(site.add(f"/{n}", answer))) for n in range(4)))
    assert overlaps == [False] * 4


def test_a_host_is_given_its_pause():
    class Recording(Budget):
        def pause(self, seconds):
            pauses.append(round(seconds, -2))
            return True

    host, pauses = Host(pause=1000), []
    for _ in range(2):
        with host.turn(Recording()):
            pass
    assert pauses == [0, 1000]


def test_a_crawl_delay_longer_than_the_budget_postpones_the_page(bot, site):
    site.add("/robots.txt", robots("User-agent: *\nCrawl-delay: 60"))
    assert bot.read(site.add("/a", article(CLAIM)), budget=Budget(30)) == [None]
    assert site.paths == ["/robots.txt"]


@pytest.mark.parametrize(("status", "asked"), [(429, 1), (503, 1), (500, 3)])
def test_a_struggling_host_is_left_alone(bot, site, status, asked):
    bot.read(*(site.add(f"/{n}", reply(status=status)) for n in range(5)))
    assert site.paths[1:] == [f"/{n}" for n in range(asked)]


@pytest.mark.parametrize(
    ("daily_statuses", "dead"),
    [
        ([404], False),
        ([404, 410], True),
        ([404, 500, 404], True),
        ([404, 500], False),
        ([403, 403], False),
        ([500, 500], False),
    ],
)
def test_a_link_is_dead_after_missing_on_separate_days(bot, site, daily_statuses, dead):
    for status in daily_statuses:
        [page] = bot.read(site.add("/a", reply(status=status)), days_later=1)
    assert page.dead is dead


def test_missing_twice_on_one_day_is_not_dead_and_a_link_can_revive(bot, site):
    bot.now -= bot.now % DAY
    bot.set(expiry_days=0.1)
    url = site.url("/a")
    assert [bot.read(url, days_later=later)[0].dead for later in (0, 0.5, 1)] == [
        False,
        False,
        True,
    ]
    site.add("/a", article(CLAIM))
    assert not bot.read(url, days_later=1)[0].dead


def test_an_outage_keeps_the_last_copy_for_a_while(bot, site):
    bot.read(site.add("/a", article(CLAIM)))
    url = site.add("/a", reply(status=500))
    assert CLAIM in bot.read(url, days_later=31)[0].text
    assert bot.read(url, days_later=31)[0].problem == "the site answered 500"


@pytest.mark.parametrize(
    ("original", "needed"),
    [(article(CLAIM), False), (article("Cheap watches."), True), (reply(status=404), True)],
)
def test_the_archive_is_read_when_the_original_is_gone_or_changed(bot, site, original, needed):
    archive = bot.site()
    link = CitedLink(site.add("/a", original), archive.add("/copy", article(CLAIM)), (CLAIM,))
    bot.read(link)
    bot.read(link)
    assert archive.paths.count("/copy") == needed


def test_a_full_cache_keeps_the_most_important_pages(bot, site):
    noise = random.Random(0)
    old, *urls = (site.add(f"/{n}", article(noise.randbytes(30_000).hex())) for n in range(7))
    bot.set(cache_megabytes=0.1)
    bot.read(old)
    for _ in range(2):
        assert [bool(page) for page in bot.read(*urls)] == [True] * 3 + [False] * 3
    assert PageCache(bot.store, bot.options).load([CitedLink(old)]) == {}
    assert site.paths.count("/1") == 1
    assert "/6" not in site.paths


@pytest.mark.parametrize("statuses", [[503], [500, 500, 500]])
def test_pages_that_always_fail_do_not_keep_the_others_unread(bot, site, statuses):
    failing = [site.add(f"/bad{n}", reply(status=status)) for n, status in enumerate(statuses)]
    good = site.add("/good", article(CLAIM))
    assert bot.read(*failing, good)[-1] is None
    assert CLAIM in bot.read(*failing, good, days_later=1)[-1].text


def test_a_429_is_remembered_by_the_next_projects_run(bot, site):
    bot.read(site.add("/a", reply(status=429, Retry_After="7200")))
    other = site.add("/b", article(CLAIM))
    assert bot.read(other, days_later=1.5 / 24) == [None]
    assert site.paths == ["/robots.txt", "/a"]
    assert CLAIM in bot.read(other, days_later=1 / 24)[0].text


@pytest.mark.parametrize("gate", ["/login?next=/a", "/users/sign_in", "/sso/start"])
def test_a_redirect_to_a_missing_login_page_is_no_dead_link(bot, site, gate):
    url = site.add("/a", redirect(gate))
    bot.read(url)
    [page] = bot.read(url, days_later=2)
    assert (page.dead, "sign-in" in page.problem) == (False, True)


def test_a_request_rate_is_obeyed_like_a_crawl_delay(bot, site):
    site.add("/robots.txt", robots("User-agent: *\nRequest-rate: 1/10m"))
    assert "long pauses" in bot.read(site.add("/a", article(CLAIM)))[0].problem

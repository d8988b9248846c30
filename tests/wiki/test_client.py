import json
import logging
import socket
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest
import pywikibot

from bot.common.budget import Budget
from bot.common.errors import Failure, UsageError
from bot.wiki import pace
from bot.wiki.address import OAUTH_VARIABLES
from bot.wiki.client import connect
from bot.wiki.errors import ApiError, OutOfTime, Unreachable
from bot.wiki.pace import Pace
from bot.wiki.revisions import TEXT_PARAMS
from bot.wiki.transport import ATTEMPTS
from scripts.localwiki.wiki import BOT_PASSWORD
from tests.support.commands import environment
from tests.support.proxy import FAULTS, answering, cut, passed_on, stall
from tests.support.publishing import edit, interrupted

SAMPLE = Path(__file__).parents[2] / "user-config.py.sample"


@pytest.fixture
def holds(monkeypatch):
    """The waits between retries, which are noted instead of taken."""
    asked = []
    monkeypatch.setattr(Pace, "hold", lambda _, seconds: seconds and asked.append(seconds))
    return asked


@pytest.fixture(autouse=True)
def _own_tokens(monkeypatch):
    monkeypatch.setattr(pywikibot.config, "authenticate", {})


def test_each_client_has_its_own_login(client, anonymous):
    assert (client.account.name, client.batch_size) == ("QualityBot", 500)
    assert {"bot", "edit"} <= client.account.rights
    assert (anonymous.account, anonymous.batch_size) == (None, 50)
    assert anonymous.request(meta="userinfo")["query"]["userinfo"]["anon"]
    with pytest.raises(Failure, match="needs an account"):
        edit(anonymous, "A", "b")


def test_the_wiki_describes_itself(wiki):
    wiki.configure("$wgLanguageCode = 'de';")
    info = connect(wiki.url, None).info
    assert info.language == "de"
    assert {"File", "Datei", "Bild"} <= set(info.file_namespaces)
    assert info.index_url == wiki.url.replace("api.php", "index.php")


def test_every_request_names_the_operator_and_no_log_holds_a_secret(
    client, proxy, caplog, holds, capfd
):
    caplog.set_level(logging.DEBUG)
    spoilt = proxy.once(lambda exchange: exchange.params["action"] == "login", lambda: cut)
    edit(connect(proxy.url, "me@example.org"), "A", "b")
    assert spoilt
    assert all("(me@example.org)" in sent.headers["user-agent"] for sent in proxy.exchanges)
    assert [sent.params["maxlag"] for sent in proxy.exchanges if "text" in sent.params] == ["5"]
    assert BOT_PASSWORD not in caplog.text + "".join(capfd.readouterr())


def test_a_wrong_password_is_one_line(client, wiki, monkeypatch):
    monkeypatch.setenv("WPQ_PASSWORD", "w" * 32)
    with pytest.raises(Failure, match=r"\ACould not log in.*Incorrect.*WPQ_PASSWORD.*\Z"):
        connect(wiki.url, None)


def test_an_expired_login_is_renewed_for_reads_and_writes(client, wiki):
    edit(client, "A", "one")
    wiki.expire_logins()
    assert client.request(meta="userinfo")["query"]["userinfo"]["name"] == "QualityBot"
    edit(interrupted(client, before=lambda _: wiki.expire_logins()), "A", "two")
    assert [revision["user"] for revision in wiki.revisions("A")] == ["QualityBot"] * 2


def test_a_private_wiki_is_read_after_logging_in(client, wiki):
    wiki.configure("$wgGroupPermissions['*']['read'] = false;")
    assert connect(wiki.url, None).account.name == "QualityBot"
    with pytest.raises(ApiError, match="readapidenied"):
        connect(wiki.url, None, log_in=False)


def test_oauth_signs_each_request(proxy, monkeypatch):
    for name in OAUTH_VARIABLES:
        monkeypatch.setenv(name, name.lower())
    with pytest.raises(ApiError, match="assertuserfailed"):  # this wiki has no OAuth extension
        connect(proxy.url, None)
    signature = proxy.exchanges[0].headers["Authorization"]
    assert 'oauth_token="wpq_oauth_access_token"' in signature
    assert "secret" not in signature


def test_oauth_reads_and_saves_without_a_password(wiki, proxy, monkeypatch):
    session = wiki.cookie_header("Signed")

    def as_the_extension_would(handler):
        del handler.headers["Cookie"]
        if "oauth_signature" in handler.headers.get("Authorization", ""):
            handler.headers["Cookie"] = session
        passed_on(handler)

    for name in OAUTH_VARIABLES:
        monkeypatch.setenv(name, name.lower())
    proxy.interfere = lambda _: as_the_extension_would
    edit(connect(proxy.url, None), "A", "text")
    assert wiki.revisions("A")[0]["user"] == "Signed"
    assert "login" not in {sent.params["action"] for sent in proxy.exchanges}


def python_with(config, folder, url):
    (folder / "user-config.py").write_text(config)
    (folder / "work").mkdir()
    code = f"from bot.wiki.client import connect; print(connect({url!r}, None).account.name)"
    return subprocess.run(
        [sys.executable, "-c", code],
        cwd=folder / "work",
        env=environment({"PYWIKIBOT_DIR": str(folder)}),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )


def test_the_sample_configuration_logs_in_and_leaves_no_files(wiki, tmp_path):
    config = SAMPLE.read_text().replace('["wikipedia"]["en"]', '["*"]["*"]')
    password_file = tmp_path / "user-password.cfg"
    password_file.write_text(f'("QualityBot", BotPassword("wpq", "{BOT_PASSWORD}"))')
    password_file.chmod(0o600)
    done = python_with(config.replace("ExampleBot", "QualityBot"), tmp_path, wiki.url)
    assert (done.stdout, done.stderr) == ("QualityBot\n", "")
    left = {path.name for path in tmp_path.rglob("*")}
    assert left == {"user-config.py", "user-password.cfg", "work"}


def test_a_broken_configuration_does_not_show_its_secrets(wiki, tmp_path):
    done = python_with('authenticate["x"] = ("hunter2"', tmp_path, wiki.url)
    assert "cannot run user-config.py" in done.stderr
    assert "hunter2" not in done.stderr


def test_each_passing_fault_is_retried(watched, proxy, holds):
    for name, fault in FAULTS.items():
        holds.clear()
        proxy.once(lambda _: True, lambda fault=fault: fault)
        assert watched.request(titles="Main Page")["query"]["pages"][0]["pageid"] == 1
        assert holds == [1 if name in ("429", "maxlag") else 0.1], name


def test_the_lag_of_wikidatas_query_service_does_not_hold_up_reads(watched, proxy, holds):
    error = {"code": "maxlag", "info": "Waiting", "lag": 512.3, "type": "wikibase-queryservice"}
    lagging = answering(200, json.dumps({"error": error}).encode(), Retry_After=5)
    proxy.take()
    proxy.interfere = lambda sent: "maxlag" in sent.params and lagging
    for _ in range(2):
        assert watched.request(titles="Main Page")["query"]["pages"][0]["pageid"] == 1
    assert (len(proxy.take()), holds) == (3, [])


def test_each_warning_of_the_api_is_logged_once(wiki, client, caplog):
    wiki.configure("$wgAPIMaxResultSize = 9000;")
    for title in "AB":
        edit(client, title, title * 5000)
    assert "continue" in client.request(titles="A|B", **TEXT_PARAMS)
    assert client.warnings == ()
    for _ in range(2):
        client.request(titles="A", prop="revisions", rvprop="content")
        client.write(lambda site: site.simple_request(action="query", surplus=1).submit())
    deprecated, surplus = client.warnings
    assert deprecated.startswith('127.0.0.1, revisions: Because "rvslots" was not specified')
    assert surplus == "127.0.0.1, main: Unrecognized parameter: surplus."
    assert [record.levelname for record in caplog.records] == ["WARNING"] * 2


def test_retries_are_bounded_and_back_off(watched, proxy, holds):
    proxy.take()
    proxy.interfere = lambda _: FAULTS["503"]
    with pytest.raises(Unreachable, match="HTTP 503"):
        watched.request(meta="userinfo")
    assert len(proxy.take()) == ATTEMPTS
    assert holds == [0.1, 0.2, 0.4, 0.8, 1.6]


def test_a_very_long_retry_after_ends_the_request(watched, proxy, holds):
    proxy.interfere = lambda _: answering(429, Retry_After="Fri, 01 Jan 2100 00:00:00 GMT")
    with pytest.raises(Unreachable, match="HTTP 429"):
        watched.request(meta="userinfo")
    assert holds == []


@pytest.mark.parametrize("fault", [stall, answering(429, Retry_After=500)])
def test_a_stop_ends_a_stall_or_a_wait(watched, proxy, fault):
    budget = Budget()
    proxy.interfere = lambda _: budget.stop() or fault
    with pytest.raises(OutOfTime):
        watched.within(budget).request(meta="userinfo")


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (answering(404), "HTTP 404"),
        (answering(200, b"<html>A blog</html>"), "as a MediaWiki API"),
        (answering(200, b'{"hello": 1}'), "as a MediaWiki API"),
        (answering(301, Location="/elsewhere/api.php?a=b"), "redirects to /elsewhere/api.php;"),
    ],
)
def test_an_address_that_is_no_wiki_fails_early(proxy, holds, fault, message):
    proxy.interfere = lambda _: fault
    with pytest.raises(Failure, match=message):
        connect(proxy.url, None)
    assert sum(holds) < 1


def test_a_refused_connection_fails_early(holds):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(Unreachable, match="cannot be reached"):
            connect(f"http://127.0.0.1:{closed.getsockname()[1]}/api.php", None)
    assert sum(holds) < 1


def test_a_local_run_has_only_local_siblings(anonymous, fresh_wiki):
    other = anonymous.sibling(fresh_wiki().url)
    assert other.info.key != anonymous.info.key
    with pytest.raises(UsageError, match="local wiki"):
        anonymous.sibling("https://wiki.invalid/api.php")


@pytest.mark.parametrize(
    ("flagged", "edits", "registered", "gap"),
    [
        (False, 999, "20200101000000", 0.3),
        (False, 1000, "29990101000000", 0.3),
        (False, 1000, "20200101000000", 0.1),
        (True, 0, "29990101000000", 0.1),
    ],
)
def test_a_new_account_makes_200_requests_a_minute(
    wiki, monkeypatch, flagged, edits, registered, gap
):
    wiki.set_bot_flag("QualityBot", flagged)
    wiki.sql("UPDATE user SET user_editcount = ?, user_registration = ?", edits, registered)
    for name, value in wiki.environment.items():
        monkeypatch.setenv(name, value)
    gaps = []
    monkeypatch.setattr(pace, "LOOPBACK", pace.LOGGED_IN)
    monkeypatch.setattr(Pace, "turn", lambda own, *_: nullcontext(gaps.append(own.limits.gap)))
    connect(wiki.url, None).request(meta="userinfo")
    assert (gaps[-2], gaps[-1]) == (0.3, gap)

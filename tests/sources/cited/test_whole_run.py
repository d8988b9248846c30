"""The real command, a real wiki, and cited pages on loopback."""

import time

from bot.analysis.citations.model import CitedLink
from bot.common.budget import Budget
from bot.common.durations import DAY
from bot.sources.cited.options import CitedOptions
from bot.store.store import open_store
from bot.sync.cited import sync_cited_pages
from tests.support.commands import articles, wpq
from tests.support.web import FILLER, article, endless, pdf, redirect, reply, robots, serve, trickle

SUGGESTIONS = "Project:WikiProject Lights/Quality report/Suggestions"
OTHER_NEWS = "A ferry ran aground in fog, and its passengers walked ashore at low tide."


def claim(name):
    return f"The {name} Light was built of granite by Edda Morland in 1887."


def cite(wiki, urls):
    for name, (url, archive) in urls.items():
        reference = f"{{{{cite web |url={url} |archive-url={archive} |title=Notes}}}}"
        wiki.edit(f"{name} Light", f"{claim(name)}<ref>{reference}</ref>")
    wiki.add_project("Lights", {f"{name} Light": ("Start", "Mid") for name in urls})
    # The report quotes only passages that have stood for a while.
    wiki.sql("UPDATE revision SET rev_timestamp = '20200101000000'")


def run_bot(wiki, folder, settings):
    """Returns the published suggestions, and each article's row by its first word."""
    (folder / "wpq.toml").write_text(settings)
    inputs = ["--project", "Lights", "--site", wiki.url, "--state", "state", "--config", "wpq.toml"]
    outputs = ["--output", "out", "--publish", "--approved"]
    wpq("run", *inputs, *outputs, env=wiki.environment, cwd=folder)
    rows = {title.split()[0]: row for title, row in articles(folder / "out").items()}
    return wiki.text(SUGGESTIONS), rows


def flagged(rows, kind):
    return {name for name, row in rows.items() if kind in row["flaw_kinds"]}


def test_a_run_publishes_only_what_the_cited_pages_show(wiki, anonymous, tmp_path):
    with serve() as site, serve() as slow, serve() as unlisted:
        site.add("/robots.txt", robots("User-agent: *\nDisallow: /blocked"))
        scan = reply(pdf([claim("Printed"), FILLER]), Content_Type="application/pdf")
        urls = {
            "Good": site.add("/good", article(claim("Good"))),
            "Printed": site.add("/printed", scan),
            "Moved": site.add("/moved", redirect(site.add("/new", article(claim("Moved"))))),
            "Archived": site.url("/lost"),
            "Wrong": site.add("/wrong", article(OTHER_NEWS)),
            "Dead": site.url("/dead"),
            "Slow": slow.add("/slow", trickle()),
            "Huge": site.add("/huge", endless(OTHER_NEWS)),
            "Blocked": site.add("/blocked", article(OTHER_NEWS)),
            "Forbidden": site.add("/forbidden", reply(status=403)),
            "Inward": site.add("/inward", redirect(unlisted.add("/", article(claim("Inward"))))),
        }
        archives = {"Archived": site.add("/copy", article(claim("Archived")))}
        cite(wiki, {name: (url, archives.get(name, "")) for name, url in urls.items()})
        hosts = [site.address, slow.address]
        settings = f"[cited_pages]\nenabled = true\npause = 0\ntimeout = 3\nallowed_hosts = {hosts}"

        run_bot(wiki, tmp_path, settings.replace("enabled = true", ""))
        assert site.requests == [], "cited pages are off by default for a loopback wiki"

        published, rows = run_bot(wiki, tmp_path, settings)
        support = {name: float(row["support"]) for name, row in rows.items() if row["support"]}
        assert support.pop("Wrong") == 0
        assert support.keys() == {"Good", "Printed", "Moved", "Archived"}
        assert min(support.values()) > 0
        assert flagged(rows, "not-in-source") == {"Wrong"}
        assert flagged(rows, "dead-link") == set()
        assert {name for name in urls if claim(name) in published} == {"Wrong"}
        assert "1887" in published.partition("It lacks these words")[2]
        assert "/blocked" not in site.paths
        assert unlisted.requests == []
        assert wiki.environment["WPQ_CONTACT"] in site.requests[0].headers["User-Agent"]

        links = [CitedLink(urls["Dead"]), CitedLink(urls["Forbidden"]), CitedLink(urls["Archived"])]
        options = CitedOptions("operator@example.org", tuple(hosts), pause=0)
        with open_store(str(tmp_path / "state"), anonymous.info.key) as store:
            sync_cited_pages([links], store, options, Budget(), lambda: time.time() + DAY)
        requests_before = len(site.requests) + len(slow.requests)

        published, rows = run_bot(wiki, tmp_path, settings)
        assert flagged(rows, "dead-link") == {"Dead"}
        assert {name for name in urls if claim(name) in published} == {"Wrong", "Dead"}
        assert len(site.requests) + len(slow.requests) == requests_before


def test_a_sources_sentence_reaches_the_wiki_as_text_and_not_for_the_living(wiki, tmp_path):
    hostile = "see http://blacklisted.example/a {{Delete}} [[Category:X]] &lt;/nowiki&gt; ~~~~"
    wiki.edit("MediaWiki:Spam-blacklist", r"blacklisted\.example")
    with serve() as site:
        said = {name: claim(name).replace("1887.", f"1902, {hostile}") for name in ("Old", "Live")}
        cite(wiki, {name: (site.add(f"/{name}", article(said[name])), "") for name in said})
        wiki.edit("Live Light", wiki.text("Live Light") + "[[Category:Living people]]")
        wiki.sql("UPDATE revision SET rev_timestamp = '20200101000000'")
        settings = f"[cited_pages]\nenabled = true\npause = 0\nallowed_hosts = {[site.address]}"
        published, rows = run_bot(wiki, tmp_path, settings)
    assert flagged(rows, "differs-from-source") == {"Old", "Live"}
    shown = wiki.api(action="parse", text=published, contentmodel="wikitext")["parse"]
    assert "The article says 1887; the page cited in footnote 1 says 1902." in shown["text"]
    assert shown["text"].count("1902, see") == 1
    assert not any("blacklisted" in link for link in shown["externallinks"])
    assert (shown["categories"], shown["templates"]) == ([], [])

"""What the wiki and its people can do to stop an edit, and how the next run recovers."""

from contextlib import suppress

import pytest

from bot.report.markers import BEGIN, END, new_page
from bot.report.pages.names import page_title
from bot.report.wikipages import emptied_page, wiki_pages
from bot.wiki.address import locate
from bot.wiki.client import connect
from bot.wiki.errors import Unreachable
from bot.wiki.exclusion import excludes_bot
from tests.support.publishing import (
    PAGES,
    SHUTOFF,
    bot_edits,
    home_of,
    interrupted,
    publish,
    results,
    rivers,
)


def only_failure(publication):
    """The one page that failed, and why. Every other page must have been saved."""
    (page,) = [page for page in publication.pages if page.result != "saved"]
    assert (page.result, publication.refusal) == ("failed", None)
    return page.title.removeprefix(publication.home), page.reason


@pytest.mark.parametrize(
    ("text", "excluded"),
    [
        ("{{nobots}}", True),
        ("{{ Template:Nobots }}", True),
        ("{{bots|deny=all}}", True),
        ("{{bots|allow=none}}", True),
        ("{{bots|allow=OtherBot}}", True),
        ("{{Bots\n| optout = all\n| deny = OtherBot, quality_Bot }}", True),
        ("{{bots}}{{nobots}}", True),
        ("{{nobots|reason={{tl|why}}}}", True),
        ("{{In use}}", True),
        ("{{bots}}", False),
        ("{{bots|deny=none}}", False),
        ("{{bots|deny=Quality Bot 2}}", False),
        ("{{bots|allow=OtherBot,Quality Bot}}", False),
        ("{{nobots|allow=Quality Bot}}", False),
        ("<!-- {{nobots}} --> <nowiki>{{nobots}}</nowiki> {{robots}} {{tl|nobots}}", False),
    ],
)
def test_exclusion_templates(text, excluded):
    assert excludes_bot(text, "Quality Bot", locate("wikipedia:en")) is excluded


def test_nobots_is_read_afresh_before_each_save(wiki, client):
    box = f"{home_of(client)}/Box"
    tagging = interrupted(
        client, after=lambda n: n == 1 and wiki.edit(box, "{{nobots}}" + BEGIN + END)
    )
    page, reason = only_failure(publish(tagging, rivers()))
    assert (page, "{{nobots}}" in reason) == ("/Box", True)


def test_the_shut_off_page_is_read_afresh_before_each_save(wiki, client):
    stopping = interrupted(client, after=lambda n: n == 2 and wiki.edit(SHUTOFF, "Stop, please"))
    stopped = publish(stopping, rivers())
    assert list(results(stopped).values()) == ["saved"] * 2 + ["held back"] * (len(PAGES) - 2)
    assert stopped.problems == (f"The bot is shut off. To let it edit again, blank {SHUTOFF}",)
    wiki.edit(SHUTOFF, "")
    assert publish(client, rivers()).saved == len(PAGES) - 2


def test_a_shut_off_page_that_cannot_be_read_stops_the_bot(wiki, client):
    assert publish(client, rivers(), shutoff_page="Not [a] title").refusal
    assert bot_edits(wiki) == []


@pytest.mark.parametrize("existed", [True, False])
def test_a_conflict_is_retried_on_the_fresh_text(wiki, client, existed):
    home = home_of(client)
    if existed:
        publish(client, rivers(3))
    theirs = f"A new lead. {BEGIN}scribbles{END}"
    racing = interrupted(client, before=lambda n: n == 1 and wiki.edit(home, theirs))
    assert publish(racing, rivers()).problems == ()
    assert wiki.text(home).startswith(f"A new lead. {BEGIN}")
    assert "Article 4" in wiki.text(home)


def test_a_page_that_keeps_changing_fails_alone(wiki, client):
    home = home_of(client)
    racing = interrupted(client, before=lambda n: wiki.edit(home, f"{n}{BEGIN}{n}{END}"))
    page, reason = only_failure(publish(racing, rivers()))
    assert (page, "kept changing" in reason) == ("", True)


def test_a_page_moved_away_during_the_save_is_not_followed(wiki, client):
    home = publish(client, rivers(3)).home
    moving = interrupted(client, before=lambda n: n == 1 and wiki.move(home, "Volga"))
    assert results(publish(moving, rivers()))[""] == "failed"
    assert "Article 4" not in wiki.text("Volga")
    assert wiki.text(home).startswith("#REDIRECT")


def test_a_protected_page_fails_alone(wiki, client):
    wiki.edit(f"{home_of(client)}/Ranking", BEGIN + END)
    wiki.protect(f"{home_of(client)}/Ranking")
    page, reason = only_failure(publish(client, rivers()))
    assert (page, "protectedpage" in reason) == ("/Ranking", True)


def test_the_spam_blacklist_fails_one_page_alone(wiki, client):
    wiki.edit("MediaWiki:Spam-blacklist", r"tools\.example")
    page, reason = only_failure(publish(client, rivers(public_url="https://tools.example/r")))
    assert (page, "spamblacklist" in reason) == ("", True)


def test_an_abuse_filter_fails_one_page_alone(wiki, client):
    wiki.add_abuse_filter("page_title contains '/Box'", "disallow")
    page, reason = only_failure(publish(client, rivers()))
    assert (page, "abusefilter-disallowed" in reason) == ("/Box", True)


def test_an_edit_that_an_abuse_filter_only_warns_of_is_sent_again(wiki, client):
    wiki.add_abuse_filter("page_title contains '/Box'", "warn")
    assert results(publish(client, rivers())) == dict.fromkeys(PAGES, "saved")
    assert wiki.sql("SELECT COUNT(*) FROM abuse_filter_log WHERE afl_actions = 'warn'") == [(1,)]


def test_size_is_counted_in_bytes_and_expanded(wiki, client):
    home = home_of(client)
    wiki.configure("$wgMaxArticleSize = 40;")
    wiki.edit("Template:Large", "x" * 20_450)
    wiki.edit(f"{home}/Suggestions", "{{Large}}{{Large}}" + BEGIN + END)
    wiki.edit(f"{home}/Box", "語" * 13_500 + BEGIN + END)
    publication = publish(connect(wiki.url, None), rivers(60, suggestions_per_kind=5))
    expanded, plain = publication.problems
    assert "Suggestions was left alone: with its templates expanded" in expanded
    assert "Box was left alone" in plain
    assert "the wiki allows 40,960" in plain
    assert results(publication)["/Ranking/2"] == "saved"


def test_an_expired_login_never_leads_to_an_edit_logged_out(wiki, client):
    expiring = interrupted(client, before=lambda n: n == 2 and wiki.expire_logins())
    assert publish(expiring, rivers()).problems == ()
    assert len(bot_edits(wiki)) == len(PAGES)


def test_a_blocked_account_stops_at_its_first_edit(wiki, client):
    ((user_id,),) = wiki.sql("SELECT user_id FROM user WHERE user_name = ?", "QualityBot")
    wiki.api(action="block", userid=user_id, expiry="1 day")
    publication = publish(client, rivers())
    assert "(blocked)" in publication.refusal
    assert set(results(publication).values()) == {"held back"}


@pytest.mark.parametrize(
    ("moment", "write", "fault"),
    [("before", 2, KeyboardInterrupt), ("after", 1, Unreachable), ("after", 4, KeyboardInterrupt)],
)
def test_the_run_after_a_cut_one_leaves_a_clean_runs_pages(wiki, client, moment, write, fault):
    def cut(number):
        if number == write:
            raise fault("cut")

    def pages():
        return {name: wiki.text(page_title(home, name)) for name in clean}

    old = rivers(rows=2)
    new = rivers(5, earlier=old)
    home = publish(client, old).home
    bodies = wiki_pages(new, home) | {"Ranking/2": emptied_page(home)}
    clean = {name: new_page(body) for name, body in bodies.items()}
    with suppress(KeyboardInterrupt):
        publish(interrupted(client, **{moment: cut}), new)
    assert pages() != clean
    assert publish(client, new).problems == ()
    assert pages() == clean

"""Where reports go, and when a page is saved."""

import pytest

from bot.publish.options import PublishOptions
from bot.publish.planning import UNFINISHED
from bot.publish.publisher import Publisher
from bot.report.markers import BEGIN, END
from bot.report.model import Community, Preferences
from bot.report.status import Status
from bot.wiki.client import connect
from tests.support.publishing import PAGES, bot_edits, home_of, place_of, publish, results, rivers
from tests.support.reports import DAY, NOW, article, hostile_report, report_of, without_history


def test_a_report_is_saved_once_and_a_new_date_is_no_reason_to_save_again(wiki, client):
    first = publish(client, rivers())
    assert (results(first), first.problems) == (dict.fromkeys(PAGES, "saved"), ())
    assert first.home.endswith(":WikiProject Rivers/Quality report")
    assert "Claim 3." in wiki.text(f"{first.home}/Suggestions")
    changes = wiki.api(list="recentchanges", rcprop="flags", rcuser="QualityBot")["query"]
    assert {(edit["bot"], edit["minor"]) for edit in changes["recentchanges"]} == {(True, False)}

    again = publish(client, rivers(earlier=rivers(), now=NOW + 40 * DAY))
    assert results(again) == dict.fromkeys(PAGES, "unchanged")
    assert len(bot_edits(wiki)) == len(PAGES)


def test_hostile_text_neither_breaks_markers_nor_reaches_a_summary(wiki, client):
    report = hostile_report(7)
    assert set(results(publish(client, report)).values()) == {"saved"}
    assert set(results(publish(client, report)).values()) == {"unchanged"}
    summary = "Update the quality report: 46 articles, 92 suggestions"
    assert {edit["comment"] for edit in bot_edits(wiki)} == {summary}


@pytest.mark.parametrize("prefix", [None, "Project:Reports/{project}", "User:Admin/{project}"])
def test_without_approval_reports_stay_in_the_accounts_own_space(wiki, client, prefix):
    publish(client, rivers(), approved=False, prefix=prefix)
    home = "User:QualityBot/WikiProject Rivers/Quality report"
    assert [edit["title"] for edit in bot_edits(wiki)] == [home + page for page in PAGES]


@pytest.mark.parametrize("name", ["LGBTQ+ studies", "Women's cricket/E=mc2 task force"])
def test_pages_link_to_each_other_under_any_name_and_prefix(wiki, client, name):
    publication = publish(client, rivers(name=name), prefix="project:reports_on/{project}/")
    assert publication.home.endswith(f":Reports on/{name}")
    links = wiki.api(action="parse", page=publication.home, prop="links")["parse"]["links"]
    own = {link["title"]: link["exists"] for link in links if link["ns"] == 4}
    assert own == {publication.home + page: True for page in {*PAGES} - {"", "/Box", "/Worklist/1"}}


def test_articles_and_other_forbidden_places_are_never_written(wiki, client):
    for prefix, reason in [
        ("Rivers/Report", "in article space"),
        ("Wikipdia:WikiProject {project}", "in article space"),
        ("Talk:Volga", "in Talk space"),
        ("Template:Report", "in Template space"),
        ("Special:Log", "in Special space"),
        ("Project:Village pump#{project}", "not a valid title"),
        ("Project:A/../B", "not a valid title"),
        ("meatball:Report", "not the title of a page"),
    ]:
        assert reason in publish(client, rivers(), prefix=prefix).refusal
    assert bot_edits(wiki) == []


def test_without_an_account_nothing_is_saved_but_a_dry_run_works(wiki, anonymous):
    assert "needs an account" in publish(anonymous, rivers()).refusal
    assert set(results(publish(anonymous, rivers(), dry_run=True)).values()) == {"would save"}
    assert wiki.text(home_of(anonymous)) is None


def test_an_account_without_the_bot_flag_can_run_a_trial(wiki, client):
    wiki.set_bot_flag("QualityBot", False)
    assert "assertbotfailed" in publish(client, rivers()).refusal
    assert publish(connect(wiki.url, None), rivers(), approved=False).saved == len(PAGES)


def test_a_dry_run_shows_diffs_and_saves_nothing(wiki, client):
    publish(client, rivers())
    trial = publish(client, rivers(5), dry_run=True)
    lines = trial.pages[1].diff.splitlines()
    assert [line[0] for line in lines if "Claim 5." in line] == ["+"]
    assert results(trial)["/Reassessment"] == "unchanged"
    assert len(bot_edits(wiki)) == len(PAGES)


def test_the_cap_on_edits_spans_projects_and_the_status_page(wiki, client):
    publisher = Publisher(client, PublishOptions(max_edits=len(PAGES) + 1))
    done = [
        publisher.publish(rivers(name=name), place_of(client, name, approved=False))
        for name in ("Rivers", "Lakes")
    ]
    done.append(publisher.publish_status(Status(())))
    assert [(each.saved, each.problems) for each in done] == [(len(PAGES), ()), (1, ()), (0, ())]
    assert len(bot_edits(wiki)) == len(PAGES) + 1


def test_under_a_cap_every_project_gets_its_overview(wiki, client):
    publisher = Publisher(client, PublishOptions(approved=True, max_edits=4))
    for after, name in [(2, "Rivers"), (1, "Lakes"), (0, "Seas")]:
        done = publisher.publish(rivers(name=name), place_of(client, name), after)
        assert (done.saved, done.is_withheld) == (2 if after == 2 else 1, False)
        assert UNFINISHED in wiki.text(done.home)
        assert "Claim 1." in wiki.text(done.home)


def test_under_a_cap_pages_that_always_change_do_not_starve_the_others(wiki, client):
    def saved(count):
        done = results(publish(client, rivers(count), max_edits=5))
        return {page for page, result in done.items() if result == "saved"}

    runs = [saved(count) for count in range(4, 9)]
    assert all("" in run for run in runs)
    assert set().union(*runs[:3]) == set(PAGES)
    assert {"/Suggestions", "/Ranking", "/Worklist/1"} <= set().union(*runs[2:])
    publish(client, rivers(8))
    assert UNFINISHED not in wiki.text(home_of(client))


def test_the_ignore_page_is_made_once_and_then_left_to_members(wiki, client):
    ignore = publish(client, rivers()).home + "/Ignore"
    assert BEGIN not in wiki.text(ignore)
    wiki.edit(ignore, "")
    assert results(publish(client, rivers(5)))["/Ignore"] == "unchanged"
    assert wiki.text(ignore) == ""


def test_pages_no_longer_needed_are_emptied_once_and_others_are_left(wiki, client):
    home, asked = home_of(client), Preferences(community=Community(frozenset(), frozenset()))
    publish(client, rivers(6, rows=2, preferences=asked))
    wiki.edit(f"{home}/Ranking/3", "Our note.\n" + wiki.text(f"{home}/Ranking/3"))
    wiki.edit(f"{home}/Drive", "Our own plans.")
    wiki.edit(f"{home}/Archive", wiki.text(f"{home}/Ranking/2"))

    smaller = publish(client, rivers(6))
    assert smaller.problems == ()
    for page in ("Ranking/2", "Ranking/3", "Editors"):
        assert "not needed at present" in wiki.text(f"{home}/{page}")
    assert wiki.text(f"{home}/Ranking/3").startswith("Our note.\n")
    assert wiki.text(f"{home}/Drive") == "Our own plans."
    assert "Article 3" in wiki.text(f"{home}/Archive")
    assert publish(client, rivers(6)).saved == 0


def test_the_box_transcludes_without_changing_its_host(wiki, client):
    home = publish(client, rivers()).home
    host = wiki.api(action="parse", text=f"{{{{{home}/Box}}}}", title="Project:Front")["parse"]
    assert "Article 1" in host["text"]
    assert "To show this box" not in host["text"]
    assert (host["properties"], host["sections"], host["categories"]) == ({}, [], [])


@pytest.mark.parametrize(
    ("articles", "fall"),
    [
        ([], "members fell from 12 to 0"),
        ([article(n) for n in range(1, 7)], "members fell from 12 to 6"),
        ([without_history(article(n)) for n in range(1, 13)], "history is read fell from 12 to 0"),
    ],
)
def test_a_sharp_drop_is_refused_until_it_is_allowed(wiki, client, articles, fall):
    publish(client, rivers(12))
    refused = publish(client, report_of(articles))
    assert fall in refused.problems[0]
    assert "--allow-drop" in refused.refusal
    assert len(bot_edits(wiki)) == len(PAGES)
    assert publish(client, report_of(articles), allow_drop=True).saved > 0
    assert publish(client, report_of(articles)).problems == ()


def test_a_sharp_drop_is_seen_even_if_the_overview_was_overwritten(wiki, client):
    wiki.edit(publish(client, rivers(12)).home, "Vandalised")
    assert "fell from 12 to 1" in publish(client, rivers(1)).refusal


def test_peoples_text_is_kept(wiki, client):
    above, below = "Welcome! {{Header}}\n\n", "\n== Notes ==\nÄ [[Category:Reports]]"
    wiki.edit(home_of(client), f"{above}{BEGIN}{END}{below}")
    publish(client, rivers())
    publish(client, rivers(5))
    text = wiki.text(home_of(client))
    assert text.startswith(above + BEGIN)
    assert text.endswith(END + below)
    assert "Article 5" in text


def test_a_page_with_missing_or_broken_markers_is_left_alone(wiki, client):
    home = home_of(client)
    texts = ["Someone's page", f"{BEGIN} no end", f"{END}{BEGIN}", f"{BEGIN}{END}{BEGIN}{END}"]
    for page, text in zip(PAGES, texts, strict=False):
        wiki.edit(home + page, text)
    publication = publish(client, rivers())
    assert list(results(publication).values()) == ["failed"] * 4 + ["saved"] * (len(PAGES) - 4)
    assert all("markers" in problem for problem in publication.problems)
    assert [wiki.text(home + page) for page in PAGES[:4]] == texts


def test_a_redirect_is_followed_only_within_the_prefix(wiki, client):
    home = home_of(client)
    wiki.edit("Volga", f"{BEGIN}{END}")
    wiki.edit("Project:Elsewhere", f"#REDIRECT [[{home}/Back inside]]")
    targets = ["Volga", "Project:Elsewhere", f"{home}/Table", f"{home}/Ranking", f"{home} 2"]
    for page, target in zip((*PAGES[:3], "/Reassessment", "/Box"), targets, strict=True):
        wiki.edit(home + page, f"#REDIRECT [[{target}]]")
    publication = publish(client, rivers())
    others = ["/Lowest", "/Cleanup", "/Resolved", "/Worklist", "/Worklist/1", "/Ignore"]
    assert [edit["title"] for edit in bot_edits(wiki)] == [home + p for p in ("/Table", *others)]
    assert len(publication.problems) == 4
    assert all("it redirects to" in problem for problem in publication.problems)


def test_redirects_that_lead_nowhere_fail_their_pages_alone(wiki, client):
    home = home_of(client)
    wiki.edit(f"{home}/Ranking", f"#REDIRECT [[{home}/A]]")
    wiki.edit(f"{home}/A", f"#REDIRECT [[{home}/B]]")
    wiki.edit(f"{home}/B", f"#REDIRECT [[{home}/A]]")
    wiki.edit(f"{home}/Box", "#REDIRECT [[Special:Log]]")
    wiki.edit(f"{home}/Suggestions", "#REDIRECT [[meatball:Report]]")
    publish(client, rivers())
    assert [edit["title"] for edit in bot_edits(wiki)] == [
        home + page for page in PAGES if page not in ("/Ranking", "/Box", "/Suggestions")
    ]

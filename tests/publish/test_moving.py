"""A report goes below its project's real page, and follows that page when it is renamed."""

import time

import pytest

from bot.common.durations import DAY
from bot.pipeline.placing import place_of
from bot.publish.preferences import read_preferences
from bot.publish.publisher import Publisher
from bot.report.markers import BEGIN
from bot.settings.schema import Project, Settings
from bot.wiki.project_pages import project_page
from tests.support.publishing import PAGES, bot_edits, publish, rivers

OLD, NEW = "Wikipedia:WikiProject Rivers", "Wikipedia:WikiProject Waterways"
OLD_HOME, HOME = f"{OLD}/Quality report", f"{NEW}/Quality report"


def post(client, name="Waterways", project=None, report=None, **options):
    """Publishes as a run does. `name` is the one that the assessments are filed under."""
    settings = Settings(**{"approved": True} | options)
    place = place_of(client, settings, project or Project(name), name)
    return Publisher(client, settings.publish_options).publish(report or rivers(name=name), place)


def reports(wiki):
    """The titles of the pages that hold a report's content."""
    pages = (
        page["title"]
        for namespace in (2, 4)
        for page in wiki.api(list="allpages", apnamespace=namespace, aplimit="max")["query"][
            "allpages"
        ]
    )
    return {t for t in pages if BEGIN in (text := wiki.text(t)) and "not needed" not in text}


def whole(home):
    return {home + page for page in PAGES if page != "/Ignore"}


@pytest.fixture
def renamed(wiki, client):
    """A project whose page was moved, and whose report was left behind."""
    wiki.edit(OLD, "About rivers.")
    publish(client, rivers())
    wiki.edit(OLD_HOME, "Our welcome.\n" + wiki.text(OLD_HOME))
    wiki.edit(f"{OLD_HOME}/Ignore", "* 0123456789 is cited")
    wiki.move(OLD, NEW)
    wiki.edit(f"{OLD} {'x' * 230}", f"#REDIRECT [[{NEW}]]")


def dismissed(client, name="Waterways", **options):
    project = Project(name)
    place = place_of(client, Settings(**{"approved": True} | options), project, name)
    return read_preferences(client, place, project.preference_options).dismissed


def test_the_real_page_is_found_or_nothing_is_posted(wiki, client):
    def home(name, **table):
        place = place_of(client, Settings(approved=True), Project(name, **table), name)
        return place.problem or place.home.removeprefix("Wikipedia:").rpartition("/")[0]

    for title in ("WikiProject Albums", "WikiProject Biography/Science and academia", "Pump"):
        wiki.edit(f"Project:{title}", "A page.")
    for name, target in {
        "Album": "WikiProject Albums",
        "Albums/Live task force": "WikiProject Albums",
        "Singles": "WikiProject Albums#Singles",
        "Hijacked": "Pump",
    }.items():
        wiki.edit(f"Project:WikiProject {name}", f"#REDIRECT [[Project:{target}]]")
    assert home("Album") == "WikiProject Albums"
    group = "Biography/science and academia work group"
    assert home(group) == "WikiProject Biography/Science and academia"
    assert home("Hijacked", page="project:Pump") == "Pump"
    for name in ("Biography/arts work group", "Albums/Live task force", "Singles", "Hijacked"):
        assert 'page = "..."' in home(name)
    assert "Main Page is not a project's page" in home("Album", page="Main Page")

    assert "is not a project's page" in post(client, "Singles").refusal
    assert bot_edits(wiki) == []
    assert post(client, "Singles", approved=False).problems == ()


@pytest.mark.parametrize("name", ["Waterways", "Rivers"])  # assessments may keep the old name
def test_a_report_follows_its_project_with_what_members_wrote(wiki, client, renamed, name):
    assert dismissed(client, name) == {"0123456789"}
    trial = post(client, name, dry_run=True)
    assert {page.result for page in trial.pages} == {"would move"}
    assert "fell from 4 to 1" in post(client, report=rivers(1)).refusal

    assert post(client, name).problems == ()
    assert reports(wiki) == whole(HOME)
    assert wiki.text(HOME).startswith("Our welcome.\n")
    assert wiki.text(f"{HOME}/Ignore") == "* 0123456789 is cited"
    assert wiki.text(f"{OLD_HOME}/Box").startswith(f"#REDIRECT [[{HOME}/Box]]")
    assert {page.result for page in post(client, name).pages} == {"unchanged"}


def test_a_project_renamed_back_gets_its_pages_back(wiki, client, renamed):
    post(client)
    wiki.move(NEW, OLD)
    assert post(client, "Rivers").problems == ()
    assert reports(wiki) == whole(OLD_HOME)
    assert wiki.text(OLD_HOME).startswith("Our welcome.\n")


def test_a_move_that_a_member_undoes_is_not_made_again(wiki, client, renamed):
    post(client)
    wiki.move(f"{HOME}/Box", f"{OLD_HOME}/Box")
    box = wiki.text(f"{OLD_HOME}/Box")
    (problem,) = post(client).problems
    assert f"{HOME}/Box was left alone: it redirects to {OLD_HOME}/Box" in problem
    assert wiki.text(f"{OLD_HOME}/Box") == box


def test_under_a_cap_no_page_is_made_beside_one_that_is_still_to_move(wiki, client, renamed):
    first = post(client, max_edits=4)
    assert (first.is_capped, first.is_withheld, first.problems) == (True, False, ())
    assert len(reports(wiki)) == len(whole(HOME))
    assert "follow in the next runs" in wiki.text(HOME)
    while post(client, max_edits=8).is_capped:
        assert len(reports(wiki)) == len(whole(HOME))
    assert reports(wiki) == whole(HOME)


def test_a_page_that_cannot_be_moved_keeps_what_members_wrote(wiki, client, renamed):
    for title in (OLD_HOME, f"{OLD_HOME}/Ignore"):
        wiki.api(action="protect", title=title, protections="move=sysop")
    assert post(client).problems == ()
    assert reports(wiki) == whole(HOME)
    assert wiki.text(OLD_HOME).startswith("Our welcome.\n")
    assert HOME in wiki.text(OLD_HOME)
    assert dismissed(client) == {"0123456789"}


def test_a_trial_follows_a_rename_and_is_emptied_on_approval(wiki, client):
    trial = "User:QualityBot/WikiProject {}/Quality report"
    wiki.edit(OLD, "About rivers.")
    post(client, "Rivers", approved=False)
    wiki.edit(trial.format("Rivers") + "/Ignore", "* 0123456789")
    wiki.move(OLD, NEW)
    post(client, approved=False)
    assert reports(wiki) == whole(trial.format("Waterways"))
    post(client)
    assert reports(wiki) == whole(HOME)
    assert dismissed(client) == {"0123456789"}

    post(client, approved=False)
    assert reports(wiki) == whole(HOME) | whole(trial.format("Waterways"))


def test_two_projects_never_share_or_take_each_others_pages(wiki, client, renamed):
    wiki.edit("Project:WikiProject Streams", "About streams.")
    own = Project("Rivers", page="Project:WikiProject Streams")
    post(client, projects=(own,))
    assert reports(wiki) == whole(HOME) | whole(OLD_HOME)

    settings = Settings(approved=True)
    publisher = Publisher(client, settings.publish_options)
    done = [
        publisher.publish(
            rivers(name=name), place_of(client, settings, Project(name, page=NEW), name)
        )
        for name in ("Waterways", "Canals")
    ]
    assert "already holds the report of Waterways" in done[1].refusal


def age_by_eight_days(wiki):
    then = time.strftime("%Y%m%d%H%M%S", time.gmtime(time.time() - 8 * DAY))
    wiki.sql("UPDATE revision SET rev_timestamp = ? WHERE rev_timestamp > ?", then, then)


def test_a_redirect_to_another_project_is_a_merge_only_after_a_week(wiki, client):
    wiki.edit(OLD, "About rivers.")
    wiki.edit(NEW, "About waterways.")
    post(client, "Rivers")
    age_by_eight_days(wiki)
    wiki.edit(OLD, f"#REDIRECT [[{NEW}]]")
    assert project_page(client, "Rivers") == OLD  # by which its members are found, too
    assert post(client).problems == post(client, "Rivers").problems == ()
    assert reports(wiki) == whole(HOME) | whole(OLD_HOME)

    age_by_eight_days(wiki)
    wiki.edit(OLD, f"#REDIRECT [[{NEW}]]\n[[Category:Merged projects]]")
    post(client, "Rivers")
    assert reports(wiki) == whole(HOME)

    wiki.edit("Project:WikiProject Spam", "About spam.")
    wiki.edit(OLD, "#REDIRECT [[Project:WikiProject Spam]]")
    assert project_page(client, "Rivers") == NEW

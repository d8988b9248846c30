from dataclasses import replace

import lxml.html

from bot.publish.options import PublishOptions
from bot.publish.publisher import Publisher
from bot.report.model import Coverage
from bot.report.status import BadSignUp, ProjectStatus, Status, WaitingSignUp, status_page
from tests.support.publishing import bot_edits
from tests.support.reports import DAY, NOW

RIVERS = ProjectStatus("Rivers", NOW, Coverage(640, 640, 212, 0), "Project:Rivers/Report")


def publish_status(client, *projects, refresh=False, **options):
    return Publisher(client, PublishOptions(**options)).publish_status(Status(projects), refresh)


def test_the_page_shows_runs_refusals_and_sign_ups(wiki, client):
    blocked = "Your address 192.0.2.7 (2001:db8:0:0:0:0:0:7) is blocked until 10:30:00"
    status = Status(
        (RIVERS, ProjectStatus("Lakes", problems=(blocked,))),
        (WaitingSignUp("Military history", 214_000),),
        (BadSignUp("Seas", "rows must be a number"),),
    )
    assert Publisher(client, PublishOptions(approved=True)).publish_status(status).saved == 1
    html = wiki.api(action="parse", page="User:QualityBot/Status")["parse"]["text"]
    page = lxml.html.fromstring(html)
    assert "Your address (address) ((address)) is blocked until 10:30:00" in page.text_content()
    rows = page.xpath("//tr[td]")
    assert [[" ".join(cell.text_content().split()) for cell in row] for row in rows] == [
        ["Lakes", "Needs attention", "never", "–", "–", "–"],
        ["Rivers", "Done", "15 Jan 2027 08:00", "640", "640", "212"],
        ["Military history", "214,000"],
        ["Seas", "rows must be a number"],
    ]


def test_a_new_time_alone_is_saved_only_on_a_refresh(client):
    later = replace(RIVERS, last_run=NOW + DAY)
    assert publish_status(client, RIVERS).saved == 1
    assert publish_status(client, later).saved == 0
    assert publish_status(client, later, refresh=True).saved == 1
    assert publish_status(client, replace(later, problems=("Refused",))).saved == 1


def test_it_stays_in_the_accounts_own_space_even_with_approval(wiki, client):
    for title in ("Project:Status", "User:Admin/Status", "User:QualityBot"):
        refused = publish_status(client, RIVERS, approved=True, status_page=title)
        assert "outside the account's own subpages" in refused.refusal
    assert bot_edits(wiki) == []


def test_a_long_message_is_not_cut_in_the_middle_of_an_address():
    for length in range(380, 400):
        failed = ProjectStatus("Lakes", problems=("x" * length + ":198.51.100.77:blocked",))
        assert "198." not in status_page(Status((failed,)), "Project:Shutoff")

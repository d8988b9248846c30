from calendar import timegm
from dataclasses import replace

import pytest

from bot.common.budget import Budget
from bot.common.durations import DAY
from bot.store.store import open_store
from bot.sync.assessments import sync_assessments
from bot.wiki.members import find_members

NOW = 1_800_000_000
SHARED = "{{#assessment:Project-independent assessment|%s}}"


@pytest.fixture
def assessed(watched, tmp_path):
    with open_store(str(tmp_path), "test") as store:

        def sync(members, now=NOW, client=watched):
            found = sync_assessments(client, store, members, now)
            return {member.title: (member.assessed_class, member.reviewed) for member in found}

        yield sync


def prepend(wiki, title, text):
    wiki.api(action="edit", title=f"Talk:{title}", prependtext=text)


def test_shared_classes_and_review_dates(wiki, watched, proxy, assessed):
    ratings = {"Peru": ("", "Top"), "Chad": ("C",), "Mali": ("GA",), "Togo": ("",)}
    for title in ratings:
        wiki.edit(title, "A country.")
    wiki.add_project("Countries", ratings)
    for title in ("Peru", "Chad"):
        prepend(wiki, title, SHARED % "GA" + "{{GA|3 May 2019}}")
    wiki.api(action="edit", title="Talk:Peru", section="new", sectiontitle="Long", text="Chat")
    members = find_members(watched, "Countries").members
    proxy.take()
    expected = {
        "Peru": ("GA", timegm((2019, 5, 3, 0, 0, 0))),
        "Chad": ("C", None),
        "Mali": ("GA", None),
        "Togo": (None, None),
    }
    assert assessed(members) == expected
    classes, leads = proxy.take()
    assert (classes.params["titles"], leads.params["titles"]) == (
        "Peru|Togo",
        "Talk:Mali|Talk:Peru",
    )
    assert b"Chat" not in leads.reply
    assert assessed(members, client=watched.within(Budget(0))) == expected

    # A new class is seen at once, and a new review of the same class within a week.
    prepend(wiki, "Togo", SHARED % "BL")
    prepend(wiki, "Mali", "{{GA|4 May 2020}}")
    reviewed = timegm((2020, 5, 4, 0, 0, 0))
    assert assessed(members) == expected | {"Togo": ("BL", None)}
    assert not any(sent.wants_text for sent in proxy.take())
    promoted = [replace(members[1], assessed_class="GA")]
    assert assessed(promoted) == {"Chad": expected["Peru"]}
    assert assessed(members, NOW + 7 * DAY)["Mali"] == ("GA", reviewed)

import json

import pytest

from bot.common.errors import Failure
from bot.schedule.signups import parse_sign_ups
from bot.settings.schema import Project


def test_an_entry_becomes_a_project():
    entry = {
        "name": "AC/DC",
        "task_forces": ["Tours"],
        "frequency": "daily",
        "rows": 50,
        "editors": True,
    }
    sign_ups = parse_sign_ups(json.dumps({"projects": [entry]}))
    assert sign_ups.projects == (Project("AC/DC", ("Tours",), "@daily", rows=50, editors=True),)


@pytest.mark.parametrize(
    "entry",
    [
        *(
            {"name": name}
            for name in ["", " ", "../Other", "A/../B", "/A", "A/", "A|B", "A#b", "A\nB"]
        ),
        *({"name": "A", key: "x"} for key in ["members", "prefix", "output", "drive_page", "site"]),
        {"name": "https://example.org/"},
        {"name": "A", "task_forces": ["../../Main Page"]},
        {"name": "A", "task_forces": ["B"] * 21},
        {"name": "A", "frequency": "* * * * *"},
        {"name": "A", "rows": 10**9},
        {"name": "wikiproject good"},
        {"name": 5},
        "A",
        None,
    ],
)
def test_a_bad_entry_fails_alone(entry):
    sign_ups = parse_sign_ups(json.dumps({"projects": [{"name": "Good"}, entry, {"name": "Last"}]}))
    assert [project.name for project in sign_ups.projects] == ["Good", "Last"]
    [rejected] = sign_ups.rejected
    assert rejected.name.startswith("Entry 2")


@pytest.mark.parametrize("text", ["", "[]", '{"projects": 5}', '{"projects": [' + "[" * 100_000])
def test_a_page_that_is_no_list_is_refused(text):
    with pytest.raises(Failure, match="It should hold"):
        parse_sign_ups(text)

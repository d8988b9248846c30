"""What a second run counts as resolved, when the settings have changed as well as the article."""

import json

import pytest

from bot.cli import main
from bot.demo.project import SOURCE_LIST, write_demo

NEW_RULE = "* {{CULink|url=gossip.example.com}}\n"


@pytest.mark.parametrize(
    ("new_rule", "disabled", "expected"),
    [
        pytest.param(NEW_RULE, [], {"bare-url", "outdated", "uncited-passage"}, id="a list grew"),
        pytest.param("", ["uncited-quotation"], set(), id="a kind was turned off"),
    ],
)
def test_only_a_change_of_method_stops_the_count(tmp_path, new_rule, disabled, expected):
    def run(days_ago, rules, disabled):
        demo, settings = write_demo(tmp_path, days_ago=days_ago), tmp_path / "wpq.toml"
        (tmp_path / "list.wiki").write_text(rules)
        settings.write_text(
            'source_lists = ["list.wiki"]\nstate = "state"\n'
            f'[[projects]]\nname = "Countries"\ndisabled_flaws = {json.dumps(disabled)}\n'
        )
        options = {"config": settings, "dump": demo.export, "output": tmp_path / "report"}
        arguments = [f"--{name}={value}" for name, value in options.items()]
        assert main(["run", "--project=Countries", *arguments]) == 0
        return json.loads((tmp_path / "report" / "report.json").read_bytes())

    rules = SOURCE_LIST.read_text()
    run(30, rules, [])
    assert {task["kind"] for task in run(0, rules + new_rule, disabled)["resolved"]} == expected

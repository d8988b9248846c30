import shutil
import subprocess
import sys

import pytest

from benchmarks.generated_exports import write_project
from bot.common.fingerprints import code_fingerprint
from tests.support.commands import ROOT

FILES = {
    "bot/model/__init__.py": "",
    "bot/model/rules.py": "def rule():\n    from bot.shared import helper\n",
    "bot/shared.py": "from bot.data import WORDS\nfrom bot.model.rules import rule\n",
    "bot/data/__init__.py": "",
    "bot/data/lists/words.txt": "alpha\n",
    "bot/unrelated.py": "",
}


def fingerprint_with(root, **changes):
    for name, text in (FILES | changes).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return code_fingerprint("bot.model", root=root)


@pytest.mark.parametrize("name", ["nosuch", "bot.nosuch", "docs"])
def test_a_name_that_is_no_module_is_refused(name):
    with pytest.raises(ModuleNotFoundError):
        code_fingerprint(name)


@pytest.mark.parametrize("name", FILES)
def test_it_follows_all_the_code_and_data_that_is_imported_and_nothing_else(tmp_path, name):
    before = fingerprint_with(tmp_path / "a")
    after = fingerprint_with(tmp_path / "b", **{name: FILES[name] + "# changed\n"})
    assert (before == after) == (name == "bot/unrelated.py")


def test_changed_weights_and_assets_reach_the_report_of_a_kept_store(tmp_path):
    shutil.copytree(ROOT / "bot", tmp_path / "bot")
    export, _ = write_project(tmp_path, 10)

    def run(file):
        command = ["-m", "bot.run", "--project", "A", "--dump", export, "--state", "state"]
        subprocess.run([sys.executable, *command], cwd=tmp_path, check=True, capture_output=True)
        return (tmp_path / "reports" / "A" / file).read_text()

    def change(name, old, new):
        (path,) = (tmp_path / "bot").rglob(name)
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))

    before = run("articles.csv")
    change("standards.json", '"constant": -', '"constant": -1')
    assert run("articles.csv") != before
    change("report.css", "body", ".a-new-rule{} body")
    assert ".a-new-rule" in run("index.html")

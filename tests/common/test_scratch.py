import subprocess
import sys

from bot.common.scratch import scratch_folder
from tests.support.commands import environment

KILLED = """
import os
from bot.common.scratch import scratch_folder
with scratch_folder() as folder:
    (folder / "store.sqlite").touch()
    os.kill(os.getpid(), 9)
"""


def test_what_a_killed_process_left_is_swept_and_what_is_in_use_is_not(tmp_path):
    (tmp_path / "another program's").mkdir()
    with scratch_folder(tmp_path) as in_use:
        subprocess.run([sys.executable, "-c", KILLED], env=environment({"TMPDIR": str(tmp_path)}))
        assert len(list(tmp_path.rglob("store.sqlite"))) == 1
        with scratch_folder(tmp_path):
            assert not list(tmp_path.rglob("store.sqlite"))
            assert in_use.is_dir()
    assert [path.name for path in tmp_path.iterdir()] == ["another program's"]

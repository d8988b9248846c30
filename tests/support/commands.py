"""Running `wpq` as a user does, and reading what it wrote."""

import csv
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def command(*args):
    return [sys.executable, "-m", "bot", *map(str, args)]


def environment(extra=None):
    return os.environ | {"PYTHONPATH": str(ROOT)} | (extra or {})


def wpq(*args, env=None, expect=0, **options):
    done = subprocess.run(
        command(*args),
        env=environment(env),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
        **options,
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == expect, done.stdout + done.stderr
    return done


def errors(done):
    return [line for line in done.stderr.splitlines() if line.startswith("error: ")]


def articles(folder):
    with (folder / "articles.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["title"]: row for row in csv.DictReader(file)}

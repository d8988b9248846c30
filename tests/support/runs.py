"""Running the real command on the demo project, and reading what it made."""

import csv
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from bot.cli import main
from bot.report.markers import without_stamps
from tests.support.commands import environment

HOME = "Wikipedia:WikiProject Countries/Quality report"


@dataclass
class Run:
    """Runs that share a store and a report folder."""

    site: str
    folder: Path
    facts: Path
    project: str = "countries"

    def arguments(self, *more):
        places = {"project": self.project, "site": self.site, "facts": self.facts}
        places |= {"state": self.folder / "state", "output": self.folder / "report"}
        return [*(f"--{name}={value}" for name, value in places.items()), *more]

    def call(self, *more):
        """In this process, which is quicker. Returns the exit code."""
        return main(["run", *self.arguments(*more)])

    def start(self, *more, **variables):
        self.folder.mkdir(parents=True, exist_ok=True)
        return subprocess.Popen(
            [sys.executable, "-m", "bot.run", *self.arguments(*more)],
            cwd=self.folder,
            env=environment(variables),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def finish(self, *more, **variables):
        process = self.start(*more, **variables)
        output, _ = process.communicate(timeout=120)
        return process.returncode, output

    def report(self):
        files = (self.folder / "report").iterdir()
        return {
            file.name: without_stamps(file.read_text("utf-8"))
            for file in files
            if file.suffix in (".csv", ".wiki")
        }


def rows(report):
    lines = report["articles.csv"].removeprefix("\ufeff").splitlines()
    return {row["title"]: row for row in csv.DictReader(lines)}


def published(wiki):
    """The text of each page that the bot has edited."""
    edits = wiki.api(list="usercontribs", ucuser="QualityBot", uclimit="max")
    titles = {edit["title"] for edit in edits["query"]["usercontribs"]}
    return {title: without_stamps(wiki.text(title)) for title in titles}

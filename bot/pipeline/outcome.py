"""How one project's run went."""

from dataclasses import dataclass
from pathlib import Path

from bot.common.errors import Failure
from bot.publish.model import Publication
from bot.report.freshness import Tally
from bot.settings.schema import Project


@dataclass(frozen=True, slots=True)
class Outcome:
    project: Project
    failure: Failure | None = None
    name: str | None = None  # as the wiki spells it
    folder: Path | None = None
    tally: Tally | None = None
    publication: Publication | None = None
    is_unfinished: bool = False  # with more time, more would have been fetched

    @property
    def problems(self) -> tuple[str, ...]:
        if self.failure:
            return (str(self.failure),)
        return self.publication.problems if self.publication else ()

"""Knows when a report's files are already what a run would write."""

from dataclasses import dataclass
from pathlib import Path

import msgspec

from bot.common.fingerprints import code_fingerprint, fingerprint
from bot.dumps.files import identity
from bot.report.model import Coverage
from bot.store.store import Store


@dataclass(frozen=True, slots=True)
class Tally:
    coverage: Coverage
    suggestions: int


class ReportFreshness:
    def __init__(self, store: Store, project: str, folder: Path, inputs: object) -> None:
        self._shelf = store.shelf("written reports", Tally)
        self._project, self._folder = project, folder
        plain = msgspec.to_builtins(inputs, str_keys=True, order="deterministic")
        self._inputs = fingerprint(
            plain, code_fingerprint("bot.report", "bot.score", "bot.explain")
        )

    def if_unchanged(self) -> Tally | None:
        blob = self._shelf.current({self._project: self._label()}).get(self._project)
        return self._shelf.decode(blob) if blob else None

    def note(self, tally: Tally) -> None:
        self._shelf.put(self._project, tally, self._label())

    def _label(self) -> str:
        files = sorted(path for path in self._folder.glob("*") if path.is_file())
        return fingerprint(self._inputs, list(map(identity, files)))

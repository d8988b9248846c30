"""What the wiki said that each article's unknown templates expand to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bot.common.fingerprints import fingerprint
from bot.store.database import Database
from bot.store.shelf import Shelf


@dataclass(frozen=True, slots=True)
class Answers:
    by_call: Mapping[str, str | None]  # None where the wiki had no answer that could be used
    due: int  # when to ask again, since templates change
    made: int = 0  # from when the templates' words count as new; they settle a week later


class Expansions:
    def __init__(self, database: Database, wiki: str) -> None:
        self.answers = Shelf(database, wiki, "expansions", Answers)
        # Only the label counts: it tells which text was last searched for calls.
        self.searched = Shelf(database, wiki, "expansion searches", bool)

    def save(self, page_id: int, answers: Answers, searched: str) -> None:
        if answers.by_call:
            self.answers.put(page_id, answers, fingerprint(_usable(answers), answers.made))
        else:
            self.answers.delete([page_id])
        self.searched.put(page_id, True, searched)

    def of(self, page_ids: Iterable[int]) -> dict[int, dict[str, str]]:
        """The expansions by call, for each of these articles that has any."""
        return {page_id: _usable(answers) for page_id, answers in self.answers.stream(page_ids)}

    def made(self, page_ids: Iterable[int]) -> dict[int, int]:
        """When the newest template behind each article's expansions was made."""
        return {page_id: answers.made for page_id, answers in self.answers.stream(page_ids)}

    def versions(self, page_ids: Iterable[int]) -> dict[int, str]:
        return {page_id: stamp.label for page_id, stamp in self.answers.stamps(page_ids).items()}

    def delete(self, page_ids: Iterable[int]) -> None:
        ids = list(page_ids)
        self.answers.delete(ids)
        self.searched.delete(ids)


def _usable(answers: Answers) -> dict[str, str]:
    return {call: text for call, text in answers.by_call.items() if text is not None}

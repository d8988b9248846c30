"""Divides a project's articles among jobs that share one store."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.common.records import Member


class Shard(NamedTuple):
    number: int  # from 1
    total: int

    def share(self, members: Sequence[Member]) -> list[Member]:
        """A run of page ids, as export files are cut by page id too."""
        ordered = sorted(members, key=lambda member: member.page_id)
        start, stop = (len(ordered) * n // self.total for n in (self.number - 1, self.number))
        return ordered[start:stop]

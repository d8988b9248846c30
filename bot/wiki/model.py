"""What a wiki says of itself, of the bot's account and of a project."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bot.common.records import Member

Json = dict[str, Any]

ARTICLE, TALK, USER, USER_TALK, PROJECT, FILE, TEMPLATE, CATEGORY = 0, 1, 2, 3, 4, 6, 10, 14


@dataclass(frozen=True, slots=True)
class SiteFacts:
    database: str
    extensions: frozenset[str]
    namespaces: Mapping[int, str]  # local names
    max_page_bytes: int
    general: Json

    @property
    def is_read_only(self) -> bool:
        return bool(self.general.get("readonly"))


@dataclass(frozen=True, slots=True)
class Account:
    name: str
    rights: frozenset[str]  # already narrowed to the credential's grants
    groups: frozenset[str]
    blocked: bool
    is_established: bool = True  # by Wikimedia's rate limits


@dataclass(frozen=True, slots=True)
class Roster:
    members: tuple[Member, ...]  # by page id
    latest: Mapping[int, int]  # each member's newest revision id
    not_found: tuple[str, ...] = ()  # listed titles that are not articles
    name: str = ""  # the project's, as the wiki spells it

"""Reads lists of sources by reliability: from a file, or from a wiki page that anyone can edit."""

import logging
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from bot.analysis.flaws.source_lists import SourceRule, Standing, parse_rules
from bot.analysis.text.limits import MAX_CHARACTERS
from bot.analysis.text.settled import SETTLED_AFTER, is_settled
from bot.common.durations import DAY, is_within
from bot.common.errors import Failure, Skipped, UsageError
from bot.common.textfiles import open_text
from bot.store.store import Store

if TYPE_CHECKING:
    from bot.wiki.client import Client

log = logging.getLogger(__name__)

_META_PREFIXES = ("meta", "m")
_FORMAT = "a heading such as === Deprecated ===, over lines such as {{CULink|url=example.org}}"


@dataclass(frozen=True, slots=True)
class _Copy:
    read_at: int = 0
    rules: tuple[SourceRule, ...] = ()


def read_list_file(path: Path) -> tuple[SourceRule, ...]:
    with open_text(path) as file:
        text = file.read(MAX_CHARACTERS + 1)
    try:
        return _rules_of(text)
    except Skipped as reason:
        raise UsageError(f"The source list {path} cannot be used: {reason}.") from None


def sync_list_page(
    client: "Client | None", store: Store, name: str, now: int
) -> tuple[SourceRule, ...]:
    """The last good copy, which is renewed daily. It is empty if there has never been one."""
    shelf = store.shelf("source lists", _Copy)
    copy = shelf.get(name) or _Copy()
    if client and not is_within(copy.read_at, DAY, now):
        try:
            copy = _Copy(now, read_list_page(client, name, now))
            shelf.put(name, copy)
        except (Failure, Skipped) as reason:
            outcome = "its last good copy is used" if copy.rules else "it is left out"
            log.warning("Could not read the source list %s, so %s: %s", name, outcome, reason)
    return copy.rules


def read_list_page(client: "Client", name: str, now: int) -> tuple[SourceRule, ...]:
    """The rules that stand on the page now, and also stood there a week ago."""
    from bot.wiki.pages import page_before, read_texts

    prefix, _, title = name.partition(":")
    if prefix.lower() in _META_PREFIXES:
        client = client.sibling("meta:meta")
    else:
        title = name
    page = read_texts(client, [title], follow_redirects=True).get(title)
    if page is None:
        raise Skipped("there is no such page")
    rules = _rules_of(page.text)
    if is_settled(page.timestamp, now):
        return rules
    earlier = page_before(client, page.page_id, now - SETTLED_AFTER)
    if earlier is None:
        raise Skipped("the page is less than a week old")
    then = _rules_of(earlier.text)
    settled = set(rules).intersection(then)
    if 2 * len(settled) <= len(then):
        raise Skipped("half of it has been removed within the week")
    # Neither adding a rule nor removing an exception may accuse a site before the week is out.
    return tuple(sorted(settled.union(r for r in then if r.standing is Standing.ACCEPTED)))


def _rules_of(text: str) -> tuple[SourceRule, ...]:
    rules = parse_rules(text)
    if all(rule.standing is Standing.ACCEPTED for rule in rules):
        raise Skipped(f"it speaks against no site; it needs {_FORMAT}")
    return rules

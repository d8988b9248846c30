"""The kinds of flaw, in the order in which a report lists them. They are data: flaw-kinds.toml."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

import msgspec

from bot.analysis.data import FLAW_KINDS
from bot.analysis.text.cleanup_tags import usual_name


@dataclass(frozen=True, slots=True)
class FlawKind:
    title: str
    explanation: str
    advice: str
    weight: float
    template: str = ""
    rests_on: Literal["text", "history", "support"] = "text"
    stated_by: frozenset[str] = frozenset()


KINDS: Mapping[str, FlawKind] = msgspec.toml.decode(
    FLAW_KINDS.read_bytes(), type=dict[str, FlawKind]
)


def kinds_stated(template_names: Iterable[str]) -> set[str]:
    """The kinds of flaw that editors point out with these templates.

    >>> kinds_stated(["Advert", "Infobox company"])
    {'promotional'}
    """
    tags = set(filter(None, map(usual_name, template_names)))
    return {name for name, kind in KINDS.items() if tags & kind.stated_by} if tags else set()

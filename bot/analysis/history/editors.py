"""Who is a bot, and whose name may be shown.

>>> [name in Bots() for name in ("ClueBot NG", "Conversion script", "Botanist")]
[True, True, False]
>>> [is_registered(Editor(name)) for name in ("Ann", "192.0.2.7", "~2026-12345-67")]
[True, False, False]
"""

import ipaddress
import re
from dataclasses import dataclass
from functools import lru_cache

from bot.common.records import Editor

# "bot" ends a word (Xqbot, ClueBot NG, Tawkerbot2, BotMultichill), or is set off by its case.
_BOT_NAME = re.compile(r"[Bb]ot(?![^\W\d_A-Z])|BOT(?![A-Z])|BoT(?![A-Za-z])|[Бб]от(?![^\W\d_])")
_SURNAME = re.compile(
    r"(?i:(?<![a-z])(?:tal|ab|ca|cha|sa)bot)|(?:[Tt]al|Ab|Ca|Cha)bot|(?:[Тт]аль?|[АаЭэ]б)бот"
)
# Scripts that edit under a name of their own, often with no bot flag.
_SCRIPTS = frozenset(
    {
        "CommonsDelinker",
        "Conversion script",
        "Maintenance script",
        "MediaWiki default",
        "MediaWiki message delivery",
        "Template namespace initialisation script",
    }
)
_TEMPORARY = re.compile(r"~2\d{3}-")
# In 2001 Wikipedia's software recorded an address with its end masked, or as a host name.
_EARLY_ADDRESS = re.compile(
    r"(?:\d{1,3}\.){3}(?:\d{1,3}|xxx)|(?=.*\d)(?:[\w-]+\.){2,}[a-z]{2,4}", re.ASCII
)


@dataclass(frozen=True, slots=True)
class Bots:
    names: frozenset[str] = frozenset()
    by_convention: bool = True  # judge by the name too, for want of the wiki's own lists

    def __contains__(self, name: object) -> bool:
        own_name = _without_prefix(str(name))
        return (
            name in self.names
            or own_name in self.names
            or own_name in _SCRIPTS
            or (self.by_convention and _named_like_a_bot(own_name))
        )


def is_registered(editor: Editor) -> bool:
    """False for an address or a temporary account. Some exports lack ids, so the name decides."""
    name = _without_prefix(editor.name)
    return not (_TEMPORARY.match(name) or _is_address(name))


def is_imported(editor: Editor) -> bool:
    """Whether the editor is another wiki's, and so has no user page on this one."""
    return ">" in editor.name


def _without_prefix(name: str) -> str:
    return name.rpartition(">")[2]


@lru_cache(maxsize=4096)
def _named_like_a_bot(name: str) -> bool:
    return bool(_BOT_NAME.search(name) and _BOT_NAME.search(_SURNAME.sub(" ", name)))


def _is_address(name: str) -> bool:
    if ":" not in name:
        return bool(_EARLY_ADDRESS.fullmatch(name))
    try:
        ipaddress.IPv6Address(name)
    except ValueError:
        return False
    return True

"""Who is a bot, and whose name may be shown.

>>> [name in Bots() for name in ("ClueBot NG", "Conversion script", "Botanist", "Mr Robot")]
[True, True, False, False]
>>> [is_registered(Editor(name)) for name in ("Ann", "192.0.2.7", "~2026-12345-67")]
[True, False, False]
"""

import ipaddress
import re
from dataclasses import dataclass
from functools import lru_cache

from bot.analysis.data import read_list
from bot.common.records import Editor

_KNOWN_BOTS = frozenset(read_list("words/bot-names.txt"))
# "Bot" is a word of its own, or set off by its case: ClueBot NG, Luckas-bot, AnomieBOT.
_PLAINLY_BOT = re.compile(
    r"(?:Bot|Бот|(?<![^\W\d_])(?:bot|бот))(?![^\W\d_A-Z])|BOT(?![A-Z])|BoT(?![A-Za-z])"
)
# It ends a word, as it may a surname: Xqbot, Tawkerbot2.
_MAYBE_BOT = re.compile(r"(?:bot|бот)(?![^\W\d_A-Z])")
# A whole word, perhaps after an initial or a first name: Mr Robot, jtalbot, JohnCabot.
_NOT_BOT = re.compile(
    r"(?:(?<![^\W\d_])[A-Za-z]?|(?<=[a-z])(?=[A-Z]))"
    rf"(?i:{'|'.join(read_list('words/not-bots.txt'))})(?![^\W\d_])"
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
    people: frozenset[str] = frozenset()  # doubtful names that have turned out to be people's

    def __contains__(self, name: object) -> bool:
        return self._is_listed(str(name)) or (
            self.by_convention and name not in self.people and bool(_sign_of_a_bot(str(name)))
        )

    def is_doubtful(self, name: str) -> bool:
        """Whether the name is taken for a bot's only because a word of it ends in "bot"."""
        return name in self and not self._is_listed(name) and _sign_of_a_bot(name) is _MAYBE_BOT

    def _is_listed(self, name: str) -> bool:
        own_name = _without_prefix(name)
        return name in self.names or own_name in self.names or own_name in _KNOWN_BOTS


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
def _sign_of_a_bot(name: str) -> re.Pattern[str] | None:
    rest = _NOT_BOT.sub(" ", _without_prefix(name))
    return next((sign for sign in (_PLAINLY_BOT, _MAYBE_BOT) if sign.search(rest)), None)


def _is_address(name: str) -> bool:
    if ":" not in name:
        return bool(_EARLY_ADDRESS.fullmatch(name))
    try:
        ipaddress.IPv6Address(name)
    except ValueError:
        return False
    return True

"""Whether a page's {{nobots}}, {{bots}} or {{in use}} template keeps the bot away."""

from collections.abc import Iterator
from typing import Any

import pywikibot

from bot.analysis.text.brackets import NodeKind
from bot.analysis.text.markup import scan
from bot.common.titles import spaced
from bot.wiki.address import Address, OfflineSite
from bot.wiki.model import TEMPLATE


class GuardedPage(pywikibot.Page):  # type: ignore[misc]
    """A page whose `botMayEdit` is given every rule in the text that the bot has just read.

    Left to itself, it reads only a template's first parameter, misses a name written with an
    underscore, and asks the wiki's table of template links, which can lag behind the text.
    """

    def __init__(self, site: Any, title: str, text_as_read: str) -> None:
        super().__init__(site, title)
        self._text_as_read = text_as_read

    def templatesWithParams(self) -> list[tuple[Any, list[str]]]:
        rules = self._rules()
        return [(pywikibot.Page(self.site, name, TEMPLATE), rule) for name, rule in rules]

    def _rules(self) -> Iterator[tuple[str, list[str]]]:
        markup = scan(self._text_as_read)
        for template in (node for node in markup.nodes if node.kind is NodeKind.TEMPLATE):
            name = template.name.rpartition(":")[2].strip().capitalize()
            if name in ("Bots", "Nobots"):
                given = markup.parameters(template).items()
                lists = {key.lower(): markup.source(*span) for key, span in given}
                if name == "Nobots" and "allow" not in lists:
                    yield name, []
                for key in lists.keys() & {"allow", "deny"}:
                    yield "Bots", [f"{key}={','.join(map(self._spelt, lists[key].split(',')))}"]
            elif template.name in self.site.get_edit_restricted_templates():
                yield template.name, []

    def _spelt(self, written: str) -> str:
        name, account = spaced(written).casefold(), self.site.username() or ""
        return account if name == account.casefold() else name


def excludes_bot(text: str, account: str, wiki: Address) -> bool:
    """Whether a page with this text asks the account to keep away. It makes no request."""
    site = OfflineSite(wiki.site.code, wiki.site.family, account)
    return not GuardedPage(site, "Any page", text).botMayEdit()

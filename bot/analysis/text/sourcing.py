"""Which sources each footnote stands for."""

import re
from collections.abc import Sequence

from bot.analysis.text.addresses import urls_in
from bot.analysis.text.brackets import Node, Span
from bot.analysis.text.footnotes import Footnote, find_footnotes
from bot.analysis.text.limits import MAX_COVER
from bot.analysis.text.markup import COMMENT, Markup
from bot.analysis.text.names import TemplateRole, role_of
from bot.analysis.text.works import Mention, Works, unread_source

_BETWEEN_NOTICES = re.compile(rf"(?:[\s.,;{COMMENT}]|&nbsp;)*+")
_NOTICES = (TemplateRole.DEAD_LINK, TemplateRole.ARCHIVE)


class Sourcing:
    """`cited` has the sources of each footnote by its start, as indexes of `works.citations`."""

    def __init__(
        self, markup: Markup, size: int, embedded: Sequence[Node], general: Sequence[Span]
    ) -> None:
        """`embedded` are citations in the prose itself, and `general` the listed references."""
        self._markup = markup
        self.works = works = Works(markup, size)
        self.footnotes = list(find_footnotes(markup, works))
        in_prose = [Footnote(n, mentions=works.read((n.start, n.end))) for n in embedded]
        listed = [mention for span in general for mention in works.read(span, inline=False)]
        self.named = {note.name: note for note in reversed(self.footnotes) if note.name}
        self.cited: dict[int, tuple[int, ...]] = {}
        self._resolve([*self.footnotes, *in_prose])
        self._add(listed)
        self._apply_notices()

    def _add(self, mentions: Sequence[Mention]) -> tuple[int, ...]:
        return tuple(dict.fromkeys(map(self.works.add, mentions)))[:MAX_COVER]

    def _resolve(self, footnotes: list[Footnote]) -> None:
        for note in footnotes:
            if not note.holds:
                self.cited[note.node.start] = self._add(note.mentions)
        self._resolve_reuses()
        for note in reversed(footnotes):
            if note.holds:
                inner = self._markup.within(*note.holds)
                held = [index for node in inner for index in self.cited.get(node.start, ())]
                # Beside the footnotes that it holds, plain text only describes them.
                own = self._add([m for m in note.mentions if m.in_template or not held])
                self.cited[note.node.start] = tuple(dict.fromkeys([*held, *own]))[:MAX_COVER]
        self._resolve_reuses()  # again, for the names of the notes that hold others

    def _resolve_reuses(self) -> None:
        for note in self.footnotes:
            if note.reuses:
                found = (index for name in note.reuses for index in self._cited_as(name, note))
                self.cited[note.node.start] = tuple(found)

    def _cited_as(self, name: str, reuse: Footnote) -> tuple[int, ...]:
        if name in self.named:
            return self.cited.get(self.named[name].node.start, ())
        return () if reuse.group else self._add([unread_source(name)])

    def _apply_notices(self) -> None:
        """Applies each {{dead link}} or {{webarchive}} that follows a footnote or is in {{r}}."""
        markup = self._markup
        last: tuple[int, ...] = ()
        end, inside = 0, False
        for node in markup.nodes:
            if node.start in self.cited:
                last, end = self.cited[node.start], node.end
                inside = node.name == "R"
            elif last and node.name and (node.start >= end or inside):
                if node.start >= end and not _BETWEEN_NOTICES.fullmatch(
                    markup.text, end, node.start
                ):
                    last = ()
                    continue
                end = max(end, node.end)
                if (role := role_of(node.name)) in _NOTICES:
                    self._annotate(last, node, role is TemplateRole.DEAD_LINK)

    def _annotate(self, indexes: tuple[int, ...], notice: Node, dead: bool) -> None:
        linked = [index for index in indexes if self.works.citations[index].url]
        archive = None if dead else next(urls_in(self._markup, (notice.start, notice.end)), None)
        for index in linked[-1:]:
            self.works.annotate(index, dead=dead, archive_url=archive)

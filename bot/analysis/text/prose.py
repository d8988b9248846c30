"""The sentences of an article, and the references that cover each.

A reference covers its own sentence and those before it in the paragraph, back to one that ends in
a reference or is tagged as needing one. A block quotation continues the paragraph that introduces
it, and a reference on a line that ends in a colon covers the list or quotation below.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.analysis.text.blocks import Block
from bot.analysis.text.cleanup_tags import CITATION_NEEDED, usual_name
from bot.analysis.text.drafts import Draft, ParagraphDraft
from bot.analysis.text.limits import MAX_COVER
from bot.analysis.text.model import Sentence
from bot.analysis.text.words import count_words

Cover = tuple[tuple[int, ...], bool]  # sources, and whether an unknown template may add one
_NONE: Cover = ((), False)
_COLONS = (":", "：")


@dataclass(slots=True)
class _Passage:
    block: Block
    drafts: list[Draft]
    after: Cover = _NONE  # what covers its end from beyond it


def read_sentences(blocks: Sequence[Block], paragraphs: Sequence[ParagraphDraft]) -> list[Sentence]:
    passages = _passages(blocks, paragraphs)
    for before, passage in zip(passages[-2::-1], passages[:0:-1], strict=True):
        if passage.block.in_quote and before.block.section == passage.block.section:
            opening = _covers(passage)[0]
            before.after = opening if any(opening) else before.after
    sentences: list[Sentence] = []
    introduction, section = _NONE, 0
    for number, passage in enumerate(passages):
        block = passage.block
        inherits = number > 0 and block.section == section and (block.in_list or block.in_quote)
        if inherits and not any(passage.after):
            passage.after = introduction
        covers = _covers(passage)
        if not inherits:
            introduction = covers[-1] if passage.drafts[-1].text.endswith(_COLONS) else _NONE
        section = block.section
        sentences += [
            Sentence(
                draft.text,
                count_words(draft.text),
                draft.start,
                draft.end,
                section,
                number,
                citations,
                bool(draft.citations),
                tuple(draft.tags),
                block.in_list,
                block.in_quote,
                doubted,
                draft.key_text,
            )
            for draft, (citations, doubted) in zip(passage.drafts, covers, strict=True)
        ]
    return sentences


def _passages(blocks: Sequence[Block], paragraphs: Sequence[ParagraphDraft]) -> list[_Passage]:
    """The blocks that have sentences. Footnotes before any sentence go to the text they follow."""
    passages: list[_Passage] = []
    for block, paragraph in zip(blocks, paragraphs, strict=True):
        loose = paragraph.loose
        if passages and (loose.citations or loose.doubted):
            last = passages[-1]
            leads_on = last.block.in_quote or last.drafts[-1].text.endswith(_COLONS)
            if leads_on and last.block.section == block.section:
                sources = (*last.after[0], *loose.citations)[:MAX_COVER]
                last.after = sources, last.after[1] or loose.doubted
        if paragraph.drafts:
            passages.append(_Passage(block, paragraph.drafts))
    return passages


def _covers(passage: _Passage) -> list[Cover]:
    covers = []
    later, doubted = passage.after
    for draft in reversed(passage.drafts):
        challenged = bool(draft.tags) and CITATION_NEEDED in map(usual_name, draft.tags)
        if draft.closed or challenged:
            later, doubted = (), False
        doubted = (doubted or draft.doubted) and not challenged
        if draft.citations:
            covers.append((tuple(dict.fromkeys([*draft.citations, *later]))[:MAX_COVER], doubted))
            later = tuple(dict.fromkeys(draft.citations))[:MAX_COVER]
        else:
            covers.append((later, doubted))
    return covers[::-1]

"""Which templates leave something about an article in doubt, and so are worth asking the wiki."""

from collections.abc import Iterator, Sequence

from bot.analysis.text.blocks import Block
from bot.analysis.text.brackets import TEMPLATE, Node
from bot.analysis.text.citations import is_source_template
from bot.analysis.text.markup import Markup
from bot.analysis.text.model import Section, SectionRole
from bot.analysis.text.names import TemplateRole, role_of
from bot.analysis.text.rendering import WRITTEN
from bot.analysis.text.sections import section_at
from bot.analysis.text.unknown import is_unknown, templates_that_may_cite

_CITING_SECTIONS = (SectionRole.BODY, SectionRole.REFERENCES)


def possible_footnotes(
    markup: Markup, size: int, prose: Sequence[Block], sections: tuple[Section, ...]
) -> list[Node]:
    """The templates that may make footnotes, whether or not the wiki has expanded them."""
    first = next(_written(prose), (0, 0))[0]
    last = next(_written(prose, backwards=True), (0, 0))[1]
    for section in sections[section_at(last, sections) + 1 :]:
        if section.role is SectionRole.BODY:  # without prose, what it opens with is its content
            opening = next(markup.outermost(markup.text.find("\n", section.start), size), None)
            last = max(last, opening.end if opening else 0)
    # Boxes stand above the first heading, even where the lead has no prose.
    first = min([first, *(section.start for section in sections[1:2])])
    return [
        node
        for node in templates_that_may_cite(markup, size, (first, last))
        if sections[section_at(node.start, sections)].role in _CITING_SECTIONS
    ]


def _written(prose: Sequence[Block], *, backwards: bool = False) -> Iterator[tuple[int, int]]:
    step = -1 if backwards else 1
    for block in prose[::step]:
        for kind, start, end, text in block.pieces[::step]:
            if kind is WRITTEN and text.strip():
                yield start, end


def possible_bundles(markup: Markup, size: int) -> Iterator[Node]:
    """The unknown templates in footnotes that do not say which source they stand for."""
    for tag in markup.within(0, size):
        if tag.name == "ref":
            for node in markup.outermost(tag.split, tag.close):
                if is_unknown(markup, node) and not is_source_template(markup, node):
                    yield node


def possible_definitions(markup: Markup, size: int, sections: tuple[Section, ...]) -> list[Node]:
    """The infoboxes, and the templates that may be full citations under a name of their own."""
    lead_end = sections[1].start if sections[1:] else size
    found = [node for node in markup.outermost(0, lead_end) if node.name.startswith("Infobox")]
    return found + [
        node
        for node in markup.within(0, size)
        if node.kind is TEMPLATE and _may_be_full_citation(markup, node, sections)
    ]


def _may_be_full_citation(markup: Markup, node: Node, sections: tuple[Section, ...]) -> bool:
    if role_of(node.name) is TemplateRole.CITATION:
        # Those for one source, such as {{Cite Q}} and {{EB1911}}, know its author themselves.
        spelled_out = node.name.startswith("Cit") and markup.value(node, "title", "chapter")
        return not (spelled_out or node.name == "Wikicite")
    if not is_unknown(markup, node):
        return False
    listed = markup.text[max(node.start - 3, 0) : node.start].rstrip().endswith(("*", ">"))
    role = sections[section_at(node.start, sections)].role
    return is_source_template(markup, node) or (listed and role is not SectionRole.EXTERNAL_LINKS)

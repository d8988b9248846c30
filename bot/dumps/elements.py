"""An export's XML as a stream of elements, in bounded memory."""

from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from bot.common.errors import Failure
from bot.common.progress import Advance
from bot.dumps.compression import read_blocks

# Wikimedia caps a page at 2 MiB. libxml2 gives up on the whole file at 10 MB of text.
MAX_TEXT_BYTES = 8 << 20
# Far above one revision: keeps a file with no revisions in it from filling the memory.
_MAX_ELEMENT_BYTES = 4 * MAX_TEXT_BYTES
OVERSIZED = "oversized"


def read_elements(path: Path, advance: Advance | None = None) -> Iterator[etree._Element]:
    """Yields each siteinfo, revision and page element, and discards it when asked for the next."""
    parser = etree.XMLPullParser(
        events=("end",),
        tag=("{*}siteinfo", "{*}revision", "{*}page", "{*}logitem"),
        resolve_entities=False,
        remove_comments=True,
    )
    unfinished = 0
    try:
        for number, block in enumerate(_without_oversized_text(read_blocks(path, advance))):
            if number == 0 and (b"<mediawiki" not in block or b"<!DOCTYPE" in block):
                raise Failure(
                    f"{path} is not a MediaWiki XML export (UTF-8, with no DOCTYPE). "
                    "If it is compressed, its name must end in .bz2, .gz, .xz, .7z or .zst."
                )
            parser.feed(block)
            unfinished += len(block)
            for _, element in parser.read_events():
                unfinished = 0
                yield element
                element.clear()
                previous = element.getprevious()
                if previous is not None and previous.tag == element.tag:
                    previous.getparent().remove(previous)  # type: ignore[union-attr]
            if unfinished > _MAX_ELEMENT_BYTES:
                raise Failure(f"{path} has an element of over {_MAX_ELEMENT_BYTES >> 20} MiB.")
        parser.close()
    except etree.XMLSyntaxError as error:
        raise Failure(f"{path} is truncated or damaged: {error.msg}.") from error


def _without_oversized_text(blocks: Iterator[bytes]) -> Iterator[bytes]:
    """Puts an empty element in place of text past the limit. Escaped text holds no '<'."""
    held, dropping = b"", False
    for block in blocks:
        if dropping:
            if b"<" not in block:
                continue
            block, dropping = block[block.index(b"<") :], False
        if b"<" in block and held:
            cut = block.rindex(b"<")
            yield held + block[:cut]
            held = block[cut:]
            continue
        held += block
        if len(held) > MAX_TEXT_BYTES:
            tag_end = held.find(b">", held.rfind(b"<")) + 1
            held, dropping = held[:tag_end] + f"<{OVERSIZED}/>".encode(), True
    yield held

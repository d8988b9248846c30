"""The bytes of an export, plain or compressed, a block at a time."""

import bz2
import gzip
import lzma
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, BinaryIO

import zstandard

from bot.common.errors import Failure
from bot.common.progress import Advance

BLOCK_BYTES = 1 << 20
# Histories shrink up to a thousandfold. Larger reads would pile up inside the decompressor.
_7Z_INPUT_BYTES = 1 << 12

_OPENERS: dict[str, Callable[[BinaryIO], Any]] = {
    ".bz2": bz2.open,
    ".gz": gzip.open,
    ".xz": lzma.open,
    ".zst": zstandard.open,
}


def read_blocks(path: Path, advance: Advance | None = None) -> Iterator[bytes]:
    """Yields the file's content, unpacked. `advance` counts the packed bytes that were read."""
    try:
        with path.open("rb") as file:
            counted = 0
            for block in _unpack(path, file):
                if advance:
                    advance(file.tell() - counted)
                    counted = file.tell()
                yield block
            if advance:
                advance(path.stat().st_size - counted)  # an archive's trailer
    except (OSError, EOFError, lzma.LZMAError, zlib.error, zstandard.ZstdError) as error:
        if isinstance(error, OSError) and error.strerror:
            raise Failure(f"Cannot read {path}: {error.strerror}.") from error
        raise Failure(f"{path} is truncated or damaged: {error}.") from error


def _unpack(path: Path, file: BinaryIO) -> Iterator[bytes]:
    suffix = path.suffix.lower()
    if suffix == ".7z":
        return _read_7z(path, file)
    stream = _OPENERS[suffix](file) if suffix in _OPENERS else file
    return iter(lambda: stream.read(BLOCK_BYTES), b"")


def _read_7z(path: Path, file: BinaryIO) -> Iterator[bytes]:
    """Unpacks the archive's one file through py7zr's internal decompressor.

    The public `extract` cannot be paused, and hands over blocks of 128 MB.
    """
    import py7zr

    try:
        archive = py7zr.SevenZipFile(file)
        entries = [entry for entry in archive.files if not entry.emptystream]
        if len(entries) != 1:
            raise Failure(f"{path} holds {len(entries)} files; it should hold one export.")
        decompressor = entries[0].folder.get_decompressor(entries[0].compressed or 0)
    except (py7zr.exceptions.ArchiveError, py7zr.PasswordRequired) as error:
        raise OSError(error) from error
    decompressor.block_size = _7Z_INPUT_BYTES
    file.seek(archive.afterheader)
    left, checksum = entries[0].uncompressed, 0
    while left:
        position = file.tell()
        block = decompressor.decompress(file, min(left, 4 * BLOCK_BYTES))
        if not block and file.tell() == position:
            raise EOFError("the archive ends early")
        left -= len(block)
        checksum = zlib.crc32(block, checksum)
        yield bytes(block)
    if entries[0].crc32 not in (None, checksum):
        raise OSError("its checksum is wrong")

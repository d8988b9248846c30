"""The bytes of an export, plain or compressed, a block at a time."""

import bz2
import gzip
import lzma
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import zstandard

from bot.errors import Failure

BLOCK_BYTES = 1 << 20
# Histories shrink up to a thousandfold. Larger reads would pile up inside the decompressor.
_7Z_INPUT_BYTES = 1 << 12

_OPENERS: dict[str, Callable[[Path, str], Any]] = {
    ".bz2": bz2.open,
    ".gz": gzip.open,
    ".zst": zstandard.open,
}


def read_blocks(path: Path) -> Iterator[bytes]:
    suffix = path.suffix.lower()
    try:
        if suffix == ".7z":
            yield from _read_7z(path)
            return
        with _OPENERS.get(suffix, open)(path, "rb") as file:
            while block := file.read(BLOCK_BYTES):
                yield block
    except (OSError, EOFError, lzma.LZMAError, zlib.error, zstandard.ZstdError) as error:
        if isinstance(error, OSError) and error.strerror:
            raise Failure(f"Cannot read {path}: {error.strerror}.") from error
        raise Failure(f"{path} is truncated or damaged: {error}.") from error


def _read_7z(path: Path) -> Iterator[bytes]:
    """Drives py7zr's decompressor directly, as its `extract` works in blocks of 128 MB."""
    import py7zr

    with path.open("rb") as file:
        try:
            archive = py7zr.SevenZipFile(file)
            entries = [entry for entry in archive.files if not entry.emptystream]
            if len(entries) != 1:
                raise Failure(f"{path} holds {len(entries)} files; it should hold one export.")
            decompressor = entries[0].folder.get_decompressor(entries[0].compressed)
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

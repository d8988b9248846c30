"""Typed values to checksummed, compressed bytes and back."""

import threading
from functools import cache
from typing import Any, TypeVar

import msgspec
import numpy as np
import zstandard

T = TypeVar("T")

_ARRAY = 1  # our msgpack extension code


class _PerThread(threading.local):
    def __init__(self) -> None:
        self.compressor = zstandard.ZstdCompressor(level=3, write_checksum=True)
        self.decompressor = zstandard.ZstdDecompressor()


_zstd = _PerThread()


def encode(value: object) -> bytes:
    compressed = _zstd.compressor.compress(msgspec.msgpack.encode(value, enc_hook=_from_numpy))
    # A copy: zstandard's result keeps a buffer as large as its input, often a hundred times more.
    return memoryview(compressed).tobytes()


def decode(blob: bytes, kind: type[T]) -> T:
    value: T = _decoder(kind).decode(_zstd.decompressor.decompress(blob))  # type: ignore[arg-type]
    return value


@cache
def _decoder(kind: type) -> msgspec.msgpack.Decoder[Any]:
    return msgspec.msgpack.Decoder(kind, ext_hook=_to_numpy, dec_hook=lambda _, value: value)


def _from_numpy(value: object) -> object:
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, np.ndarray):
        packed = msgspec.msgpack.encode((value.dtype.str, value.shape, value.tobytes()))
        return msgspec.msgpack.Ext(_ARRAY, packed)
    raise NotImplementedError(type(value))


def _to_numpy(_code: int, packed: memoryview) -> object:
    dtype, shape, content = msgspec.msgpack.decode(packed)
    return np.frombuffer(content, dtype).reshape(shape)

"""Short hashes that tell whether a stored result still stands."""

import hashlib
from functools import cache
from pathlib import Path

import msgspec


def fingerprint(*inputs: object) -> str:
    encoded = msgspec.msgpack.encode(inputs, order="deterministic")
    return hashlib.sha256(encoded).hexdigest()[:24]


@cache
def code_fingerprint(*packages: str) -> str:
    """Of the packages' code and weights, so that no one has to remember to raise a version."""
    digest = hashlib.sha256()
    for package in packages:
        for path in sorted((Path(__file__).parent / package).rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(path.read_bytes())
    return digest.hexdigest()[:24]

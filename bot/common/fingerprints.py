"""Short hashes that tell whether a stored result still stands."""

import hashlib
import re
from functools import cache
from pathlib import Path

import msgspec

import bot

_ROOT = Path(bot.__file__).parent.parent
_OWN_IMPORT = re.compile(rb"^ *(?:from|import) (bot\.[\w.]+)", re.MULTILINE)


def fingerprint(*inputs: object) -> str:
    encoded = msgspec.msgpack.encode(inputs, order="deterministic")
    return hashlib.sha256(encoded).hexdigest()[:24]


@cache
def code_fingerprint(*modules: str, root: Path = _ROOT) -> str:
    """A hash of these modules and of all our code and data that they import, however indirectly.

    So no one has to raise a version or keep a list. A package stands for every file below it.
    """
    contents: dict[str, bytes] = {}
    seen, waiting = set(modules), list(modules)
    while waiting:
        for path in _files_of(waiting.pop(), root):
            content = contents[path.relative_to(root).as_posix()] = path.read_bytes()
            if path.suffix == ".py":
                imported = {name.decode() for name in _OWN_IMPORT.findall(content)}
                waiting += imported - seen
                seen |= imported
    return fingerprint(contents)


def _files_of(module: str, root: Path) -> list[Path]:
    place = root.joinpath(*module.split("."))
    if (place / "__init__.py").is_file():
        return [p for p in place.rglob("*") if p.is_file() and "__pycache__" not in p.parts]
    if place.with_suffix(".py").is_file():
        return [place.with_suffix(".py")]
    raise ModuleNotFoundError(f"There is no module {module!r} to take a fingerprint of")

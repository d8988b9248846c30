"""Word lists, template tables and weights. Anyone can extend a list without reading Python.

In a `.txt` or `.tsv` file, blank lines and lines that begin with # are passed over.
"""

from pathlib import Path

_FOLDER = Path(__file__).parent
FLAW_KINDS = _FOLDER / "flaw-kinds.toml"
WEIGHTS = _FOLDER / "weights"  # the training scripts in scripts/ write them


def read_list(name: str | Path) -> tuple[str, ...]:
    """The entries of a file such as "words/praise.txt", one to a line.

    A package that keeps a list of its own gives the whole path.
    """
    lines = map(str.strip, (_FOLDER / name).read_text(encoding="utf-8-sig").splitlines())
    return tuple(line for line in lines if line and not line.startswith("#"))


def read_table(name: str | Path) -> tuple[tuple[str, ...], ...]:
    """The rows of a file whose cells are separated by tabs."""
    return tuple(tuple(map(str.strip, line.split("\t"))) for line in read_list(name))

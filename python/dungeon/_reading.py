"""Levels from files and text."""

import os
import re
from collections.abc import Iterable
from decimal import Decimal
from typing import IO, Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._types import Level, Number

_EXACT_IN_A_FLOAT = 10**15
_TYPED_GRID = re.compile(r"\n|[\[{(]\s*[\[{(]")


def read(
    source: str | os.PathLike[str] | bytes | IO[str] | IO[bytes],
    *,
    format: Literal["nested", "table", "contest", "npy", "asc", "map", "digits"] | None = None,
    header: bool | None = None,
    index_column: bool | None = None,
    blank_rows: Literal["skip", "split"] | None = None,
    decimals: int | None = None,
    decimal_mark: Literal[".", ","] | None = None,
    wall: Number | str | Iterable[Number | str] | None = None,
    legend: str | None = None,
    costs: bool = False,
) -> list[Level]:
    """Every grid in a file, in any form that the command reads, with the command's flags.

    `source` is a path, an open file, a file's contents as bytes, or text with a line break or
    nested brackets. What was skipped or assumed is told in warnings. A level's grid is an array,
    masked at any walls. That of an integer NPY file maps the file, which must not change meanwhile.

    >>> [level] = read("K.#\\n.dP", legend="d=-5")
    >>> level.start, level.goals
    ((0, 0), ((1, 2),))
    >>> print(level.grid)
    [[0 0 --]
     [0 -5 0]]
    """
    options = {
        "format": format,
        "header": header,
        "index_column": index_column,
        "blank_rows": blank_rows,
        "decimals": decimals,
        "decimal_mark": decimal_mark,
        "wall": wall,
        "legend": legend,
        "costs": costs,
    }
    return _core.read(_path_or_contents(source), options)


def _path_or_contents(source: str | os.PathLike[str] | bytes | IO[str] | IO[bytes]) -> str | bytes:
    if hasattr(source, "read"):
        contents = source.read()
        return contents.encode() if isinstance(contents, str) else contents
    if isinstance(source, bytes):
        return source
    if isinstance(source, str) and _TYPED_GRID.search(source) and not os.path.exists(source):
        return source.encode()
    path = os.fspath(source)
    os.stat(path)  # Raises FileNotFoundError, where the library would give a bare OSError.
    return path


def _to_level(
    scaled: NDArray[Any], wall: int | None, decimals: int | None, fields: dict[str, Any]
) -> Level:
    """Called by the native half."""
    cells = scaled
    is_wall = np.False_ if wall is None else scaled == wall
    if decimals and np.all(is_wall | (np.abs(scaled) < _EXACT_IN_A_FLOAT)):
        cells = scaled / 10.0**decimals
    elif decimals:
        cells = np.frompyfunc(lambda cell: Decimal(f"{cell}e-{decimals}"), 1, 1)(scaled)
    grid = np.ma.MaskedArray(cells, is_wall) if is_wall.any() else cells
    return Level(grid, decimals=decimals, **fields)

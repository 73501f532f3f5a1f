"""Turns a grid of numbers, such as `Game.cells` or an observation, into the text of a position."""

from __future__ import annotations

from typing import Any, Protocol, Sequence, Union

from ._engine import Error, WrongType
from ._native import CELL_SYMBOLS

_SYMBOLS = dict(enumerate(CELL_SYMBOLS))


class Array(Protocol):
    """A NumPy array, a tensor or a memoryview."""

    def tolist(self) -> Any:
        ...


Cells = Union[Array, Sequence[Sequence[int]]]


def _is_row(value: object) -> bool:
    return isinstance(value, (list, tuple)) or getattr(value, "ndim", 0) > 0


def is_grid(value: object) -> bool:
    """Whether it is an array that is no flat buffer, or a list of lists or of arrays."""
    if isinstance(value, (list, tuple)):
        return bool(value) and all(map(_is_row, value))
    return getattr(value, "ndim", 0) > 1


def _to_list(values: Any) -> Any:
    return values.tolist() if hasattr(values, "tolist") else values


def _symbol_of(value: object, x: int, y: int) -> str:
    # A mask would otherwise pass for a grid of zeros and ones.
    if isinstance(value, bool) or not isinstance(value, (int, float)):
        raise WrongType.of(value, f"the number of a cell at {x},{y}")
    if value not in _SYMBOLS:
        raise Error(f"the cell at {x},{y} is not 0 to 8 if open, 9 if closed or 10 for a flag")
    return _SYMBOLS[int(value)]


def text_of(cells: object) -> str:
    """The header has no total, since the cells do not say it."""
    rows = [_to_list(row) for row in _to_list(cells)]
    if not rows:
        raise Error("the cells have no rows")
    if any(len(row) != len(rows[0]) for row in rows):
        raise Error("the rows of the cells differ in length")
    lines = [
        "".join(_symbol_of(_to_list(value), x, y) for x, value in enumerate(row))
        for y, row in enumerate(rows)
    ]
    return "\n".join([f"{len(rows[0])}x{len(rows)}", *lines])

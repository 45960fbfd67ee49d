"""The calls that play a game."""

from collections.abc import Iterable
from typing import Any, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._results import Solution, Undecided, Verdict
from ._types import Cells, Level, Number, Rooms, Rules, SupportsArray


def min_health(grid: Cells | Level | None, **rules: Unpack[Rules]) -> float | None:
    """The least starting health, or None if no route survives.

    `grid` is nested lists, a 2-D array or a `Level`. None, NaN and masked cells are walls. The
    keywords are those of `Rules`; beside `elevation`, a grid of None is all empty rooms. The answer
    is an int, or a float with `decimals`.

    >>> min_health([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])
    7
    >>> min_health([[-2, None], [None, -1]]) is None
    True
    >>> min_health(np.array([[-0.1, -0.2]]), decimals=1, reserve=0)
    0.3
    """
    return _core.min_health(grid, rules)


def solve(
    grid: Cells | Level | None, *, health: Number | None = None, **rules: Unpack[Rules]
) -> Solution:
    """The least starting health with a route, or the reason that there is none.

    With `health`, the route is the one that starts with that and ends with the most.

    >>> best = solve([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])
    >>> best
    Solution(min_health=7, rooms=5, moves='RIGHT -> RIGHT -> DOWN -> DOWN')
    >>> best.health
    array([5, 2, 5, 6, 1])
    >>> solve([[-5, 9, -8]], cap=7)
    Solution(min_health=None, reason='cap-too-small', min_cap=9)
    >>> solve([[0, -1], [-5, 0], [9, 0]], health=6)
    Solution(min_health=2, final_health=10, rooms=4, moves='DOWN -> DOWN -> RIGHT')
    """
    fields, along, decimals, figure = _core.solve(grid, health, rules)
    return Solution(**fields, health=_in_user_units(along, decimals), _game=figure)


def health_table(grid: Cells | Level | None, **rules: Unpack[Rules]) -> np.ma.MaskedArray[Any, Any]:
    """The need of each room as the start of a fresh game, masked where there is no route.

    >>> print(health_table([[-2, -3, 3], [-5, None, 1], [10, 30, -5]]))
    [[7 5 2]
     [6 -- 5]
     [1 1 6]]
    """
    return _to_table(*_core.health_table(grid, rules))


def reach(
    grid: Cells | Level | None, health: Number, **rules: Unpack[Rules]
) -> np.ma.MaskedArray[Any, Any]:
    """The most health with which he can leave each room, masked where he cannot get.

    Princesses and stops play no part.

    >>> print(reach([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]], 7))
    [[5 2 5]
     [-- -- 6]
     [-- -- 1]]
    """
    return _to_table(*_core.reach(grid, health, rules))


def verify(
    grid: Cells | Level | None,
    health: Number | None = None,
    along: Solution | Undecided | str | Rooms | None = None,
    **rules: Unpack[Rules],
) -> Verdict:
    """Plays forward, to check a starting health, a route or both.

    `along` is a `Solution`, moves ("RIGHT -> DOWN" or "RD") or rooms. Without it, the verdict is
    whether any route survives, so a pass at H and a failure at H - 1 prove H minimal.

    >>> grid = [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]
    >>> bool(verify(grid, health=7)), bool(verify(grid, health=6))
    (True, False)
    >>> verify(grid, health=7, along="DDRR")
    Verdict(passed=False, min_health=8, death=(1, 0), fault=None)
    """
    if along is None:
        if health is None:
            raise TypeError("verify needs health, along or both")
        return Verdict(_core.survives(grid, health, rules))
    route, laps = (
        (along.route, along.laps) if isinstance(along, Solution | Undecided) else (along, ())
    )
    return Verdict(*_core.replay(grid, health, route, laps, rules))


def min_health_batch(
    grids: SupportsArray | Iterable[Cells | Level], **rules: Unpack[Rules]
) -> list[float | Exception | None]:
    """`min_health` of each layer of a 3-D array, or each grid or `Level` of a list, over threads.

    A bad item gets the exception that `min_health` would raise, and the rest go on.

    >>> min_health_batch([[[-4, 1]], Level([[-4, -9]], goals=[(0, 0)]), [[None]], []])
    [5, 5, None, ValueError('the grid is empty: it needs at least one room')]
    """
    if hasattr(grids, "__array__"):
        if getattr(grids, "dtype", None) != np.dtype(object):
            return _core.min_health_batch(grids, rules)
        grids = np.asanyarray(grids)
    return _core.min_health_batch(list(grids), rules)


def _to_table(
    scaled: NDArray[np.int64], may_have_gaps: bool, decimals: int
) -> np.ma.MaskedArray[Any, Any]:
    no_route = scaled < 0 if may_have_gaps else np.zeros(scaled.shape, bool)
    needs = _in_user_units(scaled, decimals)
    if decimals and may_have_gaps:
        needs[no_route] = np.nan
    return np.ma.MaskedArray(needs, no_route, fill_value=np.nan if decimals else -1)


def _in_user_units(scaled: NDArray[np.int64], decimals: int) -> NDArray[Any]:
    return scaled / 10.0**decimals if decimals else scaled

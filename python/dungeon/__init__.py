"""The least starting health with which a knight crosses a grid of gains and losses alive.

>>> import dungeon
>>> dungeon.min_health([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])
7

Positions are (row, col), counted from 0. `Rules` lists the keywords that change the game.
"""

from ._core import version as __version__
from ._reading import read
from ._results import Lap, Solution, Undecided, Verdict
from ._solver import health_table, min_health, min_health_batch, reach, solve, verify
from ._types import Level, Rules

__all__ = [
    "Lap",
    "Level",
    "Rules",
    "Solution",
    "Undecided",
    "Verdict",
    "__version__",
    "health_table",
    "min_health",
    "min_health_batch",
    "reach",
    "read",
    "solve",
    "verify",
]

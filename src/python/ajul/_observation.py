# SPDX-License-Identifier: GPL-3.0-or-later
"""The parts of an observation, in the order in which encoding.c writes them."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import SEATS

# Each part has its shape and the most that it can hold.
Parts = dict[str, tuple[tuple[int, ...], int]]

BOARD: Parts = {
    "to_move": ((), 1),
    "first": ((), 1),
    "marker": ((), 1),
    "score": ((), 999),
    "projected_score": ((), 999),
    "floor": ((), 7),
    "shield": ((), 1),
    "discards": ((5,), 8),
    "lines": ((5, 5), 5),
    "wall": ((5, 5), 1),
    "rows": ((5, 5), 1),
    "columns": ((5, 5), 1),
}


def _table(seats: int) -> Parts:
    factories = 2 * seats + 1
    return {
        "round": ((), 50),
        "phase": ((3,), 1),
        "bag": ((5,), 20),
        "lid": ((5,), 20),
        "sources": ((factories + 1, 5), 20),
        "discs": ((factories, 11), 1),
    }


def upper_bounds(seats: int) -> NDArray[np.float32]:
    parts = [*_table(seats).values(), *seats * [*BOARD.values()]]
    return np.array([most for shape, most in parts for _ in range(math.prod(shape))], np.float32)


SEATS_BY_SIZE = {len(upper_bounds(seats)): seats for seats in SEATS}


def _cut(array: NDArray[np.float32], parts: Parts,
         found: dict[str, NDArray[np.float32]]) -> NDArray[np.float32]:
    """Cuts `parts` off the last axis into `found`, and returns the rest."""
    for name, (shape, _) in parts.items():
        size = math.prod(shape)
        found[name] = array[..., :size].reshape(array.shape[:-1] + shape)
        array = array[..., size:]
    return array


def split_observation(observation: ArrayLike) -> dict[str, NDArray[np.float32]]:
    """The parts of an observation by name, as views of it. A batch keeps its leading axes.

    The parts of the boards have an axis for the seats, where 0 is the viewer and 1 the next seat.
    """
    array = np.asarray(observation, np.float32)
    seats = SEATS_BY_SIZE.get(array.shape[-1]) if array.ndim else None
    if seats is None:
        raise ValueError(f"the length of an observation is one of {tuple(SEATS_BY_SIZE)}, "
                         f"but this has the shape {array.shape}")

    found: dict[str, NDArray[np.float32]] = {}
    boards = _cut(array, _table(seats), found)
    _cut(boards.reshape(boards.shape[:-1] + (seats, boards.shape[-1] // seats)), BOARD, found)
    return found

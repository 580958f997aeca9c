# SPDX-License-Identifier: GPL-3.0-or-later
"""Many games at once."""

import operator
import threading
from typing import Any, NamedTuple, SupportsIndex, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arguments import choose_seed
from ._state import State

PICKLE_VERSION = 1


class Batch(NamedTuple):
    """What a VectorEnv returns: new arrays, with a row for each game.

    Where `dones` is true, `rewards` and `scores` are of the game that has just ended, and the rest
    is of the game that has taken its place.
    """

    observations: NDArray[np.float32]
    """As the seat to move sees the table."""
    masks: NDArray[np.bool_]
    """Whether each action is legal."""
    rewards: NDArray[np.float32]
    """By seat, as State.returns() gives them."""
    dones: NDArray[np.bool_]
    """Whether this step ended a game."""
    players: NDArray[np.int64]
    """The seat to move."""
    scores: NDArray[np.int32]
    """By seat."""


@final
class VectorEnv:
    """`n` games that step together, for self-play: the caller moves for every seat.

    A finished game is replaced at once by a new one. The seed decides all deals, and those of row i
    do not depend on `n`. Stepping releases the GIL; threads that share an environment take turns.
    """

    __module__ = "ajul"

    def __init__(self, n: int, seats: int = 2, seed: SupportsIndex | None = None, *,
                 wall: str = "coloured", factories: str = "plain") -> None:
        self._start = _core.Position.start(seats, wall, factories)
        self._n = operator.index(n)
        self._games = _core.Games(str(self._start), self._n, choose_seed(seed))
        self._is_used = False
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return self._n

    def __repr__(self) -> str:
        start = self._start
        return (f"ajul.VectorEnv({self._n}, seats={start.seats}, wall={start.wall!r}, "
                f"factories={start.factories!r})")

    def reset(self, seed: SupportsIndex | None = None) -> Batch:
        """Starts new games: with a seed, those of a new environment with that seed."""
        with self._lock:
            if seed is not None:
                self._games = _core.Games(str(self._start), self._n, choose_seed(seed))
            elif self._is_used:
                self._games.restart()
            self._is_used = True
            return self._wrap(*self._games.step())

    def step(self, actions: ArrayLike) -> Batch:
        """Plays one integer action in each game. If it raises, no game has changed."""
        given = np.asarray(actions)
        if given.shape != (self._n,):
            raise ValueError(f"actions must have the shape ({self._n},), not {given.shape}")
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {given.dtype}")

        with self._lock:
            outcome = self._games.step(given.astype(np.int64).tobytes())
            if isinstance(outcome, int):
                raise ValueError(f"action {given[outcome]} is illegal in game {outcome}, "
                                 f"in the position {self._games.get(outcome)[0]}")
            self._is_used = True
        return self._wrap(*outcome)

    def state(self, index: int) -> State:
        """A copy of one game from its present position on, with the same coming deals."""
        with self._lock:
            return State.from_position(*self._games.get(index))

    def _wrap(self, observations: bytearray, masks: bytearray, rewards: bytearray,
              dones: bytearray, players: bytearray, scores: bytearray) -> Batch:
        return Batch(np.frombuffer(observations, np.float32).reshape(self._n, -1),
                     np.frombuffer(masks, np.bool_).reshape(self._n, -1),
                     np.frombuffer(rewards, np.float32).reshape(self._n, -1),
                     np.frombuffer(dones, np.bool_),
                     np.frombuffer(players, np.int64),
                     np.frombuffer(scores, np.int32).reshape(self._n, -1))

    def __reduce__(self) -> tuple[Any, ...]:
        with self._lock:
            games = [self._games.get(index) for index in range(self._n)]
            return VectorEnv, (1,), (PICKLE_VERSION, str(self._start), self._is_used, games)

    def __setstate__(self, saved: tuple[Any, ...]) -> None:
        if saved[0] != PICKLE_VERSION:
            raise ValueError("this VectorEnv was pickled by a newer version of ajul, or is damaged")
        _, start, self._is_used, games = saved
        self._start = _core.Position.read(start)
        self._n = len(games)
        self._games = _core.Games(start, self._n, 0)
        for index, (position, seed) in enumerate(games):
            self._games.set(index, position, seed)

# SPDX-License-Identifier: GPL-3.0-or-later

from __future__ import annotations

from typing import SupportsIndex, final, overload

NUM_ACTIONS: int
VERSION: str
WALLS: str


def write_action(action: SupportsIndex, /) -> str: ...
def read_action(text: str, /) -> int: ...


@final
class Position:
    """The table, which never changes. Between two rounds it waits for dealt()."""

    @classmethod
    def read(cls, text: str, /) -> Position: ...
    @classmethod
    def start(cls, seats: int, wall: str, factories: str, /) -> Position: ...

    def after(self, action: SupportsIndex, /) -> Position: ...

    def dealt(self, seed: int, /) -> Position:
        """The same object, unless a deal is due. A game that is stuck ends instead."""

    def write_deal(self, seed: int, /) -> tuple[str, str]:
        """The discs, if any, and the tiles of the deal that is due."""

    def printed_wall(self) -> str:
        """A letter or a dot for each of the 25 places."""

    def legal_actions(self) -> list[int]: ...
    def observe(self, viewer: int, /) -> bytearray: ...
    def scores(self) -> list[int]: ...
    def projected_scores(self) -> list[int]: ...
    def returns(self) -> list[float]: ...

    @property
    def seat(self) -> int:
        """The seat to move, or -1 once the game is over."""

    @property
    def seats(self) -> int: ...
    @property
    def wall(self) -> str: ...
    @property
    def factories(self) -> str: ...
    @property
    def is_classic(self) -> bool: ...


@final
class Games:
    """`n` games in the format of the position `model`."""

    def __new__(cls, model: str, n: int, seed: int, /) -> Games: ...

    @overload
    def step(self, /) -> tuple[bytearray, ...]:
        """Returns the memory of a Batch."""

    @overload
    def step(self, actions: bytes, /) -> tuple[bytearray, ...] | int:
        """Plays the int64 actions first, or only returns the first game whose action is illegal."""

    def restart(self) -> None: ...

    def get(self, index: int, /) -> tuple[str, int]:
        """The position and the seed of a game."""

    def set(self, index: int, position: str, seed: int, /) -> None: ...

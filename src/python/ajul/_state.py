# SPDX-License-Identifier: GPL-3.0-or-later
"""One game."""

import operator
from typing import Any, SupportsIndex, final

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arguments import choose_seed
from ._picture import draw
from ._record import write_record

# OpenSpiel's number for the player of a finished game.
TERMINAL = -4
PICKLE_VERSION = 1

# The steps before, an action, and the seed that dealt after it. Clones share their past.
Steps = tuple["Steps", int, int] | None


@final
class State:
    """A game that deals by itself. Players and seats count from 0, and seat 0 starts.

    `wall` is one of `ajul.WALLS`, and `factories` is "plain" or "special". A seed gives the deals
    that it gives in Ajul; without one they are random.

    str() is the position in Ajul's notation. States are equal if their positions are, whatever
    their seeds and pasts. As a state changes, it has no hash: use its str() as a key.
    """

    # The name that pickles hold.
    __module__ = "ajul"
    __slots__ = ("_position", "_seed", "_start", "_steps")

    _position: _core.Position
    _seed: int
    _start: tuple[_core.Position, int]
    _steps: Steps

    def __init__(self, seats: int = 2, wall: str = "coloured", factories: str = "plain",
                 seed: SupportsIndex | None = None) -> None:
        self._begin(_core.Position.start(seats, wall, factories), seed)

    @staticmethod
    def from_position(text: str, seed: SupportsIndex | None = None) -> "State":
        """A game that goes on from a position, such as the str() of another."""
        if not isinstance(text, str):
            raise TypeError(f"a position must be a str, not {type(text).__name__}")
        state = object.__new__(State)
        state._begin(_core.Position.read(" ".join(text.lstrip("\ufeff").split())), seed)
        return state

    def _begin(self, position: _core.Position, seed: SupportsIndex | None) -> None:
        self._seed = choose_seed(seed)
        self._start = position, self._seed
        self._position = position.dealt(self._seed)
        self._steps = None

    @property
    def seats(self) -> int:
        """The number of players."""
        return self._position.seats

    @property
    def wall(self) -> str:
        """One of `ajul.WALLS`."""
        return self._position.wall

    @property
    def factories(self) -> str:
        """Either "plain" or "special"."""
        return self._position.factories

    @property
    def seed(self) -> int:
        """What decides the coming deals."""
        return self._seed

    def current_player(self) -> int:
        """The seat to move, which may be the one that just moved; -4 once the game is over."""
        seat = self._position.seat
        return seat if seat >= 0 else TERMINAL

    def is_terminal(self) -> bool:
        """Whether the game is over."""
        return self._position.seat < 0

    def legal_actions(self) -> list[int]:
        """The actions of the seat to move, in rising order; none once the game is over."""
        return self._position.legal_actions()

    def legal_actions_mask(self) -> NDArray[np.bool_]:
        """For each of the `ajul.NUM_ACTIONS` actions, whether it is legal."""
        mask = np.zeros(_core.NUM_ACTIONS, np.bool_)
        mask[self._position.legal_actions()] = True
        return mask

    def apply_action(self, action: SupportsIndex) -> None:
        """Plays an action, and any scoring and deal that follow.

        An illegal one raises ValueError, and changes nothing.
        """
        action = operator.index(action)
        self._position = self._position.after(action).dealt(self._seed)
        self._steps = self._steps, action, self._seed

    def clone(self, seed: SupportsIndex | None = None) -> "State":
        """An independent copy, which will get the same deals unless it is given a seed.

        A search that must not see the coming deals starts from a copy with a seed of its own.
        """
        other = object.__new__(State)
        other._position = self._position
        other._seed = self._seed if seed is None else choose_seed(seed)
        other._start = self._start
        other._steps = self._steps
        return other

    def child(self, action: SupportsIndex) -> "State":
        """A clone in which an action has been played."""
        other = self.clone()
        other.apply_action(action)
        return other

    def returns(self) -> list[float]:
        """What each seat has won: 0 until the end, then 1 for a sole winner. The sum is 0."""
        return self._position.returns()

    def scores(self) -> list[int]:
        """The points of each seat, with the bonuses once the game is over."""
        return self._position.scores()

    def projected_scores(self) -> list[int]:
        """The scores if full lines were tiled and floors paid now, before any bonus."""
        return self._position.projected_scores()

    def observation(self, player: int | None = None) -> NDArray[np.float32]:
        """The table as a new vector, with the board of `player` first. It tells no coming deal.

        The default is the seat to move, or seat 0 once the game is over. `ajul.split_observation`
        names the parts.
        """
        position = self._position
        if player is None:
            player = position.seat if position.seat >= 0 else 0
        return np.frombuffer(position.observe(player), np.float32)

    def action_to_string(self, action: SupportsIndex) -> str:
        """An action in Ajul's notation, such as "3A2", whether or not it is legal."""
        return _core.write_action(action)

    def string_to_action(self, text: str) -> int:
        """The opposite of action_to_string()."""
        return _core.read_action(str.strip(text))

    def history(self) -> list[int]:
        """The actions that have been played."""
        return [action for action, _ in self._list_steps()]

    def record(self) -> str:
        """The game so far as the text of an .ajul file, with its seed."""
        return write_record(self._start, self._list_steps(), self._seed)

    def _list_steps(self) -> list[tuple[int, int]]:
        found = []
        steps = self._steps
        while steps is not None:
            steps, action, seed = steps
            found.append((action, seed))
        return found[::-1]

    def __str__(self) -> str:
        return str(self._position)

    def __repr__(self) -> str:
        return f"ajul.State.from_position({str(self)!r}, seed={self._seed})"

    def _repr_svg_(self) -> str:
        return draw(self._position)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        return str(self) == str(other)

    def __copy__(self) -> "State":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "State":
        return self.clone()

    # A pickle holds only what every release reads alike, and is played again under the rules.
    def __reduce__(self) -> tuple[Any, ...]:
        start, first_seed = self._start
        actions: list[int] = []
        seeds = {}
        last_seed = first_seed
        for action, seed in self._list_steps():
            if seed != last_seed:
                seeds[len(actions)] = last_seed = seed
            actions.append(action)
        return State, (), (PICKLE_VERSION, str(start), first_seed, actions, seeds, self._seed)

    def __setstate__(self, saved: tuple[Any, ...]) -> None:
        if saved[0] != PICKLE_VERSION:
            raise ValueError("this State was pickled by a newer version of ajul, or is damaged")
        _, start, first_seed, actions, seeds, seed = saved
        self._begin(_core.Position.read(start), first_seed)
        for index, action in enumerate(actions):
            self._seed = choose_seed(seeds.get(index, self._seed))
            self.apply_action(action)
        self._seed = choose_seed(seed)

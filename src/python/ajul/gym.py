# SPDX-License-Identifier: GPL-3.0-or-later
"""An environment for Gymnasium, in which one seat learns against fixed opponents.

    env = gymnasium.make("ajul.gym:Ajul-v0", opponent="greedy")
"""

import operator
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._core import NUM_ACTIONS
from ._engine import Engine
from ._observation import split_observation, upper_bounds
from ._serve import Agent, Asker, Search
from ._state import State

__all__ = ["AjulEnv"]

Observation = NDArray[np.float32]


def _best_for_greedy(state: State) -> list[int]:
    """The best score if the round ended now, and then the fewest tiles that miss their line."""
    seat = state.current_player()
    parts = split_observation(state.observation())
    sources = parts["sources"].ravel().tolist()
    room = [*(np.arange(1, 6) - parts["lines"][0].sum(axis=1)).tolist(), 0]
    takes = bool(parts["phase"][0])

    def judge(action: int) -> tuple[int, float]:
        spilt = max(sources[action // 6] - room[action % 6], 0) if takes else 0
        return state.child(action).projected_scores()[seat], -spilt

    values = {action: judge(action) for action in state.legal_actions()}
    best = max(values.values())
    return [action for action, value in values.items() if value == best]


# Each gives the actions among which that opponent draws lots.
_OPPONENTS = {"random": State.legal_actions, "greedy": _best_for_greedy}


class AjulEnv(gymnasium.Env[Observation, SupportsIndex]):
    """One game is an episode, and its return comes as the last reward.

    `opponent` plays all other seats: "random", "greedy", an Engine, which stays yours to close, or
    a function as for serve(). `seat` is the learner's; by default it is drawn for each episode.

    `info["action_mask"]` marks the legal actions. Any other action forfeits the game: the reward is
    -1, and `info["illegal_action"]` is true.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(self, opponent: str | Engine | Agent = "random", *, seats: int = 2,
                 wall: str = "coloured", factories: str = "plain", seat: int | None = None,
                 render_mode: str | None = None) -> None:
        self._state = State(seats, wall, factories)
        if seat is not None and operator.index(seat) not in range(seats):
            raise ValueError(f"seat must be from 0 to {seats - 1}, not {seat}")
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be None or 'ansi', not {render_mode!r}")
        if isinstance(opponent, str) and opponent not in _OPPONENTS:
            raise ValueError(f"opponent must be 'random', 'greedy', a function or an Engine, such "
                             f"as ajul.Engine('ajul-cli engine master'), not {opponent!r}")

        if isinstance(opponent, Engine):
            opponent = opponent.move
        self._opponent: str | Asker = opponent if isinstance(opponent, str) else Asker(opponent)
        self._wanted_seat = seat
        self._seat = 0
        self._is_running = False
        self.render_mode = render_mode
        self.action_space = gymnasium.spaces.Discrete(NUM_ACTIONS)
        self.observation_space = gymnasium.spaces.Box(0, upper_bounds(seats), dtype=np.float32)

    @property
    def state(self) -> State:
        """A copy of the game, for its record or its picture."""
        return self._state.clone()

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal, under the name that MaskablePPO looks for."""
        return self._state.legal_actions_mask()

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[Observation, dict[str, Any]]:
        """Starts a game, and plays up to the learner's first turn."""
        super().reset(seed=seed)
        old = self._state
        self._is_running = False
        self._state = State(old.seats, old.wall, old.factories, self._draw_seed())
        self._seat = int(self.np_random.integers(old.seats) if self._wanted_seat is None
                         else self._wanted_seat)
        self._play_opponents()
        return self._observe(False)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Plays the learner's action, and the others' up to its next turn."""
        if not self._is_running:
            raise gymnasium.error.ResetNeeded("call reset() before step()")
        is_illegal = operator.index(action) not in self._state.legal_actions()
        self._is_running = False
        if not is_illegal:
            self._state.apply_action(action)
            self._play_opponents()

        observation, info = self._observe(is_illegal)
        reward = -1.0 if is_illegal else self._state.returns()[self._seat]
        return observation, reward, not self._is_running, False, info

    def render(self) -> Any:
        """The position as text, in the mode "ansi"."""
        return str(self._state) if self.render_mode == "ansi" else None

    def _draw_seed(self) -> int:
        return int(self.np_random.integers(2**64, dtype=np.uint64))

    def _play_opponents(self) -> None:
        state = self._state
        while not state.is_terminal() and state.current_player() != self._seat:
            unseeing = state.clone(seed=self._draw_seed())
            if isinstance(self._opponent, str):
                actions = _OPPONENTS[self._opponent](unseeing)
                state.apply_action(actions[self.np_random.integers(len(actions))])
            else:
                state.apply_action(self._opponent.ask(unseeing, Search()).action)
        self._is_running = not state.is_terminal()

    def _observe(self, is_illegal: bool) -> tuple[Observation, dict[str, Any]]:
        return self._state.observation(self._seat), {
            # The type that action_space.sample() takes.
            "action_mask": self.action_masks().astype(np.int8),
            "illegal_action": is_illegal,
            "scores": np.array(self._state.scores()),
            "seat": self._seat,
        }


gymnasium.register("Ajul-v0", entry_point="ajul.gym:AjulEnv")

# SPDX-License-Identifier: GPL-3.0-or-later
"""Azul for programs that learn it.

`State` is one game and `VectorEnv` many. `serve` makes a function a player of Ajul's, and `Engine`
asks another player. `ajul.gym` has an environment for Gymnasium.
"""

from . import _core
from ._arguments import WALLS
from ._core import NUM_ACTIONS
from ._engine import Analysis, Engine, EngineError, Line
from ._observation import split_observation
from ._serve import Choice, Search, serve
from ._state import State
from ._vector import Batch, VectorEnv

__version__ = _core.VERSION
__all__ = ["NUM_ACTIONS", "WALLS", "Analysis", "Batch", "Choice", "Engine", "EngineError", "Line",
           "Search", "State", "VectorEnv", "serve", "split_observation"]

# SPDX-License-Identifier: GPL-3.0-or-later
"""Checks of the arguments that several types take."""

import operator
import secrets
from typing import SupportsIndex

from . import _core

WALLS: tuple[str, ...] = tuple(_core.WALLS.split())
FACTORIES = ("plain", "special")
SEATS = (2, 3, 4)


def check_count(name: str, value: SupportsIndex, least: int = 1) -> int:
    """A whole number that fits in 64 bits."""
    try:
        count = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not least <= count < 2**64:
        raise ValueError(f"{name} must be from {least} to 2**64 - 1, not {count}")
    return count


def choose_seed(seed: SupportsIndex | None) -> int:
    return secrets.randbits(64) if seed is None else check_count("seed", seed, 0)

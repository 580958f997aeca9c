# SPDX-License-Identifier: GPL-3.0-or-later
"""What both sides of the engine protocol need."""

import collections
import os
import selectors
import time
from collections.abc import Collection
from typing import NamedTuple

from ._state import State

MAX_LINE_BYTES = 16 * 1024
# The longest that a selector is asked to wait, as it cannot wait for any time at all.
MAX_WAIT_SECONDS = 3600


class LineReader:
    """Reads lines from a file descriptor, each as its first word and the rest."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._lines: collections.deque[bytes] = collections.deque()
        self._partial = b""

    def read(self, deadline: float = float("inf")) -> tuple[str, str]:
        """Raises EOFError at the end, and TimeoutError once time.monotonic() is past `deadline`."""
        while not self._lines:
            self._fill(deadline)
        line = self._lines.popleft()[:MAX_LINE_BYTES].decode("utf-8-sig", errors="replace")
        word, rest, *_ = *line.strip().split(maxsplit=1), "", ""
        return word, rest

    def _fill(self, deadline: float) -> None:
        left = deadline - time.monotonic()
        if left <= 0:
            raise TimeoutError
        with selectors.PollSelector() as selector:
            selector.register(self._descriptor, selectors.EVENT_READ)
            if not selector.select(min(left, MAX_WAIT_SECONDS)):
                return

        data = os.read(self._descriptor, MAX_LINE_BYTES)
        if not data and not self._partial:
            raise EOFError
        *lines, partial = (self._partial + (data or b"\n")).split(b"\n")
        self._lines += lines
        self._partial = partial[:MAX_LINE_BYTES]


class Formats(NamedTuple):
    """The words of the lines `seats`, `walls` and `factories`."""

    seats: Collection[str]
    walls: Collection[str]
    factories: Collection[str]

    def check(self, state: State) -> None:
        """Raises ValueError unless a move can be asked for."""
        if state.is_terminal():
            raise ValueError("the game is over")
        for key, known, wanted in zip(self._fields, self,
                                      (str(state.seats), state.wall, state.factories)):
            if wanted not in known:
                raise ValueError(f"the engine plays with {key} {', '.join(known)}, not {wanted}")


def read_pairs(text: str) -> dict[str, str]:
    """Reads `KEY VALUE KEY VALUE ...`."""
    words = text.split()
    return dict(zip(words[::2], words[1::2]))


def one_line(text: str) -> str:
    """Leaves nothing that could end a line, or steer a terminal."""
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())

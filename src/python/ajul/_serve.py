# SPDX-License-Identifier: GPL-3.0-or-later
"""Makes a function an engine."""

import contextlib
import inspect
import math
import os
import queue
import random
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from typing import IO, NamedTuple, SupportsFloat, SupportsIndex, cast, final

import numpy.random

from . import _core
from ._arguments import FACTORIES, SEATS, WALLS, check_count
from ._protocol import Formats, LineReader, one_line, read_pairs
from ._state import State

MAX_NOTE_LENGTH = 200
MAX_ERROR_LENGTH = 600
# After the end of input, so that questions which were piped in get their answers.
LAST_ANSWER_SECONDS = 1


class Choice(NamedTuple):
    """An action with what its agent thought, which Ajul shows and keeps in the record."""

    action: SupportsIndex
    value: SupportsFloat | None = None
    """A number on the agent's own scale. One that is not finite is left out."""
    note: str | None = None
    """A few words, cut at 200 characters."""


Agent = Callable[..., SupportsIndex | Choice]


@final
class Search:
    """The limits of one question, for an agent that has a parameter named `search`.

    `movetime` is in milliseconds from now, and `nodes` counts positions; None is no limit.
    """

    def __init__(self, *, movetime: int | None = None, nodes: int | None = None) -> None:
        self.movetime = None if movetime is None else check_count("movetime", movetime, 0)
        self.nodes = None if nodes is None else check_count("nodes", nodes, 0)
        self._deadline = math.inf if movetime is None else time.monotonic() + movetime / 1000
        self._counted = 0

    def has_budget(self) -> bool:
        """Whether there is a limit. With none, the agent decides how long to think."""
        return self.movetime is not None or self.nodes is not None

    def should_stop(self, nodes: int = 0) -> bool:
        """Whether to answer now, after so many positions. Call it every few milliseconds."""
        self._counted = nodes
        return (self.nodes is not None and nodes >= self.nodes
                or time.monotonic() >= self._deadline)

    def _stop_within(self, seconds: float) -> None:
        self._deadline = min(self._deadline, time.monotonic() + seconds)


class Asker:
    """Asks an agent of any form."""

    def __init__(self, agent: Agent) -> None:
        if not callable(agent):
            raise TypeError(f"an agent must be callable, not {type(agent).__name__}")
        self._agent = agent
        try:
            self._searches = "search" in inspect.signature(agent).parameters
        except ValueError:  # Some functions in C have no signature.
            self._searches = False

    def ask(self, state: State, search: Search) -> Choice:
        answer = self._agent(state, search=search) if self._searches else self._agent(state)
        return Choice(*answer) if isinstance(answer, tuple) else Choice(answer)


class _Inbox:
    """Reads on a thread of its own, so that `stop` is heard while the agent thinks."""

    def __init__(self, descriptor: int) -> None:
        self._lines: queue.SimpleQueue[tuple[int, str, str]] = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._n_stops = 0
        self._n_stops_before_line = 0
        self._has_ended = False
        self._search = Search()
        threading.Thread(target=self._read, args=(descriptor,), daemon=True).start()

    def __iter__(self) -> Iterator[tuple[str, str]]:
        while True:
            self._n_stops_before_line, word, rest = self._lines.get()
            if word == "quit":
                return
            yield word, rest

    def readline(self) -> str:
        """The next line, for a debugger: `ajul-cli plugins ask` passes on what is typed."""
        line = self._lines.get()
        if line[1] != "quit":
            return f"{line[1]} {line[2]}\n"
        self._lines.put(line)
        return ""

    def watch(self, search: Search) -> None:
        """Lets the input stop the search for the latest line."""
        with self._lock:
            self._search = search
            if self._n_stops > self._n_stops_before_line:
                search._stop_within(0)
            elif self._has_ended:
                search._stop_within(LAST_ANSWER_SECONDS)

    def _read(self, descriptor: int) -> None:
        reader = LineReader(descriptor)
        with contextlib.suppress(EOFError, OSError):
            while (line := reader.read())[0] != "quit":
                with self._lock:
                    if line[0] == "stop":
                        self._n_stops += 1
                        self._search._stop_within(0)
                    else:
                        self._lines.put((self._n_stops, *line))
        os.close(descriptor)
        with self._lock:
            self._has_ended = True
            self._search._stop_within(LAST_ANSWER_SECONDS)
        self._lines.put((0, "quit", ""))


class _Server:
    def __init__(self, agent: Agent, name: str, formats: Formats) -> None:
        self._asker = Asker(agent)
        self._name = name
        self._formats = formats
        self._position: str | None = None
        self._seed: str | None = None

    def answer(self, inbox: _Inbox) -> Iterator[str]:
        for word, rest in inbox:
            if word == "ajul":
                yield f"name {self._name}"
                for key, words in self._formats._asdict().items():
                    yield " ".join([key, *words])
                yield "features seed"
                yield "ready"
            elif word == "position":
                self._position = rest
            elif word == "seed":
                self._seed = rest
            elif word == "go":
                yield from self._go(rest, inbox)
            elif word in ("analyse", "set"):
                yield _error(f"this engine does not take {word}")

    def _go(self, limits: str, inbox: _Inbox) -> list[str]:
        try:
            search = _read_limits(limits)
            state = self._read_state()
        except ValueError as error:
            return [_error(error)]

        inbox.watch(search)
        try:
            choice = self._asker.ask(state.clone(), search)
            thoughts = list(_write_thoughts(choice, search))
        except Exception as error:
            traceback.print_exc()
            return [_error(f"{type(error).__name__}: {error}")]

        if choice.action is None:
            return ["info fault silent", _error("the agent returned None, and no action")]
        try:
            state.apply_action(choice.action)
        except TypeError:
            return ["info fault illegal", _error(f"the agent returned {choice.action!r}, "
                                                 "which is not an integer")]
        except ValueError as error:
            return ["info fault illegal", _error(error)]
        return [*thoughts, f"move {state.action_to_string(state.history()[-1])}"]

    def _read_state(self) -> State:
        if self._position is None:
            raise ValueError("no position has been given")
        if self._seed is not None:
            random.seed(f"{self._seed} {self._position}")
            numpy.random.seed(random.getrandbits(32))

        # A State would deal by itself, and the move would be for tiles that the asker never saw.
        position = _core.Position.read(self._position)
        if position.dealt(0) is not position:
            raise ValueError("a deal must come first")
        state = State.from_position(self._position, random.getrandbits(64))
        self._formats.check(state)
        return state


def _read_limits(text: str) -> Search:
    limits = read_pairs(text)
    if (2 * len(limits) != len(text.split()) or not limits.keys() <= {"movetime", "nodes"}
            or not all(map(str.isdecimal, limits.values()))):
        raise ValueError(f"the limits {text!r} cannot be read")
    return Search(**{key: max(int(value), 1) for key, value in limits.items()})


def _write_thoughts(choice: Choice, search: Search) -> Iterator[str]:
    if choice.note is not None:
        yield f"note {one_line(str(choice.note)[:MAX_NOTE_LENGTH])}"
    info = f" nodes {int(search._counted)}" if search._counted > 0 else ""
    if choice.value is not None and math.isfinite(choice.value):
        info += f" value {float(choice.value):.7g}"
    if info:
        yield f"info{info}"


def _error(cause: object) -> str:
    return f"error {one_line(str(cause)[:MAX_ERROR_LENGTH])}"


@contextlib.contextmanager
def _take_streams() -> Iterator[tuple[int, int]]:
    """Keeps standard input and output for the protocol, even from libraries in C and children."""
    with open(os.devnull, "rb") as nothing:
        saved = os.dup(0), os.dup(1)
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout.flush()
    try:
        with contextlib.redirect_stdout(sys.stderr):
            yield saved
    finally:
        for descriptor, copy in enumerate(saved):
            os.dup2(copy, descriptor)
            os.close(copy)


@contextlib.contextmanager
def _debug_through(inbox: _Inbox) -> Iterator[None]:
    """Makes breakpoint() read from the inbox, unless the user has chosen another debugger."""
    def set_trace() -> None:
        import pdb  # Only now, as breakpoint() itself does.

        pdb.Pdb(stdin=cast(IO[str], inbox), stdout=sys.stderr).set_trace(sys._getframe(1))

    saved = sys.breakpointhook
    if saved is sys.__breakpointhook__ and not os.environ.get("PYTHONBREAKPOINT"):
        sys.breakpointhook = set_trace
    try:
        yield
    finally:
        sys.breakpointhook = saved


def _read_formats(seats: int | Iterable[int], walls: str | Iterable[str],
                  factories: str | Iterable[str]) -> Formats:
    seats = list(seats) if isinstance(seats, Iterable) else [seats]
    walls = [walls] if isinstance(walls, str) else list(walls)
    factories = [factories] if isinstance(factories, str) else list(factories)
    if not (seats and walls and factories):
        raise ValueError("seats, walls and factories must not be empty")
    return Formats([str(State(seats=count).seats) for count in seats],
                   [State(wall=wall).wall for wall in walls],
                   [State(factories=kind).factories for kind in factories])


def serve(agent: Agent, *, name: str | None = None, seats: int | Iterable[int] = SEATS,
          walls: str | Iterable[str] = WALLS, factories: str | Iterable[str] = FACTORIES) -> None:
    """Speaks Ajul's engine protocol on standard input and output, until it is told to quit.

    For each move, `agent(state)` returns an action or a Choice. It may change the state, whose
    coming deals are made up. If it has a parameter named `search`, that gets a Search.

    What it prints goes to standard error. An exception or an illegal action is reported, and the
    engine goes on. When Ajul gives a seed, `random` and `numpy.random` are seeded for each move.

    `name` is the function's by default. The other arguments say at which tables it can play.
    """
    if name is None:
        name = getattr(agent, "__name__", type(agent).__name__)
    server = _Server(agent, one_line(name), _read_formats(seats, walls, factories))

    with (_take_streams() as (source, sink), contextlib.suppress(BrokenPipeError),
          open(sink, "w", 1, "utf-8", closefd=False) as output):
        inbox = _Inbox(os.dup(source))
        with _debug_through(inbox):
            for line in server.answer(inbox):
                output.write(line + "\n")

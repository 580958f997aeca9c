# SPDX-License-Identifier: GPL-3.0-or-later
"""Asks an engine for moves and analysis."""

import contextlib
import os
import shlex
import signal
import subprocess
import threading
import time
import weakref
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, SupportsIndex, final

from ._arguments import SEATS, check_count
from ._protocol import Formats, LineReader, one_line, read_pairs
from ._state import State

DEFAULT_ANALYSIS_NODES = 100_000
QUIT_SECONDS = 0.25
# What an engine plays if it does not say.
UNDECLARED = Formats(tuple(map(str, SEATS)), ("coloured", "grey"), ("plain",))
# Bounds what is remembered of an engine that never stops talking.
MAX_KEPT_LINES = 1000


class EngineError(Exception):
    """An engine could not start, died, hung, reported an error or broke the protocol."""

    __module__ = "ajul"


class Line(NamedTuple):
    """One move of an analysis, as the seat to move sees it."""

    actions: list[int]
    """The move, and the play that is expected after it."""
    margin: float
    """The expected final score, less that of the best other seat."""
    chance: float
    """Of winning, from 0 to 1."""


class Analysis(NamedTuple):
    """What an engine found."""

    lines: list[Line]
    """The best first."""
    depth: int
    nodes: int
    solved: bool
    """Whether the values are exact."""


def _end(process: "subprocess.Popen[bytes]", parent: int) -> None:
    """The end of its input tells an engine to exit. What stays, children too, is killed."""
    assert process.stdin and process.stdout
    process.stdin.close()
    process.stdout.close()
    # A forked copy of this program must leave the engine to the original. Its wait ends at once.
    if os.getpid() == parent:
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(QUIT_SECONDS)
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


class _Process:
    """One run of an engine's program."""

    def __init__(self, command: list[str]) -> None:
        try:
            self._process = subprocess.Popen(command, bufsize=0, stdin=subprocess.PIPE,
                                             stdout=subprocess.PIPE, start_new_session=True)
        except OSError as error:
            raise EngineError(f"cannot run {command[0]!r}: {error.strerror}") from error
        assert self._process.stdin and self._process.stdout
        self.parent = os.getpid()
        self.end = weakref.finalize(self, _end, self._process, self.parent)
        self._input = self._process.stdin.fileno()
        self._reader = LineReader(self._process.stdout.fileno())
        os.set_blocking(self._input, False)

    def send(self, text: str) -> None:
        data = f"{text}\n".encode()
        # Reading tells why an engine has gone.
        with contextlib.suppress(BrokenPipeError):
            with contextlib.suppress(BlockingIOError):
                if os.write(self._input, data) == len(data):
                    return
            raise EngineError("the engine does not read its input")

    def read(self, deadline: float) -> tuple[str, str]:
        try:
            return self._reader.read(deadline)
        except EOFError:
            self.end()
            status = self._process.returncode
            raise EngineError(f"the engine exited with status {status}" if status >= 0 else
                              f"the engine was ended by signal {-status}") from None


@final
class Engine:
    """A program that speaks Ajul's engine protocol, such as "ajul-cli engine master".

    A `command` in one string is split as a shell would, but no shell runs it. `options` are the
    engine's own, and `seed` is for what it leaves to chance. It has `timeout` seconds to start or
    to move, on top of any move time and a millisecond for each node.

    Its failures raise EngineError, and it starts afresh for the next question. Use it in a `with`
    block, or call close(). Threads that share it take turns. A copy, a pickle or a forked process
    runs a program of its own.
    """

    __module__ = "ajul"

    name: str
    """What the engine calls itself."""
    info: dict[str, str]
    """What it told with its latest answer, such as "nodes", "value" and "note"."""

    def __init__(self, command: str | os.PathLike[str] | Sequence[str | os.PathLike[str]], *,
                 options: Mapping[str, object] | None = None, seed: SupportsIndex | None = None,
                 timeout: float = 20) -> None:
        if isinstance(command, os.PathLike):
            command = [command]
        self._command = (shlex.split(command) if isinstance(command, str)
                         else [os.fspath(word) for word in command])
        if not self._command:
            raise ValueError("the command is empty")
        if not timeout > 0:
            raise ValueError(f"timeout must be above 0, not {timeout}")

        self._options = dict(options or {})
        self._seed = None if seed is None else check_count("seed", seed, 0)
        self._timeout = timeout
        self._lock = threading.Lock()
        self._is_closed = False
        self._process: _Process | None = None
        self.info = {}
        # Started now, so that a wrong command fails where it was written.
        with self._running():
            pass

    def move(self, state: State, *, movetime: int | None = None, nodes: int | None = None) -> int:
        """The engine's action, at its own level or within so many milliseconds or nodes."""
        return self._ask(state, "go", movetime, nodes)[0]

    def analyse(self, state: State, *, movetime: int | None = None, nodes: int | None = None,
                lines: int = 1, actions: Iterable[SupportsIndex] | None = None) -> Analysis:
        """The best `lines` of the given actions, or of all. 0 lines means one for each action.

        Without a limit, the engine gets 100,000 nodes.
        """
        terms = f" lines {check_count('lines', lines, 0)}"
        if actions is not None:
            legal = sorted({state.child(action).history()[-1] for action in actions})
            if not legal:
                raise ValueError("there are no actions to analyse")
            terms += " moves " + " ".join(map(state.action_to_string, legal))
        if "analyse" not in self._features:
            raise EngineError(f"{self.name} does not analyse")
        if movetime is None and nodes is None:
            nodes = DEFAULT_ANALYSIS_NODES

        block = self._ask(state, "analyse", movetime, nodes, terms)[1]
        try:
            return _read_analysis(state, block)
        except ValueError as error:
            raise EngineError(f"the engine's analysis cannot be read: {error}") from None

    def close(self) -> None:
        """Ends the engine for good."""
        with self._lock:
            self._is_closed = True
            self._drop()

    def __enter__(self) -> "Engine":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"ajul.Engine({shlex.join(self._command)!r})"

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_lock": None, "_process": None}

    def __setstate__(self, saved: dict[str, object]) -> None:
        vars(self).update(saved, _lock=threading.Lock())

    def _drop(self) -> None:
        if self._process is not None:
            self._process.end()
            self._process = None

    @contextlib.contextmanager
    def _running(self) -> Iterator[_Process]:
        with self._lock:
            if self._is_closed:
                raise ValueError("the engine is closed")
            if self._process is not None and self._process.parent != os.getpid():
                self._drop()
            try:
                if self._process is None:
                    self._process = _Process(self._command)
                    self._greet(self._process)
                yield self._process
            except BaseException:
                # After Ctrl-C too, or a late answer would be taken for that to the next question.
                self._drop()
                raise

    def _listen(self, process: _Process, last: str, seconds: float) -> Iterator[tuple[str, str]]:
        """The lines up to the one that starts with `last`. An engine that is late gets `stop`."""
        deadline = time.monotonic() + self._timeout + seconds
        can_stop = last == "move"
        word = ""
        while word != last:
            try:
                word, rest = process.read(deadline)
            except TimeoutError:
                if not can_stop:
                    raise EngineError(f"the engine did not say {last!r} in time") from None
                can_stop = False
                deadline = time.monotonic() + self._timeout / 4
                process.send("stop")
                continue
            if word == "error":
                raise EngineError(one_line(rest))
            yield word, rest

    def _greet(self, process: _Process) -> None:
        process.send("ajul 1")
        told = {word: rest for word, rest in self._listen(process, "ready", 0)
                if word in ("name", "features", "option", *Formats._fields)}
        self.name = one_line(told.get("name", self._command[0]))
        self._features = told.get("features", "").split()
        self._formats = Formats(*(told.get(key, "").split() or usual
                                  for key, usual in UNDECLARED._asdict().items()))

        if self._options and "option" not in told:
            raise EngineError(f"{self.name} has no options")
        for key, value in self._options.items():
            text = str(value).lower() if isinstance(value, bool) else str(value)
            process.send(one_line(f"set {key} {text}"))
            for _ in self._listen(process, "ok", 0):
                pass

    def _ask(self, state: State, question: str, movetime: int | None, nodes: int | None,
             terms: str = "") -> tuple[int, list[str]]:
        """Returns the action, and the last block of an analysis."""
        if not isinstance(state, State):
            raise TypeError(f"state must be an ajul.State, not {type(state).__name__}")
        if movetime is not None and nodes is not None:
            raise ValueError("give either movetime or nodes")
        self._formats.check(state)
        for key, limit in ("movetime", movetime), ("nodes", nodes):
            if limit is not None:
                question += f" {key} {check_count(key, limit)}"

        with self._running() as process:
            if self._seed is not None and "seed" in self._features:
                process.send(f"seed {self._seed}")
            process.send(f"position {state}\n{question}{terms}")

            info: dict[str, str] = {}
            block: list[str] = []
            lines: list[str] = []
            for word, rest in self._listen(process, "move", (movetime or nodes or 0) / 1000):
                if word == "info" and len(info) < MAX_KEPT_LINES:
                    info |= read_pairs(rest)
                elif word == "note":
                    info["note"] = one_line(rest)
                elif word == "line" and len(lines) < MAX_KEPT_LINES:
                    lines.append(rest)
                elif word == "analysis":
                    block, lines = [*lines, rest], []

            self.info = info
            try:
                return state.child(state.string_to_action(rest)).history()[-1], block
            except ValueError as error:
                raise EngineError(f"the engine answered with a bad move: {error}") from None


def _read_analysis(state: State, block: list[str]) -> Analysis:
    if len(block) < 2:
        raise ValueError("it has no line")
    lines = []
    for text in block[:-1]:
        margin, chance, move, *replies = text.split()
        actions = [state.string_to_action(word) for word in (move, *replies)]
        state.child(actions[0])
        lines.append(Line(actions, float(margin), float(chance)))
    summary = read_pairs(block[-1])
    return Analysis(lines, int(summary.get("depth", 0)), int(summary.get("nodes", 0)),
                    summary.get("solved") == "1")

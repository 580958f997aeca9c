# SPDX-License-Identifier: GPL-3.0-or-later
"""Drives the game as a person would: a real pointer and keyboard in, AT-SPI out.

Tests run under run-gui, derive from TestCase, and end with ajulgui.main():

    class Moves(ajulgui.TestCase):
        def test_drop(self):
            app = self.launch(record="Ajul: 1\\nPlayers: 2\\nSeed: 1\\n")
            app.drag(app.find("Factory 1")[0], app.find("Line 3"))
            app.find("Line 3: 1 ")
"""

from __future__ import annotations

import os
import re
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import pyatspi  # type: ignore
from gi.repository import GLib  # type: ignore

T = TypeVar("T")
Accessible = Any
Point = tuple[int, int]
Name = str | re.Pattern[str]

TIMEOUT = 60.0
POLL_INTERVAL = 0.03
SAMPLE = 16
COMPLAINT = re.compile(r"-(WARNING|CRITICAL|ERROR) \*\*|\*\* \(.*\): (WARNING|CRITICAL|ERROR)"
                       r"|runtime error:|AddressSanitizer")


def wait_for(condition: Callable[[], T | None], what: str, timeout: float = TIMEOUT) -> T:
    """Returns the first true value of `condition`. A widget that vanishes meanwhile is no error."""
    deadline = time.monotonic() + timeout
    while True:
        try:
            value = condition()
        except GLib.Error:
            value = None
        if value:
            return value
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what}")
        time.sleep(POLL_INTERVAL)


def xdotool(*arguments: object) -> str:
    return subprocess.run(["xdotool", *map(str, arguments)], check=True, text=True,
                          stdout=subprocess.PIPE, timeout=TIMEOUT).stdout


def walk(root: Accessible) -> Iterator[Accessible]:
    """Yields `root` and everything below it, parents first."""
    yield root
    for index in range(root.childCount):
        child = root.getChildAtIndex(index)
        if child is not None:
            yield from walk(child)


def has_state(widget: Accessible, state: str) -> bool:
    """`state` is an AT-SPI state in lower case, such as "focused" or "sensitive"."""
    return bool(widget.getState().contains(getattr(pyatspi, "STATE_" + state.upper())))


def extents(widget: Accessible) -> tuple[int, int, int, int]:
    box = widget.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    return box.x, box.y, box.width, box.height


def role_of(widget: Accessible) -> str:
    """The role, by its name on the oldest stack."""
    role: str = widget.getRoleName()
    return {"button": "push button", "grouping": "panel", "log": "status bar",
            "switch": "check box"}.get(role, role)


def _matches(widget: Accessible, name: Name, role: str | None) -> bool:
    text = widget.name or ""
    named = text.startswith(name) if isinstance(name, str) else name.search(text)
    return bool(named) and role in (None, role_of(widget))


class Program:
    """One running game, on any kind of display.

    `record` is the text of a record to open. `settings` maps GSettings keys to GVariant text.
    `gtk_settings` has more lines for GTK's settings.ini. `home` is kept between two launches that
    should share their files. `program` replaces the game. Computers move at once unless `settings`
    gives them a pace.
    """

    def __init__(self, *arguments: str, record: str | None = None,
                 settings: Mapping[str, str] | None = None, animations: bool = False,
                 gtk_settings: str = "", env: Mapping[str, str] | None = None,
                 home: Path | None = None, program: Sequence[str] | None = None) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="ajul-app.")
        self.home = home or Path(self._folder.name)
        self._log = Path(self._folder.name, "output")
        self._killed = False
        command = [*(program or [os.environ["AJUL_PROGRAM"]]), *arguments]
        if record is not None:
            self.record_path = self.home / "game.ajul"
            self.record_path.write_text(record, encoding="utf-8")
            command.append(str(self.record_path))
        self._write_settings(settings, f"gtk-enable-animations={int(animations)}\n{gtk_settings}")
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(command, env=self._environment(env or {}),
                                            stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        try:
            self._attach()
        except BaseException:
            self.kill()
            raise

    def _attach(self) -> None:
        """Waits until the game can be driven."""
        self.root: Accessible = self.wait_for(self._find_root, "the game on the bus")

    def _write_settings(self, settings: Mapping[str, str] | None, gtk_settings: str) -> None:
        files = {"gtk-4.0/settings.ini": f"[Settings]\ngtk-cursor-blink=0\n{gtk_settings}\n"}
        keyfile = "glib-2.0/settings/keyfile"
        if settings is not None or not (self.home / ".config" / keyfile).exists():
            group = os.environ["AJUL_APP_ID"].replace(".", "/")
            files[keyfile] = f"[{group}]\n" + "".join(
                f"{key}={value}\n" for key, value in {"pace": "0", **(settings or {})}.items())
        for name, text in files.items():
            path = self.home / ".config" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")

    def _environment(self, extra: Mapping[str, str]) -> dict[str, str]:
        return {
            **os.environ,
            "HOME": str(self.home),
            "XDG_CACHE_HOME": str(self.home / ".cache"),
            "XDG_CONFIG_HOME": str(self.home / ".config"),
            "XDG_DATA_HOME": str(self.home / ".local/share"),
            "XDG_STATE_HOME": str(self.home / ".local/state"),
            "GSETTINGS_BACKEND": "keyfile",
            "GTK_A11Y": "atspi",
            # GTK's side of AT-SPI leaks. The tests written in C run without it, and find ours.
            "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0",
            **extra,
        }

    def _find_root(self) -> Accessible | None:
        for application in pyatspi.Registry.getDesktop(0):
            if application is not None and application.get_process_id() == self.process.pid:
                return application if application.childCount else None
        return None

    def output(self) -> str:
        """All that the game has printed."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def wait_for(self, condition: Callable[[], T | None], what: str, timeout: float = TIMEOUT) -> T:
        """As wait_for(), but gives up at once if the game has died."""
        def check() -> T | None:
            if self.process.poll() is not None:
                raise AssertionError(f"the game ended with status {self.process.returncode} "
                                     f"before {what}:\n{self.output()}")
            return condition()
        return wait_for(check, what, timeout)

    # Reading

    def find_all(self, name: Name, role: str | None = None,
                 within: Accessible | None = None) -> list[Accessible]:
        """The widgets whose names now start with a string, or match a compiled pattern."""
        root = self.root if within is None else within
        return [widget for widget in walk(root) if _matches(widget, name, role)]

    def find(self, name: Name, role: str | None = None, within: Accessible | None = None,
             timeout: float = TIMEOUT) -> Accessible:
        """Waits for the first widget that find_all() would give."""
        def first() -> list[Accessible]:
            root = self.root if within is None else within
            return next(([widget] for widget in walk(root) if _matches(widget, name, role)), [])
        try:
            return self.wait_for(first, f"a widget named {name!r}", timeout)[0]
        except AssertionError as error:
            if self.process.poll() is not None:
                raise
            raise AssertionError(f"{error}, among:\n{self.dump()}") from None

    def focused(self, within: Accessible | None = None) -> Accessible | None:
        root = self.root if within is None else within
        return next((widget for widget in walk(root) if has_state(widget, "focused")), None)

    def dump(self) -> str:
        """The role and name of every named widget."""
        return "\n".join(f"{widget.getRoleName()}: {widget.name}"
                         for widget in walk(self.root) if widget.name)

    def activate(self, widget: Accessible) -> None:
        """Runs a widget's first action, which needs no coordinates."""
        if not widget.queryAction().doAction(0):
            raise AssertionError(f"{widget.name!r} refused its action")

    # Ending

    def kill(self) -> None:
        """Ends the game as a crash would."""
        self._killed = True
        self.process.kill()
        self.process.wait()

    def close(self) -> None:
        """Ends the game if it still runs, and fails if it crashed or complained."""
        try:
            status = self.process.poll()
            if status is None:
                self.process.terminate()
                try:
                    self.process.wait(TIMEOUT)
                finally:
                    self.process.kill()
            output = self.output()
            if (status and not self._killed) or COMPLAINT.search(output):
                raise AssertionError(f"the game complained (status {status}):\n{output}")
        finally:
            self._folder.cleanup()


class App(Program):
    """A game on X11, in a window of `size`."""

    def __init__(self, *arguments: str, size: Point | None = None, **options: Any) -> None:
        self._size = size
        self._known_border: Point | None = None
        self._known_origin: int | None = None
        super().__init__(*arguments, **options)

    def _attach(self) -> None:
        super()._attach()
        self.window = self.wait_for(lambda: self.windows()[:1], "a window")[0]
        if self._size:
            self.resize(*self._size)
        self.focus()

    # Reading

    def windows(self) -> list[int]:
        """The X windows on show, oldest first."""
        found = subprocess.run(
            ["xdotool", "search", "--all", "--onlyvisible", "--pid", str(self.process.pid)],
            check=False, text=True, stdout=subprocess.PIPE, timeout=TIMEOUT)
        return sorted(int(word) for word in found.stdout.split())

    def geometry(self, window: int | None = None) -> tuple[int, int, int, int]:
        fields = dict(line.split("=") for line in
                      xdotool("getwindowgeometry", "--shell", window or self.window).split())
        return int(fields["X"]), int(fields["Y"]), int(fields["WIDTH"]), int(fields["HEIGHT"])

    def centre(self, target: Accessible | Point, window: int | None = None) -> Point:
        """Where a widget is on the screen. A point is returned as it is."""
        if isinstance(target, tuple):
            return target[0], target[1]

        def laid_out() -> tuple[int, int, int, int] | None:
            box = extents(target)
            return box if box[2] > 0 else None

        left, top, _, _ = self.geometry(window)
        x, y, width, height = self.wait_for(laid_out, "the widget to get a size")
        origin = self._origin()
        return left + origin + x + width // 2, top + origin + y + height // 2

    def _origin(self) -> int:
        """Where extents count from in an X window, either way. That differs between GTKs."""
        if self._known_origin is None:
            content = self.root[0][0]
            self.wait_for(lambda: extents(content)[2] > 0, "the first layout")
            x, _, width, _ = extents(content)
            self._known_origin = (self.geometry()[2] - width) // 2 - x
        return self._known_origin

    def _border(self) -> Point:
        """How much larger an X window is than what it holds."""
        if self._known_border is None:
            frame = self.root[0]
            self.wait_for(lambda: extents(frame)[2] > 0, "the first layout")
            _, _, width, height = self.geometry()
            self._known_border = width - extents(frame)[2], height - extents(frame)[3]
        return self._known_border

    def screenshot(self, path: str | Path, window: int | None = None) -> None:
        """Saves the area of a window, with any dialog or menu that covers it."""
        x, y, width, height = self.geometry(window)
        subprocess.run(["import", "-window", "root", "-crop", f"{width}x{height}+{x}+{y}",
                        "+repage", str(path)], check=True, timeout=TIMEOUT)

    def pixels(self, target: Accessible | Point) -> bytes:
        """The red, green and blue of a small square in the middle of a widget."""
        x, y = self.centre(target)
        area = f"{SAMPLE}x{SAMPLE}+{x - SAMPLE // 2}+{y - SAMPLE // 2}"
        return subprocess.run(["import", "-window", "root", "-crop", area, "-depth", "8", "rgb:-"],
                              check=True, stdout=subprocess.PIPE).stdout

    # Acting

    def focus(self, window: int | None = None) -> None:
        """Gives a window the keyboard, as there is no window manager to do so."""
        xdotool("windowraise", window or self.window, "windowfocus", "--sync",
                window or self.window)

    def resize(self, width: int, height: int) -> None:
        """Resizes the main window, and waits until its widgets have followed."""
        frame, border = self.root[0], self._border()
        xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, width, height)
        self.wait_for(lambda: extents(frame)[2:] == (width - border[0], height - border[1]),
                      f"a window of {width} x {height}")

    def move(self, target: Accessible | Point, window: int | None = None) -> None:
        xdotool("mousemove", *self.centre(target, window))

    def press(self, target: Accessible | Point, window: int | None = None) -> None:
        xdotool("mousemove", *self.centre(target, window), "mousedown", 1)

    def release(self) -> None:
        xdotool("mouseup", 1)

    def click(self, target: Accessible | Point, window: int | None = None) -> None:
        xdotool("mousemove", *self.centre(target, window), "click", "--delay", 0, 1)

    def drag(self, start: Accessible | Point, end: Accessible | Point, drop: bool = True) -> None:
        (x0, y0), (x1, y1) = self.centre(start), self.centre(end)
        xdotool("mousemove", x0, y0, "mousedown", 1, "mousemove", (x0 + x1) // 2, (y0 + y1) // 2,
                "mousemove", x1, y1, *(["mouseup", 1] if drop else []))

    def key(self, *keys: str) -> None:
        """Presses keys such as "Return" or "ctrl+z", one after the other."""
        xdotool("key", "--delay", 2, *keys)

    def type(self, text: str) -> None:
        xdotool("type", "--delay", 2, "--", text)

    def close(self) -> None:
        self.release()
        super().close()


class TestCase(unittest.TestCase):
    """Closes the games that a test launched, and fails the test if one complained."""

    def launch(self, *arguments: str, **options: Any) -> App:
        app = App(*arguments, **options)
        self.addCleanup(app.close)
        return app


def main() -> None:
    # Warnings are fatal for the game, but libatspi gives this process harmless ones.
    GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_ERROR)
    unittest.main(verbosity=2)

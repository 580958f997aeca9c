# SPDX-License-Identifier: GPL-3.0-or-later
"""Usage: monkey.py SECONDS SEED

Uses the window at random, without waiting for anything, and fails if the game crashes, complains
or stops answering. A seed fixes the steps, but not where the game is when each of them lands.
It opens file choosers and network dialogs too, so build-aux/monkey runs it in a sandbox.
"""

import collections
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import ajulgui
from gi.repository import Gio, GLib

APP_ID = os.environ["AJUL_APP_ID"]
WINDOWS = f"/{APP_ID.replace('.', '/')}/window"
STEPS_A_LIFE = 400
SCREEN = 1920, 1080
SIZES = [(360, 640), (400, 420), (700, 900), (900, 620), (1366, 768), SCREEN]
PLAYERS = ["human", "human", "greedy", "random", "apprentice", "monte-carlo", "master",
           "master:level=2"]
KEYS = ("Escape Escape Return Return space Tab shift+Tab Up Down Left Right Home End BackSpace F9 "
        "F10 F5 ctrl+z ctrl+shift+z ctrl+c ctrl+shift+c ctrl+v ctrl+h ctrl+e ctrl+r ctrl+p "
        "alt+Left alt+Right alt+Home alt+End alt+Down alt+Return alt+c alt+n alt+s alt+t").split()
# What the window can show, by its title, and the action that leads there.
MODES = {"Ajul": "back-to-game", "Review": "review", "Daily Puzzle": "daily-puzzle",
         "Tutorial": "tutorial"}
# What is inside these is all GTK's and libadwaita's, so the monkey only opens and closes them.
FOREIGN = ("About", "Import Tile Set", "Install Player", "Open Game", "Save Game")
# Freed memory is overwritten, so that the libraries, which are not instrumented, trip over it too.
SANITIZER = ("max_free_fill_size=4096:free_fill_byte=165:detect_leaks=0:handle_abort=1:"
             "handle_sigtrap=1")
# GTK says this of any widget, when a menu opens while a button is held down on it.
GTKS_OWN = re.compile(r".*Gtk-WARNING .* Broken accounting of active state .*")


class App(ajulgui.App):
    def output(self):
        return GTKS_OWN.sub("", super().output())


def xdotool(*arguments):
    """The window that a step aims at may have closed."""
    return subprocess.run(["xdotool", *map(str, arguments)], text=True, capture_output=True,
                          timeout=ajulgui.TIMEOUT).stdout.strip()


def is_menu(window):
    return "Override Redirect State: yes" in subprocess.run(
        ["xwininfo", "-id", str(window)], text=True, capture_output=True, check=True,
        timeout=ajulgui.TIMEOUT).stdout


class Monkey:
    def __init__(self, seed, home):
        self.random = random.Random(seed)
        self.home = home
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.counts = collections.Counter()
        self.trail = collections.deque(maxlen=40)

    def make_record(self):
        """A game of any table that has gone on for a while, with a person in the first seat."""
        choose, path = self.random.choice, self.home / "start.ajul"
        path.unlink(missing_ok=True)
        n_seats = self.random.randint(2, 4)
        subprocess.run([os.environ["AJUL_CLI"], "play", *["greedy"] * n_seats, "--save", path,
                        "--seed", str(self.random.randrange(1000)),
                        "--wall", choose(["coloured", "grey", "crystal-1", "crystal-2"]),
                        "--factories", choose(["plain", "special"])],
                       check=True, stdout=subprocess.DEVNULL)
        header, *rounds = path.read_text().split("\n\n")
        lines = [line for line in header.splitlines() if not line.startswith("Seat ")]
        lines += [f"Seat {seat}: {choose(PLAYERS)}" for seat in range(2, n_seats + 1)]
        lines += choose([[], [], [], ["Clock: 10+1"]])
        return "\n\n".join(["\n".join(lines), *rounds[:self.random.randint(0, len(rounds))]]) + "\n"

    def launch(self):
        """All lives share a home, so each also meets what the last one stored."""
        self.trail.append("launch")
        is_first = not self.counts
        self.counts["lives"] += 1
        self.app = App(
            record=self.make_record() if is_first or self.random.random() < 0.8 else None,
            home=self.home, animations=self.random.random() < 0.85,
            env={"ASAN_OPTIONS": SANITIZER},
            settings={"launched": "true", "confirm-moves": self.random.choice(["true", "false"]),
                      "animation-speed": self.random.choice(["0.5", "1.0", "1.0", "3.0"])})

    def call(self, path, method, *arguments):
        return self.bus.call_sync(APP_ID, path, *method.rsplit(".", 1),
                                  GLib.Variant.new_tuple(*arguments), None,
                                  Gio.DBusCallFlags.NO_AUTO_START, int(1000 * ajulgui.TIMEOUT))

    def find_actions(self):
        """The path of a window, and its enabled actions that take no parameter."""
        xml, = self.call(WINDOWS, "org.freedesktop.DBus.Introspectable.Introspect")
        path = f"{WINDOWS}/{Gio.DBusNodeInfo.new_for_xml(xml).nodes[0].path}"
        actions, = self.call(path, "org.gtk.Actions.DescribeAll").unpack()
        return path, sorted(name for name, (enabled, parameter, _) in actions.items()
                            if enabled and not parameter)

    def activate(self, path, name):
        self.call(path, "org.gtk.Actions.Activate", GLib.Variant("s", name),
                  GLib.Variant("av", []), GLib.Variant("a{sv}", {}))

    def point(self):
        return ["mousemove", "--window", self.window,
                self.random.randrange(self.size[0]), self.random.randrange(self.size[1])]

    # The steps. Each returns what it did.

    def click(self):
        return self.run(*self.point(), "click", "--delay", 0, "--repeat",
                        self.random.choice([1, 1, 1, 2]), self.random.choice([1] * 8 + [3, 4, 5]))

    def drag(self):
        """One in five is left in the air."""
        end = self.random.choice([["mouseup", 1]] * 4 + [[]])
        return self.run(*self.point(), "mousedown", 1, *self.point(), *self.point(), *end)

    def drag_in_dialog(self):
        """With no window manager GDK moves a dialog itself, and goes on if the button was let go
        before its grab. Should the dialog close meanwhile, X ends the program. A click stops it.
        """
        done = self.drag()
        time.sleep(0.3)
        self.find_actions()
        self.run("click", 1)
        return done

    def key(self):
        keys = self.random.choices(KEYS, k=self.random.randint(1, 3))
        return self.run("key", "--delay", 2, *keys)

    def play(self):
        typed = [self.random.choice(keys) for keys in ("0012345", "abcde", "12345f")]
        keys = self.random.choice([typed, ["Return"] * 2, ["Return"] * 3])
        return self.run("key", "--delay", 2, *keys)

    def resize(self):
        return self.run("windowmove", self.window, 0, 0,
                        "windowsize", self.window, *self.random.choice(SIZES))

    def act(self):
        path, actions = self.find_actions()
        name = self.random.choice(actions)
        self.activate(path, name)
        return name

    def switch(self):
        """Sets tiles flying or a search going, and leaves for another mode at once."""
        first = self.random.choice([self.play, lambda: self.run("key", "ctrl+h"),
                                    lambda: self.run("key", "ctrl+e")])()
        path, actions = self.find_actions()
        name = self.random.choice([name for name in MODES.values() if name in actions])
        self.activate(path, name)
        return f"{first}, {name}"

    def dismiss(self):
        return self.run("key", "Escape")

    def wait(self):
        seconds = self.random.choice([0.1, 0.3, 0.8])
        time.sleep(seconds)
        return seconds

    def run(self, *arguments):
        xdotool(*arguments)
        return " ".join(map(str, arguments))

    def step(self):
        windows = self.app.windows()
        if not windows:
            return
        self.window = windows[-1]
        x, y, *self.size = self.app.geometry(self.window)
        # There is no window manager to keep a window on the screen, or to give it the focus.
        if min(x, y, SCREEN[0] - x - self.size[0], SCREEN[1] - y - self.size[1]) < 0:
            xdotool("windowmove", self.window, 0, 0)
        # A menu takes the keys by a grab. With the focus too, its window would be inactive while
        # it gets keys, which GTK does not expect.
        active = next((window for window in reversed(windows) if not is_menu(window)), windows[0])
        title = xdotool("windowraise", self.window, "windowfocus", active,
                        "getwindowname", self.window)
        self.counts[f"in {title}" if title in MODES else "in dialogs and menus"] += 1

        weights = {self.click: 15, self.key: 15, self.resize: 3, self.wait: 5}
        if title in FOREIGN:
            weights = {self.dismiss: 3, self.wait: 1}
        elif len(windows) > 1:
            weights |= {self.click: 40, self.dismiss: 15, self.drag_in_dialog: 3}
        else:
            weights |= {self.drag: 15, self.play: 25, self.act: 8, self.switch: 8}
        step, = self.random.choices(list(weights), weights.values())
        self.counts[step.__name__] += 1
        self.trail.append(f"{title}: {step.__name__} ")
        self.trail[-1] += str(step())
        # An answer shows that the main loop still turns.
        self.find_actions()

    def live(self, deadline):
        self.launch()
        try:
            for _ in range(STEPS_A_LIFE):
                if (time.monotonic() > deadline or self.app.process.poll() is not None
                        or ajulgui.COMPLAINT.search(self.app.output())):
                    break
                try:
                    self.step()
                except subprocess.CalledProcessError:
                    pass  # A window closed while it was being measured.
                except (GLib.Error, IndexError) as error:
                    if "Timeout" in str(error):
                        raise AssertionError(f"the game hangs:\n{self.app.output()}") from None
                    time.sleep(0.1)  # The game is ending.
        finally:
            self.app.close()
        assert self.app.process.returncode == 0, f"it ended with {self.app.process.returncode}"


def main(seconds, seed):
    GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_ERROR)
    deadline = time.monotonic() + seconds

    with tempfile.TemporaryDirectory(prefix="ajul-monkey.") as home:
        monkey = Monkey(seed, Path(home))
        try:
            while time.monotonic() < deadline:
                monkey.live(deadline)
        except AssertionError as error:
            sys.exit("\n".join([f"Seed {seed} failed. Its last steps:", *monkey.trail, str(error)]))

    print(f"Seed {seed}:", ", ".join(f"{name} {n}" for name, n in sorted(monkey.counts.items())))
    if missed := [title for title in MODES if not monkey.counts[f"in {title}"]]:
        sys.exit(f"It never came to: {', '.join(missed)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

# SPDX-License-Identifier: GPL-3.0-or-later
"""Times the game and an empty libadwaita window in turn, from their start to pixels on the screen.

Usage: run-gui python3 bench_first_frame.py EMPTY_WINDOW [LAUNCHES]
"""

import ctypes
import os
import statistics
import subprocess
import sys
import time

SIZE = 1180, 820
BOUND = 1.5
TIMEOUT = 60
Z_PIXMAP = 2
ALL_PLANES = ctypes.c_ulong(-1)


class Screen:
    """Reads the pixel in the middle of where a window opens. The bare screen is black."""

    def __init__(self):
        self.x11 = ctypes.CDLL("libX11.so.6")
        self.x11.XOpenDisplay.restype = self.x11.XGetImage.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(None))
        self.root = ctypes.c_ulong(self.x11.XDefaultRootWindow(self.display))

    def is_painted(self):
        image = ctypes.c_void_p(self.x11.XGetImage(
            self.display, self.root, SIZE[0] // 2, SIZE[1] // 2, 1, 1, ALL_PLANES, Z_PIXMAP))
        pixel = self.x11.XGetPixel(image, 0, 0)
        self.x11.XDestroyImage(image)
        return pixel & 0xFFFFFF != 0

    def wait(self, painted):
        deadline = time.monotonic() + TIMEOUT
        while self.is_painted() != painted:
            if time.monotonic() > deadline:
                raise TimeoutError("the screen did not change")
            time.sleep(0.002)


def cpu_clock_of(pid):
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)) != 0:
        raise ProcessLookupError(pid)
    return clock.value


def launch(screen, command):
    """Returns the milliseconds to the first frame: by the clock, and of CPU on all threads."""
    screen.wait(painted=False)
    start = time.monotonic()
    with subprocess.Popen(command) as process:
        try:
            screen.wait(painted=True)
            elapsed = time.monotonic() - start
            cpu_ns = time.clock_gettime_ns(cpu_clock_of(process.pid))
            # The game saves meanwhile, so that later launches resume as a player's do.
            time.sleep(0.3)
        finally:
            process.terminate()
    return 1000 * elapsed, cpu_ns / 1e6


def main():
    commands = {"empty window": [sys.argv[1], *map(str, SIZE)],
                "ajul": [os.environ["AJUL_PROGRAM"]]}
    launches = int(sys.argv[2]) if len(sys.argv) > 2 else 15
    screen = Screen()
    times = {name: [] for name in commands}

    for _ in range(launches + 1):
        for name, command in commands.items():
            times[name].append(launch(screen, command))

    # The first launches start the accessibility bus and fill the caches of the disk and the fonts.
    medians = {name: [statistics.median(column) for column in zip(*rows[1:])]
               for name, rows in times.items()}
    for name, (elapsed, cpu) in medians.items():
        print(f"{name:13} median of {launches}: {elapsed:6.1f} ms ({cpu:.1f} ms of CPU)")
    ratio, cpu_ratio = (game / empty for empty, game in zip(*medians.values()))
    print(f"first frame: {ratio:.2f} times the empty window's ({cpu_ratio:.2f} by CPU), "
          f"bound {BOUND}")
    return 0 if ratio <= BOUND else 1


if __name__ == "__main__":
    sys.exit(main())

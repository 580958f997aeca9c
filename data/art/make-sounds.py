#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Synthesises the files in sounds/, beside this script. It needs oggenc.

Each sound is a few struck objects, and each of those a sum of decaying sines.
"""

import math
import struct
import subprocess
from pathlib import Path
from typing import NamedTuple

RATE = 44100
ATTACK = 0.0008  # seconds: without it, every strike would crackle
DECAYS_HEARD = 7  # by then a strike is 60 dB down
FULL_SCALE = 32767

# The modes of an object: frequency as a multiple of the lowest, and strength.
Modes = tuple[tuple[float, float], ...]
CERAMIC: Modes = ((1, 1), (1.47, 0.7), (2.09, 0.5), (2.56, 0.3), (3.4, 0.15))
WOOD: Modes = ((1, 1), (2.3, 0.35), (3.9, 0.1))
CHIME: Modes = ((1, 1), (2, 0.18), (3.01, 0.08), (4.2, 0.03))

# The chimes are all of one chord, D major, so that they may overlap.
D5, F_SHARP5, A5, D6 = 587.33, 739.99, 880.0, 1174.66


class Strike(NamedTuple):
    start: float  # seconds
    modes: Modes
    pitch: float  # hertz
    decay: float  # seconds for the lowest mode to fall to 1/e
    gain: float


def click(start: float, pitch: float, gain: float) -> list[Strike]:
    """A tile that meets the table: the glaze rings, and the wood under it thuds."""
    return [
        Strike(start, CERAMIC, pitch, 0.011, gain),
        Strike(start, WOOD, pitch / 6, 0.014, gain * 0.8),
    ]


def clicks(*each: tuple[float, float, float]) -> list[Strike]:
    return [strike for one in each for strike in click(*one)]


def chimes(gap: float, decay: float, *pitches: float) -> list[Strike]:
    return [Strike(i * gap, CHIME, pitch, decay, 1) for i, pitch in enumerate(pitches)]


# The peak of each sound, as a part of full scale, and its strikes.
SOUNDS = {
    "deal": (0.22, clicks(
        (0, 2100, 0.5), (0.05, 2500, 0.7), (0.085, 1900, 0.6), (0.15, 2750, 1),
        (0.19, 2250, 0.7), (0.26, 2000, 0.9), (0.31, 2600, 0.5), (0.39, 2300, 0.4),
    )),
    "take": (0.26, clicks((0, 2050, 1), (0.055, 2450, 0.55))),
    "wall": (0.26, click(0, 1800, 1) + [Strike(0.004, CHIME, A5, 0.06, 0.55)]),
    "floor": (0.22, clicks((0, 1500, 1), (0.08, 1250, 0.7), (0.135, 1100, 0.45))),
    "bonus": (0.2, chimes(0.07, 0.11, F_SHARP5, A5, D6)),
    "refusal": (0.22, [Strike(0, WOOD, 260, 0.028, 1), Strike(0.1, WOOD, 205, 0.034, 0.9)]),
    "your-turn": (0.13, chimes(0.11, 0.1, D5, A5)),
    "hurry": (0.24, chimes(0.16, 0.045, D6, D6, D6)),
    "game-end": (0.26, chimes(0.13, 0.22, D5, F_SHARP5, A5, D6)),
}


def render(peak: float, strikes: list[Strike]) -> bytes:
    """Gives mono samples, 16-bit little-endian."""
    seconds = max(strike.start + strike.decay * DECAYS_HEARD for strike in strikes)
    samples = [0.0] * math.ceil(seconds * RATE)

    for strike in strikes:
        first = int(strike.start * RATE)
        for i in range(len(samples) - first):
            time = i / RATE
            # Higher modes die sooner, as in real things.
            samples[first + i] += strike.gain * min(time / ATTACK, 1) * sum(
                strength
                * math.exp(-time * math.sqrt(ratio) / strike.decay)
                * math.sin(math.tau * strike.pitch * ratio * time)
                for ratio, strength in strike.modes
            )

    scale = peak * FULL_SCALE / max(abs(sample) for sample in samples)
    return struct.pack(f"<{len(samples)}h", *(round(sample * scale) for sample in samples))


def main() -> None:
    # A fixed serial number makes the same files each time.
    encode = ["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}", "--serial=1"]
    for name, (peak, strikes) in SOUNDS.items():
        path = Path(__file__).parent / "sounds" / f"{name}.ogg"
        subprocess.run([*encode, "-o", str(path), "-"], input=render(peak, strikes), check=True)


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Lays the stones of the Mosaic tile set, and writes it to tiles/mosaic/ beside this script."""

import random
from pathlib import Path

STONE = 10
GAP = 0.7
BORDER = 3

# The colours of the mortar, of the stones marked "." and of those marked "#".
COLOURS = {
    "000_blue": ("164a94", "2168c9", "cfe8ff"),
    "001_yellow": ("d9a11a", "fbcb3c", "b4560d"),
    "002_red": ("9c231f", "d63a32", "ffe0d1"),
    "003_black": ("54555e", "25262c", "e4e1d6"),
    "004_white": ("bfc4c2", "f7f6f0", "2f9aa6"),
    "005_marker": ("145c44", "1f8563", "fff3c9"),
}

# Waves, a sun, a heart, chequers, a frame and a 1. All but the last leave the middle plain.
PATTERNS = """
.#...#... #...#...# .##...##. #.#.#.#.# ......... .........
#.#.#.#.# .#..#..#. #..#.#..# .#.#.#.#. .#######. ....##...
...#...#. ......... #...#...# #.......# .#.....#. ...###...
......... ......... #.......# .#.....#. .#.....#. ....##...
......... ##.....## #.......# #.......# .#.....#. ....##...
......... ......... .#.....#. .#.....#. .#.....#. ....##...
.#...#... ......... ..#...#.. #.......# .#.....#. ....##...
#.#.#.#.# .#..#..#. ...#.#... .#.#.#.#. .#######. ...####..
...#...#. #...#...# ....#.... #.#.#.#.# ......... .........
"""


def lay_stone(row: int, column: int, colour: str, chance: random.Random) -> str:
    """No two stones are quite alike, in shade or in cut."""
    shade = chance.uniform(-9, 9)
    fill = bytes(min(max(round(channel + shade), 0), 255) for channel in bytes.fromhex(colour))
    corners = []
    for right, down in ((0, 0), (1, 0), (1, 1), (0, 1)):
        x = BORDER + (column + right) * STONE + (1 - 2 * right) * GAP * chance.uniform(0.2, 1.4)
        y = BORDER + (row + down) * STONE + (1 - 2 * down) * GAP * chance.uniform(0.2, 1.4)
        corners.append(f"{x:.1f} {y:.1f}")
    return f'<path fill="#{fill.hex()}" d="M{" ".join(corners)}z"/>'


def lay_tile(pattern: tuple[str, ...], colours: tuple[str, str, str], seed: int) -> str:
    mortar, ground, figure = colours
    chance = random.Random(seed)
    side = len(pattern) * STONE + 2 * BORDER
    stones = [
        lay_stone(row, column, figure if mark == "#" else ground, chance)
        for row, marks in enumerate(pattern)
        for column, mark in enumerate(marks)
    ]
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">',
        f'<rect width="{side}" height="{side}" rx="{side * 0.11:.1f}" fill="#{mortar}"/>',
        *stones,
        "</svg>\n",
    ])


def main() -> None:
    patterns = zip(*(line.split() for line in PATTERNS.strip().splitlines()))
    for seed, (name, pattern) in enumerate(zip(COLOURS, patterns)):
        path = Path(__file__).parent / "tiles" / "mosaic" / f"{name}.svg"
        path.write_text(lay_tile(pattern, COLOURS[name], seed), encoding="utf-8")


if __name__ == "__main__":
    main()

# SPDX-License-Identifier: GPL-3.0-or-later
"""What the tests of the package share. They need it installed, and ajul-cli on PATH."""

import itertools
import json
import random
import subprocess
import tempfile
from pathlib import Path

import ajul

SOURCE = Path(__file__).resolve().parents[2]
TABLES = [{"seats": seats, "wall": wall, "factories": factories} for seats, wall, factories
          in itertools.product((2, 3, 4), ajul.WALLS, ("plain", "special"))]


def play(state, seed=0, steps=None):
    """Plays at random to the end, or for so many steps, and yields before each move."""
    dice = random.Random(seed)
    for _ in itertools.islice(itertools.count(), steps):
        if state.is_terminal():
            return
        yield state
        state.apply_action(dice.choice(state.legal_actions()))


def played(state, seed=0, steps=None):
    for _ in play(state, seed, steps):
        pass
    return state


def cli(*words, **options):
    return subprocess.run(["ajul-cli", *map(str, words)], check=True, encoding="utf-8",
                          stdout=subprocess.PIPE, **options).stdout


def replay(records):
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.ajul") for number in range(len(records))]
        for path, record in zip(paths, records):
            path.write_text(record, encoding="utf-8")
        return [json.loads(line) for line in cli("replay", "--json", *paths).splitlines()]

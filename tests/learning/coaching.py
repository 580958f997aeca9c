# SPDX-License-Identifier: GPL-3.0-or-later
"""What the tests of the coach in the window share."""

import os
import re
import unittest

from ajulgui import has_state
from flows import labelled

LAUNCHED = {"launched": "true"}
LETTERS = {"blue": "a", "yellow": "b", "red": "c", "black": "d", "white": "e"}
TAKE = re.compile(r"takes? \d+ (\w+) tiles? from (?:factory (\d)|the centre) "
                  r"to (?:line (\d)|the floor)")

# Ada wins with 5EF, and with no other move.
LAST_ROUND = ("Ajul: 1\nPlayers: 2\nSeed: 1\nName 1: Ada\nName 2: Bob\n"
              "Position: coloured 5 2 1 AABB/-/-/-/-/AABE 0,0,0,0,0 11,6,9,9,12 "
              "12:E/CC/DDD/-/BB:ABCD./EAB.D/.E.BC/.DE../.....:- "
              "26:A/E/CCC/BBBB/DD:.BCDE/.ABCD/DE.../C..A./.....:*C\n")
WINNING_MOVE = "Ada takes 1 white tile from factory 5 to the floor"


def with_counsel():
    """The options of a launch with the tests' own analyst as the coach."""
    if not os.environ["AJUL_TEST_PYTHON"]:
        raise unittest.SkipTest("built without Python")
    return {"settings": {**LAUNCHED, "coach": "'counsel'"},
            "env": {"AJUL_PLUGIN_PATH": os.environ["AJUL_FIXTURE_PATH"]}}


def keys_of(words):
    """What to type for the take that `words` tell of."""
    colour, source, line = TAKE.search(words).groups()
    return (source or "0") + LETTERS[colour] + (line or "f")


def is_enabled(app, name):
    return has_state(app.find(labelled(name), "push button"), "sensitive")


def await_turn(app):
    """Hints are on offer just while a person can move."""
    app.wait_for(lambda: is_enabled(app, "Hint"), "the turn")

# SPDX-License-Identifier: GPL-3.0-or-later
"""Play by ear. Nothing here reads the accessible tree: that wakes widgets which Orca does not."""

import os
import re
import subprocess
import time

import ajulgui
import mutter
from orca_reader import CUT, Orca, words
from tabletest import POSITION, record

ON_TILE = r"\d+ tiles? (on factory \d|in the centre) button"
ON_DESTINATION = r"(Line \d|Floor) .*button"
# On a busy machine Orca may learn of a key this many seconds late, and it then breaks off.
LATE_KEY = 0.1
END = r"\b(wins?|share)\b"


def both(first, second):
    """Orca may take a move of the focus before an announcement that was made earlier."""
    return f"(?=.*{first})(?=.*{second})"


def to_you(sentence):
    """The window's form of a sentence that the console has for Ada."""
    for third, second in (("Ada is to move", "It is your turn"), ("Ada is to pick", "Pick"),
                          ("Ada has", "You have"), ("Ada and Bo", "You"),
                          (r"Ada (\w+)s\b", r"You \1")):
        sentence = re.sub(third, second, sentence)
    return sentence


class Ear:
    """The tests, for each Orca."""

    def open(self, text, **options):
        self.desktop = mutter.Mutter(self)
        self.orca = Orca(self, self.root)
        self.app = self.launch(record=text, settings={"launched": "true", "sounds": "false"},
                               env={"GSK_RENDERER": "cairo"}, **options)
        self.spoken = []
        self.assertIn("It is your turn", self.press("", both("It is your turn", ON_TILE)))

    def press(self, keys, pattern):
        """Returns what Orca then got to say to its end."""
        self.desktop.key(*keys.split())
        self.spoken.append(self.orca.listen(pattern).rpartition(CUT)[2])
        return self.spoken[-1]

    def take_turn(self, pattern=both("It is your turn", ON_TILE)):
        self.assertRegex(self.press("Return", both("Picked", ON_DESTINATION)),
                         r"Picked \d+ \w+ tiles? .*Choose a line or the floor|Picked .*floor")
        return self.press("Return", f"{pattern}|{END}")

    def assert_game_was_spoken(self):
        """Compares with what the console tells of the stored game. Returns its sentences."""
        game, = self.app.home.glob(".local/share/ajul/games/*.ajul")
        told = subprocess.check_output([os.environ["AJUL_CLI"], "replay", game], text=True)
        prose = " ".join(part for part in told.split("\n\n")[1:] if not re.search(r"\||Bag:", part))
        sentences = re.findall(r"(?:Ada|Bo|Round|The) [^.]*\.", prose)

        rest = " ".join(self.spoken)
        for sentence in sentences:
            _, found, after = rest.partition(words(to_you(sentence)))
            self.assertTrue(found, f"{sentence!r} was not spoken whole, in: {rest[:600]}")
            rest = after
        return " ".join(sentences)

    def test_whole_game(self):
        self.open(record("Players: 2", opponent="greedy"))
        while not re.search(END, self.take_turn()):
            pass

        story = self.assert_game_was_spoken()
        self.assertRegex(story, f"Ada takes.*Bo takes.*Bo places.*Ada loses.*Round 5.*{END}")
        self.assertIn("This is the last round", " ".join(self.spoken))

    def test_round_with_flying_tiles(self):
        self.open(record(f"Position: {POSITION}", opponent="greedy"), animations=True)
        self.assertIn("Picked 3 red tiles", self.press("1 c", both("Picked", ON_DESTINATION)))
        pressed_at = time.monotonic()
        self.assertIn("Row 3 of your wall already has red", self.press("3", "Row 3"))
        self.assertGreater(self.orca.heard_at, pressed_at + LATE_KEY)
        self.press("Escape", ON_TILE)
        self.assertIn("This table has no factory 9", self.press("9", "factory 9"))

        while "is dealt" not in self.take_turn():
            pass
        self.assertRegex(self.assert_game_was_spoken(), "Bo takes.*Ada places.*Round 3 is dealt")

        self.assertIn("Game copied", self.press("ctrl+c", "Game copied"))
        self.assertRegex(self.press("ctrl+h", "Hint You"), "Hint You take .* to (line|the floor)")
        self.assertRegex(self.press("ctrl+z", both("It is your turn", ON_TILE)),
                         "Bo takes .* It is your turn")

    def test_grey_wall(self):
        self.open(record(
            "Position: grey 2 1 1 -/AA/-/-/-/- 18,20,20,20,20 0,0,0,0,0 "
            "0:-/-/-/-/-:...../...../...../...../.....:* "
            "0:-/-/-/-/-:...../...../...../...../.....:-", opponent="greedy"))
        self.assertRegex(self.take_turn(r"Column \d of row 1 button"),
                         r"You take 2 blue tiles .* Column \d of row 1")
        self.press("Return", both("Round 3 is dealt", ON_TILE))
        self.assertRegex(self.assert_game_was_spoken(), "Ada places")


class Orca48(Ear, mutter.TestCase):
    root = None


class NewestOrca(Ear, mutter.TestCase):
    root = os.environ["AJUL_NEWEST_ORCA"]


if __name__ == "__main__":
    ajulgui.main()

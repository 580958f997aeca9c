# SPDX-License-Identifier: GPL-3.0-or-later
"""The window opens all that the first release's window stored, which is in first-release/."""

import re
import shutil
from pathlib import Path

import ajulgui
import flows
from flows import back_to_table, dialog, games, hear, press, stored
from stagehand import run_action

STORED = Path(__file__).with_name("first-release")


def read_settings(path):
    """Each line, but for those of a dictionary, which may grow: each of its entries."""
    return {(line.partition("=")[0], entry) for line in path.read_text().splitlines()
            for entry in re.findall(r"'[\w-]+': <[^>]*>", line) or [line]}


class FirstRelease(flows.TestCase):
    def setUp(self):
        home = self.folder()
        self.data = home / ".local/share/ajul"
        self.settings = home / ".config/glib-2.0/settings/keyfile"
        shutil.copytree(STORED / "data", self.data)
        self.settings.parent.mkdir(parents=True)
        shutil.copy(STORED / "settings.ini", self.settings)
        self.app = self.launch(home=home)
        self.app.find("Paused")

    def open_past_game(self, row):
        flows.open_past_game(self.app, row)
        back_to_table(self.app)

    def test_autosave_goes_on_with_its_players_and_its_variation(self):
        press(self.app, "Resume")
        self.app.find("Line 1: 1 red tile, full")
        self.app.find("Line 4: 2 red tiles, room for 2 more (Master 2)")

        self.app.wait_for(lambda: (focus := self.app.focused()) and "on factory" in focus.name,
                          "the turn")
        self.app.type("1a2")
        hear(self.app, "Choose line 2 again")
        self.app.key("Return")
        hear(self.app, "Master 2 takes")
        game = stored(self.app, "Moves: 2C1 5E3 7C4 1A2")
        for line in ("Wall: grey", "Clock: 600+5", "Seat 2: master:level=1",
                     "Variation Moves: 1A4 5E3 0B4", "Variation Spent: 3610 0 0"):
            self.assertIn(line + "\n", game)

    def test_library(self):
        before = games(self.app)
        self.open_past_game("Zoë")
        self.app.find(re.compile("^Score of Zoë: 62 points.*winner"))
        self.app.find("Score of Bob: 55 points")
        self.quit(self.app)
        self.assertEqual(games(self.app), before)

    def test_rating_and_the_rated_game_that_was_left_open(self):
        run_action("statistics")
        self.app.find("Won: 0 · Shared: 0 · Lost: 1", within=dialog(self.app, "Rating 880"))
        self.app.key("Escape")
        back_to_table(self.app)

        self.open_past_game("Unfinished, in round 1")
        self.app.find("Rated Game")
        run_action("resign")
        press(self.app, "Resign", dialog(self.app, "Resign?"))
        back_to_table(self.app)
        self.app.find("Your rating goes from 880 to ")
        self.quit(self.app)

        rating = (self.data / "rating.ini").read_text()
        self.assertEqual(rating.split("[Game 2]")[0],
                         (STORED / "data/rating.ini").read_text().split("[Game 2]")[0])
        self.assertEqual(rating.count("Outcome=lost"), 2)

    def test_settings(self):
        self.assertEqual(self.app.geometry()[2] // 100, 10)
        press(self.app, "Resume")
        self.assertEqual(self.app.find("Bag").name, "Bag: 72 tiles")
        self.app.find(re.compile("^You take 2 red tiles"), "list item")

        self.app.key("ctrl+n")
        form = dialog(self.app, "New Game")
        press(self.app, "Start", form)
        back_to_table(self.app)
        self.app.wait_for(lambda: len([game for game in games(self.app) if "Seed: 12\n" in game
                                       and "Name 1: Ada\n" in game and "Wall: grey\n" in game
                                       and "Clock: 600+5\n" in game]) == 2, "the same table again")

        self.quit(self.app)
        self.assertLessEqual(read_settings(STORED / "settings.ini"), read_settings(self.settings))


if __name__ == "__main__":
    ajulgui.main()

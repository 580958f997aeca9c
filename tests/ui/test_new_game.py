# SPDX-License-Identifier: GPL-3.0-or-later
"""New Game and Preferences."""

import re
import shutil
from pathlib import Path

import ajulgui
import flows
from ajulgui import has_state
from flows import (DEAL, ODD_NAME, TWO_PEOPLE, back_to_table, choose, choose_file, dialog, fill,
                   labelled, press, stored)

MOSAIC = Path(__file__).parents[2] / "data/art/tiles/mosaic"


def setting(app, line):
    path = app.home / ".config/glib-2.0/settings/keyfile"
    app.wait_for(lambda: path.exists() and line in path.read_text(), f"the setting {line}")


class NewGame(flows.TestCase):
    def test_choices_make_the_game_and_are_remembered(self):
        app = self.launch(record=TWO_PEOPLE + DEAL + "Moves: 1A2\n")
        app.key("ctrl+n")
        form = dialog(app, "New Game")
        choose(app, "w", app.find(labelled("Wall"), "combo box", form), "Grey")
        choose(app, "l", app.find(labelled("Clock"), "combo box", form), "Per Game")
        fill(app, app.find("Name", "text", form), ODD_NAME)
        app.find("Level", "spin button", form).queryValue().currentValue = 1

        start = app.find(labelled("Start"), "push button", form)
        fill(app, app.find("Seed", "text", form), "twelve")
        app.wait_for(lambda: not has_state(start, "sensitive"), "Start to be refused")
        fill(app, app.find("Seed", "text", form), "12")
        app.activate(app.find(re.compile("^(3|Three Seats)$"), within=form))
        app.find("Seat 3", within=form)
        press(app, "Start", form)
        back_to_table(app)

        app.find(f"{ODD_NAME}: 0 points. To move")
        app.find("Master 2: 0 points")
        game = stored(app, "Players: 3")
        for line in (f"Name 1: {ODD_NAME}", "Wall: grey", "Seed: 12", "Clock: 600+5",
                     "Seat 2: master:level=1", "Seat 3: master:level=2"):
            self.assertIn(line + "\n", game)
        stored(app, "Moves: 1A2\n")

        app.key("ctrl+n")
        form = dialog(app, "New Game")
        app.find("Seat 3", within=form)
        app.find("Grey", within=form)
        self.assertEqual(app.find("Level", "spin button", form).queryValue().currentValue, 1)


class Preferences(flows.TestCase):
    def test_settings_and_tile_sets(self):
        folder = self.folder() / "Mine"
        shutil.copytree(MOSAIC, folder, ignore=shutil.ignore_patterns("meson.build"))
        (folder / "000_broken.png").write_text("no image")
        app = self.launch(record=TWO_PEOPLE + DEAL)
        app.key("ctrl+comma")
        preferences = dialog(app, "Preferences")
        press(app, "Confirm Each Move", preferences, role="check box")
        setting(app, "confirm-moves=true")
        choose(app, "y", app.find(labelled("Style"), "combo box", preferences), "Dark")
        setting(app, "style='dark'")

        press(app, "Import", preferences)
        choose_file(app, "Import Tile Set", folder)
        app.find(re.compile("000_broken.png"), within=dialog(app, "Some Files Were Left Out"))
        app.find("Mine", within=preferences)
        setting(app, "tile-set='")


if __name__ == "__main__":
    ajulgui.main()

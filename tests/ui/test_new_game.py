# SPDX-License-Identifier: GPL-3.0-or-later
"""New Game and Preferences."""

import re
import shutil
from pathlib import Path

import ajulgui
import flows
from ajulgui import has_state
from flows import (DEAL, ODD_NAME, TWO_PEOPLE, back_to_table, choose, choose_file, dialog, fill,
                   hear, labelled, press, show_more, stored, toggle_more)

MOSAIC = Path(__file__).parents[2] / "data/art/tiles/mosaic"


def setting(app, line):
    path = app.home / ".config/glib-2.0/settings/keyfile"
    app.wait_for(lambda: path.exists() and line in path.read_text(), f"the setting {line}")


class NewGame(flows.TestCase):
    def test_choices_make_the_game_and_are_remembered(self):
        app = self.launch(record=TWO_PEOPLE + DEAL + "Moves: 1A2\n")
        app.key("ctrl+n")
        form = dialog(app, "New Game")
        show_more(app, form)
        choose(app, "w", app.find(labelled("Wall"), "combo box", form), "Grey")
        choose(app, "l", app.find(labelled("Clock"), "combo box", form), "Per Game")
        fill(app, app.find("Name", "text", form), ODD_NAME)
        app.find("Level", "spin button", form).queryValue().currentValue = 1
        app.find("Chick · Takes whatever", "label", form)

        start = app.find(labelled("Start"), "push button", form)
        fill(app, app.find("Seed", "text", form), "twelve")
        app.wait_for(lambda: not has_state(start, "sensitive"), "Start to be refused")
        fill(app, app.find("Seed", "text", form), "12")
        app.activate(app.find(re.compile("^(3|Three Seats)$"), within=form))
        app.find("Seat 3", within=form)
        press(app, "Start", form)
        back_to_table(app)

        app.find(f"Score of {ODD_NAME}: 0 points, to move")
        app.find("Score of Hare: 0 points")
        game = stored(app, "Players: 3")
        for line in (f"Name 1: {ODD_NAME}", "Wall: grey", "Seed: 12", "Clock: 600+5",
                     "Out Of Time: loss", "Name 2: Chick",
                     "Seat 2: master:level=1", "Seat 3: master:level=2"):
            self.assertIn(line + "\n", game)
        stored(app, "Moves: 1A2\n")

        app.key("ctrl+n")
        form = dialog(app, "New Game")
        show_more(app, form)
        app.find("Seat 3", within=form)
        app.find("Grey", within=form)
        self.assertEqual(app.find("Level", "spin button", form).queryValue().currentValue, 1)

    def test_a_preset_and_a_gentle_clock(self):
        app = self.launch(record=TWO_PEOPLE + DEAL)
        app.key("ctrl+n")
        form = dialog(app, "New Game")
        show_more(app, form)
        choose(app, "l", app.find(labelled("Clock"), "combo box", form), "3+2")
        choose(app, "o", app.find(labelled("Out of Time"), "combo box", form), "A Move Is Made")
        toggle_more(app, form)
        app.find(re.compile(r"Hare · Clock: 3\+2$"), "label", form)
        press(app, "Start", form)
        self.assertNotIn("Out Of Time", stored(app, "Clock: 180+2\n"))

    def summarise(self, choices):
        app = self.launch(record=TWO_PEOPLE + DEAL, settings={"last-game": choices})
        app.key("ctrl+n")
        return app.find(re.compile(", Hare$"), "label", dialog(app, "New Game")).name

    def test_the_old_default_name_is_forgotten(self):
        self.assertNotIn("Joueur", self.summarise("{'names': <['Joueur']>}"))

    def test_that_name_is_kept_once_it_is_typed(self):
        self.assertIn("Joueur", self.summarise("{'names': <['Joueur']>, 'out-of-time': <'loss'>}"))

    def test_climbing_the_ladder(self):
        app = self.launch(record="Ajul: 1\nPlayers: 2\nSeed: 1\nSeat 2: master:level=3\n" + DEAL
                                 + "Moves: 1A2\nResign: 2\n")
        hear(app, "You win by resignation")
        app.find("Your board")
        press(app, "Next Level: Cat")
        app.find("Board of Cat")
        self.assertIn("Seat 2: master:level=4\n", stored(app, "Name 2: Cat\n"))

        app.key("ctrl+n")
        form = dialog(app, "New Game")
        app.find("You, Cat", "label", form)
        frog = flows.row_of(app.find("Frog", "label", form))
        app.find("Won 1 of 1", within=frog)
        app.find("Rating 1240", within=frog)
        app.click(flows.row_of(app.find("Fox", "label", form)), app.windows()[-1])
        app.find("You, Fox", "label", form)
        press(app, "Start", form)
        app.find("Board of Fox")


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

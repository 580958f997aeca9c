# SPDX-License-Identifier: GPL-3.0-or-later
"""Computer players that are missing, broken, slow, switched off or newly installed."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import ajulgui
import flows
from flows import (AGAINST_GREEDY, DEAL, TWO_PEOPLE, back_to_table, choose, choose_file, dialog,
                   fill, gone, hear, labelled, menu, play, press, show_more, stored)

CLI = os.environ["AJUL_CLI"]


def plugins(app, *words):
    """Runs `ajul-cli plugins` for the user of that window."""
    env = dict(os.environ, XDG_DATA_HOME=str(app.home / ".local/share"))
    subprocess.run([CLI, "plugins", *words], cwd=app.home, env=env, check=True,
                   stdout=subprocess.DEVNULL)


class Seats(flows.TestCase):
    def launch_with(self, fixture):
        # No hang is ever reported, so only the person can end the wait.
        env = {"AJUL_PLUGIN_PATH": os.environ["AJUL_FIXTURE_PATH"], "AJUL_PLAYER_PATIENCE": "3600"}
        return self.launch(record=TWO_PEOPLE + f"Seat 1: {fixture}\n" + DEAL, env=env)

    def test_a_missing_plugin_asks_who_takes_the_seat(self):
        app = self.launch(record=TWO_PEOPLE + "Seat 1: nobody\n" + DEAL)
        app.find("The computer player “nobody” is not available. Who plays for Ada?", "alert")
        self.assertEqual(app.root.childCount, 1)
        press(app, "Choose Player")
        form = dialog(app, "Hand Over a Seat")
        fill(app, app.find("Name", "text", form), "Cy")
        press(app, "Hand Over", form)
        back_to_table(app)
        gone(app, "The computer player", "alert")
        play(app, "1a2", "Cy takes 2 blue tiles")

        menu(app, "g", "h")
        form = dialog(app, "Hand Over a Seat")
        choose(app, "p", app.find(labelled("Played By"), "combo box", form), "Greedy")
        press(app, "Hand Over", form)
        hear(app, "Greedy takes")
        stored(app, "Seat 2: greedy")

    def test_what_a_player_thought_is_listed_and_saved(self):
        app = self.launch_with("chatty")
        stored(app, "Moves: 1A1\nPlayer Value: -1.5\nPlayer Note: <b>%s</b>")
        app.key("F9")
        app.find(re.compile(r"\nValue -1.5: <b>%s</b> move 9A1"), "list item")
        app.find("Value -1.5: <b>%s</b> move 9A1", "label")

    def test_a_crash_is_told_and_the_seat_handed_over(self):
        app = self.launch_with("crash")
        app.find("Ada could not move: ", "alert")
        app.find("Score of Ada: 0 points, to move, stopped")
        app.find(labelled("Try Again"))
        press(app, "Choose Player")
        form = dialog(app, "Hand Over a Seat")
        choose(app, "p", app.find(labelled("Played By"), "combo box", form), "Greedy")
        press(app, "Hand Over", form)
        hear(app, "Greedy takes")
        gone(app, "Ada could not move", "alert")

    def test_new_game_finds_a_player_installed_meanwhile(self):
        app = self.launch_and_settle(TWO_PEOPLE + "Seat 1: mine\n" + DEAL)
        app.find("The computer player “mine” is not available", "alert")
        plugins(app, "new", "mine")
        plugins(app, "install", "mine")
        app.key("ctrl+n")
        form = dialog(app, "New Game")
        hear(app, "Ada takes")
        app.find("Mine", "list item", form)
        show_more(app, form)
        row = app.find(labelled("Played By"), "combo box", form)
        app.click(row, app.windows()[-1])
        app.find("Mine", "label", row)

    def launch_and_settle(self, record):
        app = self.launch(record=record)
        # The options of a player show that the scan at the start is over.
        app.key("ctrl+n")
        form = dialog(app, "New Game")
        show_more(app, form)
        app.find("Level", within=form)
        press(app, "Cancel", form)
        back_to_table(app)
        return app

    def test_a_record_seats_a_player_installed_meanwhile(self):
        app = self.launch_and_settle(TWO_PEOPLE + DEAL)
        plugins(app, "new", "mine")
        plugins(app, "install", "mine")
        path = app.home / "mine.ajul"
        path.write_text("Ajul: 1\nPlayers: 2\nSeed: 1\nSeat 1: mine\nName 2: Bob\n" + DEAL)
        app.key("ctrl+o")
        choose_file(app, "Open Game", path)
        hear(app, " takes ")
        self.assertFalse(app.find_all(re.compile("not available|stopped")))
        hear(app, "Mine takes")

    def test_a_seat_follows_its_plugin_unasked(self):
        app = self.launch_and_settle(TWO_PEOPLE + "Seat 1: mine\n" + DEAL)
        app.find("Score of Ada: 0 points, to move, stopped")
        plugins(app, "new", "mine")
        plugins(app, "install", "mine")
        hear(app, "Ada takes")
        gone(app, "The computer player", "alert")
        plugins(app, "remove", "mine")
        app.find("The computer player “mine” is not available", "alert")

    def test_a_python_player_plays_under_a_venv(self):
        venv = self.folder()
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
        app = self.launch(record=TWO_PEOPLE + "Seat 1: apprentice\n" + DEAL,
                          env={"PATH": f"{venv}/bin:{os.environ['PATH']}"})
        hear(app, "Ada takes")

    def test_a_new_game_does_not_wait_for_a_thinker(self):
        app = self.launch_with("hang")
        app.find("Score of Ada: 0 points, to move, thinking")
        app.key("ctrl+n")
        press(app, "Start", dialog(app, "New Game"))
        app.find("It is your turn")

    def test_quitting_does_not_wait_for_a_thinker(self):
        app = self.launch_with("hang")
        app.find("Score of Ada: 0 points, to move, thinking")
        self.quit(app)


class PlayersPage(flows.TestCase):
    def open_page(self, app):
        app.key("ctrl+comma")
        preferences = dialog(app, "Preferences")
        press(app, "Players", preferences, role="page tab")
        return preferences

    def install(self, app, preferences, path):
        press(app, "Install", preferences)
        press(app, "Choose Folder" if path.is_dir() else "Choose File",
              dialog(app, "Install a Player?"))
        choose_file(app, "Install Player", path)

    def test_switches_and_load_errors(self):
        app = self.launch(record=AGAINST_GREEDY + DEAL,
                          env={"AJUL_PLUGIN_PATH": os.environ["AJUL_FIXTURE_PATH"]})
        preferences = self.open_page(app)
        app.find(re.compile("ABI"), "label", preferences)
        press(app, "Greedy", preferences, role="check box")
        app.find("The computer player “greedy” is not available", "alert")
        press(app, "Greedy", preferences, role="check box")
        gone(app, "The computer player", "alert")

        self.install(app, preferences, self.folder())
        dialog(app, "Could Not Install Player")

    def test_an_installed_player_takes_its_seat_without_a_restart(self):
        folder = self.folder()
        subprocess.run([CLI, "plugins", "new", "mine", "--language", "python"], cwd=folder,
                       check=True, stdout=subprocess.DEVNULL)
        app = self.launch(record=TWO_PEOPLE + "Seat 1: mine\n" + DEAL)
        app.find("The computer player “mine” is not available", "alert")
        self.install(app, self.open_page(app), folder / "mine")
        hear(app, "Ada takes")

    def test_a_packed_engine_takes_its_seat_and_shows_its_option(self):
        app = self.launch(record=TWO_PEOPLE + "Seat 1: magpie\n" + DEAL,
                          settings={"last-game": "{'players': <['magpie:my-care=4', 'human']>}"})
        plugins(app, "new", "magpie", "--language=engine")
        source = app.home / "magpie/engine.py"
        source.write_text(source.read_text().replace('"caution"', '"my_care"'))
        (app.home / "magpie/link").symlink_to("engine.py")
        packed = Path(shutil.make_archive(app.home / "bot", "gztar", app.home, "magpie"))
        self.install(app, self.open_page(app), packed)
        message = dialog(app, "“Magpie” is installed")
        app.find("Left out 1 link or special file: link.", "label", message)
        hear(app, "Ada takes")

        press(app, "Close", message)
        app.wait_for(lambda: len(app.windows()) == 2, "the message to close")
        app.focus(app.windows()[-1])
        app.key("Escape")
        back_to_table(app)
        app.key("ctrl+n")
        form = dialog(app, "New Game")
        show_more(app, form)
        caution = app.find("Caution", "spin button", form).queryValue()
        self.assertEqual(caution.currentValue, 4)
        caution.currentValue = 7
        press(app, "Start", form)
        stored(app, "Seat 1: magpie:my_care=7")


if __name__ == "__main__":
    ajulgui.main()

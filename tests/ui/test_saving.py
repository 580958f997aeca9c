# SPDX-License-Identifier: GPL-3.0-or-later
"""Autosave, the library, files and the clipboard."""

import re
import subprocess

import ajulgui
import flows
from flows import (DEAL, TWO_PEOPLE, back_to_table, choose_file, dialog, games, gone, hear, menu,
                   play, press, stored)


def paste(app, text):
    subprocess.run(["xclip", "-in", "-selection", "clipboard"], check=True, text=True, input=text,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    app.key("ctrl+v")


class Saving(flows.TestCase):
    def test_a_killed_game_is_resumed_and_a_damaged_one_set_aside(self):
        home = self.folder()
        app = self.launch(record=TWO_PEOPLE + DEAL, home=home)
        hear(app, "Ada is to move")
        play(app, "1a2", "Bob is to move")
        stored(app, "Moves: 1A2")
        app.kill()

        app = self.launch(home=home)
        hear(app, "Bob is to move")
        app.find("Ada takes 2 blue tiles from factory 1", "label")
        app.key("ctrl+z")
        hear(app, "Ada is to move")
        self.quit(app)

        [path] = home.glob(".local/share/ajul/games/*.ajul")
        path.write_text("Ajul: 1\nPlayers: 9\n")
        app = self.launch(home=home)
        dialog(app, "Could Not Resume Game")
        app.find("It is your turn")
        [kept] = home.glob(".local/share/ajul/damaged/*")
        self.assertEqual(kept.read_text(), "Ajul: 1\nPlayers: 9\n")

    def test_a_disk_that_refuses_is_told_and_the_game_goes_on(self):
        home = self.folder()
        obstacle = home / ".local/share/ajul/games"
        obstacle.parent.mkdir(parents=True)
        obstacle.write_text("")
        app = self.launch(record=TWO_PEOPLE + DEAL, home=home)
        app.find("You can play on, but the game is not being saved", "alert")
        app.type("1a2")
        app.find("Bob is to move", "label")

        app.key("ctrl+w")
        press(app, "Cancel", dialog(app, "Close Without Saving?"))
        back_to_table(app)

        app.key("ctrl+shift+c", "ctrl+v")
        press(app, "Cancel", dialog(app, "Close Without Saving?"))
        back_to_table(app)

        obstacle.unlink()
        app.type("2b2")
        gone(app, "You can play on", "alert")
        stored(app, "Moves: 1A2 2B2")

    def test_the_library_opens_and_deletes(self):
        app = self.launch(record=TWO_PEOPLE + DEAL + "Moves: 1A2\n")
        stored(app, "1A2")
        app.key("ctrl+n")
        press(app, "Start", dialog(app, "New Game"))
        back_to_table(app)
        app.find("Score of Hare: 0 points")

        app.key("ctrl+l")
        app.find("Bob (0)", within=dialog(app, "Past Games"))
        app.key("End", "Return")
        back_to_table(app)
        hear(app, "Bob is to move")

        app.key("ctrl+shift+c", "ctrl+v")
        app.find("Score of Seat 2: 0 points, to move")
        app.key("ctrl+l")
        row = flows.row_of(app.find("Ada (0)", within=dialog(app, "Past Games")))
        press(app, "Delete Game", row)
        press(app, "Delete", dialog(app, "Delete Game?"))
        gone(app, "Ada (0)")
        self.assertEqual([game for game in games(app) if "Ada" in game], [])

    def test_the_library_lists_what_it_cannot_read(self):
        app = self.launch(record=TWO_PEOPLE + DEAL + "Moves: 1A2\n")
        stored(app, "1A2")
        path = app.home / ".local/share/ajul/games/<b>.ajul"
        path.write_text("Ajul: 3\n")
        app.key("ctrl+l")
        library = dialog(app, "Past Games")
        heading = app.find("A game that cannot be read", "label", library)
        app.find(re.compile(f"^{re.escape(str(path))}:1: .*newer"), "label", library)

        app.click(heading, app.windows()[-1])
        press(app, "Delete Game", flows.row_of(heading))
        press(app, "Delete", dialog(app, "Delete Game?"))
        gone(app, "A game that cannot be read")
        self.assertFalse(path.exists())

    def test_a_skipped_line_is_told_however_the_game_arrives(self):
        def dismiss(place):
            warning = dialog(app, "Part of the Game May Be Missing")
            app.find(f"{place}: “Round 1: 1A2 2B2” looks like part of the game", "label", warning)
            press(app, "Close", warning)
            back_to_table(app)

        record = TWO_PEOPLE + DEAL + "Round 1: 1A2 2B2\n"
        app = self.launch(record=record)
        dismiss("game.ajul:7")
        app.find("Score of Ada: 0 points, to move")

        paste(app, record.replace("Ada", "Cy"))
        dismiss("Line 7 of the text")
        app.find("Score of Cy: 0 points, to move")

        copied = record.replace("Ada", "Di").replace("Seed: 1", "Date: 2001-01-01T00:00:00Z")
        (app.home / ".local/share/ajul/games/copied.ajul").write_text(copied)
        flows.open_past_game(app, "Di (0)")
        dismiss("copied.ajul:7")

    def test_a_chooser_that_is_cancelled_at_once(self):
        app = self.launch(record=TWO_PEOPLE + DEAL, env={"MALLOC_PERTURB_": "165"})
        hear(app, "Ada is to move")
        for _ in range(10):
            app.key("ctrl+s")
            app.focus(app.wait_for(lambda: app.windows()[1:], "the chooser")[-1])
            app.wait_for(lambda: app.key("Escape") or not app.windows()[1:], "it to close")
            back_to_table(app)
        play(app, "1a2", "Bob is to move")

    def test_save_as_open_and_recent_files(self):
        app = self.launch(record=TWO_PEOPLE + DEAL)
        path = app.home / "my_<game>.ajul"
        hear(app, "Ada is to move")
        play(app, "1a2", "Bob is to move")
        app.key("ctrl+s")
        choose_file(app, "Save Game", path)
        app.find("Saved as “my_<game>.ajul”", "label")
        self.assertIn("Moves: 1A2\n", path.read_text())
        back_to_table(app)

        play(app, "2b2", "Ada is to move")
        menu(app, "o", "r", "Down", "Return")
        hear(app, "Bob is to move")

        newer = app.home / "newer.ajul"
        newer.write_text("Ajul: 3\n")
        app.focus()
        app.key("ctrl+o")
        choose_file(app, "Open Game", newer)
        app.find(re.compile("^newer.ajul:1: .*newer"), within=dialog(app, "Could Not Open Game"))
        app.find("Score of Bob: 0 points, to move")


class RecentFiles(flows.TestCase):
    def document(self, runtime, name):
        """A file where the document portal would show it."""
        path = runtime / "doc" / name.lower() / f"{name}.ajul"
        path.parent.mkdir(parents=True)
        path.write_text(TWO_PEOPLE.replace("Ada", name) + DEAL)
        return path

    def stored_names(self, app):
        settings = (app.home / ".config/glib-2.0/settings/keyfile").read_text()
        return re.findall(r"/(\w+)\.ajul'", settings)

    def test_only_chosen_documents_of_the_portal_are_kept(self):
        runtime, home = self.folder(), self.folder()
        options = {"home": home, "env": {"XDG_RUNTIME_DIR": str(runtime)}}
        passing, chosen = self.document(runtime, "Passing"), self.document(runtime, "Chosen")
        app = self.launch(str(passing), **options)
        app.find("Score of Passing: 0 points")
        app.key("ctrl+o")
        choose_file(app, "Open Game", chosen)
        app.find("Score of Chosen: 0 points")
        back_to_table(app)
        self.quit(app)
        self.assertEqual(self.stored_names(app), ["Chosen"])

        for arguments, record, names in [((), TWO_PEOPLE, ["game", "Chosen"]),
                                         ((str(chosen),), None, ["Chosen", "game"])]:
            app = self.launch(*arguments, record=record, **options)
            app.find("Score of Bob: 0 points")
            self.quit(app)
            self.assertEqual(self.stored_names(app), names)

    def test_dead_entries_do_not_show(self):
        runtime = self.folder()
        dead = [(runtime / f"doc/{number}/Dead.ajul").as_uri() for number in range(7)]
        uris = [*dead, self.document(runtime, "Alive").as_uri()]
        app = self.launch(settings={"recent-files": str(uris)})
        app.find("It is your turn")
        menu(app, "o", "r", "Down", "Return")
        app.find("Score of Alive: 0 points")


if __name__ == "__main__":
    ajulgui.main()

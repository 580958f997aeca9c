# SPDX-License-Identifier: GPL-3.0-or-later
"""Profiles, the search of Past Games, and the way from Statistics to practice."""

import ajulgui
import flows
from coaching import LAUNCHED, keys_of
from flows import (DEAL, TWO_PEOPLE, back_to_table, dialog, gone, hear, menu, play, press, row_of,
                   stored)

LOST = ("Ajul: 1\nPlayers: 2\nName 2: Zoë\nDeal: ABDE ABEE ABBC CCDE BBCD\n"
        "Moves: 1AF 2E2 3BF 4C3 0BF 5B4 0CF 0A5 0DF 0E1\nResign: 1\n")
WON = "Ajul: 1\nPlayers: 2\nName 2: Cat\nSeat 2: master:level=4\n" + DEAL + "Resign: 2\n"


class Progress(flows.TestCase):
    def launch_with_games(self):
        home = self.folder()
        games = home / ".local/share/ajul/games"
        games.mkdir(parents=True)
        (games / "lost.ajul").write_text(LOST, encoding="utf-8")
        (games / "won.ajul").write_text(WON)
        return self.launch(record=TWO_PEOPLE + DEAL, settings=LAUNCHED, home=home)

    def test_a_damaged_database_is_told_of_and_games_are_found(self):
        app = self.launch_with_games()
        (app.home / ".local/share/ajul/progress.db").write_text("rubbish" * 999)
        app.key("ctrl+l")
        press(app, "Close", dialog(app, "The file of your progress is damaged"))
        gone(app, "The file of your progress", "label")

        past = dialog(app, "Past Games")
        app.find("Level 4", within=past)
        app.type("zoe")
        gone(app, "Level 4")
        app.find("Zoë wins by resignation", within=past)
        app.type("x")
        app.find("No Such Games", within=past)

    def test_from_statistics_to_practice(self):
        app = self.launch_with_games()
        menu(app, "i")
        statistics = dialog(app, "Statistics")
        app.find("Won: 1 · Shared: 0 · Lost: 0", within=row_of(app.find("Cat (rated", "label")))
        app.find("Won: 0 · Shared: 0 · Lost: 1", within=row_of(app.find("Zoë", "label")))
        app.find("2 games have no review", within=statistics)
        press(app, "Review All", statistics)
        press(app, "Practise the Costliest Kind", statistics)
        back_to_table(app)

        hear(app, "Find the move that was missed")
        total = int(app.find("1 of ", "label").name.split()[-1])
        press(app, "Show Move")
        app.type(keys_of(hear(app, "You take ")))
        press(app, "Next Puzzle")
        app.find(f"2 of {total + 1}", "label")

    def test_a_family_types_its_names_in_a_row(self):
        app = self.launch()
        menu(app, "f")
        profiles = dialog(app, "People who share")
        for label, name in ("Your Name", "Ada"), ("Add Someone", "Cy"):
            entry = app.find(label, "text", profiles)
            # GTK 4.8 does not tell that such a row has the focus, but a letter finds it.
            app.wait_for(lambda: app.type("x") or entry.queryText().characterCount,
                         f"the focus in {label}")
            app.key("ctrl+a")
            app.type(name)
            app.key("Return")
        for name in "Ada", "Cy":
            row_of(app.find(name, "label", profiles))

    def test_each_profile_has_its_games(self):
        app = self.launch_with_games()
        play(app, "1a2", "Bob is to move")
        menu(app, "f")
        profiles = dialog(app, "People who share")
        app.find("Your Name", "text", profiles).queryEditableText().setTextContents("Ada")
        app.click(app.find("Add Someone", "text", profiles), app.windows()[-1])
        app.type("ada")
        app.key("Return")
        app.find("Another profile has that name", "label", profiles)
        app.key("ctrl+a")
        app.type("Cy_")
        app.key("Return")
        app.click(row_of(app.find("Cy_", "label", profiles)), app.windows()[-1])
        back_to_table(app)
        stored(app, "Name 1: Cy_")

        app.key("ctrl+l")
        dialog(app, "No Past Games")
        app.key("Escape")
        back_to_table(app)

        menu(app, "f")
        profiles = dialog(app, "People who share")
        app.click(row_of(app.find("Ada", "label", profiles)), app.windows()[-1])
        back_to_table(app)
        app.find("Bob is to move")


if __name__ == "__main__":
    ajulgui.main()

# SPDX-License-Identifier: GPL-3.0-or-later
"""Going back in time, the end screen, and clocks."""

import re

import ajulgui
import flows
from flows import (AGAINST_GREEDY, DEAL, ODD_NAME, TWO_PEOPLE, dialog, games, gone, hear, menu,
                   play, press, stored)


class History(flows.TestCase):
    def test_undo_redo_and_variations(self):
        app = self.launch(record=AGAINST_GREEDY + DEAL)
        hear(app, "It is your turn")
        reply = play(app, "1a2", "Greedy takes")
        app.key("ctrl+z")
        hear(app, "Round 1 is dealt. It is your turn")
        app.key("ctrl+shift+z")
        hear(app, reply)

        app.key("F9")
        app.click(app.find("You take 2 blue tiles", "list item"))
        app.find("Greedy moves when you play on")
        press(app, "Play On From Here")
        hear(app, reply)

        app.find("Place in the game", "slider").queryValue().currentValue = 1
        hear(app, "Round 1 is dealt. It is your turn")
        play(app, "3c3", "Greedy takes")
        stored(app, "Variation Moves: 1A2")
        gone(app, "You take 2 blue tiles", "list item")
        press(app, "Variation 1 of 2")
        app.find("You take 2 blue tiles", "list item")
        app.key("alt+Down")
        app.find("You take 2 red tiles", "list item")

    def test_a_game_left_in_the_past_waits_there(self):
        app = self.launch(record=AGAINST_GREEDY + DEAL + "Moves: 1A2 2BF\nCurrent: 0/2\n")
        app.find("Greedy moves when you play on")
        app.key("alt+End")
        hear(app, "Greedy takes 2 yellow tiles from factory 2")
        self.assertNotIn("Variation", stored(app, "2BF"))

    def test_the_film_plays_to_the_end_of_the_line(self):
        app = self.launch(record=TWO_PEOPLE + DEAL + "Moves: 1A2 2B2\nResign: 1\n")
        hear(app, "Bob wins by resignation")
        # Stopped at once, it stays where it began: a slow reader could miss a whole film.
        app.key("F5", "F5")
        app.wait_for(lambda: not app.find_all(re.compile(", winner")), "the start")
        app.key("F5")
        app.find(re.compile("^Score of Bob: 0 points.*, winner"))


class Ending(flows.TestCase):
    def test_the_end_screen_adds_up_and_offers_more(self):
        app = self.launch(record=f"Ajul: 1\nPlayers: 2\nSeed: 7\nName 1: {ODD_NAME}\n"
                                 "Seat 1: greedy\nSeat 2: random\n")
        first = app.find(f"Place 1: {ODD_NAME}, ").name
        score = int(re.search(r"(\d+) points", first)[1])
        hear(app, f"{ODD_NAME} wins with {score} points.")
        cells = {cell.name for cell in
                 app.find_all(re.compile(f", {re.escape(ODD_NAME)}: -?\\d+$"))}
        self.assertEqual(len(cells), 5)
        self.assertEqual(sum(int(cell.split()[-1]) for cell in cells), score)
        self.assertIn(f", {score}\n", app.find("Chart of the scores").description)

        def finished(count):
            app.wait_for(lambda: sum("Final:" in game for game in games(app)) == count, "the end")

        finished(1)
        press(app, "Same Deals Again")
        finished(2)
        self.assertEqual(len({re.search("Deal: .*", game)[0] for game in games(app)}), 1)
        press(app, "Rematch")
        finished(3)
        self.assertNotIn("Seed: 7\n", stored(app, "First: 2"))

    def test_resigning(self):
        app = self.launch(record=AGAINST_GREEDY + DEAL)
        menu(app, "g", "r")
        press(app, "Resign", dialog(app, "Resign?"))
        hear(app, "You resign. Greedy wins by resignation.")
        app.find("Place 2: Ada")


class Clocks(flows.TestCase):
    def test_pause_and_running_out_of_time(self):
        app = self.launch(record=TWO_PEOPLE + "Clock: 600\n" + DEAL)
        hear(app, "Ada is to move")
        app.key("ctrl+p")
        app.find("Paused")
        gone(app, "Factory 1")
        app.type("1a2")
        press(app, "Resume")
        gone(app, "Paused")
        play(app, "2b2", "Ada takes 2 yellow tiles")
        app.find(re.compile(r"^Time left for Bob: (10:00|9:\d\d)$"))
        self.quit(app)

        app = self.launch(record=TWO_PEOPLE + "Clock: 1/move\n" + DEAL,
                          settings={"show-moves": "true"})
        app.find("Ada is out of time", "list item")
        menu(app, "g", "r")
        press(app, "Resign", dialog(app, "Resign?"))
        app.find(re.compile(r"^Out of time: the clock made \d+ move"))

    def test_a_loss_on_time_is_warned_of_told_and_stored(self):
        app = self.launch(record=AGAINST_GREEDY + "Clock: 8\nOut Of Time: loss\n" + DEAL)
        hear(app, "2 seconds are left")
        hear(app, "You run out of time. Greedy wins on time.")
        app.find("You ran out of time in round 1.", "label")
        app.find("Score of Ada: 0 points, out of time")
        stored(app, "Resign: 1\nLost On Time: 1\n")


if __name__ == "__main__":
    ajulgui.main()

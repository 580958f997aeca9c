# SPDX-License-Identifier: GPL-3.0-or-later
"""Hints and the analysis pane."""

import re

import ajulgui
import flows
from coaching import LAST_ROUND, LAUNCHED, WINNING_MOVE, await_turn, keys_of, with_counsel
from flows import DEAL, ODD_NAME, TWO_PEOPLE, dialog, gone, hear, menu, press, stored


class Hints(flows.TestCase):
    def test_a_hint_has_a_reason_and_can_be_played(self):
        app = self.launch(record=LAST_ROUND, settings=LAUNCHED)
        await_turn(app)
        app.key("ctrl+h")
        move, reason = hear(app, "Hint: ").split("\n")
        self.assertIn(WINNING_MOVE, move)
        self.assertTrue(reason.endswith("."))
        press(app, "Play Move")
        stored(app, "Moves: 5EF")
        gone(app, "Hint: ")

    def test_escape_dismisses_it_and_enter_plays_it(self):
        app = self.launch(record=LAST_ROUND, settings=LAUNCHED)
        await_turn(app)
        for key in "Escape", "Return":
            app.key("ctrl+h")
            app.find(WINNING_MOVE, "image")
            app.key(key)
            gone(app, "Hint: ", "alert")
        stored(app, "Moves: 5EF")

    def test_four_seats_and_the_grey_wall(self):
        app = self.launch(record=f"Ajul: 1\nPlayers: 4\nWall: grey\nName 1: {ODD_NAME}\n",
                          settings=LAUNCHED)
        await_turn(app)
        app.key("ctrl+h")
        app.type(keys_of(hear(app, f"Hint: {ODD_NAME} takes")))
        hear(app, "Seat 2 is to move")
        app.key("ctrl+e")
        app.find(re.compile(r"^Seat 2 has a \d+% chance"))

    def test_a_threat_is_told_and_shown(self):
        app = self.launch(record=LAST_ROUND, settings=LAUNCHED)
        await_turn(app)
        app.key("ctrl+t")
        hear(app, "Threat: Bob takes 1 white tile from factory 5")
        press(app, "Show Move")
        app.find("This is a line of play", "alert")
        gone(app, "Factory 5: 2 blue")
        press(app, "Leave Line")
        app.find("Factory 5: 2 blue")

    def test_a_missing_coach_is_named(self):
        app = self.launch(record=LAST_ROUND, settings={**LAUNCHED, "coach": "'nobody'"})
        await_turn(app)
        app.key("ctrl+h")
        app.find(re.compile("nobody"), within=dialog(app, "Could Not Give a Hint"))


class Analysis(flows.TestCase):
    def test_it_follows_the_history(self):
        app = self.launch(record=LAST_ROUND + "Moves: 5AF\n", settings=LAUNCHED)
        app.key("ctrl+e")
        app.find("Bob has a 100% chance of winning")
        app.key("alt+Left")
        app.find("Ada has a 100% chance of winning")
        app.find("Searched to the end")
        rows = app.find_all("Ada takes", "list item", app.find("Best moves"))
        self.assertEqual(len(rows), 4)
        self.assertRegex(rows[0].name, WINNING_MOVE + r"[^+]*Expected final lead: \+")

        words = rows[1].name.split("\n")[0]
        app.click(rows[1])
        app.find(words, within=app.find("Chosen Move", "list"))
        move = keys_of(rows[1].name).upper()
        press(app, "Play Move")
        stored(app, "Moves: " + move)

    def test_another_coach_deepens_until_it_is_stopped(self):
        app = self.launch(record=TWO_PEOPLE + DEAL, **with_counsel())
        app.key("ctrl+e")
        app.find("Ada has a 25% chance of winning")
        depth = app.find("Looking ")
        first = depth.name
        app.wait_for(lambda: depth.name != first, "a deeper analysis")
        press(app, "Stop Thinking")
        app.find("Think Again")

        # The coaches are listed by id.
        menu(app, "y", "c", "Down", "Down", "Return")
        gone(app, "Ada has a 25% chance")
        app.find(re.compile(r"^Ada has a \d+% chance"))


if __name__ == "__main__":
    ajulgui.main()

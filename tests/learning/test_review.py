# SPDX-License-Identifier: GPL-3.0-or-later
"""Reviews, retries, and puzzles from one's own mistakes."""

import re

import ajulgui
import flows
from coaching import (LAST_ROUND, LAUNCHED, WINNING_MOVE, await_turn, is_enabled, keys_of,
                      with_counsel)
from flows import (DEAL, TWO_PEOPLE, back_to_table, dialog, games, gone, hear, labelled, play,
                   press, stored)


class Review(flows.TestCase):
    def review(self):
        app = self.launch(record=LAST_ROUND + "Moves: 0AF 5AF\nResign: 1\n", settings=LAUNCHED)
        press(app, "Review Game")
        hear(app, "The review is ready")
        return app

    def assert_on_the_mistake(self, app):
        app.find("Bob is to move")
        app.find("Blunder: it loses 16.0 points", "label")
        app.find("It leaves 1 white tile, with which Bob fills line", "label")

    def test_a_line_is_stepped_through_and_compared(self):
        app = self.review()
        line = app.find("Best Move", "list")
        app.click(app.find(WINNING_MOVE, within=line))
        app.find("This is a line of play", "alert")
        gone(app, "Factory 5: 2 blue")
        app.key("End")
        app.find("Ada wins with")

        # Escape leaves the line before it leaves the review.
        app.key("Escape")
        gone(app, "This is a line of play")
        self.assert_on_the_mistake(app)

        press(app, "Side by Side")
        compared = dialog(app, "Where the Moves Lead")
        app.find("In all −16.0", within=compared)
        self.assertEqual(len(app.find_all("Board of Ada", within=compared)), 2)

    def test_marks_and_notes_stay_with_the_game(self):
        app = self.review()
        app.key("ctrl+m")
        notes = dialog(app, "Notes")
        app.type("Too <b>kind")
        press(app, "Save", notes)
        back_to_table(app)
        stored(app, "Moves: 0AF\n# Too <b>kind\nMoves: 5AF")

        press(app, "Back to Game")
        app.find("Place 1: Bob")
        app.click(app.find(labelled("Moves"), "page tab"))
        app.find(re.compile(r"\nBlunder: it loses 16.0 points.\nToo <b>kind$"), "list item")

    def test_the_chart_goes_to_a_move_and_a_retry_is_judged(self):
        app = self.review()
        before = games(app)
        self.assertRegex(app.find("Ada\nAverage loss", "list item").name,
                         r"(Mistakes|Blunders) 1")

        self.assert_on_the_mistake(app)

        chart = app.find("Chart of the expected lead")
        x, y = app.centre(chart)
        app.click((x + ajulgui.extents(chart)[2] // 3, y))
        app.find("Ada is to move")
        app.click((x - ajulgui.extents(chart)[2] // 4, y))
        self.assert_on_the_mistake(app)
        # Only the parts of a small board say whose they are.
        app.find(re.compile(r"^Line 1: .*\(Bob\)$"))

        press(app, "Retry")
        hear(app, "Play a better move")
        await_turn(app)
        app.type("5ef")
        app.find("That is the best move")
        press(app, "Show Best")
        hear(app, "The best move\n" + WINNING_MOVE)

        press(app, "Back to Game")
        app.find("Place 1: Bob")
        self.assertEqual(games(app), before)

    def test_a_best_move_cannot_be_retried(self):
        app = self.launch(record=LAST_ROUND + "Moves: 5EF\n", settings=LAUNCHED)
        await_turn(app)
        app.key("ctrl+r")
        app.find("No move is better", "label")
        self.assertFalse(is_enabled(app, "Retry"))
        self.assertTrue(is_enabled(app, "Show Best"))

    def test_mistakes_become_puzzles(self):
        app = self.review()
        press(app, "Practise Mistakes")
        self.assertIn("It is your turn", hear(app, "Find the move that was missed"))
        app.find("Board of Bob")
        press(app, "Show Move")
        app.type(keys_of(hear(app, "You take ")))
        app.find("Solved!")

    def test_cancelling(self):
        app = self.launch(record=TWO_PEOPLE + DEAL + "Moves: 1A2 2B2 3C3 4D3 5E4\n",
                          **with_counsel())
        await_turn(app)
        app.key("ctrl+r")
        app.find("Reviewing the game", "progress bar")
        press(app, "Back to Game")
        gone(app, "Reviewing the game")
        await_turn(app)
        play(app, "0b5", "Bob takes 2 yellow tiles")
        stored(app, "5E4 0B5")


if __name__ == "__main__":
    ajulgui.main()

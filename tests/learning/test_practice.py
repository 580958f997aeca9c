# SPDX-License-Identifier: GPL-3.0-or-later
"""Puzzles, rated games and the statistics."""

import re

import ajulgui
import flows
from ajulgui import has_state
from coaching import LAUNCHED, LETTERS, TAKE, is_enabled, keys_of
from flows import (DEAL, TWO_PEOPLE, back_to_table, choose, dialog, gone, hear, labelled, menu,
                   press, stored)

TILE = re.compile(r"^(\w+), \d+ tiles? (?:on factory (\d)|in the centre)")


def drops(app):
    """The keys of each take to the floor."""
    tiles = (TILE.match(tile.name) for tile in app.find_all(TILE))
    return sorted({(tile[2] or "0") + LETTERS[tile[1].lower()] + "f" for tile in tiles})


def show_move(app):
    press(app, "Show Move")
    told = re.compile(r"^You " + TAKE.pattern + r"(?!.*(is to move|your turn))")
    return app.find(told, "status bar").name


class Puzzles(flows.TestCase):
    def test_the_daily_puzzle_is_failed_and_then_solved(self):
        app = self.launch(record=TWO_PEOPLE + DEAL, settings=LAUNCHED)
        menu(app, "l", "d")
        hear(app, "Win the game against the best defence")
        self.assertFalse(is_enabled(app, "Hint"))

        # Only one move wins, so one of another colour does not.
        solution = keys_of(show_move(app))
        app.type(next(keys for keys in drops(app) if keys[1] != solution[1]))
        app.find("The win is gone")
        press(app, "Try Again")
        gone(app, "The win is gone", "label")

        def is_solved_or_waiting():
            buttons = app.find_all(labelled("Show Move"), "push button")
            return app.find_all("Solved!") or any(has_state(b, "sensitive") for b in buttons)

        while not app.find_all("Solved!"):
            left = len(app.find_all(TILE))
            app.type(keys_of(show_move(app)))
            app.wait_for(lambda: len(app.find_all(TILE)) < left, "the move")
            app.wait_for(is_solved_or_waiting, "the defence")

        app.find("The key move: ")
        app.find("Puzzle rating: 11")
        menu(app, "l", "d")
        app.find("You have solved this puzzle before")
        press(app, "Back to Game")
        app.find("Factory 1: 2 blue tiles, 2 yellow tiles")

    def test_a_new_puzzle_is_as_chosen(self):
        app = self.launch(record=TWO_PEOPLE + DEAL, settings=LAUNCHED)
        menu(app, "l", "p")
        choices = dialog(app, "New Puzzle")
        choose(app, "d", app.find(labelled("Difficulty"), within=choices), "Easy")
        choose(app, "e", app.find(labelled("Seats"), within=choices), "3")
        press(app, "Start", choices)
        back_to_table(app)
        app.find("Your board")
        app.find("Easy", "label")
        self.assertEqual(len(app.find_all("Board of")), 2)

        # Escape puts tiles back before it leaves.
        app.type(app.wait_for(lambda: drops(app), "tiles")[0][:2])
        hear(app, "Picked")
        app.key("Escape")
        gone(app, "Picked", "label")
        app.find("Your board")
        app.key("Escape")
        app.find("Board of Ada")


class Rating(flows.TestCase):
    def assert_strict(self, app):
        app.find("It is your turn")
        self.assertFalse(is_enabled(app, "Hint"))
        self.assertFalse(is_enabled(app, "Undo"))

    def test_a_rated_game_is_strict_outlasts_the_program_and_counts(self):
        home = self.folder()
        app = self.launch(record=TWO_PEOPLE + DEAL, settings=LAUNCHED, home=home)
        menu(app, "i")
        press(app, "Play a Rated Game", dialog(app, "No Rated Games Yet"))
        press(app, "Start", dialog(app, "Your rating is 1000"))
        back_to_table(app)
        app.find("Board of Hare")
        hear(app, "It is your turn")
        app.type(drops(app)[0])
        app.wait_for(lambda: re.search(r"Moves:.* \d[A-E]F", stored(app, "Rated:")), "the move")
        self.assert_strict(app)
        app.key("ctrl+e")
        app.find("There is no analysis until this game is over")
        app.key("ctrl+e")

        # It is still rated when it is taken up again, after another game and after a restart.
        app.key("ctrl+n")
        press(app, "Start", dialog(app, "New Game"))
        back_to_table(app)
        gone(app, "Rated Game")
        flows.open_past_game(app, "Hare")
        back_to_table(app)
        app.find("Rated Game")
        self.quit(app)
        app = self.launch(home=home)
        self.assert_strict(app)

        menu(app, "g", "r")
        press(app, "Resign", dialog(app, "Resign?"))
        back_to_table(app)
        change = re.compile(r"^Your rating goes from 1000 to (\d+) \(−\d+\)$")
        rating = int(change.match(app.find(change, "label").name)[1])
        self.assertLess(rating, 1000)
        app.wait_for(lambda: is_enabled(app, "Undo"), "the finished game to open up")
        self.assertTrue(is_enabled(app, "Next Rated Game"))

        menu(app, "i")
        statistics = dialog(app, f"Rating {rating}")
        app.find("Won: 0 · Shared: 0 · Lost: 1", within=statistics)

    def test_a_newcomer_chooses_a_strength_and_a_clock(self):
        app = self.launch(record=TWO_PEOPLE + DEAL, settings=LAUNCHED)
        menu(app, "i")
        press(app, "Play a Rated Game", dialog(app, "No Rated Games Yet"))
        offer = dialog(app, "Your rating is 1000")
        choose(app, "t", app.find(labelled("Your Strength"), within=offer), "Experienced")
        choose(app, "l", app.find(labelled("Clock"), within=offer), "3 min + 2 s")
        app.find("Your rating is 1450, so you will play against Cat", within=offer)
        press(app, "Start", offer)
        self.assertIn("master:level=4", stored(app, "Clock: 180+2"))


if __name__ == "__main__":
    ajulgui.main()

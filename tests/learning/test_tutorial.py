# SPDX-License-Identifier: GPL-3.0-or-later
"""The tutorial and the rules."""

import re

import ajulgui
import flows
from coaching import LAUNCHED, is_enabled
from flows import DEAL, TWO_PEOPLE, dialog, games, gone, hear, menu, play, press

LESSONS = [
    ("Move the two red tiles from factory 1", "1c3", "have slid to the centre"),
    ("Move the two red tiles from factory 2", "2c3", "has fallen on your floor"),
    ("Move the two blue tiles", "0a2", "The marker costs"),
    ("Move the two yellow tiles from the centre to line 4", "0b4", "They will wait"),
    ("Move the white tile", "0e1", "Three lone tiles"),
    ("Move the two yellow tiles from the centre to line 2", "0b2", "made 6 points"),
    ("Move the blue tile", "0a1", "You have won"),
]


class Tutorial(flows.TestCase):
    def test_the_offer_leaves_the_table_free_and_comes_once(self):
        home = self.folder()
        app = self.launch(record=TWO_PEOPLE + DEAL, home=home)
        app.find("New to the game?")
        play(app, "1a2", "Ada takes 2 blue tiles")
        press(app, "Dismiss")
        gone(app, "New to the game?")
        self.quit(app)

        app = self.launch(home=home)
        hear(app, "Bob is to move")
        self.assertEqual(app.find_all("New to the game?"), [])

    def test_the_offer_makes_room_for_the_result(self):
        app = self.launch(record=TWO_PEOPLE + DEAL)
        app.find("New to the game?")
        menu(app, "g", "r")
        press(app, "Resign", dialog(app, "Resign"))
        gone(app, "New to the game?")

    def test_every_lesson_by_keyboard(self):
        app = self.launch(record=TWO_PEOPLE + DEAL)
        press(app, "Start Tutorial")
        hear(app, "You are tiling a wall")
        self.assertFalse(is_enabled(app, "Hint"))

        for task, keys, outcome in LESSONS:
            app.key("Return")
            hear(app, task)
            play(app, keys, outcome)

        app.key("Return")
        hear(app, "That is the whole game")
        app.key("Return")
        hear(app, "Ada is to move")
        play(app, "3c3", "Ada takes 2 red tiles")
        self.assertFalse(any("Learner" in game for game in games(app)))

    def test_another_move_is_refused(self):
        app = self.launch(record=TWO_PEOPLE + DEAL, settings=LAUNCHED)
        menu(app, "l", "t")
        press(app, "Next")
        self.assertIn("Drag them there", hear(app, "Picking Tiles"))
        app.type("4d3")
        app.find(re.compile("^Move the two red tiles from factory 1"), "status bar")
        app.find("Line 3: empty")
        press(app, "Back to Game")
        app.find("Board of Ada")


class Rules(flows.TestCase):
    def test_they_can_be_read_by_keyboard_and_lead_to_the_tutorial(self):
        app = self.launch(record=TWO_PEOPLE + DEAL, settings=LAUNCHED)
        app.key("F1")
        rules = dialog(app, "The Aim")
        self.assertEqual(len(app.find_all("Table", within=rules)), 9)

        for title in "Taking Tiles", "Pattern Lines":
            app.key("Down")
            section = app.find(title, "list item", rules)
            app.wait_for(lambda: ajulgui.has_state(section, "focused"), title)
        self.assertIn("A line holds one colour", section.description)

        press(app, "Start Tutorial", rules)
        hear(app, "You are tiling a wall")

        # A screen reader may still ask for the window that has closed.
        app.root.getChildAtIndex(1)
        app.focus()
        app.key("F1")
        dialog(app, "The Aim")


if __name__ == "__main__":
    ajulgui.main()

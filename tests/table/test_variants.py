# SPDX-License-Identifier: GPL-3.0-or-later
"""The discs, the printed places and the offer to end, by pointer and by keys."""

import re

import ajulgui
from tabletest import Table, record

OPENING = (record("Players: 2", "Wall: crystal-1", "Factories: special")
           + "Discs: - pass shield - -\nDeal: ABCD AABE BCCE DDEE ABCE\n")
EXPLAINED = "['crystal-1', 'special']"
WALL = "-/-/-/-/-:CEB.D/ED.AC/D.CEB/.CDBA/BA.CE"
STUCK = record(f"Position: grey 8 1 1 C/-/-/-/-/- 14,12,9,12,12 0,0,0,0,0 60:{WALL}:- 55:{WALL}:*")


class Variants(ajulgui.TestCase):
    def test_shield_and_passing(self):
        table = Table(self, OPENING, explained_rules=EXPLAINED)
        table.app.type("3c1")
        table.find("Floor: empty (Shield: 1 red tile) (Ada)")
        table.app.type("2a2")
        table.find("Line 2: 2 blue tiles, full")

        table.app.drag(table.tile("Factory 2", "yellow"), table.find("Factory 4"))
        table.find("Yellow, 1 tile on factory 4")
        table.app.type("pe1")
        table.find("White, 1 tile on factory 1")
        table.find(re.compile(r"^Score of Ada.*to move"))

    def test_new_rules_are_explained_in_turn(self):
        app = Table(self, OPENING).app
        for words in "A tile on a printed place scores double", "The factories form a ring":
            app.find(re.compile(words))
            app.activate(app.find(re.compile("Got It"), role="push button"))
        app.wait_for(lambda: not app.find_all(re.compile("Got It")), "the end of the explanations")

    def test_the_explanations_make_room_for_a_review(self):
        app = Table(self, OPENING).app
        app.type("2a2")
        app.find("Line 2: 2 blue tiles, full")
        app.find(re.compile("Got It"))
        app.key("ctrl+r")
        app.wait_for(lambda: not app.find_all(re.compile("Got It")), "the explanation to go")
        app.key("Escape")
        app.find(re.compile("Got It"))

    def test_a_stuck_game_is_ended_on_request(self):
        table = Table(self, STUCK + "Moves: 0CF\n")
        table.app.activate(table.app.find(re.compile("End and Score"), role="push button"))
        table.find(re.compile(r"^Score of Ada: 76 points.*winner"))


if __name__ == "__main__":
    ajulgui.main()

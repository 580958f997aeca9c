# SPDX-License-Identifier: GPL-3.0-or-later

import json
import unittest

from clitest import FIXTURE, ROUND, CliTest


class ReplayTest(CliTest):
    def test_json_of_an_unfinished_game(self):
        name = self.write_opening(rest="Moves: 4D3 5C5\n")
        self.assertEqual(
            self.replay(name),
            {
                "file": name,
                "over": False,
                # 16 groups of tiles with 6 destinations each, then 15.
                "legal": [96, 90],
                "scores": [],
                "position": "coloured 1 1 1 BBCCDE*/ABDE/ABEE/ABBC/-/- 17,14,16,17,16 0,0,0,0,0"
                " 0:-/-/D/-/-:...../...../...../...../.....:-"
                " 0:-/-/-/-/C:...../...../...../...../.....:-",
            },
        )

    def test_json_of_a_finished_game_follows_the_main_line(self):
        game = self.replay(FIXTURE)
        self.assertEqual(len(game["legal"]), 24)
        self.assertEqual(game["scores"], [[0, 0, 0], [6, 0, 0]])
        self.assertEqual((game["over"], game["final"], game["winners"]), (True, [16, 0, 2], [1]))

    def test_moves_that_were_taken_back_are_left_out(self):
        game = self.replay(self.write_opening(rest="Moves: 4D3 5C5\nCurrent: 0/2\n"))
        self.assertEqual(game["legal"], [96])

    def test_a_resignation_ends_the_game(self):
        game = self.replay(self.write_opening(rest=f"Moves: {ROUND}\nResign: 1\n"))
        self.assertEqual((game["over"], game["winners"]), (True, [2]))

    def test_it_goes_on_after_a_refused_file(self):
        wrong = self.write_opening(rest="Moves: 1C1\n", name="wrong.ajul")
        printed = self.cli("replay", "--json", wrong, "none", ".", FIXTURE, status=1).stdout
        lines = [json.loads(line) for line in printed.splitlines()]
        self.assertEqual([line.get("error", {}).get("line") for line in lines], [6, 0, 0, None])

        told = self.cli("replay", wrong, status=1)
        self.assertEqual(told.stdout, "")
        self.assertRegex(told.stderr, r"^wrong\.ajul:6: .*Factory 1 holds no red tile\n$")

    def test_moves_under_another_key_are_warned_of(self):
        name = self.write_opening(rest="Round 1: 4D3 5C5\n")
        game = self.replay(name)
        [warning] = game["warnings"]
        self.assertEqual((game["legal"], warning["line"]), ([], 6))
        self.assertRegex(warning["message"], "^“Round 1: 4D3 5C5” .* skipped .*“Moves:”$")

        for command, status in [("replay", 0), ("replay --json", 0), ("review", 0),
                                ("play --load", 0), ("puzzle --from", 1)]:
            with self.subTest(command):
                told = self.cli(*command.split(), name, status=status).stderr
                self.assertEqual(told.count(f"{name}:6: {warning['message']}\n"), 1)

    def test_size_limit(self):
        with open(self.home / "huge.ajul", "wb") as huge:
            huge.truncate(1 << 36)
        self.assertIn("4 MiB", self.cli("replay", "huge.ajul", status=1).stderr)
        piped = self.cli("replay", "/dev/stdin", typed="#" * (5 << 20), status=1)
        self.assertIn("4 MiB", piped.stderr)

    def test_words(self):
        told = self.cli("replay", FIXTURE).stdout
        self.assertIn("[0E2] Zoë takes 3 white tiles", told)
        self.assertIn("# A comment on a move", told)
        self.assertIn("Zoë wins", told)
        self.assert_fits_a_terminal(told)

    def test_text_from_the_file_is_made_safe(self):
        header = "Name 1: \x1b[2J\x9b\u202e%s" + "x" * 200 + "\n# \x1b]0;title\x07"
        name = self.write_opening(header, f"Moves: {ROUND}\n", name="\x1b[1m.ajul")
        self.assert_fits_a_terminal(self.cli("replay", name, name).stdout)

    def test_usage(self):
        self.cli("replay", status=2)
        self.cli("replay", "--jsno", FIXTURE, status=2)


if __name__ == "__main__":
    unittest.main()

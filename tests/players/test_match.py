# SPDX-License-Identifier: GPL-3.0-or-later
"""ajul-cli match."""

import json
import os
import pty
import shlex
import shutil
import signal
import unittest
from pathlib import Path

from harness import CLI, FLOOR_MOVE, TIMEOUT, Case, wait_for

QUICK = ("monte-carlo", "greedy", "--nodes=5", "--games=22", "--seed=18446744073709551615")


def timeless(results):
    for usage in results["time"]:
        del usage["total_us"], usage["longest_us"]
    return results


class Match(Case):
    def test_jobs_change_nothing(self):
        self.assertEqual(timeless(self.match(*QUICK)), timeless(self.match(*QUICK, "--jobs=5")))

    def test_seed_changes_the_deals(self):
        first, second = (self.match("greedy", "random", f"--seed={n}") for n in (1, 2))
        self.assertNotEqual(first["results"], second["results"])

    def test_engine_equals_plugin(self):
        engine = "engine:" + shlex.join([CLI, "engine", "monte-carlo"])
        self.assertEqual(self.match(engine, *QUICK[1:])["results"], self.match(*QUICK)["results"])

    def test_merged_shards_equal_the_whole(self):
        for shard in (1, 2, 3):
            output = self.cli("match", *QUICK, f"--shard={shard}/3", "--json").stdout
            (self.home / str(shard)).write_text(output)
        merged = self.match("--merge", "3", "1", "2")
        self.assertEqual(timeless(merged), timeless(self.match(*QUICK)))

        self.assertFalse(self.match("--merge", "1", "3")["complete"])
        self.assertIn("twice", self.cli("match", "--merge", "1", "2", "1", status=1).stderr)

    @unittest.skipUnless(shutil.which("parallel"), "needs GNU parallel")
    def test_parallel(self):
        shard = shlex.join([CLI, "match", *QUICK, "--json"]) + " --shard {}/2"
        lines = self.command("parallel", "--will-cite", shard, ":::", "1", "2").stdout
        merged = json.loads(self.cli("match", "--merge", "--json", "-", text=lines).stdout)
        self.assertEqual(timeless(merged), timeless(self.match(*QUICK)))

    def test_merge_reads_every_shard_however_the_file_was_saved(self):
        engine = "engine:" + shlex.join(["env", 'ODD="}', CLI, "engine", "greedy"])
        shards = [self.match(engine, "random", "--games=4", f"--shard={i}/2") for i in (1, 2)]
        lines = [json.dumps(shard) + "\n" for shard in shards]
        plain = "".join(lines)
        whole = json.loads(self.cli("match", "--merge", "--json", "-", text=plain).stdout)
        self.assertTrue(whole["complete"])

        for saved in (
            plain.encode("utf-8-sig"),
            plain.replace("\n", "\r\n").encode("utf-16"),
            plain.replace("\n", "").encode(),
            b"".join(line.encode("utf-8-sig") for line in lines),
            "".join(json.dumps(shard, indent=2) + "\n" for shard in shards).encode(),
        ):
            (self.home / "saved").write_bytes(saved)
            self.assertEqual(self.match("--merge", "saved"), whole)

        for saved, words in (("\0".join(lines), "damaged"), (plain[:-9], "not the results")):
            (self.home / "saved").write_text(saved)
            self.assertIn(words, self.cli("match", "--merge", "saved", status=1).stderr)

    def test_merge_refuses_deep_nesting(self):
        for start in ("", "{'\"':", '/*"*/'):
            (self.home / "deep").write_text(start + "[" * 1_000_000)
            self.assertIn("not the results", self.cli("match", "--merge", "deep", status=1).stderr)

    def test_merge_refuses_bad_input(self):
        good = self.match("greedy", "random", "--games=4")
        (self.home / "good").write_text(json.dumps(good, indent=2))
        self.assertEqual(self.match("--merge", "good"), good)

        for bad, words in (
            ("", "not the results"),
            ([1], "not the results"),
            ({**good, "version": 2}, "later version"),
            ({**good, "terms": {**good["terms"], "seed": "2"}}, "other players"),
            ({**good, "terms": None}, "damaged"),
            ({**good, "time": []}, "damaged"),
            ({**good, "results": good["results"][:3]}, "damaged"),
            ({**good, "results": good["results"][::-1]}, "damaged"),
            ({**good, "results": [None, 1]}, "damaged"),
        ):
            (self.home / "bad").write_text(bad and json.dumps(bad))
            self.assertIn(words, self.cli("match", "--merge", "good", "bad", status=1).stderr)

    def test_every_deal_from_every_seat(self):
        players = ("greedy", "random", "monte-carlo:playouts=3")
        results = self.match(*players, "--games=5", "--wall=grey", "--records=games")
        self.assertEqual(results["games"], 6)

        paths = sorted((self.home / "games").iterdir())
        replays = self.cli("replay", "--json", *paths).stdout.splitlines()
        seatings, deals = set(), []
        for path, replay, game in zip(paths, replays, results["results"], strict=True):
            keys = [line.split(": ", 1) for line in path.read_text().splitlines() if line]
            names = tuple(value for key, value in keys if key.startswith("Name"))
            seatings.add(names)
            deals.append(next(value for key, value in keys if key == "Deal"))
            scores = [game["players"][players.index(name)]["score"] for name in names]
            self.assertEqual(json.loads(replay)["final"], scores)
            self.assertIn(["Wall", "grey"], keys)
        self.assertEqual(len(seatings), 6)
        self.assertEqual(deals, [deals[0]] * 3 + [deals[3]] * 3)
        self.assertNotEqual(deals[0], deals[3])

    def test_records_keep_no_command_and_lose_nothing(self):
        engine = self.script_engine("print('error tired')")
        self.match(engine, "random", "--games=2", "--records=games")
        before = {path: path.read_text() for path in (self.home / "games").iterdir()}
        self.cli("replay", *before)
        for text in before.values():
            self.assertIn("Script", text)
            self.assertNotIn("engine", text)

        self.match("greedy", "random", "--games=2", "--records=games")
        self.assertEqual(len(list((self.home / "games").iterdir())), 4)
        self.assertEqual({path: path.read_text() for path in before}, before)

    def test_records_keep_thoughts_causes_and_distinct_names(self):
        thinker = self.script_engine(f"print('info value 1.5\\nnote tidy floor'); {FLOOR_MOVE}")
        self.match(thinker, thinker, "fail", "--games=3", "--records=games")
        record = (self.home / "games/deal-00001-seat-3.ajul").read_text()
        for line in "Name 3: Script", "Name 1: Script 2", "Player Note: tidy floor":
            self.assertIn(f"\n{line}\n", record)
        self.assertRegex(record, r"\nPlayer Value: 1.5\n")
        self.assertRegex(record, r"\nResign: 2\nForfeit: .*ideas")

    def test_sprt(self):
        stronger = self.match("greedy", "random", "--sprt=0,50")
        self.assertEqual(stronger["sprt"]["verdict"], "elo1")
        self.assertLess(stronger["games"], 100)
        again = self.match("greedy", "random", "--sprt=0,50", "--jobs=4")
        self.assertEqual(again["results"], stronger["results"])
        self.assertEqual(self.match("random", "greedy", "--sprt=0,50")["sprt"]["verdict"], "elo0")

    def test_ctrl_c_prints_what_there_is(self):
        terminal, screen = pty.openpty()
        self.addCleanup(os.close, terminal)
        process = self.start(
            "match", *QUICK, "--games=1000000", "--json", "--records=games", stderr=screen
        )
        os.close(screen)
        self.assertRegex(os.read(terminal, 1000).decode(), r"\[\.+\] 0/1000000")
        wait_for(lambda: len(list(self.home.glob("games/*.ajul"))) >= 2)
        process.send_signal(signal.SIGINT)

        results = json.loads(process.communicate(timeout=TIMEOUT)[0])
        self.assertFalse(results["complete"])
        self.assertEqual(results["games"], len(list(self.home.glob("games/*.ajul"))))

    def test_merges_a_shard_of_the_first_release(self):
        terms = ("greedy", "random", "--games=8")
        (self.home / "new").write_text(json.dumps(self.match(*terms, "--shard=2/2")))
        merged = self.match("--merge", Path(__file__).parent / "first-release-shard.json", "new")
        self.assertEqual(timeless(merged), timeless(self.match(*terms)))

    def test_text(self):
        output = self.cli("match", "greedy", "random", "--games=20").stdout
        self.assertIn("Wins: 20, draws: 0, losses: 0, faults: 0", output)
        self.assertIn("Share of wins: 100.0% (72.2% to 100.0%)", output)

    def test_monte_carlo_beats_greedy(self):
        results = self.match("monte-carlo", "greedy", "--nodes=400", "--games=20")
        self.assertGreaterEqual(results["players"][0]["share"]["value"], 0.9)

    def test_a_kill_while_saving_leaves_nothing_once_run_again(self):
        words = (CLI, "match", "greedy", "random", "--games=2", "--records=r")
        self.command("prlimit", "--core=0", "--fsize=100", *words, status=-signal.SIGXFSZ)
        self.assertEqual([path.suffix for path in (self.home / "r").iterdir()], [".part"])
        self.command(*words)
        self.assertEqual(sorted(os.listdir(self.home / "r")),
                         ["deal-00001-seat-1.ajul", "deal-00001-seat-2.ajul"])

    def test_usage(self):
        for words in (
            [], ["--games=0"], ["--games=x"], ["--nodes=1", "--movetime=1"], ["--shard=0/2"],
            ["--shard=3/2"], ["--sprt=5,0"], ["--sprt=0,5", "--shard=1/2"], ["--wall=green"],
            ["--seed=-1"], ["--jobs=0"], ["random"] * 3, ["--merge", "--games=2"],
            ["--clock=0"], ["--clock=1:00"], ["--forfeit-after=0"], ["--merge", "--clock=5"],
        ):
            players = ["greedy", "random"] if words else ["greedy"]
            self.cli("match", *players, *words, status=2)

    def test_refusals(self):
        for words, cause in (
            (["absent"], "absent"),
            (["absent", "--games=2", "--shard=2/2"], "absent"),
            (["human"], "not a human"),
            (["monte-carlo:playouts=0"], "from 1 to 1000000"),
            (["chatty:level=1"], "no options"),
            (["chatty", "--wall=grey"], "grey wall"),
            (["chatty", "random", "random"], "4 seats"),
        ):
            self.assertIn(cause, self.cli("match", "greedy", *words, status=1).stderr)


if __name__ == "__main__":
    unittest.main()

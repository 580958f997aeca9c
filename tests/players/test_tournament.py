# SPDX-License-Identifier: GPL-3.0-or-later
"""ajul-cli tournament."""

import csv
import io
import json
import os
import pty
import shutil
import signal
import subprocess
import unittest

from harness import BUILD_ROOT, FLOOR_MOVE, TIMEOUT, Case, wait_for

PLAYERS = ("random", "monte-carlo", "greedy", "greedy")
QUICK = (*PLAYERS, "--nodes=5", "--games=6")
TIMES = ("total_us", "longest_us")


def timeless(value):
    if isinstance(value, dict):
        return {key: timeless(part) for key, part in value.items() if key not in TIMES}
    return [timeless(part) for part in value] if isinstance(value, list) else value


def column(results, key):
    return {rank["name"]: rank[key] for rank in results["ranking"]}


def absences(results):
    return {each["name"]: each["absent"] for each in results["entrants"] if "absent" in each}


class Tournament(Case):
    def tournament(self, *words):
        return timeless(json.loads(self.cli("tournament", "--json", *words).stdout))

    def hand_in(self, name, plugin="greedy"):
        folder = self.home / "class" / name
        folder.mkdir(parents=True)
        for file in f"lib{plugin}.so", f"{plugin}.plugin":
            shutil.copy(BUILD_ROOT / "plugins" / plugin / file, folder)
        return folder

    def records(self, folder):
        root = self.home / folder
        return {str(path.relative_to(root)): path.read_text() for path in root.glob("*/*.ajul")}


class Playing(Tournament):
    def test_ranking(self):
        results = self.tournament("random", "monte-carlo:playouts=30", "greedy", "--games=20")
        ranking = results["ranking"]
        self.assertEqual([rank["player"] for rank in ranking],
                         ["monte-carlo:playouts=30", "greedy", "random"])
        self.assertEqual((results["games"], results["complete"]), (60, True))
        self.assertAlmostEqual(sum(rank["elo"] for rank in ranking), 0, places=3)
        self.assertEqual((ranking[2]["losses"], ranking[2]["against"]), (40, [0, 0, None]))
        for rank in ranking:
            self.assertTrue(rank["elo_low"] < rank["elo"] < rank["elo_high"])

    def test_a_pairing_is_a_match(self):
        pairing = self.tournament(*QUICK)["pairings"][3]
        players = [PLAYERS[number] for number in pairing["entrants"]]
        match = self.match(*players, *QUICK[4:], "--seed", pairing["seed"])
        self.assertEqual(match["results"], pairing["results"])

    def test_jobs_change_nothing(self):
        words = (*QUICK[1:], self.script_engine(FLOOR_MOVE), "--games=2")
        self.assertEqual(self.tournament(*words, "--records=one"),
                         self.tournament(*words, "--records=five", "--jobs=5"))
        self.assertEqual(self.records("one"), self.records("five"))

    def test_tables(self):
        for words, pairings, games in (
            (["--seats=3", "--wall=grey"], 7, {36}),
            (["--seats=4", "--wall=crystal-1", "--factories=special"], 7, {48}),
            (["--gauntlet", "--wall=crystal-2"], 6, {72, 12}),
            (["--gauntlet", "--seats=4"], 6, {72, 36}),
        ):
            with self.subTest(words):
                results = self.tournament("greedy", *["random"] * 6, "--games=12", *words)
                self.assertEqual(len(results["pairings"]), pairings)
                self.assertEqual(set(column(results, "games").values()), games)
                self.assertEqual(results["ranking"][0]["player"], "greedy")

    def test_records_are_kept_by_pairing(self):
        self.tournament("greedy", "greedy", "monte-carlo:playouts=2", "--games=2", "--records=r")
        records = self.records("r")
        folders = ("greedy-vs-greedy_2", "greedy-vs-monte-carlo_playouts_2",
                   "greedy_2-vs-monte-carlo_playouts_2")
        self.assertEqual(set(records), {f"{folder}/deal-00001-seat-{seat}.ajul"
                                        for folder in folders for seat in (1, 2)})
        self.assertIn("Name 1: greedy 2\nName 2: greedy\n",
                      records["greedy-vs-greedy_2/deal-00001-seat-2.ajul"])
        self.cli("replay", *(f"r/{name}" for name in records))

    def test_usage(self):
        for words in (
            [], ["greedy"], [*PLAYERS[:3], "--seats=4"], [*PLAYERS, "--seats=5"], ["random"] * 501,
            [*PLAYERS, "--csv", "--json"], ["--merge"], ["--merge", "a", "--gauntlet"],
        ):
            self.cli("tournament", *words, status=2)
        for words, cause in (
            (["greedy", "absent"], "at least 2 players"),
            (["absent", *PLAYERS, "--gauntlet"], "first player"),
            ([*PLAYERS, "--games=10000000"], "more than 10000000 games"),
        ):
            self.assertIn(cause, self.cli("tournament", *words, status=1).stderr)


class BrokenEntrants(Tournament):
    def test_those_that_cannot_play_change_nothing(self):
        words = (*PLAYERS, "--seats=3", "--wall=grey", "--games=3", "--nodes=5")
        results = self.tournament("absent", "wrong-abi", "chatty", "engine:false", *words)
        self.assertEqual(results["ranking"], self.tournament(*words)["ranking"])
        self.assertEqual(absences(results), {"absent": "not-loaded", "wrong-abi": "not-loaded",
                                             "chatty": "unsupported", "false": "not-loaded"})

    def test_those_that_forfeit_move_no_other_rating(self):
        words = (*QUICK, "--games=2", "--jobs=4")
        results = self.tournament("crash", "illegal", *words)
        elos = column(results, "elo")
        for name, elo in column(self.tournament(*words), "elo").items():
            self.assertAlmostEqual(elos[name], elo, places=3)
        self.assertEqual(set(list(elos)[-2:]), {"crash", "illegal"})
        self.assertEqual(column(results, "faults")["crash"], 9)

    def test_one_that_stops_loading_forfeits(self):
        engine = self.script_engine(FLOOR_MOVE, on_start="os.mkdir('once')")
        results = self.tournament(engine, "random", "greedy", "--games=2")
        self.assertEqual(column(results, "faults"), {"greedy": 0, "random": 0, "Script": 4})

    def test_one_that_hangs_is_late(self):
        results = self.tournament("hang", *PLAYERS[2:], "--games=2", "--jobs=4", "--clock=60",
                                  "--forfeit-after=400", "--records=r")
        self.assertEqual(list(column(results, "overruns").items())[-1], ("hang", 4))
        self.assertIn("Forfeit: The player took more than 400 ms",
                      self.records("r")["hang-vs-greedy/deal-00001-seat-1.ajul"])

    def test_a_folder_of_hand_ins(self):
        self.hand_in("Ada Lovelace")
        self.hand_in("Ada_Lovelace")
        self.hand_in("unzipped: v2/random", "random")
        self.hand_in("__MACOSX")
        (self.hand_in("cut") / "libgreedy.so").write_text("")
        shutil.make_archive(self.home / "class/packed.ajul", "zip", self.hand_in(".source"))
        (self.home / "class/empty").mkdir()
        for name in "marks.txt", "torn.zip":
            (self.home / "class" / name).write_text("?")
        (self.home / "class").rename(self.home / "week:1")
        self.env["TMPDIR"] = str(self.home)

        results = self.tournament("week:1", "--games=2", "--records=r")
        self.assertEqual(set(column(results, "elo")),
                         {"Ada Lovelace", "Ada_Lovelace", "packed", "unzipped: v2"})
        self.assertEqual(results["ranking"][-1]["player"], "./week:1/unzipped: v2")
        self.assertEqual(absences(results), dict.fromkeys(("cut", "empty", "torn"), "not-loaded"))
        self.assertEqual(len(list((self.home / "r").iterdir())), 6)
        self.assertEqual(list(self.home.glob("ajul-*")), [])

    def test_archives_of_any_kind_and_in_a_folder_of_their_own(self):
        source = self.hand_in(".source")
        for name, kind in ("ada", "bztar"), ("bo", "xztar"), ("cy 4711/bot", "zip"):
            shutil.make_archive(self.home / "class" / name, kind, source)
        (self.home / "class/torn.tar.zst").write_text("?")
        shutil.make_archive(self.hand_in("di") / "weights", "zip", source)

        results = self.tournament("class", "--games=2")
        self.assertEqual({each["name"]: each["player"] for each in results["ranking"]},
                         {"ada": "class/ada.tar.bz2", "bo": "class/bo.tar.xz",
                          "cy 4711": "class/cy 4711/bot.zip", "di": "class/di"})
        self.assertEqual(absences(results), {"torn": "not-loaded"})

    def test_a_plugin_folder_is_one_entrant(self):
        (self.hand_in("ada") / "weights").mkdir()
        results = self.tournament("class/ada/", "random", "--games=2")
        self.assertEqual([each["name"] for each in results["entrants"]], ["ada", "random"])


class Output(Tournament):
    def test_text(self):
        text = self.cli("tournament", "random", "greedy", "absent").stdout
        self.assertRegex(text, r"\n1  greedy +\+\d+ +\S+ to +\+\d+ +100.0% +10 +0 +0\n")
        self.assertIn("\n1 greedy   . 100\n2 random   0   .\n", text)
        self.assertIn("absent is left out. No player named", text)

    def test_a_large_cross_table_is_whole_and_narrow(self):
        lines = self.cli("tournament", "greedy", *["random"] * 44, "--games=2").stdout.splitlines()
        self.assertLessEqual(max(map(len, lines)), 80)
        rows = [line.split()[2:] for line in lines if line.startswith(" 1 greedy")]
        self.assertEqual("".join(sum(rows, [])), "." + "*" * 44)

    def test_csv(self):
        self.hand_in('=SUM(1,"é")\033')
        self.hand_in("@empty/../ -1", "random")
        results = self.cli("tournament", "class", "--json").stdout
        table = self.cli("tournament", "--merge", "--csv", "-", text=results).stdout
        best, worst, absent = csv.DictReader(io.StringIO(table), strict=True)

        self.assertEqual([row["name"] for row in (best, worst, absent)],
                         ["'=SUM(1,\"é\")\ufffd", "' -1", "'@empty"])
        self.assertEqual(int(worst["elo"]), round(json.loads(results)["ranking"][1]["elo"]))
        self.assertEqual((best["rank"], best["wins"], best["vs  -1"]), ("1", "10", "100"))
        self.assertEqual((absent["rank"], absent["absent"], absent["vs  -1"]),
                         ("", "not-loaded", ""))

        self.env["LC_ALL"] = "C"
        again = self.cli("tournament", "--merge", "--csv", "-", text=results)
        self.assertEqual(again.stdout, table)


class Shards(Tournament):
    def test_merged_shards_equal_the_whole(self):
        words = ("absent", *QUICK, "--seats=3")
        for shard in "12345":
            output = self.cli("tournament", *words, f"--shard={shard}/5", "--json").stdout
            (self.home / shard).write_text(output)
        self.assertEqual(self.tournament("--merge", *"31524"), self.tournament(*words))
        self.assertFalse(self.tournament("--merge", *"13")["complete"])
        self.assertIn("twice", self.cli("tournament", "--merge", *"121", status=1).stderr)

    def test_merge_refuses_bad_input(self):
        good = json.loads(self.cli("tournament", *QUICK, "--json").stdout)
        (self.home / "good").write_text(json.dumps(good, indent=2))
        for bad, words in (
            (self.match("greedy", "random", "--games=2"), "not the results of a tournament"),
            ({**good, "terms": {**good["terms"], "clock": "5+0"}}, "differs in --clock"),
            ({**good, "entrants": good["entrants"][::-1]}, "other players"),
            ({**good, "entrants": [None, 1]}, "damaged"),
            ({**good, "terms": {**good["terms"], "seats": 5}}, "damaged"),
            ({**good, "pairings": good["pairings"][1:]}, "damaged"),
            ({**good, "pairings": good["pairings"][::-1]}, "damaged"),
        ):
            (self.home / "bad").write_text(json.dumps(bad))
            self.assertIn(words, self.cli("tournament", "--merge", "good", "bad", status=1).stderr)


class Resuming(Tournament):
    def start_and_stall(self, *words, **keywords):
        """An engine, entered last, waits in its second deal for as long as `stall` exists."""
        engine = self.script_engine(
            "exec('''while os.path.exists('stall') and glob.glob('r/*Script/*2.ajul'): "
            f"time.sleep(0.02)'''); {FLOOR_MOVE}", on_start="import glob")
        self.words = ("greedy", "random", engine, "--games=4", "--nodes=5", *words)
        (self.home / "stall").touch()
        process = self.start("tournament", *self.words, "--records=r", "--json", **keywords)
        wait_for(lambda: len(self.records("r")) == 6)
        return process

    def assert_resumes(self):
        (self.home / "stall").unlink()
        done = self.cli("tournament", *self.words, "--records=r", "--json")
        self.assertIn("Resuming after 6 games", done.stderr)
        whole = self.tournament(*self.words, "--afresh", "--records=whole")
        self.assertEqual(timeless(json.loads(done.stdout)), whole)
        self.assertEqual(self.records("r"), self.records("whole"))
        self.assertEqual(list(self.home.glob("data/ajul/tournaments/*")), [])

    def test_after_a_kill(self):
        process = self.start_and_stall()
        process.kill()
        process.wait()
        self.assert_resumes()

    def test_after_ctrl_c(self):
        terminal, screen = pty.openpty()
        self.addCleanup(os.close, terminal)
        process = self.start_and_stall(stderr=screen)
        os.close(screen)
        self.assertRegex(os.read(terminal, 1000).decode(), r"\[\.+\] 0/12")
        process.send_signal(signal.SIGINT)
        results = json.loads(process.communicate(timeout=TIMEOUT)[0])
        self.assertEqual((results["games"], results["complete"]), (6, False))
        self.assert_resumes()

    def test_a_journal_has_one_user(self):
        self.start_and_stall("--journal=j", stderr=subprocess.DEVNULL)
        self.assertIn("already", self.cli("tournament", *self.words, status=1).stderr)

    def test_a_journal_may_be_torn_anywhere(self):
        whole = self.tournament(*QUICK, "--journal=j")
        journal = self.home / "j"
        text = journal.read_bytes()
        header, first, rest = text.split(b"\n", 2)
        for damaged in (text[:30], header, text[:len(text) // 2], text[:-1], text[:-9] + bytes(99),
                        b"\n".join((header, first[:50], rest)), text + first + b"\n"):
            journal.write_bytes(damaged)
            self.assertEqual(self.tournament(*QUICK, "--journal=j"), whole)
            self.assertIn("after 36 games", self.cli("tournament", *QUICK, "--journal=j").stderr)

    def test_records_that_were_not_saved_are_not_lost(self):
        blocker = self.home / "r/greedy-vs-random"
        blocker.parent.mkdir()
        blocker.touch()
        words = ("tournament", "greedy", "random", "--games=4", "--records=r")
        self.assertIn("cannot be written", self.cli(*words, status=1).stderr)
        blocker.unlink()
        self.assertIn("Resuming after 2 games", self.cli(*words).stderr)
        self.assertEqual(len(self.records("r")), 4)

    def test_other_terms_and_other_files_are_refused(self):
        self.tournament(*QUICK, "--journal=j")
        before = (self.home / "j").read_text()
        for option in "--seed=2", "--games=8", "--seats=3", "--gauntlet", "--shard=1/2":
            done = self.cli("tournament", *QUICK, "--journal=j", option, status=1)
            self.assertIn(f"another choice of {option.split('=')[0]}.", done.stderr)
        self.assertEqual((self.home / "j").read_text(), before)
        afresh = self.tournament(*QUICK, "--journal=j", "--games=2", "--afresh")
        self.assertEqual(afresh["games"], 12)

        (self.home / "essay").write_text("Dear diary")
        done = self.cli("tournament", *QUICK, "--journal=essay", "--afresh", status=1)
        self.assertIn("not the journal", done.stderr)
        self.assertEqual((self.home / "essay").read_text(), "Dear diary")

    def test_only_new_and_changed_entrants_play_again(self):
        manifest = self.hand_in("ada") / "greedy.plugin"
        self.hand_in("bo")
        words = ("tournament", "class", "random", "--games=2", "--journal=j")
        self.cli(*words)
        self.hand_in("al")
        self.assertIn("after 6 games", self.cli(*words).stderr)
        manifest.write_text(manifest.read_text() + "# Mended\n")
        self.assertIn("after 6 games", self.cli(*words).stderr)
        self.assertIn("after 12 games", self.cli(*words).stderr)


if __name__ == "__main__":
    unittest.main()

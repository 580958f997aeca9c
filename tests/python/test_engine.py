# SPDX-License-Identifier: GPL-3.0-or-later
"""Asking engines: Ajul's own, and small ones that go wrong."""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor

import ajul
from ajul import Engine, EngineError, State
from tables import TABLES, play, played

MASTER = "ajul-cli engine master"
START = State(seed=1)


def mock(go, stop="pass", **options):
    """An engine that runs `go` for each question. Its name is its process."""
    return Engine([sys.executable, "-u", "-c", f"""
import os, signal, sys, time
signal.signal(signal.SIGPIPE, signal.SIG_DFL)
for line in sys.stdin:
    if line.startswith("ajul"):
        print(f"hello\\nname {{os.getpid()}}\\nfeatures analyse\\nready")
    elif line.startswith("go nodes 1"):
        print("move 1a2", end="\\r\\n")
    elif line.startswith(("go", "analyse")):
        {go}
    elif line.startswith("stop"):
        {stop}
"""], **options)


def has_ended(name):
    return not os.path.exists(f"/proc/{name}")


class Master(unittest.TestCase):
    def test_it_moves_at_every_table(self):
        with Engine(MASTER) as engine:
            for table in TABLES:
                for state in play(State(**table, seed=1), 0, 25):
                    self.assertIn(engine.move(state, nodes=50), state.legal_actions())
            self.assertIn(engine.move(START, movetime=5), START.legal_actions())
            self.assertGreater(int(engine.info["nodes"]), 0)
            self.assertEqual(engine.name, "Master")
        self.assertRaisesRegex(ValueError, "closed", engine.move, START)

    def test_it_analyses(self):
        with Engine(MASTER) as engine:
            analysis = engine.analyse(START, nodes=5000, lines=3)
            self.assertEqual(len({line.actions[0] for line in analysis.lines}), 3)
            self.assertGreater(min(analysis.depth, analysis.nodes), 0)
            for line in analysis.lines:
                self.assertTrue(0 < line.chance < 1)
                state = START.clone()
                for action in line.actions:
                    state.apply_action(action)

            # Three blue tiles to the floor, or to the line that they fill.
            best, worst = engine.analyse(START, lines=0, actions=[35, 32]).lines
            self.assertEqual((best.actions[0], worst.actions[0]), (32, 35))
            self.assertGreater(best.margin, worst.margin)

    def test_options_and_the_seed(self):
        def moves(seed):
            with Engine("ajul-cli engine random", seed=seed) as engine:
                return [engine.move(state) for state in play(START.clone(), 0, 20)]
        self.assertEqual(moves(1), moves(1))
        self.assertNotEqual(moves(1), moves(2))

        with Engine("ajul-cli engine monte-carlo", options={"playouts": 64}) as engine:
            engine.move(START)
            self.assertEqual(engine.info["nodes"], "64")
        self.assertRaisesRegex(EngineError, "speed", Engine, MASTER, options={"speed": 1})

    def test_threads_take_turns(self):
        states = [state.clone() for state in play(START.clone())]
        with Engine("ajul-cli engine greedy") as engine, ThreadPoolExecutor(4) as pool:
            self.assertEqual(list(pool.map(engine.move, states)), list(map(engine.move, states)))

    def test_bad_questions(self):
        with Engine("ajul-cli engine greedy") as engine:
            self.assertRaisesRegex(ValueError, "over", engine.move, played(State()))
            self.assertRaisesRegex(TypeError, "ajul.State", engine.move, str(START))
            self.assertRaisesRegex(ValueError, "nodes", engine.move, START, nodes=0)
            self.assertRaisesRegex(ValueError, "illegal", engine.analyse, START, actions=[0])
            self.assertRaisesRegex(EngineError, "does not analyse", engine.analyse, START)


class Faults(unittest.TestCase):
    def test_one_that_cannot_start(self):
        for command, cause in (("no-such-engine", "cannot run 'no-such-engine'"),
                               ("false", "status 1"), ("echo error no weights", "^no weights$")):
            self.assertRaisesRegex(EngineError, cause, Engine, command)
        self.assertRaisesRegex(EngineError, "'ready' in time", Engine, "sleep 600", timeout=0.1)
        self.assertRaises(ValueError, Engine, "")

    def test_each_fault_raises_and_the_next_question_is_answered(self):
        for go, cause in (
            ("sys.exit(3)", "exited with status 3"),
            ("os.kill(os.getpid(), 15)", "signal 15"),
            ("print('error out of cheese')", "^out of cheese$"),
            ("print('move 0A1')", r"action 0 \(0A1\) is illegal"),
            ("print('move')", "not a move"),
            ("time.sleep(600)", "'move' in time"),
            ("while True: print('info nodes 1')", "'move' in time"),
            ("while True: print('x' * 9999, end='')", "'move' in time"),
        ):
            with self.subTest(go), mock(go) as engine:
                name = engine.name
                engine._timeout = 0.3 if "in time" in cause else 20
                self.assertRaisesRegex(EngineError, cause, engine.move, START)
                self.assertTrue(has_ended(name))
                engine._timeout = 20
                self.assertEqual(engine.move(START, nodes=1), 31)

    def test_a_late_engine_is_stopped(self):
        with mock("pass", stop="print('note late\\ninfo value 2\\nmove 1A1')") as engine:
            engine._timeout = 2
            self.assertEqual(engine.move(START), 30)
            self.assertEqual(engine.info, {"note": "late", "value": "2"})

    def test_an_interrupted_question_leaves_no_stale_answer(self):
        self.addCleanup(signal.signal, signal.SIGINT,
                        signal.signal(signal.SIGINT, signal.default_int_handler))
        with mock("os.kill(os.getppid(), 2); print('move 1A1')") as engine:
            self.assertRaises(KeyboardInterrupt, engine.move, START)
            self.assertEqual(engine.move(START, nodes=1), 31)

    def test_a_broken_analysis(self):
        for block in "", "line x y 1A1\\nanalysis", "line 1 1 0A1\\nanalysis", "line\\nanalysis":
            with mock(f"print('{block}\\nmove 1A1')") as engine:
                self.assertRaisesRegex(EngineError, "cannot be read", engine.analyse, START)

    def test_it_is_asked_only_what_it_declares(self):
        with mock("pass") as engine:
            self.assertRaisesRegex(ValueError, "walls coloured, grey, not crystal-1",
                                   engine.move, State(wall=ajul.WALLS[2]))
        self.assertRaisesRegex(EngineError, "no options", mock, "pass", options={"a": 1})

    def test_a_copy_and_a_fork_run_their_own(self):
        def ask(engine, names):
            engine.move(START, nodes=1)
            names.put(engine.name)
            engine.close()

        context = multiprocessing.get_context("fork")
        names = context.Queue()
        with mock("pass") as engine:
            name = engine.name
            child = context.Process(target=ask, args=(engine, names))
            child.start()
            child.join()
            ask(pickle.loads(pickle.dumps(engine)), names)
            ask(engine, names)
        seen = [names.get(timeout=60) for _ in range(3)]
        self.assertEqual((len(set(seen)), seen[2]), (3, name))

    def test_it_ends_when_closed_or_forgotten(self):
        with mock("pass") as engine:
            self.assertFalse(has_ended(engine.name))
        self.assertTrue(has_ended(engine.name))
        name = mock("pass").name
        gc.collect()
        self.assertTrue(has_ended(name))

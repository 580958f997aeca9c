# SPDX-License-Identifier: GPL-3.0-or-later
"""Many games at once, against single ones."""

import copy
import pickle
import sys
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.testing import assert_array_equal, assert_equal

import ajul
from ajul import VectorEnv
from tables import TABLES


def draw(batch, generator):
    return (generator.random(batch.masks.shape) + batch.masks).argmax(axis=1)


def run(env, batch, steps=150):
    """Takes the first legal action every time."""
    for _ in range(steps):
        batch = env.step(batch.masks.argmax(axis=1))
    return batch


def positions(env):
    return [repr(env.state(index)) for index in range(len(env))]


class Stepping(unittest.TestCase):
    def test_each_row_is_a_game(self):
        generator = np.random.default_rng(1)
        for table in TABLES:
            env = VectorEnv(3, **table, seed=1)
            batch = env.reset()
            self.assertFalse(batch.dones.any() or batch.rewards.any())
            states = [env.state(row) for row in range(3)]
            seeds = {state.seed for state in states}
            while len(seeds) < 7:
                assert_array_equal(batch[0], [state.observation() for state in states])
                assert_array_equal(batch[1], [state.legal_actions_mask() for state in states])
                assert_array_equal(batch.players, [state.current_player() for state in states])
                actions = draw(batch, generator)
                batch = env.step(actions)
                states = [state.child(action) for state, action in zip(states, actions)]
                assert_array_equal(batch.rewards, np.float32([s.returns() for s in states]))
                assert_array_equal(batch.dones, [state.is_terminal() for state in states])
                assert_array_equal(batch.scores, [state.scores() for state in states])
                for row in np.flatnonzero(batch.dones):
                    states[row] = ajul.State(**table, seed=env.state(row).seed)
                    self.assertNotIn(states[row].seed, seeds)
                    seeds.add(states[row].seed)

    def test_a_seed_decides_all(self):
        env = VectorEnv(4, seed=7)
        first = env.reset()
        last = run(env, first)
        self.assertFalse(np.array_equal(env.reset()[0], first[0]))
        assert_equal(env.reset(seed=7), first)
        assert_equal(run(env, first), last)
        wider = VectorEnv(9, seed=7)
        assert_array_equal(run(wider, wider.reset())[0][:4], last[0])
        self.assertEqual(len({*positions(VectorEnv(9)), *positions(VectorEnv(9))}), 18)

    def test_arrays_are_the_callers_to_keep(self):
        env = VectorEnv(4)
        batch = env.reset()
        kept = copy.deepcopy(batch)
        run(env, batch)
        assert_equal(batch, kept)
        self.assertTrue(all(array.flags.carray for array in batch))

    def test_actions_come_in_any_form(self):
        actions = VectorEnv(4, seed=1).reset().masks.argmax(axis=1)
        wanted = VectorEnv(4, seed=1).step(actions)
        for form in (actions.tolist(), actions.astype(np.uint16), actions.astype(">i8"),
                     actions.repeat(2)[::2], np.broadcast_to(actions, 4)):
            assert_equal(VectorEnv(4, seed=1).step(form), wanted)

    def test_copies_go_on_alike(self):
        env = VectorEnv(5, 3, wall="grey", factories="special")
        batch = run(env, env.reset(), 40)
        copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
        wanted = run(env, batch, 400), env.reset()
        for other in copies:
            assert_equal((run(other, batch, 400), other.reset()), wanted)


class Refusals(unittest.TestCase):
    def test_a_bad_step_changes_no_game(self):
        env = VectorEnv(3, seed=1)
        good = env.reset().masks.argmax(axis=1).tolist()
        before = positions(env)
        for actions, error, text in (
            ([*good[:2], 0], ValueError, "action 0 is illegal in game 2, in the position coloured"),
            ([*good[:2], -1], ValueError, "action -1 is illegal in game 2"),
            ([*good[:2], good[2] + 2**32], ValueError, "illegal in game 2"),
            (np.array([*good[:2], 2**64 - 1], np.uint64), ValueError, "18446744073709551615"),
            (good[:2], ValueError, r"shape \(3,\), not \(2,\)"),
            ([good], ValueError, r"not \(1, 3\)"),
            (None, ValueError, "shape"),
            (np.float32(good), TypeError, "integers, not float32"),
            ([True] * 3, TypeError, "not bool"),
        ):
            self.assertRaisesRegex(error, text, env.step, actions)
            self.assertEqual(positions(env), before)

    def test_sizes(self):
        for n in 0, -1, 2**20 + 1, 10**12, 10**30:
            self.assertRaisesRegex(ValueError, f"n must be from 1 to 1048576, not {n}",
                                   VectorEnv, n)
        self.assertRaises(TypeError, VectorEnv, 2.0)
        for index in -1, 2:
            self.assertRaises(IndexError, VectorEnv(2).state, index)

    def test_a_damaged_pickle_cannot_bring_another_table(self):
        version, start, is_used, _ = VectorEnv(1).__reduce__()[2]
        for position in str(ajul.State(4)), str(ajul.State(wall="grey")), start, "junk":
            self.assertRaises(ValueError, VectorEnv(1).__setstate__,
                              (version, start, is_used, [(position, 1)]))

    def test_the_extension_checks_its_arguments(self):
        games = ajul._core.Games(str(ajul.State()), 2, 1)
        for wrong in b"", bytes(15), bytes(17):
            self.assertRaisesRegex(ValueError, "expected 2 actions", games.step, wrong)
        self.assertRaises(TypeError, games.step, bytearray(16))
        self.assertRaises(TypeError, ajul._core.Position)


class Threads(unittest.TestCase):
    def test_environments_run_side_by_side(self):
        def work(seed):
            env = VectorEnv(256, seed=seed)
            return run(env, env.reset())
        with ThreadPoolExecutor(4) as pool:
            assert_equal(list(pool.map(work, range(4))), list(map(work, range(4))))

    def test_of_two_threads_with_the_same_step_one_is_refused(self):
        env = VectorEnv(2048)
        with ThreadPoolExecutor(2) as pool:
            for seed in range(50):
                actions = env.reset(seed).masks.argmax(axis=1)
                tries = [pool.submit(env.step, actions) for _ in range(2)]
                self.assertEqual({type(each.exception()) for each in tries},
                                 {type(None), ValueError})

    def test_stepping_releases_the_gil(self):
        # With so long an interval, the other thread runs only if this one lets go.
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        games = ajul._core.Games(str(ajul.State()), 4096, 1)
        gate, ran = threading.Event(), []
        thread = threading.Thread(target=lambda: ran.append(gate.wait()))
        thread.start()
        sys.setswitchinterval(1000)
        gate.set()
        for _ in range(20000):
            if not ran:
                games.step()
        self.assertTrue(ran)
        thread.join()

# SPDX-License-Identifier: GPL-3.0-or-later
"""The environment for Gymnasium."""

import copy
import subprocess
import sys
import unittest
import warnings

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

import ajul
from ajul.gym import AjulEnv, _best_for_greedy
from tables import TABLES, play, replay


def episode(env, seed):
    """Plays at random, and returns the rewards and the last info."""
    env.action_space.seed(seed)
    _, info = env.reset(seed=seed)
    rewards, done = [], False
    while not done:
        assert env.unwrapped.state.current_player() == info["seat"]
        observation, reward, done, cut, info = env.step(
            env.action_space.sample(info["action_mask"]))
        assert observation in env.observation_space and not cut and not info["illegal_action"]
        rewards.append(reward)
    return rewards, info


class Gym(unittest.TestCase):
    def test_check_env_passes_with_no_warning(self):
        for table in TABLES:
            for opponent in "random", "greedy":
                with self.subTest(opponent, **table), warnings.catch_warnings():
                    warnings.simplefilter("error")
                    check_env(gymnasium.make("ajul.gym:Ajul-v0", opponent=opponent,
                                             **table).unwrapped)

    def test_an_episode_is_a_game(self):
        seats = set()
        for seed, table in enumerate(TABLES):
            env = AjulEnv(**table, render_mode="ansi")
            rewards, info = episode(env, seed)
            self.assertEqual(rewards,
                             [0] * (len(rewards) - 1) + [env.state.returns()[info["seat"]]])
            [result] = replay([env.state.record()])
            self.assertEqual((result["final"], result["position"]),
                             (info["scores"].tolist(), env.render()))
            self.assertRaises(gymnasium.error.ResetNeeded, env.step, 0)
            seats.add(info["seat"])
        self.assertEqual(seats, {0, 1, 2, 3})

    def test_an_illegal_action_forfeits(self):
        env = AjulEnv(seat=0)
        env.reset()
        self.assertFalse(env.action_masks()[0])
        _, reward, done, _, info = env.step(0)
        self.assertEqual((reward, done, info["illegal_action"]), (-1, True, True))

    def test_greedy_is_the_bundled_player(self):
        with ajul.Engine("ajul-cli engine greedy") as engine:
            for seed, table in enumerate(TABLES[::3]):
                for state in play(ajul.State(**table, seed=seed), seed, 80):
                    self.assertIn(engine.move(state), _best_for_greedy(state))

    def test_an_engine_or_a_function_is_an_opponent(self):
        with ajul.Engine("ajul-cli engine master:level=3") as engine:
            env = gymnasium.make("ajul.gym:Ajul-v0", opponent=engine)
            self.assertEqual(episode(env, 1)[0][-1], -1)
            self.assertEqual(episode(copy.deepcopy(env), 2)[0][-1], -1)

        seeds = []

        def agent(state):
            seeds.append(state.seed)
            action = state.legal_actions()[0]
            state.apply_action(action)
            return ajul.Choice(action, note="first")

        env = AjulEnv(agent, seat=1)
        self.assertEqual(episode(env, 1)[1]["seat"], 1)
        self.assertTrue(seeds)
        self.assertNotIn(env.state.seed, seeds)

    def test_it_runs_in_other_processes(self):
        envs = gymnasium.make_vec("ajul.gym:Ajul-v0", 2, "async",
                                  vector_kwargs={"context": "spawn"})
        self.addCleanup(envs.close)
        _, info = envs.reset(seed=1)
        _, rewards, *_ = envs.step(np.argmax(info["action_mask"], axis=1))
        self.assertEqual(rewards.tolist(), [0, 0])

    def test_bad_arguments_are_named(self):
        for key, value in {"opponent": "master", "seat": 2, "render_mode": "human"}.items():
            self.assertRaisesRegex(ValueError, f"^{key} must", AjulEnv, **{key: value})

    def test_gymnasium_is_optional(self):
        subprocess.run([sys.executable, "-c", "import sys; sys.modules['gymnasium'] = None\n"
                        "from ajul import *; VectorEnv(1).reset()"], check=True)

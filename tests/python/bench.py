# SPDX-License-Identifier: GPL-3.0-or-later
"""Measures the steps a second of the installed package, by CPU time, and fails below its bound."""

import random
import statistics
import sys
import time

import numpy as np

import ajul

N = 1024
STEPS = 500
RUNS = 7
BOUND = 2_000_000


def rate(steps, run):
    """The median of several runs."""
    def once():
        start = time.process_time()
        run()
        return steps / (time.process_time() - start)
    return statistics.median(once() for _ in range(RUNS))


def vector(**table):
    """Random games, whose actions are drawn beforehand, as that takes numpy longer than a step."""
    env = ajul.VectorEnv(N, **table)
    generator = np.random.default_rng(1)
    batch = env.reset(seed=1)
    script = []
    for _ in range(STEPS):
        lots = generator.random(batch.masks.shape, np.float32) + batch.masks
        script.append(lots.argmax(axis=1))
        batch = env.step(script[-1])

    def run():
        batch = env.reset(seed=1)
        for actions in script:
            batch = env.step(actions)
        return batch

    return rate(N * STEPS, run)


def single():
    """Random games, with the legal actions and the observation at each step."""
    def run():
        choose = random.Random(1).choice
        state = ajul.State(seed=1)
        for step in range(100_000):
            if state.is_terminal():
                state = ajul.State(seed=step)
            state.observation()
            state.apply_action(choose(state.legal_actions()))

    return rate(100_000, run)


def main():
    usual = vector()
    print(f"VectorEnv({N}): {usual:,.0f} steps a second; the bound is {BOUND:,}")
    print(f"  with four seats, the grey wall and special factories: "
          f"{vector(seats=4, wall='grey', factories='special'):,.0f}")
    print(f"State: {single():,.0f}")
    return 0 if usual >= BOUND else 1


if __name__ == "__main__":
    sys.exit(main())

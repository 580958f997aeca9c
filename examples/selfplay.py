#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Learns Azul by playing itself, and writes the result as a player for Ajul.

A small net guesses how many points a seat will end ahead of the other. The player tries each legal
action, and takes the one with the best guess. After each game the guesses are pulled towards what
came next, by TD(lambda).
"""

import argparse
import os
import re
import shlex
import shutil
import sys
from pathlib import Path

# The matrices are so small that more threads only get in each other's way.
os.environ.setdefault("OMP_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

import ajul

Array = NDArray[np.float32]

HIDDEN = 32
LEARNING_RATE = 0.002
LAMBDA = 0.7
EXPLORATION = 0.03
POINTS = 10  # in one unit of the net's output


def make_scale() -> Array:
    """What brings the larger counts of an observation near the size of the others."""
    scale = np.ones_like(ajul.State().observation())
    parts = ajul.split_observation(scale)
    for name, size in {"score": 20, "projected_score": 10, "bag": 20, "lid": 20, "round": 5,
                       "sources": 4}.items():
        parts[name][...] = 1 / size
    return scale


SCALE = make_scale()


class Net:
    """One hidden layer, trained with Adam."""

    def __init__(self, weights: list[Array]) -> None:
        self.weights = weights
        self.means = [np.zeros_like(layer) for layer in weights]
        self.squares = [np.ones_like(layer) for layer in weights]

    def hidden(self, observations: Array) -> Array:
        sums = observations * SCALE @ self.weights[0] + self.weights[1]
        return np.asarray(sums.clip(min=0), np.float32)

    def guess(self, observations: Array) -> Array:
        return self.hidden(observations) @ self.weights[2] * POINTS

    def learn(self, observations: Array, targets: Array, rate: float) -> None:
        hidden = self.hidden(observations)
        error = hidden @ self.weights[2] - targets / POINTS
        back = np.outer(error, self.weights[2]) * (hidden > 0)
        gradients = (observations * SCALE).T @ back, back.sum(axis=0), hidden.T @ error
        for layer, mean, square, gradient in zip(self.weights, self.means, self.squares, gradients):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            layer -= rate * mean / (np.sqrt(square) + 1e-6)


def judge(net: Net, state: ajul.State, seed: int) -> tuple[list[int], Array, Array]:
    """The legal actions, what the mover would see after each, and the guesses."""
    seat, actions = state.current_player(), state.legal_actions()
    # With the game's own seed, the last move of a round would show it the next deal.
    blind = state.clone(seed=seed)
    seen = np.array([blind.child(action).observation(seat) for action in actions])
    return actions, seen, net.guess(seen)


def train(n_games: int, seed: int) -> Net:
    random = np.random.default_rng(seed)
    net = Net([random.standard_normal(shape, np.float32) * 0.05
               for shape in [(len(SCALE), HIDDEN), (HIDDEN,), (HIDDEN,)]])
    points: list[int] = []

    for game in range(1, n_games + 1):
        state = ajul.State(seed=random.integers(2**63))
        turns = []
        while not state.is_terminal():
            actions, seen, guesses = judge(net, state, int(random.integers(2**63)))
            explores = random.random() < EXPLORATION
            pick = int(random.integers(len(actions)) if explores else guesses.argmax())
            turns.append((state.current_player(), seen[pick], float(guesses.max()), explores))
            state.apply_action(actions[pick])

        # From the end backwards, in points by which seat 0 leads.
        scores = state.scores()
        lead, targets = float(scores[0] - scores[1]), []
        for seat, _, best, explores in reversed(turns):
            sign = 1 - 2 * seat
            targets.append(sign * lead)
            lead = sign * best + (0 if explores else LAMBDA * (lead - sign * best))
        net.learn(np.array([turn[1] for turn in turns]), np.array(targets[::-1], np.float32),
                  LEARNING_RATE * (1 - game / n_games))

        points += scores
        if game % 500 == 0:
            print(f"{game} games: {np.mean(points[-1000:]):.0f} points for a seat", flush=True)
    return net


def write_plugin(net: Net, folder: Path) -> None:
    """The plugin is a copy of this file, which the same Python runs in the plugin's folder."""
    np.savez(folder / "weights.npz", *net.weights)
    shutil.copyfile(__file__, folder / "player.py")
    command = shlex.join([sys.executable, "player.py", "--play", "."]).replace("\\", "\\\\")
    (folder / f"{folder.name}.plugin").write_text(f"""[Plugin]
Module={folder.name}
Name={folder.name.title()}
Description=A net that learnt by playing itself
X-Ajul-ABI=1
X-Ajul-Seats=2;
X-Ajul-Walls=coloured;
X-Ajul-Command={command}
""", encoding="utf-8")


def play(folder: Path) -> None:
    net = Net(list(np.load(folder / "weights.npz").values()))

    def agent(state: ajul.State) -> ajul.Choice:
        actions, _, guesses = judge(net, state, state.seed)
        return ajul.Choice(actions[guesses.argmax()], value=round(float(guesses.max()), 1),
                           note=f"the best of {len(actions)}")

    ajul.serve(agent, name=folder.name.title(), seats=2, walls="coloured", factories="plain")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the player goes; also its name")
    parser.add_argument("--games", type=int, default=6000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--play", action="store_true", help="be the player in the folder")
    arguments = parser.parse_args()
    folder = arguments.folder.resolve()

    if arguments.play:
        play(folder)
    elif re.fullmatch("[A-Za-z][A-Za-z0-9_-]*", folder.name):
        folder.mkdir(parents=True, exist_ok=True)
        write_plugin(train(arguments.games, arguments.seed), folder)
        print(f"Next: ajul-cli plugins install {shlex.quote(str(arguments.folder))}")
    else:
        parser.error("a player's name is a letter, then letters, digits, - or _")


if __name__ == "__main__":
    main()

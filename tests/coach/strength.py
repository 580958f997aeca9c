#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Shows that a review's average loss tells strength apart.

Each player meets the same opponent on the same deals, and every game is reviewed with a node limit,
so the figures can be repeated. It fails unless each player loses less than the one before it.
"""

import argparse
import json
import math
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

PLAYERS = ["random", "greedy", "master:level=3", "master:level=7"]
OPPONENT = "master:level=4"


def run(*command: object) -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True).stdout


def review_games(cli: str, player: str, n_games: int, nodes: int) -> list[dict[str, float]]:
    """The player's entry of `seats` in the review of each game."""
    seats = []
    with tempfile.TemporaryDirectory() as folder:
        run(cli, "match", player, OPPONENT, "--games", n_games, "--seed", 8, "--records", folder)
        for record in sorted(Path(folder).glob("*.ajul")):
            seat = int(record.stem.split("-seat-")[1])
            review = json.loads(run(cli, "review", "--json", "--nodes", nodes, record))
            seats.append(review["seats"][seat - 1])
    return seats


def estimate(values: list[float]) -> str:
    """The mean, with its 95% interval."""
    error = 1.96 * statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.mean(values):.2f} ± {error:.2f}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the path of ajul-cli")
    parser.add_argument("players", nargs="*", default=PLAYERS, help="the weakest first")
    parser.add_argument("--games", type=int, default=40, help="for each player")
    parser.add_argument("--nodes", type=int, default=10000, help="for each question")
    options = parser.parse_args()

    means = []
    print("| Player | Average loss | Blunders a game | Luck a game |\n|---|---|---|---|")
    for player in options.players:
        seats = review_games(options.cli, player, options.games, options.nodes)
        losses = [seat["average_loss"] for seat in seats]
        blunders = statistics.mean(seat["blunders"] for seat in seats)
        luck = estimate([seat["luck"] for seat in seats])
        print(f"| `{player}` | {estimate(losses)} | {blunders:.1f} | {luck} |", flush=True)
        means.append(statistics.mean(losses))

    return 0 if all(weak > strong for weak, strong in zip(means, means[1:])) else 1


if __name__ == "__main__":
    sys.exit(main())

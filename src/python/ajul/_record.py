# SPDX-License-Identifier: GPL-3.0-or-later
"""Writes a game as a record."""

from collections.abc import Iterator

from ._core import Position, write_action


def write_record(start: tuple[Position, int], steps: list[tuple[int, int]], seed: int) -> str:
    """The start and each action come with the seed that dealt after them."""
    position, first_seed = start
    lines = [*_header(position, seed), "", *_deal(position, first_seed)]
    position = position.dealt(first_seed)
    moves: list[str] = []

    for number, (action, step_seed) in enumerate(steps, 1):
        moves.append(write_action(action))
        played = position.after(action)
        position = played.dealt(step_seed)
        if position is not played or number == len(steps):
            lines.append("Moves: " + " ".join(moves))
            moves.clear()
        if position is not played:
            lines += [_scores("Scores", played), "", *_deal(played, step_seed)]
        elif played.seat < 0:
            lines.append(_scores("Final", played))

    return "\n".join(lines).rstrip() + "\n"


def _header(start: Position, seed: int) -> Iterator[str]:
    yield f"Ajul: {1 if start.is_classic else 2}"
    yield f"Players: {start.seats}"
    yield f"Wall: {start.wall}"
    if not start.is_classic:
        yield f"Factories: {start.factories}"
    yield f"Seed: {seed}"
    if str(start) != str(Position.start(start.seats, start.wall, start.factories)):
        yield f"Position: {start}"


def _deal(position: Position, seed: int) -> list[str]:
    dealt = position.dealt(seed)
    if dealt is position:
        return []
    if dealt.seat < 0:
        return ["End: no row can be completed"]
    discs, tiles = position.write_deal(seed)
    return [f"Discs: {discs}", f"Deal: {tiles}"] if discs else [f"Deal: {tiles}"]


def _scores(key: str, position: Position) -> str:
    return f"{key}: " + " ".join(map(str, position.scores()))

# SPDX-License-Identifier: GPL-3.0-or-later
"""A player that is meant to be read: it judges boards by hand, and looks one reply ahead."""

import gi

gi.require_version("Ajul", "1")
from gi.repository import Ajul, GLib, GObject

# What a tile on an unfinished line is worth, in points. Long lines are finished less often.
WAITING_TILE = (0.0, 0.7, 0.5, 0.3, 0.2)
# Scores stop at 0, but tiles on the floor are still wasted.
FLOOR_TILE = -0.2


def _(message: str) -> str:
    return str(GLib.dgettext("ajul", message))


def judge(position: Ajul.Position, seat: int) -> float:
    """What a seat's board is worth: its score if the game ended now, and its hopes."""
    worth: float = position.project_score(seat) + position.project_bonus(seat)
    if position.get_phase() == Ajul.Phase.OVER:
        return worth

    for line, value in enumerate(WAITING_TILE):
        count = position.count_line(seat, line)
        if count <= line:
            worth += value * count
    worth += FLOOR_TILE * position.count_floor(seat)
    return worth


class Apprentice(GObject.Object, Ajul.Player):
    # A property is an option: a row of the New Game dialog, and "apprentice:candidates=3".
    candidates = GObject.Property(
        type=int,
        default=6,
        minimum=1,
        maximum=50,
        nick=_("Candidates"),
        # Translators: "seat" is whoever plays there, not the place.
        blurb=_("How many of its best moves it tests against the next seat’s replies"),
    )

    def do_choose_move(self, position: Ajul.Position, search: Ajul.Search) -> int:
        thought = Thought(search)
        ranked = thought.rank(position)
        best_move, best_worth = ranked[0][1], float("-inf")

        for gain, move in ranked[: self.candidates]:
            worth = gain - thought.best_reply(position, move)
            if thought.must_stop():
                break  # This move was not seen to its end, so it does not count.
            if worth > best_worth:
                best_move, best_worth = move, worth

        search.report_progress(2, thought.nodes)
        return best_move


class Thought:
    """The thinking about one move. The player itself remembers nothing, so it can be replayed."""

    def __init__(self, search: Ajul.Search) -> None:
        self.search = search
        self.random = search.dup_random()
        self.nodes = 0

    def must_stop(self) -> bool:
        return bool(self.search.should_stop(self.nodes))

    def rank(self, position: Ajul.Position) -> list[tuple[float, int]]:
        """What each move gains for the seat to move, best first. It has at least one."""
        seat = position.get_seat()
        before = judge(position, seat)
        gains = []
        for move in position.list_moves():
            tie_break = self.random.unit() / 100
            gains.append((judge(position.after(move), seat) - before + tie_break, move))
            self.nodes += 1
            if self.must_stop():
                break
        return sorted(gains, reverse=True)

    def best_reply(self, position: Ajul.Position, move: int) -> float:
        """The most that the next seat can gain after a move."""
        after = position.after(move)
        while after.get_phase() == Ajul.Phase.PASS:
            after = after.after(after.list_moves()[0])  # The turn ends with the last colour.
        if after.get_phase() != Ajul.Phase.TAKE or self.must_stop():
            return 0.0
        return self.rank(after)[0][0]

# SPDX-License-Identifier: GPL-3.0-or-later
"""The observation, against the text of the position and the layout that the manual gives."""

import unittest

import numpy as np

import ajul
from tables import TABLES, play, played

DISCS = ["extra", *(f"magnet-{colour}" for colour in "ABCDE"), "keep", "pass", "shield", "passing",
         "gone"]


def count(tiles):
    return [tiles.count(colour) for colour in "ABCDE"]


def expect(state, viewer):
    _, number, first, mover, sources, bag, lid, *boards = str(state).split()
    sources = [source.rpartition("=") for source in sources.split("/")]
    move = "".join(map(state.action_to_string, state.legal_actions()[:1]))
    table = {
        "round": int(number),
        "phase": [move[:1].isdigit(), move[:1] == "W", move[:1] == "P"],
        "bag": [*map(int, bag.split(","))],
        "lid": [*map(int, lid.split(","))],
        "sources": [count(tiles) for _, _, tiles in sources],
        "discs": [[disc == name for name in DISCS] for disc, _, _ in sources[1:]],
    }
    seats = []
    for seat in np.roll(range(state.seats), -viewer):
        score, lines, wall, floor, *shield = boards[seat].split(":")
        rows = wall.split("/")
        seats.append({
            "to_move": seat + 1 == int(mover),
            "first": seat + 1 == int(first),
            "marker": "*" in boards[seat],
            "score": int(score),
            "projected_score": state.projected_scores()[seat],
            "floor": len(floor.strip("-")),
            "shield": shield == ["-"],
            "discards": count(floor + "".join(shield)),
            "lines": [count(line) for line in lines.split("/")],
            "wall": [[place != "." for place in row] for row in rows],
            "rows": [count(row) for row in rows],
            "columns": [count(column) for column in zip(*rows)],
        })
    return table, seats


class Observation(unittest.TestCase):
    def check(self, state, viewer, observation):
        table, seats = expect(state, viewer)
        flat = np.concatenate([np.ravel(part) for parts in (table, *seats)
                               for part in parts.values()])
        self.assertEqual(observation.tolist(), flat.tolist())
        self.assertEqual(
            {name: part.tolist() for name, part in ajul.split_observation(observation).items()},
            table | {name: [seat[name] for seat in seats] for name in seats[0]})

    def test_it_is_the_position_as_the_mover_sees_it(self):
        for number, table in enumerate(TABLES):
            for state in play(ajul.State(**table, seed=number), number, 120):
                self.check(state, state.current_player(), state.observation())
            for viewer in range(state.seats):
                self.check(state, viewer, state.observation(viewer))
            self.check(played(state), 0, state.observation())

    def test_its_length_depends_on_the_seats_alone(self):
        for table in TABLES:
            observation = ajul.State(**table).observation()
            self.assertEqual((observation.shape, observation.dtype),
                             (({2: 323, 3: 467, 4: 611}[table["seats"]],), np.float32))

    def test_a_projected_score_tiles_lines_and_pays_the_floor(self):
        state = ajul.State.from_position(
            "coloured 1 1 1 C*/-/-/-/-/- 18,16,19,19,20 0,0,0,0,0 "
            "5:A/BB/-/-/-:...../...../...../...../.....:D "
            "0:-/-/-/-/A:...../...../...../...../.....:BB")
        self.assertEqual((state.scores(), state.projected_scores()), ([5, 0], [6, 0]))

    def test_the_parts_of_a_batch_are_views(self):
        observations = ajul.VectorEnv(6, 3).reset().observations
        parts = ajul.split_observation(observations)
        self.assertEqual((parts["round"].shape, parts["wall"].shape), ((6,), (6, 3, 5, 5)))
        for part in parts.values():
            part[...] = -1
        self.assertTrue((observations == -1).all())
        for wrong in 1, np.zeros(322):
            self.assertRaisesRegex(ValueError, "323, 467, 611", ajul.split_observation, wrong)

# SPDX-License-Identifier: GPL-3.0-or-later
"""One game: its rules against Ajul's own, its copies, and what it refuses."""

import copy
import pickle
import random
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

import ajul
from ajul import State
from tables import TABLES, cli, play, played, replay

# As the first release of the package wrote it. It must load for ever.
FIRST_PICKLE = (
    b'cajul\nState\np0\n(tRp1\n(I1\nVcoloured 1 1 1 */-/-/-/-/- 20,20,20,20,20 0,'
    b'0,0,0,0 0:-/-/-/-/-:...../...../...../...../.....:- 0:-/-/-/-/-:...../'
    b'...../...../...../.....:-\np2\nI1\n(lp3\nI127\naI95\naI15\naI81\naI164\naI43\naI'
    b'11\naI29\naI18\naI0\naI76\naI173\naI137\naI92\na(dp4\nI5\nI2\nsI3\ntp5\nb.')
FIRST_PICKLE_POSITION = (
    'coloured 2 1 1 BBBCCCDDEE*/BDDE/-/-/-/- 14,12,9,12,13 4,3,0,0,4 0:-/B/C/CCC/C:...D./....'
    './...../...../.....:CC 0:-/C/A/D/-:A..../...../...../...../.....:DD')


def lines_of(record, *keys):
    return [line for line in record.splitlines() if line.startswith(keys)]


class Rules(unittest.TestCase):
    def test_games_replay_at_every_table(self):
        games = []
        for number, table in enumerate(TABLES * 8):
            state = State(**table, seed=number)
            games.append((state, [len(state.legal_actions()) for _ in play(state, number)]))
        records = [state.record() for state, _ in games]
        for kind in r" W\d\d", r" P[A-E]\d", r"\nFinal: ", r"\nDiscs: ":
            self.assertTrue(any(re.search(kind, record) for record in records), kind)

        for (state, counts), result in zip(games, replay(records), strict=True):
            returns = state.returns()
            self.assertNotIn("warnings", result)
            self.assertEqual(
                [result[key] for key in ("over", "position", "legal", "final", "winners")],
                [True, str(state), counts, state.scores(),
                 [seat + 1 for seat, value in enumerate(returns) if value == max(returns)]])
            self.assertAlmostEqual(sum(returns), 0)
            if len(result["winners"]) == 1:
                self.assertEqual(max(returns), 1)
            self.assertEqual((state.current_player(), state.legal_actions()), (-4, []))

    def test_a_game_that_is_stuck_ends(self):
        state = played(State(wall="grey", seed=368), 368)
        self.assertTrue(state.record().endswith("\nEnd: no row can be completed\n"))
        [result] = replay([state.record()])
        self.assertEqual((result["over"], result["position"]), (True, str(state)))

    def test_a_record_replays_from_and_to_any_point(self):
        states = []
        for number, table in enumerate(TABLES):
            for state in play(State(**table, seed=number), number, 45):
                resumed = played(State.from_position(str(state)), number, number)
                states += [state.clone(), resumed, played(state.clone(seed=5), number, 30)]
        states.append(State.from_position(str(played(State()))))
        self.assertEqual([result["position"] for result in replay([s.record() for s in states])],
                         [str(state) for state in states])

    def test_a_seed_deals_as_in_a_match(self):
        for table in TABLES:
            with self.subTest(**table), tempfile.TemporaryDirectory() as folder:
                cli("match", *["random"] * table["seats"], "--games", table["seats"],
                    "--records", folder, "--wall", table["wall"], "--factories", table["factories"])
                record = min(Path(folder).iterdir()).read_text(encoding="utf-8")
                state = State(**table, seed=int(lines_of(record, "Seed")[0].split()[1]))
                for line in lines_of(record, "Moves:"):
                    for move in line.split()[1:]:
                        state.apply_action(state.string_to_action(move))
                keys = "Ajul:", "Deal:", "Discs:", "End:", "Final:"
                self.assertEqual(lines_of(state.record(), *keys), lines_of(record, *keys))

    def test_actions_have_their_documented_numbers(self):
        moves = [f"{source}{colour}{line}"
                 for source in range(10) for colour in "ABCDE" for line in "12345F"]
        moves += [f"W{row}{column}" for row in "12345" for column in "12345"]
        moves += [f"P{colour}{factory}" for colour in "ABCDE" for factory in range(1, 10)]
        state = State()
        self.assertEqual([*map(state.action_to_string, range(ajul.NUM_ACTIONS))], moves)
        self.assertEqual([*map(state.string_to_action, moves)], [*range(370)])
        self.assertEqual(state.string_to_action(" 3a2\n"), 91)

    def test_exactly_the_listed_actions_are_legal(self):
        for state in play(State(3, "grey", "special", seed=2)):
            accepted = []
            for action in range(ajul.NUM_ACTIONS):
                try:
                    accepted += state.child(action).history()[-1:]
                except ValueError:
                    pass
            self.assertEqual(accepted, state.legal_actions())
            self.assertEqual(accepted, np.flatnonzero(state.legal_actions_mask()).tolist())
            self.assertEqual(state.returns(), [0, 0, 0])


class Copies(unittest.TestCase):
    def test_copies_are_independent_and_deal_alike(self):
        state = played(played(State(3, "grey", "special", seed=1), 0, 30).clone(seed=9), 0, 40)
        state = state.clone(seed=10)
        before = state.record()
        copies = [state.clone(), copy.copy(state), copy.deepcopy([state])[0]]
        copies += [pickle.loads(pickle.dumps(state, protocol))
                   for protocol in range(pickle.HIGHEST_PROTOCOL + 1)]
        self.assertEqual(copies, [state] * len(copies))
        ends = {played(other).record() for other in copies}
        self.assertEqual(state.record(), before)
        self.assertEqual(ends, {played(state).record()})

    def test_a_new_seed_changes_only_the_coming_deals(self):
        state = State(seed=1)
        blind = state.clone(seed=2)
        while state.observation()[0] == 1:
            self.assertEqual(blind, state)
            np.testing.assert_array_equal(blind.observation(), state.observation())
            action = state.legal_actions()[0]
            state, blind = state.child(action), blind.child(action)
        self.assertNotEqual(blind, state)

    def test_equality_is_that_of_positions(self):
        state = played(State(seed=1), 0, 20)
        self.assertEqual(State.from_position(f"\ufeff {state}\r\n".replace(" ", "\xa0")), state)
        self.assertEqual(str(played(eval(repr(state)))), str(played(state.clone())))
        self.assertNotEqual(State(), State())
        self.assertNotEqual(state, str(state))
        self.assertRaises(TypeError, hash, state)

    def test_a_pickle_crosses_processes(self):
        state = played(State(4), 0, 50)
        code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).record(), end='')"
        self.assertEqual(subprocess.check_output([sys.executable, "-c", code],
                                                 input=pickle.dumps(state)).decode(),
                         state.record())

    def test_the_first_pickle_loads(self):
        state = pickle.loads(FIRST_PICKLE)
        self.assertEqual((str(state), state.seed, len(state.history())),
                         (FIRST_PICKLE_POSITION, 3, 14))

    def test_a_damaged_pickle_raises_or_is_a_sound_game(self):
        dice = random.Random(1)
        saved = played(State(seed=1), 0, 30).__reduce__()[2]
        refused = 0
        for _ in range(2000):
            fields = copy.deepcopy(list(saved))
            index = dice.randrange(len(fields))
            junk = dice.choice([None, -1, 2, 2**70, "", "A", "0", "*", [], {0: -1}, 1.5, b"x"])
            if index in (1, 3) and dice.random() < 0.8:
                at = dice.randrange(len(fields[index]))
                junk = fields[index][:at] + (str(junk) if index == 1 else [junk]) \
                    + fields[index][at + 1:]
            fields[index] = junk
            state = State()
            try:
                state.__setstate__(tuple(fields))
            except (ValueError, TypeError, AttributeError):
                refused += 1
            else:
                self.assertEqual(State.from_position(str(played(state))), state)
        self.assertGreater(refused, 1000)


class Arguments(unittest.TestCase):
    def test_numpy_integers_are_numbers(self):
        for kind in np.int16, np.int64, np.uint64, np.array:
            state = State(kind(3), seed=kind(1))
            action = state.legal_actions()[0]
            state.apply_action(kind(action))
            self.assertEqual(state, State(3, seed=1).child(action))
            self.assertIs(type(state.history()[0]), int)
            np.testing.assert_array_equal(state.observation(kind(2)), state.observation(2))

    def test_a_bad_action_changes_nothing(self):
        state = State(seed=1)
        for action, error, text in (
            (0, ValueError, r"action 0 \(0A1\) is illegal in the position coloured 1 1 1"),
            (-1, ValueError, "from 0 to 369, not -1"),
            (370, ValueError, "not 370"),
            (2**64 + 30, ValueError, "not 18446744073709551646"),
            (30.0, TypeError, "float"),
            ("1A1", TypeError, "str"),
            (None, TypeError, "None"),
        ):
            self.assertRaisesRegex(error, text, state.apply_action, action)
        self.assertEqual(state.record(), State(seed=1).record())
        self.assertRaisesRegex(ValueError, "finished game", played(state).apply_action, 35)

    def test_bad_arguments_are_named(self):
        start = str(State(seed=1))
        for call, error, text in (
            (lambda: State(1), ValueError, "seats must be from 2 to 4, not 1"),
            (lambda: State(5), ValueError, "not 5"),
            (lambda: State(wall="red"), ValueError, "one of 'coloured', 'grey', .* not 'red'"),
            (lambda: State(factories="x"), ValueError, "'plain' or 'special', not 'x'"),
            (lambda: State(seed=-1), ValueError, "seed must be from 0"),
            (lambda: State(seed=2**64), ValueError, "seed must be from 0"),
            (lambda: State(seed="1"), TypeError, "seed must be an integer, not str"),
            (lambda: State().observation(2), ValueError, "from 0 to 1, not 2"),
            (lambda: State().observation(-1), ValueError, "not -1"),
            (lambda: State().action_to_string(370), ValueError, "not 370"),
            (lambda: State().string_to_action("9Z9"), ValueError, "not a move"),
            (lambda: State.from_position(""), ValueError, "7 fields"),
            (lambda: State.from_position(None), TypeError, "must be a str"),
            (lambda: State.from_position(start.replace("A", "B", 1)), ValueError, "20 tiles"),
        ):
            self.assertRaisesRegex(error, text, call)
        self.assertEqual(State(wall="Gray", seed=2**64 - 1).wall, "grey")


class Picture(unittest.TestCase):
    def test_it_shows_every_tile_within_its_frame(self):
        for table in TABLES:
            for steps in 0, 3, 37, None:
                state = played(State(**table, seed=4), 0, steps)
                svg = ElementTree.fromstring(state._repr_svg_())
                shown = [text.text for text in svg.findall("{*}text")]
                tiles = re.sub(r"[\w-]+=", "", str(state))
                for letter in "ABCDE":
                    self.assertEqual(shown.count(letter), tiles.count(letter))
                for rect in svg.findall("{*}rect[@x]"):
                    for start, size in ("x", "width"), ("y", "height"):
                        self.assertLess(float(rect.get(start)) + float(rect.get(size)),
                                        float(svg.get(size)))

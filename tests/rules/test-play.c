/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules-test.h"
#include "rules/perft.h"
#include "rules/score.h"

static void
test_take_from_factory (void)
{
  RulesPosition position =
    position_of ("coloured 1 1 1 */AAAB/CCDE/-/-/- ? ? " EMPTY_BOARD " " EMPTY_BOARD);

  play (&position, "1A2");
  assert_field (&position, FIELD_SOURCES, "B*/-/CCDE/-/-/-");
  assert_field (&position, FIELD_BOARD, "0:-/AA/-/-/-:" EMPTY_WALL ":A");
  assert_field (&position, FIELD_SEAT, "2");
}

static void
test_marker_comes_first (void)
{
  RulesPosition position =
    position_of ("coloured 1 1 1 BB*/CCDE/-/-/-/- ? ? " EMPTY_BOARD " " EMPTY_BOARD);

  play (&position, "0BF");
  assert_field (&position, FIELD_BOARD, "0:" EMPTY_LINES ":" EMPTY_WALL ":*BB");
}

static void
test_marker_on_full_floor (void)
{
  RulesPosition position = position_of ("coloured 1 1 1 BB*/CCDE/-/-/-/- ? ? 0:" EMPTY_LINES
                                        ":" EMPTY_WALL ":AAAAAAE " EMPTY_BOARD);

  play (&position, "0B1");
  assert_field (&position, FIELD_BOARD, "0:B/-/-/-/-:" EMPTY_WALL ":AAAAAA*");
  assert_field (&position, FIELD_LID, "0,1,0,0,1");
}

static void
test_refusals (void)
{
  static const struct {
    const char *move;
    RulesMoveFault fault;
  } cases[] = {
    { "6A1", RULES_MOVE_NO_FACTORY }, { "2A1", RULES_MOVE_SOURCE_EMPTY },
    { "1C4", RULES_MOVE_NO_COLOUR },  { "1A1", RULES_MOVE_LINE_FULL },
    { "1A2", RULES_MOVE_LINE_OTHER }, { "1A3", RULES_MOVE_ROW_HAS_COLOUR },
    { "W11", RULES_MOVE_TAKE_DUE },   { "1AF", RULES_MOVE_LEGAL },
  };
  RulesPosition position = position_of ("coloured 2 1 1 */AAAB/-/-/-/- ? ? "
                                        "0:A/B/-/-/-:...../...../..A../...../.....:- " EMPTY_BOARD);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (rules_check_move (&position, move_of (cases[i].move)), ==, cases[i].fault);
  g_assert_cmpint (rules_check_move (&position, G_MAXUINT), ==, RULES_MOVE_MALFORMED);
}

static void
test_tiling (void)
{
  /* B joins a run of two across; then A, below it, joins one across and one down. */
  RulesPosition position = position_of ("coloured 2 2 1 A/-/-/-/-/- ? ? "
                                        "5:B/A/C/-/-:A..../E..../...../...../.....:- "
                                        "1:" EMPTY_LINES ":" EMPTY_WALL ":*DD");

  play (&position, "0A2");
  assert_field (&position, FIELD_BOARD, "11:-/-/C/-/-:AB.../EA.../...../...../.....:-");
  assert_field (&position, FIELD_BOARD + 1, EMPTY_BOARD);
  assert_field (&position, FIELD_LID, "1,0,0,2,0");
  assert_field (&position, FIELD_ROUND, "3");
  assert_field (&position, FIELD_FIRST, "2");
}

static void
test_nobody_took_the_marker (void)
{
  RulesPosition position =
    position_of ("coloured 1 2 1 */AAAA/-/-/-/- ? ? " EMPTY_BOARD " " EMPTY_BOARD);

  play (&position, "1A4");
  assert_field (&position, FIELD_FIRST, "2");
}

static void
test_end_bonuses (void)
{
  RulesPosition position = position_of ("coloured 5 1 1 A/-/-/-/-/- ? ? "
                                        "0:" EMPTY_LINES ":.BCDE/EA.../D.A../C..A./B...A:- "
                                        "0:" EMPTY_LINES ":" EMPTY_WALL ":*");

  play (&position, "0A1");
  g_assert_cmpint (position.phase, ==, RULES_PHASE_OVER);
  g_assert_cmpint (position.boards[0].score, ==, 10 + 2 + 7 + 10);
  g_assert_cmpuint (rules_winners (&position), ==, 1);
  assert_field (&position, FIELD_ROUND, "5");
  assert_field (&position, FIELD_SEAT, "0");
}

static void
test_ties (void)
{
  RulesPosition position = position_of ("coloured 5 1 0 */-/-/-/-/-/-/- ? ? "
                                        "9:" EMPTY_LINES ":ABCDE/...../...../...../.....:- "
                                        "9:" EMPTY_LINES ":" EMPTY_WALL ":- "
                                        "9:" EMPTY_LINES ":...../EABCD/...../...../.....:-");

  g_assert_cmpuint (rules_winners (&position), ==, 1 | 4);
}

static void
test_grey_wall (void)
{
  /* Line 2 has one free place, in a column that has its colour; line 1 has four to choose from. */
  RulesPosition position = position_of ("grey 5 1 1 A/-/-/-/-/- ? ? "
                                        "9:-/AA/-/-/-:...../BCDE./....A/...../.....:- "
                                        "0:" EMPTY_LINES ":" EMPTY_WALL ":*");

  play (&position, "0A1");
  g_assert_cmpint (rules_count_moves (&position), ==, 4);
  g_assert_cmpint (rules_check_move (&position, move_of ("W15")), ==, RULES_MOVE_COLUMN_HAS_COLOUR);
  g_assert_cmpint (rules_check_move (&position, move_of ("W25")), ==, RULES_MOVE_WRONG_ROW);

  play (&position, "W12");
  assert_field (&position, FIELD_BOARD, "9:" EMPTY_LINES ":.A.../BCDE./....A/...../.....:-");
  assert_field (&position, FIELD_LID, "2,0,0,0,0");
}

static void
test_no_row_can_be_finished (void)
{
  /* All the tiles of A end up on lines that are not full. */
  RulesPosition position = position_of ("coloured 3 1 2 A/-/-/-/-/- ? ? "
                                        "0:-/A/AA/AAA/AAAA:" EMPTY_WALL ":* "
                                        "0:-/-/AA/AAA/AAAA:" EMPTY_WALL ":-");
  RulesPosition other = position;

  play (&position, "0A2");
  g_assert_cmpint (position.phase, ==, RULES_PHASE_OVER);

  play (&other, "0AF");
  g_assert_cmpint (other.phase, ==, RULES_PHASE_DEAL);
}

static void
test_last_round (void)
{
  RulesPosition position =
    position_of ("coloured 50 1 1 */AAAA/-/-/-/- ? ? " EMPTY_BOARD " " EMPTY_BOARD);

  play (&position, "1AF");
  g_assert_cmpint (position.phase, ==, RULES_PHASE_OVER);
}

static void
test_perft (void)
{
  RulesPosition position =
    position_of ("coloured 1 1 1 */AAAB/-/-/-/- ? ? " EMPTY_BOARD " " EMPTY_BOARD);

  g_assert_cmpuint (rules_perft (&position, 0), ==, 1);
  g_assert_cmpuint (rules_perft (&position, 1), ==, 12);
  g_assert_cmpuint (rules_perft (&position, 2), ==, 72);
  g_assert_cmpuint (rules_perft (&position, 3), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rules/play/take-from-factory", test_take_from_factory);
  g_test_add_func ("/rules/play/marker-comes-first", test_marker_comes_first);
  g_test_add_func ("/rules/play/marker-on-full-floor", test_marker_on_full_floor);
  g_test_add_func ("/rules/play/refusals", test_refusals);
  g_test_add_func ("/rules/play/tiling", test_tiling);
  g_test_add_func ("/rules/play/nobody-took-the-marker", test_nobody_took_the_marker);
  g_test_add_func ("/rules/play/end-bonuses", test_end_bonuses);
  g_test_add_func ("/rules/play/ties", test_ties);
  g_test_add_func ("/rules/play/grey-wall", test_grey_wall);
  g_test_add_func ("/rules/play/no-row-can-be-finished", test_no_row_can_be_finished);
  g_test_add_func ("/rules/play/last-round", test_last_round);
  g_test_add_func ("/rules/play/perft", test_perft);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules-test.h"

#define START "coloured 1 1 1 */-/-/-/-/- "
#define FULL_BAG "20,20,20,20,20 0,0,0,0,0 "
#define BOARDS EMPTY_BOARD " " EMPTY_BOARD

static void
test_moves (void)
{
  static const char *const wrong[] = { "", "3A", "3A22", "3F2", "3A0", "3A6", "XA1", "W06", "W2F" };

  g_assert_cmpuint (move_of ("3A2"), ==, rules_move_take (3, 0, 1));
  g_assert_cmpuint (move_of ("0ef"), ==, rules_move_take (RULES_CENTRE, 4, RULES_FLOOR));
  g_assert_cmpuint (move_of ("w24"), ==, rules_move_place (1, 3));

  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_cmpuint (rules_move_read (wrong[i], strlen (wrong[i])), ==, RULES_NO_MOVE);
}

static void
test_start (void)
{
  char text[RULES_POSITION_TEXT_SIZE];
  RulesPosition position;

  rules_position_init (&position, 2, RULES_WALL_COLOURED, 0);
  g_assert_cmpstr (rules_position_write (&position, text), ==, START FULL_BAG BOARDS);
}

static void
test_refused (void)
{
  static const struct {
    const char *text;
    RulesPositionFault fault;
  } cases[] = {
    { "", RULES_POSITION_FIELD_COUNT },
    { START FULL_BAG EMPTY_BOARD, RULES_POSITION_FIELD_COUNT },
    { "green 1 1 1 */-/-/-/-/- " FULL_BAG BOARDS, RULES_POSITION_BAD_WALL_NAME },
    { "grey 0 1 1 */-/-/-/-/- " FULL_BAG BOARDS, RULES_POSITION_BAD_ROUND },
    { "grey 51 1 1 */-/-/-/-/- " FULL_BAG BOARDS, RULES_POSITION_BAD_ROUND },
    { "grey 1 3 1 */-/-/-/-/- " FULL_BAG BOARDS, RULES_POSITION_BAD_FIRST },
    { "grey 1 1 3 */-/-/-/-/- " FULL_BAG BOARDS, RULES_POSITION_BAD_SEAT },
    { "grey 1 1 2 */-/-/-/-/- " FULL_BAG BOARDS, RULES_POSITION_WRONG_SEAT },
    { "grey 1 1 0 */-/-/-/-/- " FULL_BAG BOARDS, RULES_POSITION_NOT_OVER },
    { "grey 1 1 1 */-/-/-/- " FULL_BAG BOARDS, RULES_POSITION_BAD_SOURCES },
    { "grey 1 1 1 -/-/-/-/-/- " FULL_BAG BOARDS, RULES_POSITION_MARKER_COUNT },
    { "grey 1 1 1 */AAAAA/-/-/-/- 15,20,20,20,20 0,0,0,0,0 " BOARDS,
      RULES_POSITION_FACTORY_OVERFULL },
    { START "20,20,20,20 0,0,0,0,0 " BOARDS, RULES_POSITION_BAD_BAG },
    { START "20,20,20,20,20 0,0,0,0,64 " BOARDS, RULES_POSITION_BAD_LID },
    { START "21,19,20,20,20 0,0,0,0,0 " BOARDS, RULES_POSITION_TILE_COUNT },
    { START FULL_BAG "-1:" EMPTY_LINES ":" EMPTY_WALL ":- " EMPTY_BOARD, RULES_POSITION_BAD_SCORE },
    { START FULL_BAG "0:-/AB/-/-/-:" EMPTY_WALL ":- " EMPTY_BOARD, RULES_POSITION_BAD_LINE },
    { START FULL_BAG "0:" EMPTY_LINES ":" EMPTY_WALL ":AAAAAAAA " EMPTY_BOARD,
      RULES_POSITION_BAD_FLOOR },
    { START "19,20,20,20,20 0,0,0,0,0 0:" EMPTY_LINES
            ":.A.../...../...../...../.....:- " EMPTY_BOARD,
      RULES_POSITION_WRONG_PLACE },
    { "grey 2 1 1 */-/-/-/-/- 18,20,20,20,20 0,0,0,0,0 0:" EMPTY_LINES
      ":AA.../...../...../...../.....:- " EMPTY_BOARD,
      RULES_POSITION_TWICE_IN_ROW },
    { "grey 2 1 1 */-/-/-/-/- 18,20,20,20,20 0,0,0,0,0 0:" EMPTY_LINES
      ":A..../A..../...../...../.....:- " EMPTY_BOARD,
      RULES_POSITION_TWICE_IN_COLUMN },
    { "grey 2 1 1 */-/-/-/-/- 18,20,20,20,20 0,0,0,0,0 0:-/A/-/-/-:...../A..../...../...../.....:- " EMPTY_BOARD,
      RULES_POSITION_LINE_ON_WALL },
    { START "19,20,20,20,20 0,0,0,0,0 0:A/-/-/-/-:" EMPTY_WALL ":- " EMPTY_BOARD,
      RULES_POSITION_UNSCORED },
    { START "19,19,19,19,19 0,0,0,0,0 0:" EMPTY_LINES
            ":ABCDE/...../...../...../.....:- " EMPTY_BOARD,
      RULES_POSITION_SHOULD_BE_OVER },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    RulesPosition position = { .round = 99 };

    g_test_message ("%s", cases[i].text);
    g_assert_cmpint (rules_position_read (cases[i].text, strlen (cases[i].text), &position).fault,
                     ==, cases[i].fault);
    g_assert_cmpint (position.round, ==, 99);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rules/notation/moves", test_moves);
  g_test_add_func ("/rules/notation/start", test_start);
  g_test_add_func ("/rules/notation/refused", test_refused);

  return g_test_run ();
}

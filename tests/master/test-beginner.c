/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "beginner.h"
#include "levels.h"
#include "positions.h"
#include "rules/notation.h"
#include "rules/position.h"

/* Two C are on line 3, and the other seat lacks one tile of a row. */
static const char late[] = "coloured 5 1 1 -/ABBC/AACC/BBBD/DEEE/- 14,12,14,16,16 2,2,0,1,1"
                           " 20:-/-/CC/-/-:...../...../...../...../.....:*"
                           " 20:-/-/-/-/-:ABCD./...../...../...../.....:-";

static RulesPosition
read_position (const char *text)
{
  RulesPosition position;

  g_assert_cmpint (rules_position_read (text, strlen (text), &position).fault, ==,
                   RULES_POSITION_VALID);

  return position;
}

static RulesMove
read_move (const char *text)
{
  return rules_move_read (text, strlen (text));
}

static bool
is_obviously_better (const RulesPosition *position, const char *move, const char *other)
{
  RulesMove obvious[RULES_MAX_MOVES];

  for (int i = master_list_obvious_moves (position, read_move (other), obvious); i-- > 0;) {
    if (obvious[i] == read_move (move))
      return true;
  }

  return false;
}

static void
test_obvious_moves (void)
{
  RulesPosition position = read_position (late);
  RulesMove obvious[RULES_MAX_MOVES];

  /* A second line of a colour, too few tiles, a needless spill, and a hopeless line. */
  g_assert_true (is_obviously_better (&position, "1C3", "1C2"));
  g_assert_true (is_obviously_better (&position, "2A2", "1A2"));
  g_assert_true (is_obviously_better (&position, "3B2", "3B1"));
  g_assert_true (is_obviously_better (&position, "1A1", "4E4"));

  g_assert_cmpint (master_list_obvious_moves (&position, read_move ("1C3"), obvious), ==, 0);
  g_assert_cmpint (master_list_obvious_moves (&position, read_move ("3B4"), obvious), ==, 0);

  /* With another round to come, any line can be filled. */
  position.boards[1] = position.boards[0];
  g_assert_false (is_obviously_better (&position, "1A1", "4E4"));
}

static void
test_worth (void)
{
  RulesPosition position = read_position (late);

  g_assert_cmpint (master_beginner_worth (&position, read_move ("1C3")), ==, MASTER_POINT);
  g_assert_cmpint (master_beginner_worth (&position, read_move ("4EF")), ==, -5 * MASTER_POINT);
  g_assert_cmpint (master_beginner_worth (&position, read_move ("4E4")), ==, 0);
  g_assert_cmpint (master_beginner_worth (&position, read_move ("3B4")), >, 0);
}

/* Whatever tiles catch its eye, no level likes them better on a second line than on the begun one.
 */
static void
test_levels_finish_a_line (void)
{
  RulesPosition position = read_position (late);
  RulesRandom random = { 1 };
  int n_seen = 0;

  for (int i = 0; i < 100 * MASTER_MAX_LEVEL; i++) {
    MasterShortlist list;
    int right = G_MININT;
    int wrong = G_MININT;

    master_level_shortlist (MASTER_MIN_LEVEL + i % MASTER_MAX_LEVEL, &position, &random, &list);
    for (int j = 0; j < list.n_moves; j++) {
      right = list.moves[j] == read_move ("1C3") ? list.biases[j] : right;
      wrong = list.moves[j] == read_move ("1C4") ? list.biases[j] : wrong;
    }
    g_assert_cmpint (right, >=, wrong);
    n_seen += right > wrong;
  }

  g_assert_cmpint (n_seen, >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/master/beginner/obvious-moves", test_obvious_moves);
  g_test_add_func ("/master/beginner/worth", test_worth);
  g_test_add_func ("/master/beginner/levels-finish-a-line", test_levels_finish_a_line);

  return g_test_run ();
}

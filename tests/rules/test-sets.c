/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules-test.h"

static void
assert_reads_as (const char *name, RulesWall expected)
{
  g_autofree char *upper = g_ascii_strup (name, -1);
  RulesWall wall = RULES_N_SETS;

  g_assert_true (rules_wall_read (upper, strlen (upper), &wall));
  g_assert_cmpint (wall, ==, expected);
}

static void
test_names (void)
{
  static const char *const strangers[] = { "", "gre", "greys", "grey " };

  for (RulesWall wall = 0; wall < RULES_N_SETS; wall++) {
    assert_reads_as (rules_wall_name (wall), wall);
    if (rules_sets[wall].alias != NULL)
      assert_reads_as (rules_sets[wall].alias, wall);
  }

  for (gsize i = 0; i < G_N_ELEMENTS (strangers); i++) {
    RulesWall wall = RULES_N_SETS;

    g_assert_false (rules_wall_read (strangers[i], strlen (strangers[i]), &wall));
    g_assert_cmpint (wall, ==, RULES_N_SETS);
  }
}

/* No place has two colours and no column a colour twice. With no choice, every tile has a place. */
static void
test_printed_places (void)
{
  for (RulesWall wall = 0; wall < RULES_N_SETS; wall++) {
    for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
      unsigned columns = 0;

      for (int row = 0; row < RULES_WALL_SIZE; row++) {
        int column = rules_printed_column (wall, row, colour);

        if (column < 0) {
          g_assert_true (rules_chooses_column (wall));
          continue;
        }

        g_assert_cmpint (column, <, RULES_WALL_SIZE);
        g_assert_cmpint (rules_printed_colour (wall, row, column), ==, colour);
        g_assert_false (columns >> column & 1);
        columns |= 1U << column;
      }
    }
  }
}

/* A list of costs that is too short would end in zeros, and make a full floor free. */
static void
test_floors (void)
{
  for (RulesWall wall = 0; wall < RULES_N_SETS; wall++) {
    g_assert_cmpint (rules_floor_cost (wall, 0), ==, 0);
    for (int count = 1; count <= RULES_FLOOR_SIZE; count++)
      g_assert_cmpint (rules_floor_cost (wall, count), >=, rules_floor_cost (wall, count - 1));
  }
}

static void
test_classic (void)
{
  static const int prices[RULES_FLOOR_SIZE] = { 1, 1, 2, 2, 2, 3, 3 };

  g_assert_cmpint (RULES_DEFAULT_SET, ==, RULES_WALL_COLOURED);
  assert_reads_as ("colored", RULES_WALL_COLOURED);
  assert_reads_as ("gray", RULES_WALL_GREY);
  g_assert_false (rules_chooses_column (RULES_WALL_COLOURED));
  g_assert_true (rules_chooses_column (RULES_WALL_GREY));

  for (int row = 0; row < RULES_WALL_SIZE; row++) {
    for (int i = 0; i < RULES_WALL_SIZE; i++) {
      g_assert_cmpint (rules_printed_column (RULES_WALL_COLOURED, row, i), ==,
                       (row + i) % RULES_WALL_SIZE);
      g_assert_cmpint (rules_printed_colour (RULES_WALL_GREY, row, i), ==, RULES_NO_TILE);
    }
  }

  for (RulesWall wall = RULES_WALL_COLOURED; wall <= RULES_WALL_GREY; wall++) {
    g_assert_cmpint (rules_sets[wall].row_bonus, ==, 2);
    g_assert_cmpint (rules_sets[wall].column_bonus, ==, 7);
    g_assert_cmpint (rules_sets[wall].colour_bonus, ==, 10);
    for (int i = 0; i < RULES_FLOOR_SIZE; i++)
      g_assert_cmpint (rules_floor_cost (wall, i + 1) - rules_floor_cost (wall, i), ==, prices[i]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rules/sets/names", test_names);
  g_test_add_func ("/rules/sets/printed-places", test_printed_places);
  g_test_add_func ("/rules/sets/floors", test_floors);
  g_test_add_func ("/rules/sets/classic", test_classic);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules-test.h"

static void
assert_reads_as (const char *name, RulesSet expected)
{
  g_autofree char *upper = g_ascii_strup (name, -1);
  RulesSet rule_set = RULES_N_SETS;

  g_assert_true (rules_set_read (upper, strlen (upper), &rule_set));
  g_assert_cmpint (rule_set, ==, expected);
}

static void
test_names (void)
{
  static const char *const strangers[] = { "",      "gre",      "greys",   "grey ",
                                           "grey+", "+special", "grey+odd" };

  for (RulesSet rule_set = 0; rule_set < RULES_N_SETS; rule_set++) {
    char name[RULES_SET_TEXT_SIZE];

    assert_reads_as (rules_set_write (rule_set, name), rule_set);
    if (rules_wall_info (rule_set)->alias != NULL)
      assert_reads_as (rules_wall_info (rule_set)->alias, rules_wall_of (rule_set));
  }

  for (gsize i = 0; i < G_N_ELEMENTS (strangers); i++) {
    RulesSet rule_set = RULES_N_SETS;

    g_assert_false (rules_set_read (strangers[i], strlen (strangers[i]), &rule_set));
    g_assert_cmpint (rule_set, ==, RULES_N_SETS);
  }
}

/* No place has two colours and no column a colour twice. With no choice, every tile has a place. */
static void
test_printed_places (void)
{
  for (RulesSet rule_set = 0; rule_set < RULES_N_SETS; rule_set++) {
    for (int colour = 0; colour < RULES_N_COLOURS; colour++) {
      unsigned columns = 0;

      for (int row = 0; row < RULES_WALL_SIZE; row++) {
        int column = rules_printed_column (rule_set, row, colour);

        if (column < 0) {
          g_assert_true (rules_chooses_column (rule_set));
          continue;
        }

        g_assert_cmpint (column, <, RULES_WALL_SIZE);
        g_assert_cmpint (rules_printed_colour (rule_set, row, column), ==, colour);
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
  for (RulesSet rule_set = 0; rule_set < RULES_N_SETS; rule_set++) {
    g_assert_cmpint (rules_floor_cost (rule_set, 0), ==, 0);
    for (int count = 1; count <= RULES_FLOOR_SIZE; count++)
      g_assert_cmpint (rules_floor_cost (rule_set, count), >=,
                       rules_floor_cost (rule_set, count - 1));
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

  for (RulesSet rule_set = RULES_WALL_COLOURED; rule_set <= RULES_WALL_GREY; rule_set++) {
    g_assert_cmpint (rules_wall_info (rule_set)->row_bonus, ==, 2);
    g_assert_cmpint (rules_wall_info (rule_set)->column_bonus, ==, 7);
    g_assert_cmpint (rules_wall_info (rule_set)->colour_bonus, ==, 10);
    for (int i = 0; i < RULES_FLOOR_SIZE; i++)
      g_assert_cmpint (rules_floor_cost (rule_set, i + 1) - rules_floor_cost (rule_set, i), ==,
                       prices[i]);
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

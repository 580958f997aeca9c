/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules-test.h"

#define BOARDS EMPTY_BOARD " " EMPTY_BOARD

static RulesDeal
deal_of (const char *text)
{
  g_auto (GStrv) factories = g_strsplit (text, " ", -1);
  RulesDeal deal = { 0 };

  for (int i = 0; factories[i] != NULL; i++)
    g_assert_true (rules_tiles_read (factories[i], strlen (factories[i]), &deal.factories[i]));

  return deal;
}

/* A saved game goes on with its seed, so these deals may never change. */
static void
test_frozen (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "rules", "frozen-deals.tsv", NULL);
  g_autofree char *contents = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  lines = g_strsplit (g_strchomp (contents), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, 1 + 24);

  for (int i = 1; lines[i] != NULL; i++) {
    g_auto (GStrv) fields = g_strsplit (lines[i], "\t", 3);
    RulesPosition position = position_of (fields[2]);
    RulesDeal deal = rules_deal_from_seed (&position, g_ascii_strtoull (fields[0], NULL, 10));
    char text[RULES_DEAL_TEXT_SIZE];

    g_assert_cmpstr (rules_deal_write (&deal, rules_position_n_factories (&position), text), ==,
                     fields[1]);
  }
}

static void
test_lid_is_poured_late (void)
{
  RulesPosition exact = position_of ("coloured 2 1 1 */-/-/-/-/- 20,0,0,0,0 0,20,20,20,20 " BOARDS);
  RulesPosition short_bag =
    position_of ("coloured 2 1 1 */-/-/-/-/- 6,0,0,0,0 14,20,20,20,20 " BOARDS);
  RulesDeal possible = deal_of ("AAAA AABC BBBB CCCC DDDD");
  RulesDeal early = deal_of ("AAAA ABBC BBBB CCCC DDDD");
  RulesRandom random = { 1 };

  rules_deal_random (&exact, &random);
  assert_field (&exact, FIELD_BAG, "0,0,0,0,0");
  assert_field (&exact, FIELD_LID, "0,20,20,20,20");

  g_assert_cmpint (rules_deal_check (&short_bag, &early).fault, ==, RULES_DEAL_EARLY_LID);
  g_assert_cmpint (rules_deal_check (&short_bag, &possible).fault, ==, RULES_DEAL_POSSIBLE);
  rules_deal_apply (&short_bag, &possible);
  assert_field (&short_bag, FIELD_BAG, "14,15,15,16,20");
  assert_field (&short_bag, FIELD_LID, "0,0,0,0,0");
}

static void
test_impossible (void)
{
  RulesPosition position =
    position_of ("coloured 2 1 1 */-/-/-/-/- 3,20,20,20,20 17,0,0,0,0 " BOARDS);
  RulesDeal too_many = deal_of ("AABB AABB CCCC DDDD EEEE");
  RulesDeal too_few = deal_of ("AABB BBB CCCC DDDD EEEE");

  g_assert_cmpint (rules_deal_check (&position, &too_many).fault, ==, RULES_DEAL_NO_TILE);
  g_assert_cmpint (rules_deal_check (&position, &too_many).factory, ==, 2);
  g_assert_cmpint (rules_deal_check (&position, &too_few).fault, ==, RULES_DEAL_WRONG_SIZE);
}

static void
test_tiles_run_out (void)
{
  RulesPosition position;
  RulesDeal deal;

  rules_position_init (&position, 2, RULES_WALL_COLOURED, 0);
  position.bag = rules_tiles_of (0, 4);
  position.lid = rules_tiles_of (1, 2);
  deal = rules_deal_from_seed (&position, 5);

  g_assert_true (rules_deal_equal (&deal, (RulesDeal[]){ deal_of ("AAAA BB - - -") }));
  g_assert_cmpint (rules_deal_check (&position, &deal).fault, ==, RULES_DEAL_POSSIBLE);
}

static void
test_fair (void)
{
  const int n_deals = 20000;
  RulesPosition position =
    position_of ("coloured 2 1 1 */-/-/-/-/- 2,4,8,10,16 18,16,12,10,4 " BOARDS);
  int counts[RULES_N_COLOURS] = { 0 };

  for (int seed = 0; seed < n_deals; seed++) {
    RulesDeal deal = rules_deal_from_seed (&position, (uint64_t) seed);

    for (int colour = 0; colour < RULES_N_COLOURS; colour++)
      counts[colour] += rules_tiles_count (deal.factories[seed % 5], colour);
  }

  /* A factory gets a tenth of this bag. The margin is four standard deviations of the largest
   * count. */
  for (int colour = 0; colour < RULES_N_COLOURS; colour++)
    g_assert_cmpint (ABS (counts[colour] - rules_tiles_count (position.bag, colour) * n_deals / 10),
                     <, 530);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rules/deal/frozen", test_frozen);
  g_test_add_func ("/rules/deal/lid-is-poured-late", test_lid_is_poured_late);
  g_test_add_func ("/rules/deal/impossible", test_impossible);
  g_test_add_func ("/rules/deal/tiles-run-out", test_tiles_run_out);
  g_test_add_func ("/rules/deal/fair", test_fair);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "positions.h"
#include "rules/playout.h"
#include "search/moves.h"
#include "weights.h"

static MasterOutlook
evaluate (MasterEvaluator *evaluator, const RulesPosition *root, const RulesPosition *position)
{
  MasterOutlook outlook;

  master_evaluator_prepare (evaluator, master_net_for (root), root);
  master_evaluate (evaluator, position, &outlook);

  return outlook;
}

static void
assert_same (const MasterOutlook *a, const MasterOutlook *b)
{
  g_assert_cmpmem (a->scores, sizeof a->scores, b->scores, sizeof b->scores);
  g_assert_cmpmem (a->tilts, sizeof a->tilts, b->tilts, sizeof b->tilts);
  g_assert_cmpint (a->sharpness, ==, b->sharpness);
  g_assert_cmpuint (a->winners, ==, b->winners);
}

/* One evaluator keeps its cache; the other has it cleared, and uses the portable kernel. */
static void
test_cache_changes_nothing (gconstpointer table)
{
  g_autoptr (GArray) game = play_game (table, 1);
  MasterEvaluator *warm = master_evaluator_new ();
  MasterEvaluator *cold = master_evaluator_new ();

  for (guint i = 0; i < game->len; i++) {
    const RulesPosition *position = &g_array_index (game, RulesPosition, i);
    RulesMove moves[RULES_MAX_MOVES];
    int n_moves = master_list_moves (position, moves);

    for (int j = 0; j < n_moves; j++) {
      RulesPosition next = *position;

      master_play (&next, moves[j]);
      master_evaluator_set_kernel (cold, &master_kernel_portable);

      MasterOutlook a = evaluate (warm, position, &next);
      MasterOutlook b = evaluate (cold, position, &next);

      assert_same (&a, &b);
    }
  }

  master_evaluator_free (warm);
  master_evaluator_free (cold);
}

/* Returns whether the take ends the game. */
static bool
check_last_take (MasterEvaluator *evaluator, const RulesPosition *position, RulesMove take)
{
  RulesPosition taken = *position;
  RulesPosition played = *position;

  master_play (&taken, take);
  rules_play (&played, take);

  MasterOutlook outlook = evaluate (evaluator, position, &taken);

  g_assert_cmpuint (outlook.winners, ==,
                    played.phase == RULES_PHASE_OVER ? rules_winners (&played) : 0);
  for (int seat = 0; outlook.winners != 0 && seat < position->n_seats; seat++)
    g_assert_cmpint (outlook.scores[seat], ==, played.boards[seat].score * MASTER_POINT);

  return outlook.winners != 0;
}

static void
test_foresees_the_end (void)
{
  MasterEvaluator *evaluator = master_evaluator_new ();
  RulesRandom random = { 1 };
  int n_by_house_rule = 0;

  for (int seed = 0; seed < 300; seed++) {
    g_autoptr (GArray) game = play_game (&tables[seed % 3], (uint64_t) seed);

    for (guint i = 0; i < game->len; i++) {
      RulesPosition position = g_array_index (game, RulesPosition, i);
      RulesMove take = rules_random_move (&position, &random);

      if (!check_last_take (evaluator, &position, take)) {
        position.round = RULES_LAST_ROUND;
        n_by_house_rule += check_last_take (evaluator, &position, take);
      }
    }
  }

  g_assert_cmpint (n_by_house_rule, >, 0);
  master_evaluator_free (evaluator);
}

static void
test_chances (void)
{
  MasterOutlook outlook = { { 10 * MASTER_POINT, 0, 10 * MASTER_POINT } };
  MasterForecast forecast = master_forecast_of (&outlook, 3);
  const float *chances = forecast.chances;

  g_assert_cmpfloat_with_epsilon (chances[0] + chances[1] + chances[2], 1, 1e-6);
  g_assert_cmpfloat (chances[0], ==, chances[2]);
  g_assert_cmpfloat_with_epsilon (chances[1] / chances[0], exp (-2), 1e-4);
  g_assert_cmpfloat_with_epsilon (forecast.leads[1], -20.0 / 3, 1e-4);

  outlook.tilts[2] = MASTER_ACTIVATION_ONE;
  forecast = master_forecast_of (&outlook, 3);
  g_assert_cmpfloat_with_epsilon (chances[2] / chances[0], G_E, 1e-3);

  outlook.winners = 5;
  forecast = master_forecast_of (&outlook, 3);
  g_assert_cmpfloat (chances[0], ==, 0.5);
  g_assert_cmpfloat (chances[1], ==, 0);
}

static void
test_rates_the_moves_of_the_search (gconstpointer table)
{
  g_autoptr (GArray) game = play_game (table, 2);
  MasterEvaluator *evaluator = master_evaluator_new ();

  for (guint i = 0; i < game->len; i++) {
    const RulesPosition *position = &g_array_index (game, RulesPosition, i);
    RulesMove listed[RULES_MAX_MOVES];
    RulesMove rated[RULES_MAX_MOVES];
    int ratings[RULES_MAX_MOVES];
    int n_listed = master_list_moves (position, listed);
    int n_rated;

    master_evaluator_prepare (evaluator, master_net_for (position), position);
    n_rated = master_rate_moves (evaluator, position, rated, ratings);
    g_assert_cmpmem (rated, n_rated * sizeof *rated, listed, n_listed * sizeof *listed);
  }

  master_evaluator_free (evaluator);
}

static void
test_every_table_has_a_net (void)
{
  g_autoptr (GHashTable) nets = g_hash_table_new (NULL, NULL);

  for (RulesSet rule_set = 0; rule_set < RULES_N_SETS; rule_set++) {
    for (int n_seats = RULES_MIN_SEATS; n_seats <= RULES_MAX_SEATS; n_seats++) {
      RulesPosition position;
      gpointer net, wall;

      rules_position_init (&position, n_seats, rule_set, 0);
      net = (gpointer) master_net_for (&position);
      if (g_hash_table_lookup_extended (nets, net, NULL, &wall))
        g_assert_cmpint (GPOINTER_TO_INT (wall), ==, rules_wall_of (rule_set));
      g_hash_table_insert (nets, net, GINT_TO_POINTER (rules_wall_of (rule_set)));
    }
  }

  g_assert_cmpuint (g_hash_table_size (nets), ==, 6);
  g_assert_cmpuint (g_hash_table_size (nets) * MASTER_NET_FILE_SIZE, <, 8 << 20);
}

static void
test_weights_file (void)
{
  static MasterNet copy;
  g_autofree uint8_t *bytes = g_malloc (MASTER_NET_FILE_SIZE);
  RulesPosition position;

  rules_position_init (&position, 2, RULES_WALL_COLOURED, 0);
  master_net_write (master_net_for (&position), bytes);
  g_assert_true (master_net_read (&copy, bytes, MASTER_NET_FILE_SIZE));
  g_assert_cmpmem (&copy, sizeof copy, master_net_for (&position), sizeof copy);

  g_assert_false (master_net_read (&copy, bytes, MASTER_NET_FILE_SIZE - 1));
  bytes[MASTER_NET_HEADER_SIZE - 1]++;
  g_assert_false (master_net_read (&copy, bytes, MASTER_NET_FILE_SIZE));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_table_tests ("/master/eval/cache-changes-nothing", test_cache_changes_nothing);
  g_test_add_func ("/master/eval/foresees-the-end", test_foresees_the_end);
  g_test_add_func ("/master/eval/chances", test_chances);
  g_test_add_func ("/master/eval/weights-file", test_weights_file);
  g_test_add_func ("/master/eval/every-table-has-a-net", test_every_table_has_a_net);
  add_table_tests ("/master/eval/rates-the-moves-of-the-search",
                   test_rates_the_moves_of_the_search);

  return g_test_run ();
}

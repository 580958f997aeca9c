/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ajul/ajul-private.h"
#include "levels.h"
#include "master-player.h"
#include "positions.h"
#include "search/moves.h"

static MasterPlayer *
player_new (int level, int threads)
{
  return g_object_new (MASTER_TYPE_PLAYER, "level", level, "threads", threads, "memory", 16, NULL);
}

static RulesMove
choose (MasterPlayer *player, const RulesPosition *position, AjulLimits limits, guint64 *nodes)
{
  g_autoptr (AjulSearch) search = ajul_search_new (&limits, NULL);
  g_autoptr (GError) error = NULL;
  AjulMove move = ajul_player_choose_move (AJUL_PLAYER (player),
                                           ajul_position_from_rules (position), search, &error);

  g_assert_no_error (error);
  if (nodes != NULL)
    *nodes = ajul_search_get_nodes (search);

  return (RulesMove) move;
}

static AjulAnalysis *
analyse (MasterPlayer *player, const RulesPosition *position, guint n_lines, AjulSearch *search)
{
  g_autoptr (GError) error = NULL;
  AjulAnalysis *analysis = ajul_analyst_analyse (
    AJUL_ANALYST (player), ajul_position_from_rules (position), NULL, 0, n_lines, search, &error);

  g_assert_no_error (error);

  return analysis;
}

static void
test_levels_repeat (gconstpointer table)
{
  g_autoptr (GArray) game = play_game (table, 1);

  for (int level = MASTER_MIN_LEVEL; level < MASTER_MAX_LEVEL; level++) {
    g_autoptr (MasterPlayer) player = player_new (level, 0);

    for (guint i = (guint) level; i < game->len; i += MASTER_MAX_LEVEL) {
      const RulesPosition *position = &g_array_index (game, RulesPosition, i);
      AjulLimits limits = { .seed = i };
      guint64 nodes;
      RulesMove move = choose (player, position, limits, &nodes);

      g_assert_cmpuint (choose (player, position, limits, NULL), ==, move);
      g_assert_cmpuint (nodes, >, 0);
      g_assert_cmpuint (nodes, <=, 20000);
    }
  }
}

static void
test_low_levels_are_tidy (gconstpointer table)
{
  g_autoptr (GArray) game = play_game (table, 2);

  for (int level = MASTER_MIN_LEVEL; level <= 4; level++) {
    g_autoptr (MasterPlayer) player = player_new (level, 0);

    for (guint i = 0; i < game->len; i++) {
      const RulesPosition *position = &g_array_index (game, RulesPosition, i);
      RulesMove move = choose (player, position, (AjulLimits){ .seed = i }, NULL);
      RulesMove others[RULES_MAX_MOVES];
      int n_others = position->phase == RULES_PHASE_TAKE ? rules_list_moves (position, others) : 0;

      for (int j = 0; j < n_others; j++) {
        g_assert_cmpint (master_count_spilt (position, move), <=,
                         master_count_spilt (position, others[j]) + 1);
        if (rules_move_destination (move) == RULES_FLOOR
            && rules_move_colour (others[j]) == rules_move_colour (move))
          g_assert_cmpint (rules_move_destination (others[j]), ==, RULES_FLOOR);
      }
    }
  }
}

static void
test_low_levels_vary (void)
{
  g_autoptr (GArray) game = play_game (&tables[0], 3);
  g_autoptr (MasterPlayer) player = player_new (MASTER_MIN_LEVEL, 0);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint64 seed = 0; seed < 30; seed++)
    g_hash_table_add (seen, GUINT_TO_POINTER (choose (player, (RulesPosition *) game->data,
                                                      (AjulLimits){ .seed = seed }, NULL)));

  g_assert_cmpuint (g_hash_table_size (seen), >, 3);
}

static void
test_limit_replaces_budget (void)
{
  g_autoptr (GArray) game = play_game (&tables[0], 3);
  g_autoptr (MasterPlayer) player = player_new (MASTER_MIN_LEVEL, 0);
  guint64 nodes;

  choose (player, (RulesPosition *) game->data, (AjulLimits){ .nodes = 5000 }, &nodes);
  g_assert_cmpuint (nodes, ==, 5000);
}

static void
test_analysis (gconstpointer table)
{
  g_autoptr (GArray) game = play_game (table, 4);
  g_autoptr (MasterPlayer) player = player_new (MASTER_MIN_LEVEL, 0);

  for (guint i = 0; i < game->len; i++) {
    g_autoptr (AjulSearch) search = ajul_search_new (&(AjulLimits){ .nodes = 2000 }, NULL);
    g_autoptr (AjulAnalysis) analysis =
      analyse (player, &g_array_index (game, RulesPosition, i), i % 4, search);

    /* Away from the end of the game, the order is that of the margins. */
    for (guint rank = 1; g_array_index (game, RulesPosition, i).round < 5
                         && rank < ajul_analysis_get_n_lines (analysis);
         rank++)
      g_assert_cmpfloat (ajul_analysis_get_margin (analysis, rank), <=,
                         ajul_analysis_get_margin (analysis, rank - 1));

    if (g_array_index (game, RulesPosition, i).round < 5)
      g_assert_false (ajul_analysis_get_solved (analysis));
  }
}

static void
cancel_when_deep_cb (AjulSearch *search, AjulAnalysis *analysis, guint *n_reports)
{
  g_assert_cmpuint (ajul_analysis_get_depth (analysis), ==, ++*n_reports);
  if (*n_reports == 3)
    g_cancellable_cancel (ajul_search_get_cancellable (search));
}

static void
test_analysis_deepens_until_cancelled (gconstpointer table)
{
  g_autoptr (GArray) game = play_game (table, 5);
  g_autoptr (MasterPlayer) player = player_new (MASTER_MAX_LEVEL, 2);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (AjulSearch) search = ajul_search_new (NULL, cancellable);
  g_autoptr (AjulAnalysis) analysis = NULL;
  guint n_reports = 0;

  g_signal_connect (search, "analysis", G_CALLBACK (cancel_when_deep_cb), &n_reports);
  analysis = analyse (player, (RulesPosition *) game->data, 3, search);
  g_assert_cmpuint (n_reports, >=, 3);
  g_assert_cmpuint (ajul_analysis_get_depth (analysis), <=, 4);
}

static void
test_finalize (void)
{
  g_autoptr (GArray) game = play_game (&tables[0], 6);
  MasterPlayer *player = player_new (MASTER_MAX_LEVEL, MASTER_MAX_THREADS);

  choose (player, (RulesPosition *) game->data, (AjulLimits){ .movetime_ms = 5 }, NULL);
  g_object_set (player, "memory", 32, NULL);
  choose (player, (RulesPosition *) game->data, (AjulLimits){ .time_left_ms = 50 }, NULL);
  g_assert_finalize_object (player);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_table_tests ("/master/player/levels-repeat", test_levels_repeat);
  add_table_tests ("/master/player/low-levels-are-tidy", test_low_levels_are_tidy);
  g_test_add_func ("/master/player/low-levels-vary", test_low_levels_vary);
  g_test_add_func ("/master/player/limit-replaces-budget", test_limit_replaces_budget);
  add_table_tests ("/master/player/analysis", test_analysis);
  add_table_tests ("/master/player/analysis-deepens", test_analysis_deepens_until_cancelled);
  g_test_add_func ("/master/player/finalize", test_finalize);

  return g_test_run ();
}

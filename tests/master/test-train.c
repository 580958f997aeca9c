/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <math.h>

#include "positions.h"
#include "train/self-play.h"
#include "train/stage.h"
#include "weights.h"

static TrainModel model;
static TrainWeights gradient;
static MasterNet net;

static GArray *
play_untrained (const Table *table)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (TrainSample));
  g_autoptr (TrainPlayer) player = train_player_new (&net, 30);
  RulesPosition start;

  train_model_init (&model);
  train_model_quantise (&model, &net);
  rules_position_init (&start, table->n_seats, table->wall, 0);
  train_player_play (player, &start, 1, samples);

  return samples;
}

/* Sets the sample's targets to the integer net's own answers. Fails where the rules give them. */
static bool
aim_at_integers (MasterEvaluator *evaluator, TrainSample *sample)
{
  RulesMove moves[RULES_MAX_MOVES];
  int ratings[RULES_MAX_MOVES];
  MasterOutlook outlook;
  float total = 0;

  master_evaluator_prepare (evaluator, &net, &sample->position);
  master_evaluate (evaluator, &sample->position, &outlook);
  sample->target = master_forecast_of (&outlook, sample->position.n_seats);

  if (sample->n_moves > 0)
    master_rate_moves (evaluator, &sample->position, moves, ratings);
  for (int i = 0, rated = 0; i < sample->n_moves; i++) {
    while (moves[rated] != sample->moves[i])
      rated++;
    sample->shares[i] = expf ((float) ratings[rated] / MASTER_NAT);
    total += sample->shares[i];
  }
  for (int i = 0; i < sample->n_moves; i++)
    sample->shares[i] /= total;

  return outlook.winners == 0;
}

static void
test_integers_match_floats (gconstpointer table)
{
  g_autoptr (GArray) samples = play_untrained (table);
  MasterEvaluator *evaluator = master_evaluator_new ();

  for (guint i = 0; i < samples->len; i++) {
    TrainSample *sample = &g_array_index (samples, TrainSample, i);
    TrainLoss loss = { 0 };

    if (aim_at_integers (evaluator, sample))
      train_backpropagate (&model.weights, sample, 1, &gradient, &loss);
    g_assert_cmpfloat (sqrt (loss.squares), <, 0.15);
    g_assert_cmpfloat (fabs (loss.surprise), <, 0.01);
  }

  master_evaluator_free (evaluator);
}

static void
test_learns_a_game (gconstpointer table)
{
  g_autoptr (GArray) samples = play_untrained (table);
  TrainLoss first = { 0 };
  TrainLoss last = { 0 };

  memset (&gradient, 0, sizeof gradient);
  for (int epoch = 0; epoch < 500; epoch++) {
    last = (TrainLoss){ 0 };
    train_backpropagate (&model.weights, (TrainSample *) samples->data, (int) samples->len,
                         &gradient, &last);
    train_model_step (&model, &gradient, 0.002F);
    first = epoch == 0 ? last : first;
  }

  g_assert_cmpfloat (last.squares, <, first.squares / 10);
  g_assert_cmpfloat (last.surprise, <, first.surprise / 10);
}

static void
test_starts_from_a_net (void)
{
  RulesPosition position;

  rules_position_init (&position, 2, RULES_WALL_COLOURED, 0);
  train_model_init_from_net (&model, master_net_for (&position));
  train_model_quantise (&model, &net);
  g_assert_cmpmem (&net, sizeof net, master_net_for (&position), sizeof net);
}

static void
count_cb (const TrainStage *stage, const TrainReport *report, void *data)
{
  ++*(int *) data;
}

/* Returns the weights, and checks that it took @n_steps generations to get them. */
static GBytes *
run (const TrainStage *stage, const char *folder, int n_threads, int n_steps)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "weights", NULL);
  g_autoptr (GError) error = NULL;
  int n_reports = 0;

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  train_stage_run (stage, folder, n_threads, count_cb, &n_reports, &error);
  g_assert_no_error (error);
  g_assert_cmpint (n_reports, ==, n_steps);
  train_stage_export (stage, folder, g_file_peek_path (file), &error);
  g_assert_no_error (error);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static const TrainStage short_stage = { "short", NULL, NULL, "grey", 2,     3,
                                        2,       16,   10,   1,      0.01F, 0.01F };

static void
test_resumes (void)
{
  TrainStage half = short_stage;

  half.n_generations = 1;

  g_autoptr (GBytes) whole = run (&short_stage, g_get_user_data_dir (), 1, 2);
  g_autoptr (GBytes) begun = run (&half, g_get_user_cache_dir (), 3, 1);
  g_autofree char *result = g_build_filename (g_get_user_cache_dir (), "short.net", NULL);

  /* Without its result, the half looks like the whole after an interruption. */
  g_assert_no_errno (g_remove (result));

  g_autoptr (GBytes) resumed = run (&short_stage, g_get_user_cache_dir (), 2, 1);
  g_autoptr (GBytes) kept = run (&short_stage, g_get_user_cache_dir (), 2, 0);

  g_assert_false (g_bytes_equal (whole, begun));
  g_assert_true (g_bytes_equal (whole, resumed));
  g_assert_true (g_bytes_equal (whole, kept));
}

static void
test_refuses_a_bad_checkpoint (void)
{
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "short.checkpoint", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_cache_dir (), 0700));
  g_assert_true (g_file_set_contents (path, "something else", -1, NULL));
  g_assert_false (train_stage_run (&short_stage, g_get_user_cache_dir (), 1, NULL, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  add_table_tests ("/master/train/integers-match-floats", test_integers_match_floats);
  g_test_add_data_func ("/master/train/learns-a-duel", &tables[0], test_learns_a_game);
  g_test_add_data_func ("/master/train/learns-a-full-table", &tables[5], test_learns_a_game);
  g_test_add_func ("/master/train/starts-from-a-net", test_starts_from_a_net);
  g_test_add_func ("/master/train/resumes", test_resumes);
  g_test_add_func ("/master/train/refuses-a-bad-checkpoint", test_refuses_a_bad_checkpoint);

  return g_test_run ();
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <math.h>

#include "positions.h"
#include "train/self-play.h"
#include "train/stage.h"

static TrainModel model;
static TrainWeights gradient;
static MasterNet net;

static GArray *
play_untrained (const Table *table)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (TrainSample));
  MasterEvaluator *evaluator = master_evaluator_new ();
  RulesPosition start;

  train_model_init (&model);
  train_model_quantise (&model, &net);
  rules_position_init (&start, table->n_seats, table->wall, 0);
  train_play_game (evaluator, &net, &start, 30, 1, samples);
  master_evaluator_free (evaluator);

  return samples;
}

/* With the integer net's own answer as the target, the error is what quantising costs. */
static void
test_integers_match_floats (gconstpointer data)
{
  const Table *table = data;
  g_autoptr (GArray) samples = play_untrained (table);
  MasterEvaluator *evaluator = master_evaluator_new ();

  for (guint i = 0; i < samples->len; i++) {
    TrainSample *sample = &g_array_index (samples, TrainSample, i);
    MasterOutlook outlook;
    float mean = 0;

    master_evaluator_prepare (evaluator, &net, &sample->position);
    master_evaluate (evaluator, &sample->position, &outlook);
    for (int seat = 0; seat < table->n_seats; seat++)
      mean += (float) outlook.scores[seat] / (float) table->n_seats;
    for (int seat = 0; seat < table->n_seats; seat++)
      sample->target.scores[seat] = ((float) outlook.scores[seat] - mean) / MASTER_POINT;

    if (outlook.winners == 0)
      g_assert_cmpfloat (sqrtf (train_backpropagate (&model.weights, sample, &gradient)), <, 0.15);
  }

  master_evaluator_free (evaluator);
}

static void
test_learns_a_game (gconstpointer table)
{
  g_autoptr (GArray) samples = play_untrained (table);
  float first = 0;
  float last = 0;

  memset (&gradient, 0, sizeof gradient);
  for (int epoch = 0; epoch < 200; epoch++) {
    last = 0;
    for (guint i = 0; i < samples->len; i++)
      last +=
        train_backpropagate (&model.weights, &g_array_index (samples, TrainSample, i), &gradient);
    train_model_step (&model, &gradient, 0.002F);
    first = epoch == 0 ? last : first;
  }

  g_assert_cmpfloat (last, <, first / 10);
}

static void
count_cb (const TrainStage *stage, int n_done, double error, void *data)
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

static const TrainStage short_stage = { "short", NULL, NULL, "grey", 2, 3, 2, 10, 0, 0.01F, 0.01F };

static void
test_resumes (void)
{
  TrainStage half = short_stage;

  half.n_generations = 1;

  g_autoptr (GBytes) whole = run (&short_stage, g_get_user_data_dir (), 1, 2);
  g_autoptr (GBytes) begun = run (&half, g_get_user_cache_dir (), 3, 1);
  g_autoptr (GBytes) resumed = run (&short_stage, g_get_user_cache_dir (), 2, 1);

  g_assert_false (g_bytes_equal (whole, begun));
  g_assert_true (g_bytes_equal (whole, resumed));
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
  add_table_tests ("/master/train/learns-a-game", test_learns_a_game);
  g_test_add_func ("/master/train/resumes", test_resumes);
  g_test_add_func ("/master/train/refuses-a-bad-checkpoint", test_refuses_a_bad_checkpoint);

  return g_test_run ();
}

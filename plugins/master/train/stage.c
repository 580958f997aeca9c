/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "train/stage.h"

#include <math.h>

#include "rules/notation.h"
#include "rules/random.h"
#include "train/self-play.h"

enum {
  RUN_LENGTH = 6, /* of samples that are learnt together, as they share boards */
  RUNS_PER_BATCH = 128,
  DISCS_ONE_IN = 8,
  CACHE_LINE = 64,
};

/* A checkpoint is this structure as it is in memory: it is for resuming, not for sharing. */
typedef struct {
  TrainModel model;
  int version;
  int n_done;
} Checkpoint;

typedef struct {
  const TrainStage *stage;
  const MasterNet *net;
  uint64_t seed;
  int first_game;
  int end_game;
  GArray *samples;
  GThread *thread;
} Shift;

typedef void Aligned;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Aligned, g_aligned_free)

static char *
path_of (const char *folder, const char *name, const char *suffix)
{
  return g_strdup_printf ("%s/%s.%s", folder, name, suffix);
}

static gboolean
refuse (const char *path, GError **error)
{
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "%s is not of this version of the net",
               path);
  return FALSE;
}

static gboolean
load_checkpoint (Checkpoint *checkpoint, const char *path, GError **error)
{
  g_autofree char *contents = NULL;
  gsize size;

  if (!g_file_get_contents (path, &contents, &size, error))
    return FALSE;
  if (size != sizeof *checkpoint)
    return refuse (path, error);

  memcpy (checkpoint, contents, size);

  return checkpoint->version == MASTER_NET_VERSION || refuse (path, error);
}

static gboolean
load_net (MasterNet *net, const char *folder, const char *name, GError **error)
{
  g_autofree char *path = path_of (folder, name, "net");
  g_autofree char *contents = NULL;
  gsize size;

  return g_file_get_contents (path, &contents, &size, error)
         && (master_net_read (net, (const uint8_t *) contents, size) || refuse (path, error));
}

static gboolean
save_net (const MasterNet *net, const char *path, GError **error)
{
  g_autofree uint8_t *bytes = g_malloc (MASTER_NET_FILE_SIZE);

  master_net_write (net, bytes);

  return g_file_set_contents (path, (const char *) bytes, MASTER_NET_FILE_SIZE, error);
}

static gboolean
begin (Checkpoint *checkpoint, const TrainStage *stage, const char *folder, GError **error)
{
  g_autoptr (Aligned) net = g_aligned_alloc0 (1, sizeof (MasterNet), CACHE_LINE);

  checkpoint->version = MASTER_NET_VERSION;

  if (stage->parent == NULL)
    train_model_init (&checkpoint->model);
  else if (load_net (net, folder, stage->parent, error))
    train_model_init_from_net (&checkpoint->model, net);
  else
    return FALSE;

  return TRUE;
}

static gpointer
play_shift (gpointer data)
{
  const Shift *shift = data;
  const TrainStage *stage = shift->stage;
  g_autoptr (TrainPlayer) player = train_player_new (shift->net, stage->nodes);
  RulesSet plain = RULES_DEFAULT_SET;

  if (!rules_wall_read (stage->wall, strlen (stage->wall), &plain))
    g_error ("There is no wall called %s", stage->wall);

  for (int game = shift->first_game; game < shift->end_game; game++) {
    int n_sizes = stage->max_seats - stage->min_seats + 1;
    bool has_discs = game / n_sizes % DISCS_ONE_IN == DISCS_ONE_IN - 1;
    RulesPosition start;

    rules_position_init (&start, stage->min_seats + game % n_sizes,
                         rules_set_of (rules_wall_of (plain), has_discs), 0);
    train_player_play (player, &start, shift->seed + (uint64_t) game, shift->samples);
  }

  return NULL;
}

/* Replaces @samples by those of a generation, in the order of the games. */
static void
play_games (const TrainStage *stage,
            const MasterNet *net,
            uint64_t seed,
            int n_threads,
            GArray *samples)
{
  g_autofree Shift *shifts = g_new (Shift, n_threads);

  g_array_set_size (samples, 0);

  for (int i = 0; i < n_threads; i++) {
    shifts[i] = (Shift){ stage, net, seed, stage->n_games * i / n_threads,
                         stage->n_games * (i + 1) / n_threads };
    shifts[i].samples = i == 0 ? samples : g_array_new (FALSE, FALSE, sizeof (TrainSample));
    shifts[i].thread = g_thread_new ("self-play", play_shift, &shifts[i]);
  }

  for (int i = 0; i < n_threads; i++) {
    g_thread_join (shifts[i].thread);
    if (i > 0) {
      g_array_append_vals (samples, shifts[i].samples->data, shifts[i].samples->len);
      g_array_unref (shifts[i].samples);
    }
  }
}

TrainLoss
train_learn (TrainModel *model, const GArray *samples, float rate, RulesRandom *random)
{
  g_autoptr (Aligned) gradient = g_aligned_alloc0 (1, sizeof (TrainWeights), CACHE_LINE);
  guint n_skipped = rules_random_below (random, RUN_LENGTH);
  guint n_runs = (samples->len - n_skipped) / RUN_LENGTH;
  const TrainSample *first = &g_array_index (samples, TrainSample, n_skipped);
  g_autofree guint *order = g_new0 (guint, n_runs);
  TrainLoss loss = { 0 };

  for (guint i = 0; i < n_runs; i++) {
    guint other = rules_random_below (random, i + 1);

    order[i] = order[other];
    order[other] = i;
  }

  for (guint i = 0; i < n_runs; i++) {
    train_backpropagate (&model->weights, first + (size_t) order[i] * RUN_LENGTH, RUN_LENGTH,
                         gradient, &loss);
    if ((i + 1) % RUNS_PER_BATCH == 0)
      train_model_step (model, gradient, rate);
  }

  return loss;
}

gboolean
train_stage_run (const TrainStage *stage,
                 const char *folder,
                 int n_threads,
                 TrainProgress progress,
                 void *data,
                 GError **error)
{
  g_autoptr (Aligned) memory = g_aligned_alloc0 (1, sizeof (Checkpoint), CACHE_LINE);
  g_autoptr (Aligned) net = g_aligned_alloc0 (1, sizeof (MasterNet), CACHE_LINE);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (TrainSample));
  g_autofree char *path = path_of (folder, stage->name, "checkpoint");
  g_autofree char *result = path_of (folder, stage->name, "net");
  Checkpoint *checkpoint = memory;

  if (g_file_test (result, G_FILE_TEST_EXISTS))
    return TRUE;
  if (g_file_test (path, G_FILE_TEST_EXISTS) ? !load_checkpoint (checkpoint, path, error)
                                             : !begin (checkpoint, stage, folder, error))
    return FALSE;

  while (checkpoint->n_done < stage->n_generations) {
    RulesRandom random = { (uint64_t) g_str_hash (stage->name) << 32
                           | (uint64_t) checkpoint->n_done };
    float share_done = (float) checkpoint->n_done / (float) MAX (stage->n_generations - 1, 1);
    float rate = stage->first_rate + (stage->last_rate - stage->first_rate) * share_done;
    gint64 start = g_get_monotonic_time ();
    TrainReport report = { .n_done = checkpoint->n_done + 1 };
    TrainLoss loss;

    train_model_quantise (&checkpoint->model, net);
    play_games (stage, net, rules_random_next (&random), n_threads, samples);
    report.play_us = g_get_monotonic_time () - start;

    loss = train_learn (&checkpoint->model, samples, rate, &random);
    for (int pass = 1; pass < stage->n_passes; pass++)
      train_learn (&checkpoint->model, samples, rate, &random);
    report.learn_us = g_get_monotonic_time () - start - report.play_us;
    report.n_samples = samples->len;
    report.error = sqrt (loss.squares / samples->len);
    report.surprise = loss.surprise / samples->len;

    checkpoint->n_done++;
    if (!g_file_set_contents (path, memory, sizeof *checkpoint, error))
      return FALSE;
    progress (stage, &report, data);
  }

  train_model_quantise (&checkpoint->model, net);

  return save_net (net, result, error);
}

gboolean
train_stage_export (const TrainStage *stage, const char *folder, const char *path, GError **error)
{
  g_autoptr (Aligned) net = g_aligned_alloc0 (1, sizeof (MasterNet), CACHE_LINE);

  return load_net (net, folder, stage->name, error) && save_net (net, path, error);
}

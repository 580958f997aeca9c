/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "train/stage.h"

#include <math.h>

#include "rules/notation.h"
#include "rules/random.h"
#include "train/self-play.h"

enum {
  BATCH_SIZE = 512,
  N_EPOCHS = 2,
  PREFETCH_DISTANCE = 4,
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
checkpoint_path (const char *folder, const char *name)
{
  return g_strdup_printf ("%s/%s.checkpoint", folder, name);
}

static gboolean
load_checkpoint (Checkpoint *checkpoint, const char *folder, const char *name, GError **error)
{
  g_autofree char *path = checkpoint_path (folder, name);
  g_autofree char *contents = NULL;
  gsize size;

  if (!g_file_get_contents (path, &contents, &size, error))
    return FALSE;

  if (size == sizeof *checkpoint)
    memcpy (checkpoint, contents, size);
  if (size != sizeof *checkpoint || checkpoint->version != MASTER_NET_VERSION) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 "%s is not a checkpoint of this version of the net", path);
    return FALSE;
  }

  return TRUE;
}

static gboolean
resume (Checkpoint *checkpoint, const TrainStage *stage, const char *folder, GError **error)
{
  g_autofree char *path = checkpoint_path (folder, stage->name);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return load_checkpoint (checkpoint, folder, stage->name, error);

  if (stage->parent == NULL)
    train_model_init (&checkpoint->model);
  else if (!load_checkpoint (checkpoint, folder, stage->parent, error))
    return FALSE;

  checkpoint->version = MASTER_NET_VERSION;
  checkpoint->n_done = 0;

  return TRUE;
}

static gpointer
play_shift (gpointer data)
{
  const Shift *shift = data;
  const TrainStage *stage = shift->stage;
  MasterEvaluator *evaluator = master_evaluator_new ();
  RulesSet rule_set = RULES_DEFAULT_SET;

  if (!rules_wall_read (stage->wall, strlen (stage->wall), &rule_set))
    g_error ("There is no wall called %s", stage->wall);

  for (int game = shift->first_game; game < shift->end_game; game++) {
    int n_seats = stage->min_seats + game % (stage->max_seats - stage->min_seats + 1);
    RulesPosition start;

    rules_position_init (&start, n_seats, rule_set, 0);
    train_play_game (evaluator, shift->net, &start, stage->effort, shift->seed + (uint64_t) game,
                     shift->samples);
  }
  master_evaluator_free (evaluator);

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

/* Goes through the samples in a random order, and returns their mean squared error. */
static double
learn (TrainModel *model, const GArray *samples, float rate, RulesRandom *random)
{
  g_autoptr (Aligned) gradient = g_aligned_alloc0 (1, sizeof (TrainWeights), CACHE_LINE);
  g_autofree guint *order = g_new0 (guint, samples->len + PREFETCH_DISTANCE);
  const TrainSample *all = (const TrainSample *) samples->data;
  double squares = 0;

  for (guint i = 0; i < samples->len; i++) {
    guint other = rules_random_below (random, i + 1);

    order[i] = order[other];
    order[other] = i;
  }

  for (guint i = 0; i < samples->len; i++) {
    for (size_t offset = 0; offset < sizeof *all + CACHE_LINE; offset += CACHE_LINE)
      __builtin_prefetch ((const char *) &all[order[i + PREFETCH_DISTANCE]] + offset);

    squares += train_backpropagate (&model->weights, &all[order[i]], gradient);
    if ((i + 1) % BATCH_SIZE == 0)
      train_model_step (model, gradient, rate);
  }

  return squares / samples->len;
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
  g_autofree char *path = checkpoint_path (folder, stage->name);
  Checkpoint *checkpoint = memory;

  if (!resume (checkpoint, stage, folder, error))
    return FALSE;

  while (checkpoint->n_done < stage->n_generations) {
    RulesRandom random = { (uint64_t) g_str_hash (stage->name) << 32
                           | (uint64_t) checkpoint->n_done };
    float share_done = (float) checkpoint->n_done / (float) MAX (stage->n_generations - 1, 1);
    float rate = stage->first_rate + (stage->last_rate - stage->first_rate) * share_done;
    double squared_error;

    train_model_quantise (&checkpoint->model, net);
    play_games (stage, net, rules_random_next (&random), n_threads, samples);
    squared_error = learn (&checkpoint->model, samples, rate, &random);
    for (int epoch = 1; epoch < N_EPOCHS; epoch++)
      learn (&checkpoint->model, samples, rate, &random);

    checkpoint->n_done++;
    if (!g_file_set_contents (path, memory, sizeof *checkpoint, error))
      return FALSE;
    progress (stage, checkpoint->n_done, sqrt (squared_error), data);
  }

  return TRUE;
}

gboolean
train_stage_export (const TrainStage *stage, const char *folder, const char *path, GError **error)
{
  g_autoptr (Aligned) checkpoint = g_aligned_alloc0 (1, sizeof (Checkpoint), CACHE_LINE);
  g_autoptr (Aligned) net = g_aligned_alloc0 (1, sizeof (MasterNet), CACHE_LINE);
  g_autofree uint8_t *bytes = g_malloc (MASTER_NET_FILE_SIZE);

  if (!load_checkpoint (checkpoint, folder, stage->name, error))
    return FALSE;

  train_model_quantise (&((Checkpoint *) checkpoint)->model, net);
  master_net_write (net, bytes);

  return g_file_set_contents (path, (const char *) bytes, MASTER_NET_FILE_SIZE, error);
}

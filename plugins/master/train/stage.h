/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "train/model.h"

/* A stretch of training. Each of its generations plays games with the weights as they are, then
 * learns from those games and forgets them.
 */
typedef struct {
  const char *name;
  const char *parent; /* the stage whose weights it starts from, or NULL for random ones */
  const char *output; /* the file of weights that it makes, or NULL */
  const char *wall;   /* one game in eight has special factories */
  int min_seats;
  int max_seats;
  int n_generations;
  int n_games;  /* in each generation */
  int nodes;    /* for a move */
  int n_passes; /* through the positions of a generation */
  float first_rate;
  float last_rate;
} TrainStage;

/* How a generation went. The figures are of its games before they were learnt from. */
typedef struct {
  int n_done; /* generations */
  unsigned n_samples;
  double error;    /* of a margin: the root mean square, in points */
  double surprise; /* of the policy, in nats */
  gint64 play_us;
  gint64 learn_us;
} TrainReport;

/* Goes once through @samples, an array of TrainSample, in short runs that come in a random order.
 */
TrainLoss train_learn (TrainModel *model, const GArray *samples, float rate, RulesRandom *random);

typedef void (*TrainProgress) (const TrainStage *stage, const TrainReport *report, void *data);

/* Runs what is left of @stage, with a checkpoint in @folder after each generation. Neither the
 * number of threads nor an interruption changes the result. That is NAME.net in @folder, which is
 * all that later stages need of it.
 */
gboolean train_stage_run (const TrainStage *stage,
                          const char *folder,
                          int n_threads,
                          TrainProgress progress,
                          void *data,
                          GError **error);

/* Writes the weights of a stage that has been run to @path. */
gboolean
train_stage_export (const TrainStage *stage, const char *folder, const char *path, GError **error);

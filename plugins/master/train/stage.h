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
  const char *wall;   /* as in the notation */
  int min_seats;
  int max_seats;
  int n_generations;
  int n_games; /* in each generation */
  int effort;  /* see train_play_game() */
  float first_rate;
  float last_rate;
} TrainStage;

/* @error is the root mean square, in points, on games that had not been learnt from yet. */
typedef void (*TrainProgress) (const TrainStage *stage, int n_done, double error, void *data);

/* Runs what is left of @stage, with a checkpoint in @folder after each generation. Neither the
 * number of threads nor an interruption changes the result.
 */
gboolean train_stage_run (const TrainStage *stage,
                          const char *folder,
                          int n_threads,
                          TrainProgress progress,
                          void *data,
                          GError **error);

/* Writes the weights of the stage's checkpoint to @path. */
gboolean
train_stage_export (const TrainStage *stage, const char *folder, const char *path, GError **error);

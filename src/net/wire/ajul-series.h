/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "game/ajul-snapshot.h"

G_BEGIN_DECLS

/* The finished games of one table. Plain data that starts from all zeros. */
typedef struct {
  int n_games;
  int wins[RULES_MAX_SEATS]; /* a shared win counts for each who shares it */
  int points[RULES_MAX_SEATS];
} AjulSeries;

static inline void
ajul_series_add (AjulSeries *self, const AjulSnapshot *end)
{
  self->n_games++;

  for (int seat = 0; seat < end->position.n_seats; seat++) {
    self->wins[seat] += (int) (ajul_snapshot_get_winners (end) >> seat & 1);
    self->points[seat] += end->position.boards[seat].score;
  }
}

G_END_DECLS

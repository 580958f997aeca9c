/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "eval/kernel.h"

/* How a game is expected to end. */
typedef struct {
  int32_t scores[RULES_MAX_SEATS]; /* in MASTER_POINT; only their differences mean anything */
  int16_t sharpness;               /* how surely a lead wins; see master_outlook_chances() */
  uint8_t winners;                 /* a bit for each, if the game ends with this round; else 0 */
} MasterOutlook;

/* A net with a cache of its tower's answers, for one thread. */
typedef struct MasterEvaluator MasterEvaluator;

/* Aborts if memory runs out. */
MasterEvaluator *master_evaluator_new (void);
void master_evaluator_free (MasterEvaluator *self);

size_t master_evaluator_size (void);

/* Replaces the fastest kernel, which is the default. */
void master_evaluator_set_kernel (MasterEvaluator *self, const MasterKernel *kernel);

/* Gets ready for the positions that can follow @position before the next deal. The weights at @net
 * must not change while the evaluator lives.
 */
void master_evaluator_prepare (MasterEvaluator *self,
                               const MasterNet *net,
                               const RulesPosition *position);

/* Also takes what rules_take() leaves at the end of a round. Where seats choose, lines that are yet
 * to be tiled are given the columns that earn most at once; `winners` is a guess until they are.
 */
void master_evaluate (MasterEvaluator *self, const RulesPosition *position, MasterOutlook *outlook);

/* The score of @seat less that of the best other seat. */
static inline int
master_outlook_margin (const MasterOutlook *outlook, int n_seats, int seat)
{
  int best = INT32_MIN;

  for (int other = 0; other < n_seats; other++) {
    if (other != seat && outlook->scores[other] > best)
      best = outlook->scores[other];
  }

  return outlook->scores[seat] - best;
}

/* Each seat's chance of winning: a softmax of the scores, as steep as the sharpness says. */
void
master_outlook_chances (const MasterOutlook *outlook, int n_seats, float chances[RULES_MAX_SEATS]);

/* The softmax's slope for each point. */
float master_sharpness_slope (int sharpness);

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "search/order.h"

#include <glib.h>

#include "search/moves.h"

enum {
  MAX_RATING = 200 * MASTER_NAT,
  MAX_HISTORY = 1024,
  HISTORY_PER_RANK = 8,
  REWARD = 40,
  PENALTY = -20,
};

static inline int
take_size (const RulesPosition *position, RulesMove take)
{
  return MIN (master_count_taken (position, take), MASTER_N_TAKE_SIZES - 1);
}

void
master_queue_fill (MasterQueue *queue, MasterEvaluator *evaluator, const RulesPosition *position)
{
  RulesMove moves[RULES_MAX_MOVES];
  int ratings[RULES_MAX_MOVES];

  queue->n_moves = master_rate_moves (evaluator, position, moves, ratings);
  for (int i = 0; i < queue->n_moves; i++)
    queue->entries[i] = master_queue_entry (CLAMP (ratings[i], -MAX_RATING, MAX_RATING), moves[i]);
}

void
master_queue_add_history (MasterQueue *queue,
                          const RulesPosition *position,
                          const MasterHistory *history)
{
  for (int i = 0; position->phase == RULES_PHASE_TAKE && i < queue->n_moves; i++) {
    RulesMove take = (RulesMove) queue->entries[i];
    int merit = history->takes[position->seat][take_size (position, take)][take % MASTER_N_AIMS];

    queue->entries[i] += master_queue_entry (merit / HISTORY_PER_RANK, 0);
  }
}

/* The nearer an entry is to its limit, the less it moves that way. */
static inline void
nudge (MasterHistory *history, const RulesPosition *position, RulesMove take, int change)
{
  int16_t *entry =
    &history->takes[position->seat][take_size (position, take)][take % MASTER_N_AIMS];

  *entry = (int16_t) (*entry + change - *entry * ABS (change) / MAX_HISTORY);
}

void
master_history_reward (MasterHistory *history,
                       const RulesPosition *position,
                       RulesMove move,
                       const RulesMove *worse,
                       int n_worse)
{
  if (position->phase != RULES_PHASE_TAKE)
    return;

  nudge (history, position, move, REWARD);
  for (int i = 0; i < n_worse; i++) {
    if (worse[i] != move)
      nudge (history, position, worse[i], PENALTY);
  }
}

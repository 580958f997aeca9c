/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "eval/evaluator.h"

enum {
  MASTER_N_TAKE_SIZES = 8,
  MASTER_N_AIMS = 64, /* the low bits of a move: its colour and destination */
};

/* Which takes have been good so far in a search. Within a round, so many tiles of a colour on a
 * line are worth much the same to a seat, whatever else has been played.
 */
typedef struct {
  int16_t takes[RULES_MAX_SEATS][MASTER_N_TAKE_SIZES][MASTER_N_AIMS];
} MasterHistory;

/* Moves that are handed out best first. Each entry is a rank above a move. */
typedef struct {
  int32_t entries[RULES_MAX_MOVES];
  int n_moves;
} MasterQueue;

static inline int32_t
master_queue_entry (int rank, RulesMove move)
{
  return rank * (1 << 16) + move;
}

static inline int
master_entry_rank (int32_t entry)
{
  return entry >> 16;
}

/* Ranks the moves of @position by the policy. */
void
master_queue_fill (MasterQueue *queue, MasterEvaluator *evaluator, const RulesPosition *position);

/* Adds @history to the ranks. */
void master_queue_add_history (MasterQueue *queue,
                               const RulesPosition *position,
                               const MasterHistory *history);

/* Removes the best entry from a queue that is not empty. */
static inline int32_t
master_queue_pop (MasterQueue *queue)
{
  int32_t best = queue->entries[--queue->n_moves];

  for (int i = 0; i < queue->n_moves; i++) {
    int32_t entry = queue->entries[i];

    queue->entries[i] = entry < best ? entry : best;
    best = entry < best ? best : entry;
  }

  return best;
}

/* Notes that @move was best, and better than each of @worse. */
void master_history_reward (MasterHistory *history,
                            const RulesPosition *position,
                            RulesMove move,
                            const RulesMove *worse,
                            int n_worse);

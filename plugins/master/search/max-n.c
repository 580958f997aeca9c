/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Max-n search (Luckhardt and Irani, 1986): each seat picks what is best for itself. Nothing can be
 * proved irrelevant, so a move gets the less depth the worse the net thinks it.
 */

#include "search/worker.h"

/* A move also loses a move of depth for each so many that are better. */
enum { RANKS_PER_MOVE = 2 };

typedef struct {
  MasterOutlook outlook;
  MasterDoubt doubt;
} Result;

static Result search (MasterWorker *worker, const RulesPosition *position, int depth, int ply);

static Result
follow (MasterWorker *worker, const RulesPosition *position, RulesMove move, int depth, int ply)
{
  RulesPosition next = *position;
  Result result;

  master_advance (&next, move);
  worker->lines[ply + 1][0] = RULES_NO_MOVE;
  if (depth > 1 && master_has_moves (&next))
    return search (worker, &next, depth - 1, ply + 1);

  result.doubt = master_worker_visit (worker, &next, &result.outlook);

  return result;
}

static Result
search (MasterWorker *worker, const RulesPosition *position, int depth, int ply)
{
  RulesMove moves[RULES_MAX_MOVES];
  MasterQueue queue = { .n_moves = master_list_moves (position, moves) };
  int best_value = -MASTER_INFINITY;
  int top_rank = -MASTER_INFINITY;
  Result best = { 0 };

  for (int i = 0; i < queue.n_moves && !worker->is_stopped; i++) {
    Result result = follow (worker, position, moves[i], 1, ply);
    int value = master_value_of (&result.outlook, position->n_seats, position->seat);

    queue.entries[i] = master_queue_entry (value, moves[i]);
    top_rank = MAX (top_rank, value);
  }

  for (int i = 0; queue.n_moves > 0 && !worker->is_stopped; i++) {
    int32_t entry = master_queue_pop (&queue);
    int reduction =
      worker->is_exhaustive
        ? 0
        : i / RANKS_PER_MOVE + (top_rank - master_entry_rank (entry)) / MASTER_MAX_N_STEP;

    if (i > 0 && depth - reduction <= 1) {
      best.doubt |= MASTER_DOUBT_THIS_ROUND;
      break;
    }

    Result result = follow (worker, position, (RulesMove) entry, depth - reduction, ply);
    int value = master_value_of (&result.outlook, position->n_seats, position->seat);

    best.doubt |= result.doubt;
    if (value > best_value) {
      best_value = value;
      best.outlook = result.outlook;
      master_worker_extend_line (worker, ply, (RulesMove) entry);
    }
  }

  return best;
}

MasterVerdict
master_max_n (MasterWorker *worker, RulesMove move, int depth)
{
  const RulesPosition *position = worker->team->question->position;
  Result result = follow (worker, position, move, depth, 0);

  master_worker_extend_line (worker, 0, move);

  return (MasterVerdict){ master_value_of (&result.outlook, position->n_seats, worker->seat),
                          result.doubt };
}

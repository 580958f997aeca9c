/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "search/moves.h"
#include "search/order.h"
#include "search/search.h"
#include "search/table.h"
#include "search/tree.h"

/* A value is a margin in MASTER_POINT, with MASTER_WIN more for a game that is won and less for one
 * that is lost: winning comes first.
 */
enum {
  MASTER_MAX_MARGIN = 160 * MASTER_POINT,
  MASTER_WIN = 2 * MASTER_MAX_MARGIN + MASTER_POINT,
  MASTER_INFINITY = MASTER_WIN + MASTER_MAX_MARGIN + 1,
  /* At this depth nothing is reduced or left out. */
  MASTER_EXHAUSTIVE = 255,
};

/* What the threads of a search share. */
typedef struct {
  const MasterQuestion *question;
  MasterTable table;
  MasterTree *tree;
  _Alignas(64) _Atomic uint64_t nodes;
  atomic_bool is_stopped;
} MasterTeam;

/* One thread of a search. */
typedef struct {
  MasterTeam *team;
  MasterEvaluator *evaluator;
  int index; /* 0 for the thread that was asked */
  int seat;  /* to move at the root */

  uint64_t nodes;
  uint64_t nodes_told; /* to the team */
  uint64_t next_check;
  bool is_stopped; /* if so, no value means anything */
  bool is_exhaustive;

  MasterHistory history;
  RulesMove lines[MASTER_MAX_PLY + 1][MASTER_MAX_PLY + 1]; /* the best from each ply, ended by 0 */
} MasterWorker;

typedef struct {
  int value;
  MasterDoubt doubt;
} MasterVerdict;

/* Tells the team of the nodes so far, and looks at the limits. */
void master_worker_check (MasterWorker *worker);

/* Gets ready for the team's question. The first worker must do so before any other deepens. */
void master_worker_start (MasterWorker *worker);

/* Deepens until the team stops. The first worker fills @answer; the others get NULL. */
void master_worker_deepen (MasterWorker *worker, MasterAnswer *answer);

/* Both give the value for the root's seat of the root's @move, and leave its line in lines[0].
 * Alpha-beta looks at @depth moves in all, and a value outside @alpha and @beta is only a bound.
 */
MasterVerdict
master_alpha_beta (MasterWorker *worker, RulesMove move, int depth, int alpha, int beta);
MasterVerdict master_max_n (MasterWorker *worker, RulesMove move);

/* Roughly the nodes that master_max_n() takes for all the moves of @position. */
double master_max_n_cost (const RulesPosition *position);

/* Copies no more than the table uses. */
static inline void
master_copy_position (RulesPosition *to, const RulesPosition *from)
{
  if (from->n_seats == 2)
    memcpy (to, from, offsetof (RulesPosition, boards[2]));
  else
    *to = *from;
}

static inline int
master_value_of (const MasterOutlook *outlook, int n_seats, int seat)
{
  int margin = n_seats == 2 ? outlook->scores[seat] - outlook->scores[1 - seat]
                            : master_outlook_margin (outlook, n_seats, seat);
  unsigned bit = 1U << seat;

  margin = CLAMP (margin, -MASTER_MAX_MARGIN, MASTER_MAX_MARGIN);
  if (outlook->winners == 0)
    return margin;
  if (outlook->winners == bit)
    return margin + MASTER_WIN;

  return outlook->winners & bit ? 0 : margin - MASTER_WIN;
}

static inline void
master_worker_count (MasterWorker *worker)
{
  if (G_UNLIKELY (++worker->nodes >= worker->next_check))
    master_worker_check (worker);
}

/* Evaluates a position and counts it as a node. */
static inline MasterDoubt
master_worker_visit (MasterWorker *worker, const RulesPosition *position, MasterOutlook *outlook)
{
  master_worker_count (worker);
  master_evaluate (worker->evaluator, position, outlook);
  if (master_has_moves (position))
    return MASTER_DOUBT_THIS_ROUND;

  bool is_guess = position->phase == RULES_PHASE_TAKE && rules_chooses_column (position->rule_set);

  return outlook->winners != 0 && !is_guess ? MASTER_DOUBT_NONE : MASTER_DOUBT_LATER_ROUNDS;
}

/* Makes @move, followed by the line of the next ply, the line of @ply. */
static inline void
master_worker_extend_line (MasterWorker *worker, int ply, RulesMove move)
{
  const RulesMove *from = worker->lines[ply + 1];
  RulesMove *to = worker->lines[ply];

  *to++ = move;
  while (*from != RULES_NO_MOVE)
    *to++ = *from++;
  *to = RULES_NO_MOVE;
}

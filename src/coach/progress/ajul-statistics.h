/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/ajul-ledger.h"
#include "coach/progress/ajul-practice.h"

G_BEGIN_DECLS

/* Against an opponent, a game is won by finishing ahead of all the seats that it has. */
typedef struct {
  guint won;
  guint shared;
  guint lost;
} AjulResults;

typedef struct {
  char *name; /* safe to show */
  AjulResults results;
} AjulOpponent;

typedef enum {
  AJUL_TREND_SCORE,
  AJUL_TREND_FLOOR,
  AJUL_TREND_LOSS, /* the average of a move, in the games that have a review */
  AJUL_N_TRENDS,
} AjulTrend;

/* The mistakes whose largest part is the same. */
typedef struct {
  guint count;
  double points;
} AjulCost;

/* Of all the finished games of a profile. Copies of a game count once. */
typedef struct {
  AjulResults all;
  AjulResults levels[AJUL_N_LEVELS + 1]; /* from 1 */
  GArray *others;                        /* of AjulOpponent, the most played first */
  GArray *trends[AJUL_N_TRENDS];         /* a double for each game, oldest first */
  guint n_reviewed;
  guint n_unreviewed;
  AjulCost costs[AJUL_N_PARTS];
  AjulStanding puzzles;
} AjulStatistics;

/* Those of the @n_rated games of the ledger that have no finished record count too.
 * ajul_work_finish() gives the AjulStatistics.
 */
void ajul_progress_count_async (AjulProgress *self,
                                const AjulRatedGame *rated,
                                guint n_rated,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
void ajul_statistics_free (AjulStatistics *self);

/* The part that has cost most points; AJUL_N_PARTS if there is no mistake. */
AjulPart ajul_statistics_find_costliest (const AjulStatistics *self);

static inline guint
ajul_results_count (AjulResults results)
{
  return results.won + results.shared + results.lost;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulStatistics, ajul_statistics_free)

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/match/ajul-match-game.h"

G_BEGIN_DECLS

/* Told of each deal as it is counted, with the number of its match and its game from each seat, on
 * any thread but one at a time. FALSE, with an error, ends the run.
 */
typedef gboolean (*AjulMatchObserver) (guint match,
                                       AjulPlayedGame *const *games,
                                       gpointer data,
                                       GError **error);

typedef struct {
  guint n_jobs;
  guint shard; /* from 0: it has the deals that leave this remainder, counted through all matches */
  guint n_shards;
  gboolean forgiving; /* a player that does not load forfeits its game, and the run goes on */
  AjulMatchObserver observer;
  gpointer observer_data;
} AjulMatchPlan;

/* The games that are still to be played. */
guint ajul_match_plan_count_games (const AjulMatchPlan *plan, GPtrArray *matches);

/* Plays the deals that @matches lack, and blocks. The deals of a match are counted whole and in
 * their order, however many jobs there are, so that neither SPRT nor a cancellation favours short
 * games. A cancellation is no error. Each job has one table's players loaded at most.
 */
gboolean ajul_match_run (GPtrArray *matches,
                         const AjulMatchPlan *plan,
                         GCancellable *cancellable,
                         GError **error);

G_END_DECLS

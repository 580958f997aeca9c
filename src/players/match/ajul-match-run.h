/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/match/ajul-match-game.h"

G_BEGIN_DECLS

/* Told of each game as it is counted, in order, on any thread but one at a time. FALSE, with an
 * error, ends the match.
 */
typedef gboolean (*AjulMatchObserver) (const AjulMatch *match,
                                       const AjulPlayedGame *game,
                                       gpointer data,
                                       GError **error);

typedef struct {
  guint n_jobs;
  guint shard; /* from 0: it has the deals that leave this remainder */
  guint n_shards;
  AjulMatchObserver observer;
  gpointer observer_data;
} AjulMatchPlan;

guint ajul_match_plan_count_games (const AjulMatchPlan *plan, const AjulMatch *match);

/* Plays and blocks. Deals are counted whole and in their order, however many jobs there are, so
 * that neither SPRT nor a cancellation favours short games. A cancellation is no error.
 */
gboolean ajul_match_run (AjulMatch *match,
                         const AjulMatchPlan *plan,
                         GCancellable *cancellable,
                         GError **error);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/match/ajul-match-run.h"

G_BEGIN_DECLS

/* What the commands `match` and `tournament` share. */

/* Numbers are taken as text, to be read in decimal only and to tell 0 from none. */
typedef struct {
  char *games;
  char *movetime;
  char *nodes;
  char *clock;
  char *forfeit_after;
  char *jobs;
  char *seed;
  char *wall;
  char *factories;
  char *shard;
  char *records;
  gboolean json;
  gboolean merge;
} AjulContestOptions;

/* The command's @own entries, which include --games, and then the shared ones. */
GOptionEntry *ajul_contest_options_new_entries (AjulContestOptions *self, const GOptionEntry *own);
void ajul_contest_options_clear (AjulContestOptions *self);

/* Whether one was given that only playing has a use for. */
gboolean ajul_contest_options_ask_for_play (AjulContestOptions *self);

/* FALSE after wrong usage, which it has reported. */
gboolean ajul_contest_options_read (const AjulContestOptions *self,
                                    int n_seats,
                                    guint default_games,
                                    AjulTerms *terms,
                                    AjulMatchPlan *plan);

typedef gboolean (*AjulContestFunc) (gpointer data, GCancellable *interrupt, GError **error);

/* Runs @func on a worker, and cancels its @interrupt at Ctrl-C or SIGTERM. */
gboolean ajul_contest_run (AjulContestFunc func, gpointer data, GError **error);

typedef gboolean (*AjulContestMergeFunc) (gpointer total, const char *text, GError **error);

/* Gives @func the JSON of each result in the files @paths, which end with NULL. FALSE after a
 * failure, which it has reported.
 */
gboolean ajul_contest_merge (char **paths, AjulContestMergeFunc func, gpointer total);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AjulContestOptions, ajul_contest_options_clear)

G_END_DECLS

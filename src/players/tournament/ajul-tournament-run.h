/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/tournament/ajul-journal.h"

G_BEGIN_DECLS

/* Plays the deals that @tournament lacks as ajul_match_run() does, and shows its progress. Each
 * goes to @journal, and to a folder for its pairing in @records; either may be NULL.
 */
gboolean ajul_tournament_run (AjulTournament *tournament,
                              const AjulMatchPlan *plan,
                              AjulJournal *journal,
                              const char *records,
                              GCancellable *cancellable,
                              GError **error);

G_END_DECLS

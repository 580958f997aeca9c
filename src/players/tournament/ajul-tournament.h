/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/match/ajul-match.h"
#include "players/tournament/ajul-entrant.h"
#include "players/tournament/ajul-schedule.h"

G_BEGIN_DECLS

/* The terms of a tournament, and a match for each of its pairings. Plain data. */
typedef struct {
  AjulTerms terms; /* of each pairing, but for the seed */
  AjulScheduleKind kind;
  int n_seats;
  GPtrArray *entrants; /* of AjulEntrant */

  /* Empty until ajul_tournament_draw(), and then of one length. */
  GArray *pairings; /* of AjulPairing */
  GPtrArray *matches;
} AjulTournament;

AjulTournament *ajul_tournament_new (void);
void ajul_tournament_free (AjulTournament *self);

/* Pairs the entrants that are present, which have been told apart. The deals of a pairing follow
 * from the seed and the ids of its entrants, whoever else takes part.
 */
gboolean ajul_tournament_draw (AjulTournament *self, GError **error);

/* The entrant that is the @player-th in the @pairing-th match. */
guint ajul_tournament_get_number (const AjulTournament *self, guint pairing, int player);
const AjulEntrant *
ajul_tournament_get_entrant (const AjulTournament *self, guint pairing, int player);

guint ajul_tournament_count_played (const AjulTournament *self);
guint ajul_tournament_count_planned (const AjulTournament *self);

/* The option, such as "--seats", of the first term that differs; NULL if none does. */
const char *ajul_tournament_find_difference (const AjulTournament *self,
                                             const AjulTournament *other);

/* Adds the results of another shard, which must have the same terms and other deals. */
gboolean ajul_tournament_merge (AjulTournament *self, const AjulTournament *other, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulTournament, ajul_tournament_free)

G_END_DECLS

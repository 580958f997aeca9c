/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/tournament/ajul-tournament.h"

G_BEGIN_DECLS

/* One line of JSON, with the ranking (docs/tournaments.md). Reading ignores that. */
char *ajul_tournament_to_json (const AjulTournament *self);
AjulTournament *ajul_tournament_from_json (const char *text, GError **error);

/* The member "terms" alone. */
void ajul_tournament_write_terms (const AjulTournament *self, JsonObject *object);
gboolean ajul_tournament_read_terms (AjulTournament *self, JsonObject *object);

G_END_DECLS

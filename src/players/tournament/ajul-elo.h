/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/match/ajul-match-stats.h"
#include "players/tournament/ajul-tournament.h"

G_BEGIN_DECLS

/* What @player has of a game against @other alone: 1 for finishing ahead, 0 behind, 0.5 level. */
double ajul_game_compare (const AjulMatchGame *game, int player, int other);

/* An estimate for each entrant, fitted to all games at once (docs/tournaments.md). They are finite,
 * but NaN for an entrant with no game.
 */
AjulEstimate *ajul_elo_fit (const AjulTournament *tournament);

G_END_DECLS

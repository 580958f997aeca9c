/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/match/ajul-lineup.h"

G_BEGIN_DECLS

/* One game of a match with all that it leaves, by player. */
typedef struct {
  AjulMatchGame game;
  AjulMatchUsage usage[RULES_MAX_SEATS];
  GError *errors[RULES_MAX_SEATS];
  AjulRecord *record;
} AjulPlayedGame;

/* Plays a game, which depends only on the terms of @match, @deal and @rotation. A player that
 * faults resigns, as does one that is not loaded. NULL if it is cancelled.
 */
AjulPlayedGame *ajul_match_play_game (const AjulMatch *match,
                                      const AjulLineup *lineup,
                                      guint deal,
                                      guint rotation,
                                      GCancellable *cancellable);
void ajul_played_game_free (AjulPlayedGame *self);

/* Counts the @games of one deal, one from each seat. */
void ajul_match_add_deal (AjulMatch *match, AjulPlayedGame *const *games);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulPlayedGame, ajul_played_game_free)

G_END_DECLS

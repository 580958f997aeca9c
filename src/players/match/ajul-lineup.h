/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/match/ajul-match.h"

G_BEGIN_DECLS

/* The players that one job has loaded, in the order of a match. Start from zeroes. */
typedef struct {
  const char *specs[RULES_MAX_SEATS];
  AjulPlayer *players[RULES_MAX_SEATS];
  GError *errors[RULES_MAX_SEATS]; /* why a player is NULL */
} AjulLineup;

/* Loads the players of @match that are not there yet, so that no move is charged for a start. */
void ajul_lineup_prepare (AjulLineup *self, const AjulMatch *match, GCancellable *cancellable);

/* Drops the players that must start afresh after @game. */
void ajul_lineup_retire (AjulLineup *self, const AjulMatch *match, const AjulMatchGame *game);

void ajul_lineup_clear (AjulLineup *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AjulLineup, ajul_lineup_clear)

G_END_DECLS

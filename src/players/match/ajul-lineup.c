/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/match/ajul-lineup.h"

#include "players/ajul-players.h"

void
ajul_lineup_prepare (AjulLineup *self, const AjulMatch *match, GCancellable *cancellable)
{
  for (int i = 0; i < match->n_players; i++) {
    if (self->players[i] != NULL && g_str_equal (self->specs[i], match->players[i]))
      continue;

    g_clear_object (&self->players[i]);
    g_clear_error (&self->errors[i]);
    self->specs[i] = match->players[i];
    self->players[i] =
      ajul_players_load (self->specs[i], AJUL_SPEC_FROM_USER, cancellable, &self->errors[i]);

    if (self->players[i] != NULL
        && !ajul_players_check_format (self->players[i], match->n_players, match->terms.rule_set,
                                       &self->errors[i]))
      g_clear_object (&self->players[i]);
  }
}

/* A plugin promises to answer the same whatever it was asked before. An engine does not, and what
 * it remembers would depend on which games its job happened to get.
 */
void
ajul_lineup_retire (AjulLineup *self, const AjulMatch *match, const AjulMatchGame *game)
{
  for (int i = 0; i < match->n_players; i++) {
    if (self->players[i] != NULL
        && (game->faults[i] != AJUL_FAULT_NONE
            || (match->terms.nodes > 0 && ajul_players_is_engine (self->players[i]))))
      g_clear_object (&self->players[i]);
  }
}

void
ajul_lineup_clear (AjulLineup *self)
{
  for (int i = 0; i < RULES_MAX_SEATS; i++) {
    g_clear_object (&self->players[i]);
    g_clear_error (&self->errors[i]);
  }
}

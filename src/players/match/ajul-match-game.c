/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/match/ajul-match-game.h"

#include <glib/gi18n.h>

#include "ajul/ajul-private.h"
#include "game/ajul-stand-in.h"
#include "players/ajul-players.h"

/* Who sits before whom matters, so the order round the table changes from deal to deal. */
static void
assign_seats (int n_players, guint deal, guint rotation, int player_at[RULES_MAX_SEATS])
{
  int order[RULES_MAX_SEATS] = { 0, 1, 2, 3 };

  for (int i = 1; i < n_players; i++) {
    guint choices = (guint) (n_players - i);
    int other = i + (int) (deal % choices);
    int player = order[other];

    order[other] = order[i];
    order[i] = player;
    deal /= choices;
  }

  for (int i = 0; i < n_players; i++)
    player_at[(i + (int) rotation) % n_players] = order[i];
}

static AjulFault
classify (const GError *error)
{
  if (g_error_matches (error, AJUL_PLAYERS_ERROR, AJUL_PLAYERS_ERROR_CRASHED))
    return AJUL_FAULT_CRASHED;
  if (g_error_matches (error, AJUL_PLAYERS_ERROR, AJUL_PLAYERS_ERROR_HUNG))
    return AJUL_FAULT_HUNG;
  if (g_error_matches (error, AJUL_PLAYERS_ERROR, AJUL_PLAYERS_ERROR_FLOODED))
    return AJUL_FAULT_FLOODED;

  return g_error_matches (error, AJUL_ERROR, AJUL_ERROR_ILLEGAL_MOVE) ? AJUL_FAULT_ILLEGAL
                                                                      : AJUL_FAULT_FAILED;
}

static AjulMove
ask (const AjulMatch *match,
     AjulPlayer *player,
     const AjulRecord *record,
     AjulMatchUsage *usage,
     GCancellable *cancellable,
     GError **error)
{
  AjulLimits limits = {
    .movetime_ms = match->movetime_ms,
    .nodes = match->nodes,
    .seed = ajul_players_derive_seed (record->seed, record->current->depth),
  };
  gint64 start = g_get_monotonic_time ();
  g_autoptr (AjulSearch) search = ajul_search_new (&limits, cancellable);
  AjulMove move;
  gint64 spent;

  if (player == NULL) {
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_LOAD, _("The player could not be started again"));
    return AJUL_NO_MOVE;
  }

  move = ajul_player_choose_move (
    player, ajul_position_from_rules (&record->current->snapshot->position), search, error);
  spent = g_get_monotonic_time () - start;
  ajul_match_add_usage (
    usage, &(AjulMatchUsage){ 1, (gint64) MIN (ajul_search_get_nodes (search), G_MAXINT64), spent,
                              spent });

  return move;
}

static AjulRecord *
start_record (const AjulMatch *match, AjulPlayer *const *players, const int *player_at, guint deal)
{
  RulesPosition start;
  AjulRecord *record;

  rules_position_init (&start, match->n_players, match->rule_set, 0);
  record = ajul_record_new (&start);
  record->has_seed = TRUE;
  record->seed = ajul_players_derive_seed (match->seed, deal);

  for (int seat = 0; seat < match->n_players; seat++) {
    AjulPlayer *player = players[player_at[seat]];
    const char *spec = player != NULL ? ajul_players_get_spec (player) : NULL;

    record->players[seat] = g_strdup (spec);
    if (player != NULL)
      record->names[seat] = g_strdup (spec != NULL ? spec : ajul_players_get_name (player));
  }

  return record;
}

AjulPlayedGame *
ajul_match_play_game (const AjulMatch *match,
                      AjulPlayer *const *players,
                      guint deal,
                      guint rotation,
                      GCancellable *cancellable)
{
  g_autoptr (AjulPlayedGame) self = g_new0 (AjulPlayedGame, 1);
  int player_at[RULES_MAX_SEATS] = { 0 };
  const AjulSnapshot *snapshot;
  AjulRecord *record;

  assign_seats (match->n_players, deal, rotation, player_at);
  self->game.deal = deal;
  self->game.rotation = rotation;
  self->record = record = start_record (match, players, player_at, deal);

  for (snapshot = record->current->snapshot; !ajul_snapshot_is_finished (snapshot);
       snapshot = record->current->snapshot) {
    AjulEvent event = { AJUL_EVENT_MOVE, ajul_snapshot_get_seat_to_move (snapshot) };

    if (event.seat == RULES_NO_SEAT && ajul_snapshot_is_stuck (snapshot)) {
      event.kind = AJUL_EVENT_END;
    } else if (event.seat == RULES_NO_SEAT) {
      event.kind = AJUL_EVENT_DEAL;
      event.deal = rules_deal_from_seed (&snapshot->position, record->seed);
    } else if (snapshot->resigned >> event.seat & 1) {
      event.move = ajul_stand_in_move (&snapshot->position);
    } else {
      int player = player_at[event.seat];

      event.move = (RulesMove) ask (match, players[player], record, &self->usage[player],
                                    cancellable, &self->errors[player]);
      if (event.move == RULES_NO_MOVE) {
        event.kind = AJUL_EVENT_RESIGN;
        self->game.faults[player] = classify (self->errors[player]);
      }
    }

    if (g_cancellable_is_cancelled (cancellable))
      return NULL;
    record->current = ajul_node_follow (record->current, &event);
  }

  for (int seat = 0; seat < match->n_players; seat++) {
    self->game.scores[player_at[seat]] = snapshot->position.boards[seat].score;
    self->game.winners |= (ajul_snapshot_get_winners (snapshot) >> seat & 1) << player_at[seat];
  }

  return g_steal_pointer (&self);
}

void
ajul_played_game_free (AjulPlayedGame *self)
{
  for (int player = 0; player < RULES_MAX_SEATS; player++)
    g_clear_error (&self->errors[player]);
  ajul_record_free (self->record);
  g_free (self);
}

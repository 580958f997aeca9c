/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "players/match/ajul-match-game.h"

#include <glib/gi18n.h>

#include "ajul/ajul-private.h"
#include "game/ajul-clock.h"
#include "game/ajul-remark.h"
#include "game/ajul-stand-in.h"
#include "players/ajul-players.h"
#include "players/engine/ajul-engine.h"

#define NEVER G_MAXINT64

/* When a move is too late, in microseconds from its start, and the fault that it then is. */
typedef struct {
  gint64 after_us;
  AjulFault fault;
} Cutoff;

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

static AjulLimits
get_limits (const AjulTerms *terms, const AjulRecord *record, int seat)
{
  AjulLimits limits = {
    .movetime_ms = terms->movetime_ms,
    .nodes = terms->nodes,
    .seed = ajul_players_derive_seed (record->seed, record->current->depth),
  };

  if (terms->clock.kind != AJUL_CLOCK_NONE) {
    AjulClock *clock = ajul_clock_new (&terms->clock, NULL, NULL);

    ajul_clock_wind (clock, record->current);
    ajul_players_limit_to_clock (&limits, &terms->clock, ajul_clock_get_left_ms (clock, seat));
    ajul_clock_free (clock);
  }

  return limits;
}

static gint64
to_us (guint64 ms)
{
  return (gint64) ms * G_TIME_SPAN_MILLISECOND;
}

static Cutoff
get_cutoff (const AjulTerms *terms, const AjulLimits *limits)
{
  gint64 late =
    terms->forfeit_after_ms > 0 ? to_us (terms->movetime_ms + terms->forfeit_after_ms) : NEVER;

  if (limits->time_left_ms > 0 && to_us (limits->time_left_ms) <= late)
    return (Cutoff){ to_us (limits->time_left_ms), AJUL_FAULT_OUT_OF_TIME };

  return (Cutoff){ late, AJUL_FAULT_LATE };
}

static void
fail_at_cutoff (Cutoff cutoff, GError **error)
{
  g_clear_error (error);
  if (cutoff.fault == AJUL_FAULT_OUT_OF_TIME)
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_HUNG, _("The player ran out of time"));
  else
    ajul_players_fail (error, AJUL_PLAYERS_ERROR_HUNG,
                       _("The player took more than %.0f ms for a move"),
                          (double) cutoff.after_us / G_TIME_SPAN_MILLISECOND);
}

/* Asks the @index-th player for the move of @event, and notes its time and any fault. */
static AjulSearch *
ask (AjulPlayedGame *self,
     const AjulTerms *terms,
     AjulPlayer *player,
     int index,
     AjulEvent *event,
     GCancellable *cancellable)
{
  const RulesPosition *position = &self->record->current->snapshot->position;
  AjulLimits limits = get_limits (terms, self->record, event->seat);
  Cutoff cutoff = get_cutoff (terms, &limits);
  gint64 start = g_get_monotonic_time ();
  AjulSearch *search = ajul_search_new (&limits, cancellable);
  AjulMatchUsage usage = { .moves = 1 };
  GError **error = &self->errors[index];

  if (cutoff.after_us != NEVER && G_TYPE_CHECK_INSTANCE_TYPE (player, AJUL_TYPE_ENGINE_PLAYER))
    ajul_engine_set_cutoff (player, start + cutoff.after_us);
  event->move = (RulesMove) ajul_player_choose_move (player, ajul_position_from_rules (position),
                                                     search, error);

  usage.total_us = usage.longest_us = g_get_monotonic_time () - start;
  usage.nodes = (gint64) MIN (ajul_search_get_nodes (search), G_MAXINT64);
  usage.overruns = usage.total_us >= cutoff.after_us
                   || (terms->movetime_ms > 0
                       && usage.total_us > to_us (terms->movetime_ms + AJUL_OVERRUN_GRACE_MS));
  ajul_match_add_usage (&self->usage[index], &usage);

  if (usage.total_us >= cutoff.after_us) {
    fail_at_cutoff (cutoff, error);
    self->game.faults[index] = cutoff.fault;
  } else if (*error != NULL) {
    self->game.faults[index] = classify (*error);
  } else if (limits.time_left_ms > 0) {
    event->spent_ms = (guint32) MIN (usage.total_us / G_TIME_SPAN_MILLISECOND, G_MAXUINT32);
  }

  return search;
}

/* Plays the turn of the @index-th player, at @seat, which is a move or a forfeit. */
static void
take_turn (AjulPlayedGame *self,
           const AjulTerms *terms,
           const AjulLineup *lineup,
           int index,
           int seat,
           GCancellable *cancellable)
{
  AjulEvent event = { AJUL_EVENT_MOVE, seat };
  AjulRecord *record = self->record;
  g_autoptr (AjulSearch) search = NULL;

  if (lineup->players[index] != NULL) {
    search = ask (self, terms, lineup->players[index], index, &event, cancellable);
  } else {
    self->errors[index] = g_error_copy (lineup->errors[index]);
    self->game.faults[index] = AJUL_FAULT_FAILED;
  }

  if (self->errors[index] == NULL) {
    record->current = ajul_node_follow (record->current, &event);
    ajul_remark_keep (record->current, search);
  } else {
    event = (AjulEvent){ AJUL_EVENT_RESIGN, seat,
                         .timed_out = self->game.faults[index] == AJUL_FAULT_OUT_OF_TIME };
    record->current = ajul_node_follow (record->current, &event);
    ajul_remark_keep_forfeit (record->current, self->errors[index]);
  }
}

/* What happens when it is no player's turn. */
static AjulEvent
get_table_event (const AjulSnapshot *snapshot, guint64 seed)
{
  int seat = ajul_snapshot_get_seat_to_move (snapshot);

  if (seat != RULES_NO_SEAT)
    return (AjulEvent){ AJUL_EVENT_MOVE, seat, ajul_stand_in_move (&snapshot->position) };
  if (ajul_snapshot_is_stuck (snapshot))
    return (AjulEvent){ AJUL_EVENT_END, seat };

  return (AjulEvent){ AJUL_EVENT_DEAL, seat,
                      .deal = rules_deal_from_seed (&snapshot->position, seed) };
}

/* @name may be NULL, and so may @player. */
static void
name_seat (AjulRecord *record, int seat, const char *name, AjulPlayer *player)
{
  const char *spec = player != NULL ? ajul_players_get_spec (player) : NULL;

  if (name == NULL && player != NULL)
    name = spec != NULL ? spec : ajul_players_get_name (player);

  record->players[seat] = g_strdup (spec);
  if (name != NULL)
    record->names[seat] = ajul_record_dup_distinct_name (record, seat, name);
}

static AjulRecord *
start_record (const AjulMatch *match, AjulPlayer *const *players, const int *player_at, guint deal)
{
  RulesPosition start;
  AjulRecord *record;

  rules_position_init (&start, match->n_players, match->terms.rule_set, 0);
  record = ajul_record_new (&start);
  record->has_seed = TRUE;
  record->seed = ajul_players_derive_seed (match->terms.seed, deal);
  record->time_control = match->terms.clock;
  record->time_control.loses = record->time_control.kind != AJUL_CLOCK_NONE;

  /* In the order of the players, so that a copy has the same number at every seat. */
  for (int player = 0; player < match->n_players; player++) {
    for (int seat = 0; seat < match->n_players; seat++) {
      if (player_at[seat] == player)
        name_seat (record, seat, match->names[player], players[player]);
    }
  }

  return record;
}

AjulPlayedGame *
ajul_match_play_game (const AjulMatch *match,
                      const AjulLineup *lineup,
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
  self->record = record = start_record (match, lineup->players, player_at, deal);

  for (snapshot = record->current->snapshot; !ajul_snapshot_is_finished (snapshot);
       snapshot = record->current->snapshot) {
    int seat = ajul_snapshot_get_seat_to_move (snapshot);

    if (seat != RULES_NO_SEAT && (snapshot->resigned >> seat & 1) == 0) {
      take_turn (self, &match->terms, lineup, player_at[seat], seat, cancellable);
    } else {
      AjulEvent event = get_table_event (snapshot, record->seed);

      record->current = ajul_node_follow (record->current, &event);
    }

    if (g_cancellable_is_cancelled (cancellable))
      return NULL;
  }

  for (int seat = 0; seat < match->n_players; seat++) {
    self->game.scores[player_at[seat]] = snapshot->position.boards[seat].score;
    self->game.winners |= (ajul_snapshot_get_winners (snapshot) >> seat & 1) << player_at[seat];
  }

  return g_steal_pointer (&self);
}

void
ajul_match_add_deal (AjulMatch *match, AjulPlayedGame *const *games)
{
  for (int i = 0; i < match->n_players; i++)
    ajul_match_add_game (match, &games[i]->game, games[i]->usage);
}

void
ajul_played_game_free (AjulPlayedGame *self)
{
  for (int player = 0; player < RULES_MAX_SEATS; player++)
    g_clear_error (&self->errors[player]);
  ajul_record_free (self->record);
  g_free (self);
}

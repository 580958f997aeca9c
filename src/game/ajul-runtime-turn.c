/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whose turn it is, and what becomes of the answer. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "game/ajul-human-seat.h"
#include "game/ajul-runtime-private.h"
#include "rules/legal.h"
#include "rules/notation.h"

static gboolean
is_waiting (AjulRuntime *self)
{
  return self->n_holds > 0 || self->paused;
}

static gboolean
is_open (AjulRuntime *self, guint ticket)
{
  return self->turn.state == AJUL_TURN_OPEN && ticket == self->turn.ticket;
}

static gboolean
clock_may_run (AjulRuntime *self)
{
  /* A guest's clock only shows the host's, which runs for seats that are not here too. */
  return !is_waiting (self) && !self->browsing
         && (self->host != NULL || self->turn.state == AJUL_TURN_OPEN);
}

static gboolean
person_may_move (AjulRuntime *self)
{
  return !is_waiting (self) && self->turn.state == AJUL_TURN_OPEN
         && AJUL_IS_HUMAN_SEAT (self->turn.actor);
}

void
ajul_runtime_interrupt (AjulRuntime *self)
{
  if (!clock_may_run (self))
    ajul_clock_set_running (self->clock, FALSE);
  if (!person_may_move (self))
    ajul_runtime_set_input_seat (self, RULES_NO_SEAT);
}

static AjulActor *
find_actor_to_move (AjulRuntime *self)
{
  const AjulSnapshot *snapshot = ajul_game_get_snapshot (self->game);
  int seat = ajul_snapshot_get_seat_to_move (snapshot);

  if (ajul_snapshot_is_finished (snapshot))
    return NULL;
  if (seat == RULES_NO_SEAT || snapshot->resigned >> seat & 1)
    return self->dealer;

  return self->seats[seat];
}

void
ajul_runtime_offer_turn (AjulRuntime *self)
{
  AjulActor *actor = find_actor_to_move (self);

  if (self->turn.state == AJUL_TURN_NONE && actor != NULL && !self->paused
      && (!self->browsing || AJUL_IS_HUMAN_SEAT (actor))) {
    self->turn.state = AJUL_TURN_OPEN;
    self->turn.actor = actor;
    self->turn.ticket = self->turn.ticket % G_MAXUINT + 1;

    ajul_runtime_post (self, actor, AJUL_MESSAGE_TURN, NULL);
    if (self->host == NULL && actor != self->dealer)
      ajul_runtime_post (self, AJUL_ACTOR (self->clock), AJUL_MESSAGE_TURN, NULL);
  }

  ajul_clock_set_running (self->clock, clock_may_run (self));
  ajul_runtime_set_input_seat (self, person_may_move (self) ? ajul_game_get_seat (self->game)
                                                            : RULES_NO_SEAT);
  g_signal_emit_by_name (self, "clocks-set");
}

/* Ends the open turn. @interrupts: its actor has not answered, and must stop thinking. */
static void
close_turn (AjulRuntime *self, AjulTurnState state, gboolean interrupts)
{
  if (interrupts)
    ajul_runtime_post (self, self->turn.actor, AJUL_MESSAGE_CANCEL, NULL);
  ajul_runtime_post (self, AJUL_ACTOR (self->clock), AJUL_MESSAGE_CANCEL, NULL);

  self->turn.state = state;
  ajul_clock_set_running (self->clock, clock_may_run (self));
}

void
ajul_runtime_withdraw_turn (AjulRuntime *self)
{
  if (self->turn.state == AJUL_TURN_OPEN)
    close_turn (self, AJUL_TURN_NONE, TRUE);

  self->turn.state = AJUL_TURN_NONE;
  self->turn.actor = NULL;
  g_clear_error (&self->turn.error);
  ajul_runtime_wake (self);
  ajul_runtime_interrupt (self);
}

void
ajul_runtime_settle_turn (AjulRuntime *self)
{
  if (self->turn.state == AJUL_TURN_FAILED) {
    g_autoptr (GError) error = g_steal_pointer (&self->turn.error);

    self->turn.state = AJUL_TURN_STALLED;
    ajul_runtime_emit_fault (self, ajul_game_get_seat (self->game), error);
  } else if (self->turn.state == AJUL_TURN_ANSWERED && !is_waiting (self)) {
    AjulEvent answer = self->turn.answer;

    self->turn.state = AJUL_TURN_STALLED;
    ajul_runtime_commit (self, &answer);
  }
}

void
ajul_runtime_fail (AjulRuntime *self, guint ticket, const GError *error)
{
  if (!is_open (self, ticket))
    return;

  self->turn.error = g_error_copy (error);
  close_turn (self, AJUL_TURN_FAILED, FALSE);
}

static GError *
refuse_answer (const AjulEvent *event)
{
  char text[RULES_MOVE_TEXT_SIZE];

  if (event->kind != AJUL_EVENT_MOVE || !rules_move_is_well_formed (event->move))
    return g_error_new_literal (AJUL_RUNTIME_ERROR, AJUL_RUNTIME_ERROR_ILLEGAL_MOVE,
                                _("The answer is not a move."));

  /* Translators: %s is a move in notation, such as 3A2. */
  return g_error_new (AJUL_RUNTIME_ERROR, AJUL_RUNTIME_ERROR_ILLEGAL_MOVE,
                      _("The move %s is not legal here."), rules_move_write (event->move, text));
}

void
ajul_runtime_answer (AjulRuntime *self, guint ticket, const AjulEvent *event)
{
  if (!is_open (self, ticket))
    return;

  if (!ajul_snapshot_allows (ajul_game_get_snapshot (self->game), event)
      || event->seat != ajul_game_get_seat (self->game)) {
    g_autoptr (GError) error = refuse_answer (event);

    ajul_runtime_fail (self, ticket, error);
    return;
  }

  close_turn (self, AJUL_TURN_ANSWERED, event->timed_out);
  self->turn.answer = *event;
  self->turn.answer.spent_ms =
    event->kind == AJUL_EVENT_MOVE ? ajul_clock_get_spent_ms (self->clock) : 0;
}

void
ajul_runtime_answer_move (AjulRuntime *self, guint ticket, RulesMove move)
{
  AjulEvent event = { AJUL_EVENT_MOVE, ajul_game_get_seat (self->game), move };

  ajul_runtime_answer (self, ticket, &event);
}

gboolean
ajul_runtime_play (AjulRuntime *self, RulesMove move)
{
  if (self->input_seat == RULES_NO_SEAT || !person_may_move (self)
      || rules_check_move (ajul_game_get_position (self->game), move) != RULES_MOVE_LEGAL)
    return FALSE;

  ajul_runtime_answer_move (self, self->turn.ticket, move);

  return TRUE;
}

static void
resign (AjulRuntime *self, const AjulOrder *order)
{
  AjulEvent event = { AJUL_EVENT_RESIGN, order->seat };

  if (ajul_snapshot_allows (ajul_game_get_snapshot (self->game), &event))
    ajul_runtime_commit (self, &event);
}

void
ajul_runtime_resign (AjulRuntime *self, int seat)
{
  ajul_runtime_order (self, (AjulOrder){ resign, .seat = seat });
}

void
ajul_runtime_retry (AjulRuntime *self)
{
  if (self->turn.state == AJUL_TURN_STALLED || self->turn.state == AJUL_TURN_FAILED)
    ajul_runtime_withdraw_turn (self);
}

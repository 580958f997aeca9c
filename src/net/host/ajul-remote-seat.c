/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/host/ajul-remote-seat.h"

#include "game/ajul-runtime.h"

/* The snapshots belong to the game's record, and are only compared. */
struct _AjulRemoteSeat {
  AjulActor parent_instance;

  gboolean present;
  AjulEnding ending;
  const AjulSnapshot *shown;
  const AjulSnapshot *answered;
  RulesMove move;

  /* The open turn. */
  AjulRuntime *runtime;
  const AjulSnapshot *asked;
  guint ticket;
  guint allowance; /* while it runs, the runtime is held */
};

G_DEFINE_FINAL_TYPE (AjulRemoteSeat, ajul_remote_seat, AJUL_TYPE_ACTOR)

static void
end_allowance (AjulRemoteSeat *self)
{
  if (self->allowance == 0)
    return;

  g_clear_handle_id (&self->allowance, g_source_remove);
  self->shown = self->asked;
  ajul_runtime_release (self->runtime);
}

static void
begin_allowance (AjulRemoteSeat *self)
{
  const AjulRecord *record = ajul_game_get_record (ajul_runtime_get_game (self->runtime));
  gboolean after_round = self->asked->event.kind == AJUL_EVENT_DEAL;

  if (!self->present || self->shown == self->asked || record->time_control.kind == AJUL_CLOCK_NONE)
    return;

  self->allowance = g_timeout_add_once (after_round ? AJUL_SHOW_ROUND_MS : AJUL_SHOW_MOVE_MS,
                                        (GSourceOnceFunc) end_allowance, self);
  ajul_runtime_hold (self->runtime);
}

static void
ajul_remote_seat_receive (AjulActor *actor, AjulRuntime *runtime, const AjulMessage *message)
{
  AjulRemoteSeat *self = AJUL_REMOTE_SEAT (actor);

  if (message->kind == AJUL_MESSAGE_SNAPSHOT && message->snapshot == self->asked)
    return;

  end_allowance (self);
  self->asked = NULL;

  /* The answer has been taken back. */
  if (message->kind == AJUL_MESSAGE_SNAPSHOT && message->snapshot == self->answered)
    self->answered = self->shown = NULL;
  if (message->kind != AJUL_MESSAGE_TURN)
    return;

  self->runtime = runtime;
  self->asked = message->snapshot;
  self->ticket = message->ticket;

  if (self->answered == self->asked)
    ajul_runtime_answer_move (runtime, self->ticket, self->move);
  else
    begin_allowance (self);
}

static AjulEnding
ajul_remote_seat_get_ending (AjulActor *actor)
{
  return AJUL_REMOTE_SEAT (actor)->ending;
}

static void
ajul_remote_seat_class_init (AjulRemoteSeatClass *klass)
{
  AJUL_ACTOR_CLASS (klass)->get_ending = ajul_remote_seat_get_ending;
  AJUL_ACTOR_CLASS (klass)->receive = ajul_remote_seat_receive;
}

static void
ajul_remote_seat_init (AjulRemoteSeat *self)
{
  self->ending = AJUL_ENDING_NEVER;
}

AjulRemoteSeat *
ajul_remote_seat_new (void)
{
  return g_object_new (AJUL_TYPE_REMOTE_SEAT, NULL);
}

gboolean
ajul_remote_seat_play (AjulRemoteSeat *self, const AjulSnapshot *snapshot, RulesMove move)
{
  if (self->answered == snapshot)
    return FALSE;

  self->answered = snapshot;
  self->move = move;

  if (self->asked == snapshot) {
    ajul_runtime_answer_move (self->runtime, self->ticket, move);
    end_allowance (self);
  }

  return TRUE;
}

gboolean
ajul_remote_seat_set_shown (AjulRemoteSeat *self, const AjulSnapshot *snapshot)
{
  gboolean is_news = self->shown != snapshot;

  self->shown = snapshot;
  if (self->asked == snapshot)
    end_allowance (self);

  return is_news;
}

void
ajul_remote_seat_set_ending (AjulRemoteSeat *self, AjulEnding ending)
{
  self->ending = ending;
}

void
ajul_remote_seat_set_present (AjulRemoteSeat *self, gboolean present)
{
  self->present = present;
  end_allowance (self);
}

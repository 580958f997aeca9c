/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps a guest's table in step with the host's, and passes on what its seat wants. */

#include "net/guest/ajul-guest-private.h"

static void
send_resignation (AjulGuest *self)
{
  ajul_guest_send (self, &(AjulGuestMessage){ .kind = AJUL_GUEST_RESIGN, .seat = self->seat });
}

static gboolean
is_latest (AjulGuest *self, const AjulSnapshot *snapshot)
{
  return snapshot == self->mirrored->pdata[self->mirrored->len - 1];
}

/* The host's clock waits for this, so that animations here cost no time. */
static void
report_shown (AjulGuest *self)
{
  AjulGame *game = ajul_runtime_get_game (self->runtime);
  const AjulSnapshot *snapshot = ajul_game_get_snapshot (game);

  if (self->seat == RULES_NO_SEAT || ajul_game_get_seat (game) != self->seat
      || ajul_game_get_record (game)->time_control.kind == AJUL_CLOCK_NONE)
    return;
  if (ajul_runtime_get_held (self->runtime) || self->shown == snapshot
      || !is_latest (self, snapshot) || !ajul_guest_is_connected (self))
    return;

  self->shown = snapshot;
  ajul_guest_send (
    self, &(AjulGuestMessage){ .kind = AJUL_GUEST_SHOWN, .step = self->mirrored->len - 1 });
}

static void
request (AjulGuest *self, const AjulMessage *message)
{
  if (message->event.seat != self->seat)
    return;

  if (message->event.kind == AJUL_EVENT_RESIGN) {
    self->resigning = TRUE;
    if (ajul_guest_is_connected (self))
      send_resignation (self);
  } else if (is_latest (self, message->snapshot)) {
    self->move = (AjulGuestMessage){ .kind = AJUL_GUEST_MOVE,
                                     .step = self->mirrored->len - 1,
                                     .seat = self->seat,
                                     .move = message->event.move };
    if (ajul_guest_is_connected (self))
      ajul_guest_send (self, &self->move);
  }
}

void
ajul_guest_receive (AjulActor *actor, AjulRuntime *runtime, const AjulMessage *message)
{
  AjulGuest *self = AJUL_GUEST (actor);

  if (message->kind == AJUL_MESSAGE_REQUEST) {
    request (self, message);
  } else if (message->kind == AJUL_MESSAGE_SNAPSHOT) {
    report_shown (self);
  } else if (message->kind == AJUL_MESSAGE_LEAVE) {
    g_signal_handlers_disconnect_by_data (runtime, self);
    self->runtime = NULL;
    ajul_guest_leave (self);
  }
}

/* The last step waits for the record, so that whoever sees the game end has all of it. */
static guint
count_steps (AjulGuest *self)
{
  const GPtrArray *line = self->transcript.line;
  gboolean waits = line->len > 1 && self->transcript.record == NULL
                   && ajul_snapshot_is_finished (line->pdata[line->len - 1]);

  return line->len - (waits ? 1 : 0);
}

static void
mirror_seats (AjulGuest *self)
{
  const AjulHostMessage *report = &self->transcript.seats;
  const AjulRecord *record = ajul_game_get_record (ajul_runtime_get_game (self->runtime));

  for (int seat = 0; seat < report->n_seats; seat++) {
    const char *name = ajul_name_get_text (&report->seats[seat].name);

    self->states[seat] = report->seats[seat].state;
    if (record->time_control.kind != AJUL_CLOCK_NONE)
      ajul_runtime_set_time_left_ms (self->runtime, seat, report->seats[seat].time_left_ms);
    if (g_strcmp0 (name, record->names[seat]) != 0)
      ajul_runtime_set_seat (self->runtime, seat, ajul_runtime_get_seat (self->runtime, seat), name,
                             NULL);
  }

  ajul_runtime_set_paused (self->runtime, report->paused && self->transcript.record == NULL);
}

void
ajul_guest_mirror (AjulGuest *self)
{
  if (self->transcript.record != NULL)
    ajul_runtime_mirror_headers (self->runtime, self->transcript.record);

  for (guint step = self->mirrored->len; step < count_steps (self); step++) {
    g_ptr_array_add (self->mirrored, ajul_snapshot_ref (self->transcript.line->pdata[step]));
    ajul_runtime_mirror (self->runtime, self->mirrored->pdata[step]);
    self->move.move = RULES_NO_MOVE;
  }

  mirror_seats (self);
}

AjulRuntime *
ajul_guest_start_runtime (AjulGuest *self)
{
  const GPtrArray *line = self->transcript.line;
  AjulRecord *record = ajul_record_new (&((AjulSnapshot *) line->pdata[0])->position);

  record->time_control = self->transcript.welcome.time_control;
  g_ptr_array_add (self->mirrored, ajul_snapshot_ref (record->root->snapshot));
  for (guint step = 1; step < count_steps (self); step++) {
    record->current = ajul_node_append (record->current, line->pdata[step]);
    g_ptr_array_add (self->mirrored, ajul_snapshot_ref (line->pdata[step]));
  }

  self->seat = self->transcript.welcome.seat;
  self->runtime = ajul_runtime_new_guest (record, AJUL_ACTOR (self));
  if (self->seat != RULES_NO_SEAT)
    ajul_runtime_set_seat (self->runtime, self->seat, self->player, NULL, NULL);
  g_signal_connect_swapped (self->runtime, "notify::held", G_CALLBACK (report_shown), self);
  mirror_seats (self);

  return self->runtime;
}

gboolean
ajul_guest_rejoin (AjulGuest *self)
{
  const GPtrArray *line = self->transcript.line;
  guint n_same = 0;

  while (n_same < MIN (line->len, self->mirrored->len)
         && ajul_state_same_snapshot (line->pdata[n_same], self->mirrored->pdata[n_same]))
    n_same++;
  if (n_same == 0 || self->transcript.welcome.seat != self->seat)
    return FALSE;

  /* A host that was killed may have lost the last steps. */
  if (n_same < self->mirrored->len) {
    g_ptr_array_set_size (self->mirrored, (int) n_same);
    ajul_runtime_mirror_back (self->runtime, n_same - 1);
    self->move.move = RULES_NO_MOVE;
  }

  self->shown = NULL;
  ajul_guest_mirror (self);
  report_shown (self);
  if (self->move.move != RULES_NO_MOVE)
    ajul_guest_send (self, &self->move);
  if (self->resigning)
    send_resignation (self);

  return TRUE;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/guest/ajul-mirror.h"

struct _AjulMirror {
  AjulActor parent_instance;

  AjulRuntime *runtime;
  GPtrArray *mirrored; /* the snapshots that it was given */
  AjulRecord *record;
  int seat;
  AjulSeatState states[RULES_MAX_SEATS];
  AjulEnding ending;

  AjulLink *link;
  AjulGuestMessage move; /* the last one asked for, to be sent again after a cut */
  gboolean resigning;
  const AjulSnapshot *shown;
};

G_DEFINE_FINAL_TYPE (AjulMirror, ajul_mirror, AJUL_TYPE_ACTOR)

static guint left_signal;

static void
send_message (AjulMirror *self, const AjulGuestMessage *message)
{
  if (self->link != NULL)
    ajul_link_send (self->link, ajul_guest_message_write (message));
}

static void
send_resignation (AjulMirror *self)
{
  send_message (self, &(AjulGuestMessage){ .kind = AJUL_GUEST_RESIGN, .seat = self->seat });
}

static gboolean
is_latest (AjulMirror *self, const AjulSnapshot *snapshot)
{
  return snapshot == self->mirrored->pdata[self->mirrored->len - 1];
}

/* The host's clock waits for this, so that animations here cost no time. */
static void
report_shown (AjulMirror *self)
{
  AjulGame *game = ajul_runtime_get_game (self->runtime);
  const AjulSnapshot *snapshot = ajul_game_get_snapshot (game);

  if (self->seat == RULES_NO_SEAT || ajul_game_get_seat (game) != self->seat
      || ajul_game_get_record (game)->time_control.kind == AJUL_CLOCK_NONE)
    return;
  if (ajul_runtime_get_held (self->runtime) || self->shown == snapshot
      || !is_latest (self, snapshot))
    return;

  self->shown = snapshot;
  send_message (self,
                &(AjulGuestMessage){ .kind = AJUL_GUEST_SHOWN, .step = self->mirrored->len - 1 });
}

static void
request (AjulMirror *self, const AjulMessage *message)
{
  if (message->event.kind == AJUL_EVENT_END)
    send_message (self, &(AjulGuestMessage){ .kind = AJUL_GUEST_END });
  if (message->event.kind == AJUL_EVENT_END || message->event.seat != self->seat)
    return;

  if (message->event.kind == AJUL_EVENT_RESIGN) {
    self->resigning = TRUE;
    send_resignation (self);
  } else if (is_latest (self, message->snapshot)) {
    self->move = (AjulGuestMessage){ .kind = AJUL_GUEST_MOVE,
                                     .step = self->mirrored->len - 1,
                                     .seat = self->seat,
                                     .move = message->event.move };
    send_message (self, &self->move);
  }
}

static void
ajul_mirror_receive (AjulActor *actor, AjulRuntime *runtime, const AjulMessage *message)
{
  AjulMirror *self = AJUL_MIRROR (actor);

  if (message->kind == AJUL_MESSAGE_REQUEST) {
    request (self, message);
  } else if (message->kind == AJUL_MESSAGE_SNAPSHOT) {
    report_shown (self);
  } else if (message->kind == AJUL_MESSAGE_LEAVE) {
    g_signal_handlers_disconnect_by_data (runtime, self);
    self->runtime = NULL;
    g_signal_emit (self, left_signal, 0);
  }
}

static AjulEnding
ajul_mirror_get_ending (AjulActor *actor)
{
  return AJUL_MIRROR (actor)->ending;
}

/* The last step waits for the record, so that whoever sees the game end has all of it. */
static guint
count_steps (const AjulTranscript *transcript)
{
  const GPtrArray *line = transcript->line;
  gboolean waits = line->len > 1 && transcript->record == NULL
                   && ajul_snapshot_is_finished (line->pdata[line->len - 1]);

  return line->len - (waits ? 1 : 0);
}

static void
follow_seats (AjulMirror *self, const AjulHostMessage *report)
{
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

  ajul_runtime_set_paused (self->runtime, report->paused && self->record == NULL);
}

void
ajul_mirror_follow (AjulMirror *self, const AjulTranscript *transcript)
{
  if (self->record != NULL)
    return;

  if (transcript->record != NULL) {
    self->record = ajul_record_copy (transcript->record);
    ajul_runtime_mirror_headers (self->runtime, self->record);
  }

  for (guint step = self->mirrored->len; step < count_steps (transcript); step++) {
    g_ptr_array_add (self->mirrored, ajul_snapshot_ref (transcript->line->pdata[step]));
    ajul_runtime_mirror (self->runtime, self->mirrored->pdata[step]);
    self->move.move = RULES_NO_MOVE;
  }

  follow_seats (self, &transcript->seats);
}

gboolean
ajul_mirror_connect (AjulMirror *self, const AjulTranscript *transcript, AjulLink *link)
{
  const GPtrArray *line = transcript->line;
  guint n_same = 0;

  while (n_same < MIN (line->len, self->mirrored->len)
         && ajul_state_same_snapshot (line->pdata[n_same], self->mirrored->pdata[n_same]))
    n_same++;
  if (n_same < (self->record != NULL ? self->mirrored->len : 1)
      || transcript->welcome.seat != self->seat)
    return FALSE;

  /* Moves were taken back, or a host that was killed has lost them. */
  if (n_same < self->mirrored->len) {
    g_ptr_array_set_size (self->mirrored, (int) n_same);
    ajul_runtime_mirror_back (self->runtime, n_same - 1);
    self->move.move = RULES_NO_MOVE;
  }

  g_set_object (&self->link, link);
  self->shown = NULL;
  ajul_mirror_follow (self, transcript);
  report_shown (self);
  if (self->move.move != RULES_NO_MOVE)
    send_message (self, &self->move);
  if (self->resigning)
    send_resignation (self);

  return TRUE;
}

void
ajul_mirror_disconnect (AjulMirror *self)
{
  g_clear_object (&self->link);
}

static void
ajul_mirror_finalize (GObject *object)
{
  AjulMirror *self = AJUL_MIRROR (object);

  g_clear_object (&self->link);
  g_clear_pointer (&self->record, ajul_record_free);
  g_ptr_array_unref (self->mirrored);

  G_OBJECT_CLASS (ajul_mirror_parent_class)->finalize (object);
}

static void
ajul_mirror_class_init (AjulMirrorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_mirror_finalize;
  AJUL_ACTOR_CLASS (klass)->receive = ajul_mirror_receive;
  AJUL_ACTOR_CLASS (klass)->get_ending = ajul_mirror_get_ending;

  left_signal =
    g_signal_new ("left", AJUL_TYPE_MIRROR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ajul_mirror_init (AjulMirror *self)
{
  self->mirrored = g_ptr_array_new_with_free_func ((GDestroyNotify) ajul_snapshot_unref);
}

AjulMirror *
ajul_mirror_new (const AjulTranscript *transcript, AjulActor *player, AjulRuntime **runtime)
{
  AjulMirror *self = g_object_new (AJUL_TYPE_MIRROR, NULL);
  const GPtrArray *line = transcript->line;
  AjulRecord *record = ajul_record_new (&((AjulSnapshot *) line->pdata[0])->position);

  record->time_control = transcript->welcome.time_control;
  g_ptr_array_add (self->mirrored, ajul_snapshot_ref (record->root->snapshot));
  for (guint step = 1; step < count_steps (transcript); step++) {
    record->current = ajul_node_append (record->current, line->pdata[step]);
    g_ptr_array_add (self->mirrored, ajul_snapshot_ref (line->pdata[step]));
  }

  self->seat = transcript->welcome.seat;
  self->runtime = *runtime = ajul_runtime_new_guest (record, AJUL_ACTOR (self));
  if (self->seat != RULES_NO_SEAT)
    ajul_runtime_set_seat (self->runtime, self->seat, player, NULL, NULL);
  g_signal_connect_swapped (self->runtime, "notify::held", G_CALLBACK (report_shown), self);

  return self;
}

gboolean
ajul_mirror_is_connected (AjulMirror *self)
{
  return self->link != NULL;
}

void
ajul_mirror_set_ending (AjulMirror *self, AjulEnding ending)
{
  self->ending = ending;
}

int
ajul_mirror_get_seat (AjulMirror *self)
{
  return self->seat;
}

AjulSeatState
ajul_mirror_get_seat_state (AjulMirror *self, int seat)
{
  return self->states[seat];
}

const AjulRecord *
ajul_mirror_get_record (AjulMirror *self)
{
  return self->record;
}

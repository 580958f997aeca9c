/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a host tells its visitors, and when. */

#include "net/host/ajul-host-private.h"
#include "store/record/ajul-record-writer.h"

enum {
  SEATS_INTERVAL_MS = 50, /* keeps the reports within a link's rate */
  SAVE_MS = 1000,
  LINGER_SECONDS = 30,
};

static void
broadcast (AjulHost *self, GBytes *message)
{
  for (guint i = 0; i < self->visitors->len; i++)
    ajul_link_send (((AjulVisitor *) self->visitors->pdata[i])->link, g_bytes_ref (message));
}

static const AjulRecord *
get_record (AjulHost *self)
{
  return ajul_game_get_record (ajul_runtime_get_game (self->runtime));
}

static guint32
get_time_left_ms (AjulHost *self, int seat)
{
  gint64 left_ms = ajul_runtime_get_time_left_ms (self->runtime, seat);

  return (guint32) CLAMP (left_ms, 0, G_MAXUINT32);
}

static GBytes *
write_state (AjulHost *self, const AjulNode *node)
{
  AjulHostMessage message = { .kind = AJUL_HOST_STATE, .state = { node->depth, *node->snapshot } };

  for (int seat = 0; seat < node->snapshot->position.n_seats; seat++)
    message.state.time_left_ms[seat] = get_time_left_ms (self, seat);

  return ajul_host_message_write (&message);
}

static GBytes *
write_seats (AjulHost *self)
{
  const AjulRecord *record = get_record (self);
  AjulHostMessage message = {
    .kind = AJUL_HOST_SEATS,
    .paused = ajul_runtime_get_paused (self->runtime),
    .n_seats = ajul_record_get_n_seats (record),
  };

  for (int seat = 0; seat < message.n_seats; seat++) {
    gboolean is_own = self->seated[seat] != NULL && self->record == NULL;

    message.seats[seat] = (AjulSeatReport){
      ajul_host_get_seat_state (self, seat),
      get_time_left_ms (self, seat),
      is_own ? self->names[seat] : ajul_name_from_text (record->names[seat]),
    };
  }

  return ajul_host_message_write (&message);
}

static void
send_seats (AjulHost *self)
{
  g_autoptr (GBytes) before = g_steal_pointer (&self->seats);

  g_clear_handle_id (&self->seats_timer, g_source_remove);
  self->seats = write_seats (self);
  if (before == NULL || !g_bytes_equal (before, self->seats))
    broadcast (self, self->seats);
}

static void
seats_cb (gpointer user_data)
{
  send_seats (user_data);
}

void
ajul_host_report_seats (AjulHost *self)
{
  if (self->door != NULL && self->record == NULL && self->seats_timer == 0)
    self->seats_timer = g_timeout_add_once (SEATS_INTERVAL_MS, seats_cb, self);
}

void
ajul_host_catch_up (AjulHost *self, AjulVisitor *visitor)
{
  g_autoptr (GSList) line = NULL;
  AjulHostMessage welcome = {
    .kind = AJUL_HOST_WELCOME,
    .seat = visitor->seat,
    .n_steps = self->node->depth + 1,
    .time_control = get_record (self)->time_control,
  };

  for (const AjulNode *node = self->node; node != NULL; node = node->parent)
    line = g_slist_prepend (line, (gpointer) node);

  ajul_link_send (visitor->link, ajul_host_message_write (&welcome));
  for (GSList *at = line; at != NULL; at = at->next)
    ajul_link_send (visitor->link, write_state (self, at->data));
  ajul_link_send (visitor->link, write_seats (self));
  if (self->record_sent_at != 0)
    ajul_link_send (visitor->link, g_bytes_ref (self->record));

  /* This visitor has heard something that the others may never hear. */
  g_clear_pointer (&self->seats, g_bytes_unref);
}

static void
finish_cb (gpointer user_data)
{
  g_autoptr (AjulHost) self = g_object_ref (user_data);

  ajul_host_check_finished (self);
  ajul_host_changed (self);
}

void
ajul_host_check_finished (AjulHost *self)
{
  gint64 due = self->visitors->len > 0 ? G_MAXINT64 : self->spectators_due;
  gint64 left;

  if (self->record_sent_at == 0 || self->door == NULL)
    return;

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    due = MAX (due, self->guests_due[seat]);
  left =
    MIN (due, self->record_sent_at + LINGER_SECONDS * G_TIME_SPAN_SECOND) - g_get_monotonic_time ();

  g_clear_handle_id (&self->finish_timer, g_source_remove);
  self->finished |= left <= 0;
  if (!self->finished)
    self->finish_timer =
      g_timeout_add_once ((guint) (left / G_TIME_SPAN_MILLISECOND) + 1, finish_cb, self);
}

static void
send_record (gpointer user_data)
{
  AjulHost *self = user_data;

  g_clear_handle_id (&self->record_timer, g_source_remove);
  self->record_sent_at = g_get_monotonic_time ();
  broadcast (self, self->record);
  finish_cb (self);
}

/* Guests leave once they have the record, so it waits while the autosaver holds the table: a host
 * that was killed now could otherwise resume a game that has ended for everyone else.
 */
static void
end_game (AjulHost *self)
{
  g_autofree char *text = ajul_record_write (get_record (self), AJUL_WRITE_FOR_GUESTS);
  AjulHostMessage message = { .kind = AJUL_HOST_RECORD, .text = text, .text_size = strlen (text) };

  send_seats (self);
  self->record = ajul_host_message_write (&message);
  self->record_timer =
    g_timeout_add_once (ajul_runtime_get_held (self->runtime) ? SAVE_MS : 0, send_record, self);
}

/* This cannot wait its turn: a guest would see the game go on, and be told that it is paused. */
void
ajul_host_paused_changed (AjulHost *self)
{
  if (self->door != NULL && self->record == NULL)
    send_seats (self);
  ajul_host_changed (self);
}

void
ajul_host_held_changed (AjulHost *self)
{
  if (ajul_runtime_get_held (self->runtime))
    return;

  /* The clock starts now, which a guest cannot know. */
  ajul_host_report_seats (self);
  if (self->record_timer != 0)
    send_record (self);
}

void
ajul_host_follow (AjulHost *self)
{
  const AjulNode *before = self->node;

  /* Whatever the host does with a finished game is its own affair. */
  if (self->door == NULL || self->record != NULL)
    return;

  self->node = ajul_game_get_node (ajul_runtime_get_game (self->runtime));

  if (self->node->parent == before && before != NULL) {
    g_autoptr (GBytes) state = write_state (self, self->node);

    broadcast (self, state);
  } else if (self->node != before) {
    for (guint i = 0; i < self->visitors->len; i++)
      ajul_host_catch_up (self, self->visitors->pdata[i]);
  }

  if (ajul_snapshot_is_finished (self->node->snapshot))
    end_game (self);
}

void
ajul_host_stop_feed (AjulHost *self)
{
  g_clear_handle_id (&self->seats_timer, g_source_remove);
  g_clear_handle_id (&self->record_timer, g_source_remove);
  g_clear_handle_id (&self->finish_timer, g_source_remove);
}

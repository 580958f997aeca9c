/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/host/ajul-host-feed.h"

#include "store/ajul-owner.h"
#include "store/record/ajul-record-writer.h"

/* How long a host whose game has ended waits for those who dropped out just before. */
#define GUEST_DUE (20 * G_TIME_SPAN_SECOND)
#define SPECTATOR_DUE (6 * G_TIME_SPAN_SECOND)

enum {
  SEATS_INTERVAL_MS = 50, /* keeps the reports within a link's rate */
  SAVE_MS = 1000,
  LINGER_SECONDS = 30,
  BLOCKED_SECONDS = 60,
};

struct _AjulFeed {
  AjulFeedSeatFunc describe;
  GSourceOnceFunc changed;
  gpointer owner;

  AjulRuntime *runtime; /* NULL while it is stopped */
  GPtrArray *links;
  AjulLink *guests[RULES_MAX_SEATS];
  const AjulNode *node;
  GBytes *seats; /* the last report */
  guint seats_timer;

  GBytes *record; /* once the game is finished */
  guint record_timer;
  gboolean is_record_sent;
  gint64 guests_due[RULES_MAX_SEATS];
  gint64 spectators_due;
  gint64 blocked_at; /* 0 unless a route is out */
  gint64 cleared_at;
  gboolean stays;
  gint64 lingers_since;
  guint linger_timer;
  gboolean delivered;
};

static void
broadcast (AjulFeed *self, GBytes *message)
{
  for (guint i = 0; i < self->links->len; i++)
    ajul_link_send (self->links->pdata[i], g_bytes_ref (message));
}

static const AjulRecord *
get_record (AjulFeed *self)
{
  return ajul_game_get_record (ajul_runtime_get_game (self->runtime));
}

static guint32
get_time_left_ms (AjulFeed *self, int seat)
{
  gint64 left_ms = ajul_runtime_get_time_left_ms (self->runtime, seat);

  return (guint32) CLAMP (left_ms, 0, G_MAXUINT32);
}

static GBytes *
write_state (AjulFeed *self, const AjulNode *node)
{
  AjulHostMessage message = { .kind = AJUL_HOST_STATE, .state = { node->depth, *node->snapshot } };

  for (int seat = 0; seat < node->snapshot->position.n_seats; seat++)
    message.state.time_left_ms[seat] = get_time_left_ms (self, seat);

  return ajul_host_message_write (&message);
}

static GBytes *
write_seats (AjulFeed *self)
{
  const AjulRecord *record = get_record (self);
  AjulHostMessage message = {
    .kind = AJUL_HOST_SEATS,
    .paused = ajul_runtime_get_paused (self->runtime),
    .n_seats = ajul_record_get_n_seats (record),
  };

  for (int seat = 0; seat < message.n_seats; seat++) {
    message.seats[seat].time_left_ms = get_time_left_ms (self, seat);
    message.seats[seat].name = ajul_name_from_text (record->names[seat]);
    self->describe (self->owner, seat, &message.seats[seat]);
  }

  return ajul_host_message_write (&message);
}

static gboolean
is_live (AjulFeed *self)
{
  return self->runtime != NULL && self->record == NULL;
}

void
ajul_feed_send_seats (AjulFeed *self)
{
  g_autoptr (GBytes) before = g_steal_pointer (&self->seats);

  g_clear_handle_id (&self->seats_timer, g_source_remove);
  if (!is_live (self))
    return;

  self->seats = write_seats (self);
  if (before == NULL || !g_bytes_equal (before, self->seats))
    broadcast (self, self->seats);
}

void
ajul_feed_queue_seats (AjulFeed *self)
{
  if (is_live (self) && self->seats_timer == 0)
    self->seats_timer =
      g_timeout_add_once (SEATS_INTERVAL_MS, (GSourceOnceFunc) ajul_feed_send_seats, self);
}

static void
catch_up (AjulFeed *self, AjulLink *link)
{
  g_autoptr (GSList) line = NULL;
  AjulHostMessage welcome = {
    .kind = AJUL_HOST_WELCOME,
    .seat = ajul_feed_get_seat (self, link),
    .n_steps = self->node->depth + 1,
    .time_control = get_record (self)->time_control,
  };

  for (const AjulNode *node = self->node; node != NULL; node = node->parent)
    line = g_slist_prepend (line, (gpointer) node);

  ajul_link_send (link, ajul_host_message_write (&welcome));
  for (GSList *at = line; at != NULL; at = at->next)
    ajul_link_send (link, write_state (self, at->data));
  ajul_link_send (link, write_seats (self));
  if (self->is_record_sent)
    ajul_link_send (link, g_bytes_ref (self->record));

  /* This visitor has heard something that the others may never hear. */
  g_clear_pointer (&self->seats, g_bytes_unref);
}

static void
linger_cb (gpointer user_data)
{
  AjulFeed *self = user_data;

  ajul_feed_check_delivered (self);
  self->changed (self->owner);
}

void
ajul_feed_check_delivered (AjulFeed *self)
{
  gint64 due = self->links->len > 0 ? G_MAXINT64 : self->spectators_due;
  gint64 left;

  if (!self->is_record_sent || self->runtime == NULL)
    return;

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    due = MAX (due, self->guests_due[seat]);
  if (self->blocked_at != 0 && due > self->blocked_at)
    due = G_MAXINT64;
  else if (!self->stays)
    due =
      MIN (due, MAX (self->lingers_since, self->cleared_at) + LINGER_SECONDS * G_TIME_SPAN_SECOND);
  if (!self->stays)
    due = MIN (due, self->lingers_since + BLOCKED_SECONDS * G_TIME_SPAN_SECOND);
  left = due - g_get_monotonic_time ();

  g_clear_handle_id (&self->linger_timer, g_source_remove);
  self->delivered |= left <= 0;
  if (!self->delivered && due != G_MAXINT64)
    self->linger_timer =
      g_timeout_add_once ((guint) (left / G_TIME_SPAN_MILLISECOND) + 1, linger_cb, self);
}

static void
send_record (gpointer user_data)
{
  AjulFeed *self = user_data;

  g_clear_handle_id (&self->record_timer, g_source_remove);
  self->is_record_sent = TRUE;
  self->lingers_since = g_get_monotonic_time ();
  broadcast (self, self->record);
  linger_cb (self);
}

/* A game that was resumed from the library names the host's profile. */
static char *
write_record (AjulFeed *self)
{
  g_autoptr (AjulRecord) copy = ajul_record_copy (get_record (self));

  ajul_record_set_owner (copy, NULL);

  return ajul_record_write (copy, AJUL_WRITE_FOR_GUESTS);
}

/* Guests leave once they have the record, so it waits while the keeper holds the game: a host
 * that was killed now could otherwise resume a game that has ended for everyone else.
 */
static void
end_game (AjulFeed *self)
{
  g_autofree char *text = write_record (self);
  AjulHostMessage message = { .kind = AJUL_HOST_RECORD, .text = text, .text_size = strlen (text) };

  ajul_feed_send_seats (self);
  self->record = ajul_host_message_write (&message);
  self->record_timer =
    g_timeout_add_once (ajul_runtime_get_held (self->runtime) ? SAVE_MS : 0, send_record, self);
}

static void
held_changed_cb (AjulFeed *self)
{
  if (ajul_runtime_get_held (self->runtime))
    return;

  /* The clock starts now, which a guest cannot know. */
  ajul_feed_queue_seats (self);
  if (self->record_timer != 0)
    send_record (self);
}

void
ajul_feed_follow (AjulFeed *self)
{
  const AjulNode *before = self->node;

  /* Whatever the host does with a finished game is its own affair. */
  if (!is_live (self))
    return;

  self->node = ajul_game_get_node (ajul_runtime_get_game (self->runtime));

  if (self->node->parent == before && before != NULL) {
    g_autoptr (GBytes) state = write_state (self, self->node);

    broadcast (self, state);
  } else if (self->node != before) {
    for (guint i = 0; i < self->links->len; i++)
      catch_up (self, self->links->pdata[i]);
  }

  if (ajul_snapshot_is_finished (self->node->snapshot))
    end_game (self);
}

void
ajul_feed_set_runtime (AjulFeed *self, AjulRuntime *runtime)
{
  g_clear_handle_id (&self->seats_timer, g_source_remove);
  g_clear_handle_id (&self->record_timer, g_source_remove);
  g_clear_handle_id (&self->linger_timer, g_source_remove);
  if (self->runtime != NULL)
    g_signal_handlers_disconnect_by_data (self->runtime, self);

  self->runtime = runtime;
  if (runtime != NULL)
    g_signal_connect_swapped (runtime, "notify::held", G_CALLBACK (held_changed_cb), self);
}

void
ajul_feed_reset (AjulFeed *self)
{
  if (self->record_timer != 0)
    send_record (self);

  ajul_feed_set_runtime (self, NULL);
  g_clear_pointer (&self->record, g_bytes_unref);
  self->node = NULL;
  self->is_record_sent = self->delivered = FALSE;
}

AjulFeed *
ajul_feed_new (AjulFeedSeatFunc describe, GSourceOnceFunc changed, gpointer owner)
{
  AjulFeed feed = { describe, changed, owner, .links = g_ptr_array_new () };

  return g_memdup2 (&feed, sizeof feed);
}

void
ajul_feed_free (AjulFeed *self)
{
  ajul_feed_set_runtime (self, NULL);
  g_ptr_array_unref (self->links);
  g_clear_pointer (&self->seats, g_bytes_unref);
  g_clear_pointer (&self->record, g_bytes_unref);
  g_free (self);
}

void
ajul_feed_add (AjulFeed *self, AjulLink *link, int seat)
{
  if (seat != RULES_NO_SEAT)
    self->guests[seat] = link;

  /* Guests come first in each broadcast, as the game waits for them. */
  g_ptr_array_insert (self->links, seat != RULES_NO_SEAT ? 0 : -1, link);
  catch_up (self, link);
}

void
ajul_feed_remove (AjulFeed *self, AjulLink *link)
{
  int seat = ajul_feed_get_seat (self, link);

  if (seat != RULES_NO_SEAT)
    self->guests[seat] = NULL;
  g_ptr_array_remove (self->links, link);
}

const GPtrArray *
ajul_feed_get_links (AjulFeed *self)
{
  return self->links;
}

int
ajul_feed_get_seat (AjulFeed *self, AjulLink *link)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    if (self->guests[seat] == link)
      return seat;
  }

  return RULES_NO_SEAT;
}

AjulLink *
ajul_feed_get_guest (AjulFeed *self, int seat)
{
  return self->guests[seat];
}

void
ajul_feed_expect (AjulFeed *self, int seat, gboolean expected)
{
  if (seat == RULES_NO_SEAT)
    self->spectators_due = expected ? g_get_monotonic_time () + SPECTATOR_DUE : 0;
  else
    self->guests_due[seat] = expected ? g_get_monotonic_time () + GUEST_DUE : 0;
}

void
ajul_feed_set_blocked (AjulFeed *self, gboolean blocked)
{
  if (blocked == (self->blocked_at != 0))
    return;

  if (!blocked) {
    self->cleared_at = g_get_monotonic_time ();
    ajul_feed_expect (self, RULES_NO_SEAT, self->spectators_due > self->blocked_at);
    for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
      ajul_feed_expect (self, seat, self->guests_due[seat] > self->blocked_at);
  }

  self->blocked_at = blocked ? g_get_monotonic_time () : 0;
  ajul_feed_check_delivered (self);
}

gboolean
ajul_feed_is_delivered (AjulFeed *self)
{
  return self->delivered;
}

void
ajul_feed_set_stays (AjulFeed *self, gboolean stays)
{
  self->stays = stays;
  self->lingers_since = g_get_monotonic_time ();
  ajul_feed_check_delivered (self);
}

gboolean
ajul_feed_get_stays (AjulFeed *self)
{
  return self->stays;
}

const AjulNode *
ajul_feed_get_node (AjulFeed *self)
{
  return self->node;
}

gboolean
ajul_feed_has_record (AjulFeed *self)
{
  return self->record != NULL;
}

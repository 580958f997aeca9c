/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/host/ajul-host-private.h"
#include "net/host/ajul-remote-seat.h"

G_DEFINE_FINAL_TYPE (AjulHost, ajul_host, AJUL_TYPE_ACTOR)

static guint changed_signal;

void
ajul_host_changed (AjulHost *self)
{
  ajul_host_report_seats (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
shut_door (AjulHost *self)
{
  g_clear_object (&self->advert);
  g_clear_object (&self->door);
  ajul_host_stop_feed (self);
}

static void
hang_up (AjulHost *self)
{
  shut_door (self);
  while (self->visitors->len > 0)
    ajul_host_remove_visitor (self, self->visitors->pdata[0]);
}

static void
seat_changed_cb (AjulHost *self, int seat)
{
  ajul_host_keep_seat (self, seat);
  ajul_host_changed (self);
}

static void
ajul_host_receive (AjulActor *actor, AjulRuntime *runtime, const AjulMessage *message)
{
  AjulHost *self = AJUL_HOST (actor);

  if (message->kind == AJUL_MESSAGE_SNAPSHOT) {
    ajul_host_follow (self);
  } else if (message->kind == AJUL_MESSAGE_LEAVE) {
    /* The visitors stay until the owner says whether the table is closed or suspended. */
    g_signal_handlers_disconnect_by_data (runtime, self);
    self->runtime = NULL;
    shut_door (self);
    ajul_host_changed (self);
  }
}

static void
ajul_host_finalize (GObject *object)
{
  AjulHost *self = AJUL_HOST (object);

  hang_up (self);
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    g_clear_object (&self->replaced[seat]);
  ajul_host_keys_free (self->keys);
  g_object_unref (self->knocks);
  g_ptr_array_unref (self->visitors);
  g_clear_pointer (&self->seats, g_bytes_unref);
  g_clear_pointer (&self->record, g_bytes_unref);

  G_OBJECT_CLASS (ajul_host_parent_class)->finalize (object);
}

static void
ajul_host_class_init (AjulHostClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_host_finalize;
  AJUL_ACTOR_CLASS (klass)->receive = ajul_host_receive;

  changed_signal = g_signal_new ("changed", AJUL_TYPE_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ajul_host_init (AjulHost *self)
{
  self->knocks = g_list_store_new (AJUL_TYPE_CALLER);
  self->visitors = g_ptr_array_new_with_free_func (g_free);
}

AjulHost *
ajul_host_new (AjulRuntime *runtime, AjulHostKeys *keys)
{
  AjulHost *self = g_object_new (AJUL_TYPE_HOST, NULL);
  const AjulRecord *record = ajul_game_get_record (ajul_runtime_get_game (runtime));

  self->runtime = runtime;
  self->keys = keys;
  keys->guests &= (1U << ajul_record_get_n_seats (record)) - 1;
  keys->taken &= keys->guests;

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    gboolean has_stand_in = (keys->taken & 1U << seat) && record->players[seat] != NULL;

    if ((keys->guests & 1U << seat) && !has_stand_in)
      ajul_host_reserve_seat (self, seat, record->names[seat]);
  }

  ajul_runtime_add_spectator (runtime, AJUL_ACTOR (self));
  g_signal_connect_swapped (runtime, "seat-changed", G_CALLBACK (seat_changed_cb), self);
  g_signal_connect_swapped (runtime, "notify::paused", G_CALLBACK (ajul_host_paused_changed), self);
  g_signal_connect_swapped (runtime, "notify::held", G_CALLBACK (ajul_host_held_changed), self);

  return self;
}

gboolean
ajul_host_open (AjulHost *self, const char *title, GError **error)
{
  g_return_val_if_fail (self->runtime != NULL && self->door == NULL, FALSE);

  self->door = ajul_door_new (self->keys, self->knocks, error);
  if (self->door == NULL)
    return FALSE;

  g_signal_connect_swapped (self->door, "admitted", G_CALLBACK (ajul_host_admit), self);
  self->keys->port = ajul_door_get_invitation (self->door)->port;
  self->keys->suspended = FALSE;
  ajul_host_keys_store (self->keys);
  if (self->keys->listed && title != NULL) {
    self->advert = ajul_advert_new (title, self->keys->port);
    g_signal_connect_swapped (self->advert, "changed", G_CALLBACK (ajul_host_changed), self);
  }

  ajul_host_expect_visitors (self);
  ajul_host_follow (self);
  ajul_host_changed (self);

  return TRUE;
}

AjulListing
ajul_host_get_listing (AjulHost *self)
{
  return self->advert != NULL ? ajul_advert_get_listing (self->advert) : AJUL_LISTING_PENDING;
}

gboolean
ajul_host_is_open (AjulHost *self)
{
  return self->door != NULL;
}

void
ajul_host_suspend (AjulHost *self)
{
  hang_up (self);
  self->keys->suspended = TRUE;
  ajul_host_keys_store (self->keys);
}

static void
send_away (AjulHost *self)
{
  for (guint i = 0; i < self->visitors->len; i++)
    ajul_link_refuse (((AjulVisitor *) self->visitors->pdata[i])->link, AJUL_REFUSAL_CLOSED);
}

void
ajul_host_adjourn (AjulHost *self)
{
  send_away (self);
  ajul_host_suspend (self);
}

void
ajul_host_close (AjulHost *self)
{
  send_away (self);
  hang_up (self);
  ajul_host_keys_delete (self->keys);
}

AjulRuntime *
ajul_host_get_runtime (AjulHost *self)
{
  return self->runtime;
}

AjulHostKeys *
ajul_host_get_keys (AjulHost *self)
{
  return self->keys;
}

char *
ajul_host_dup_invitation (AjulHost *self)
{
  g_return_val_if_fail (self->door != NULL, NULL);

  return ajul_invitation_to_string (ajul_door_get_invitation (self->door));
}

GListModel *
ajul_host_get_knocks (AjulHost *self)
{
  return G_LIST_MODEL (self->knocks);
}

AjulSeatState
ajul_host_get_seat_state (AjulHost *self, int seat)
{
  if (self->runtime == NULL || !(self->keys->guests & 1U << seat))
    return AJUL_SEAT_AT_HOST;
  if (self->seated[seat] != NULL)
    return AJUL_SEAT_PRESENT;
  if (!AJUL_IS_REMOTE_SEAT (ajul_runtime_get_seat (self->runtime, seat)))
    return AJUL_SEAT_STAND_IN;

  return self->keys->taken & 1U << seat ? AJUL_SEAT_AWAY : AJUL_SEAT_OPEN;
}

guint
ajul_host_get_n_spectators (AjulHost *self)
{
  guint n = self->visitors->len;

  for (int seat = 0; seat < RULES_MAX_SEATS; seat++)
    n -= self->seated[seat] != NULL;

  return n;
}

gboolean
ajul_host_is_full (AjulHost *self)
{
  for (int seat = 0; seat < RULES_MAX_SEATS; seat++) {
    if (ajul_host_get_seat_state (self, seat) == AJUL_SEAT_OPEN)
      return FALSE;
  }

  return TRUE;
}

gboolean
ajul_host_has_ended (AjulHost *self)
{
  return self->record != NULL;
}

gboolean
ajul_host_is_finished (AjulHost *self)
{
  return self->finished;
}

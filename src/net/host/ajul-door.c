/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/host/ajul-door.h"

#include "net/link/ajul-listener.h"

#define KNOCK_COST (AJUL_KNOCK_INTERVAL_SECONDS * G_TIME_SPAN_SECOND)

struct _AjulDoor {
  GObject parent_instance;

  AjulListener *listener;
  AjulInvitation invitation;
  gboolean listed;
  GQueue callers; /* the oldest first */
  GListStore *knocks;
  gint64 paid_until; /* when the knocks so far would have been due at the allowed rate */
};

G_DEFINE_FINAL_TYPE (AjulDoor, ajul_door, G_TYPE_OBJECT)

static guint admitted_signal;

static void
unlist (AjulDoor *self, AjulCaller *caller)
{
  guint position;

  if (g_list_store_find (self->knocks, caller, &position))
    g_list_store_remove (self->knocks, position);
}

static void
forget (AjulDoor *self, AjulCaller *caller)
{
  g_signal_handlers_disconnect_by_data (caller, self);
  g_queue_remove (&self->callers, caller);
  unlist (self, caller);
  g_object_run_dispose (G_OBJECT (caller));
  g_object_unref (caller);
}

/* Each knock draws a new check code, so one who could knock and hang up at will could try for the
 * code on someone else's screen.
 */
static gboolean
take_knock (AjulDoor *self)
{
  gint64 now = g_get_monotonic_time ();
  gint64 paid_until = MAX (self->paid_until, now) + KNOCK_COST;

  if (g_list_model_get_n_items (G_LIST_MODEL (self->knocks)) == AJUL_MAX_KNOCKS
      || paid_until - now > AJUL_KNOCK_BURST * KNOCK_COST)
    return FALSE;

  self->paid_until = paid_until;

  return TRUE;
}

static void
knocking_cb (AjulDoor *self, AjulCaller *caller)
{
  if (!ajul_caller_is_knocking (caller))
    unlist (self, caller);
  else if (!self->listed)
    ajul_caller_refuse (caller, AJUL_REFUSAL_UNINVITED);
  else if (!take_knock (self))
    ajul_caller_refuse (caller, AJUL_REFUSAL_CROWDED);
  else
    g_list_store_append (self->knocks, caller);
}

static void
admitted_cb (AjulDoor *self, AjulGuestMessage *hello, AjulCaller *caller)
{
  g_signal_emit (self, admitted_signal, 0, caller, hello);
}

static void
connected_cb (AjulDoor *self, AjulLink *link)
{
  AjulCaller *caller = ajul_caller_new (link, &self->invitation.pin, &self->invitation.secret);

  /* The oldest gives way, so that idlers cannot keep out a guest, who needs only a moment. */
  for (GList *at = self->callers.head; at != NULL && self->callers.length == AJUL_MAX_CALLERS;) {
    AjulCaller *old = at->data;

    at = at->next;
    if (!ajul_caller_is_knocking (old))
      forget (self, old);
  }

  g_queue_push_tail (&self->callers, caller);
  g_signal_connect_swapped (caller, "knocking", G_CALLBACK (knocking_cb), self);
  g_signal_connect_swapped (caller, "admitted", G_CALLBACK (admitted_cb), self);
  g_signal_connect_swapped (caller, "gone", G_CALLBACK (forget), self);
}

static void
ajul_door_finalize (GObject *object)
{
  AjulDoor *self = AJUL_DOOR (object);

  g_clear_object (&self->listener);
  while (self->callers.length > 0)
    forget (self, g_queue_peek_head (&self->callers));
  g_clear_object (&self->knocks);
  g_strfreev (self->invitation.hosts);

  G_OBJECT_CLASS (ajul_door_parent_class)->finalize (object);
}

static void
ajul_door_class_init (AjulDoorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_door_finalize;

  admitted_signal = g_signal_new ("admitted", AJUL_TYPE_DOOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, AJUL_TYPE_CALLER, G_TYPE_POINTER);
}

static void
ajul_door_init (AjulDoor *self)
{
}

AjulDoor *
ajul_door_new (const AjulHostKeys *keys, GListStore *knocks, GError **error)
{
  g_autoptr (AjulDoor) self = g_object_new (AJUL_TYPE_DOOR, NULL);
  g_autoptr (GTlsCertificate) certificate = g_tls_certificate_new_from_pem (keys->pem, -1, error);

  if (certificate != NULL)
    self->listener = ajul_listener_new (keys->address, keys->port, certificate, error);
  if (self->listener == NULL)
    return NULL;

  self->knocks = g_object_ref (knocks);
  self->listed = keys->listed;
  self->invitation = (AjulInvitation){
    .hosts = ajul_invitation_list_hosts (keys->address, keys->public_host),
    .port = ajul_listener_get_port (self->listener),
    .pin = ajul_certificate_get_pin (certificate),
    .secret = keys->secret,
  };
  g_signal_connect_swapped (self->listener, "connected", G_CALLBACK (connected_cb), self);

  return g_steal_pointer (&self);
}

const AjulInvitation *
ajul_door_get_invitation (AjulDoor *self)
{
  return &self->invitation;
}

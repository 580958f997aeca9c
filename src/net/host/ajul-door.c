/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/host/ajul-door.h"

#include "base/ajul-rate.h"
#include "net/link/ajul-listener.h"

#define KNOCK_COST (AJUL_KNOCK_INTERVAL_SECONDS * G_TIME_SPAN_SECOND)

struct _AjulDoor {
  AjulAdmitFunc admit;
  gpointer owner;

  AjulListener *listener;
  AjulRoutes *routes;
  gboolean listed;
  GQueue callers; /* the oldest first */
  GListStore *knocks;
  AjulRate knock_rate;
};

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
  return g_list_model_get_n_items (G_LIST_MODEL (self->knocks)) < AJUL_MAX_KNOCKS
         && ajul_rate_take (&self->knock_rate, KNOCK_COST, AJUL_KNOCK_BURST);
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
connected_cb (gpointer owner, AjulLink *link)
{
  AjulDoor *self = owner;
  AjulCaller *caller = ajul_caller_new (link, ajul_routes_get_invitation (self->routes));

  /* The oldest gives way, so that idlers cannot keep out a guest, who needs only a moment. */
  for (GList *at = self->callers.head; at != NULL && self->callers.length == AJUL_MAX_CALLERS;) {
    AjulCaller *old = at->data;

    at = at->next;
    if (!ajul_caller_is_knocking (old))
      forget (self, old);
  }

  g_queue_push_tail (&self->callers, caller);
  g_signal_connect_swapped (caller, "knocking", G_CALLBACK (knocking_cb), self);
  g_signal_connect_swapped (caller, "admitted", G_CALLBACK (self->admit), self->owner);
  g_signal_connect_swapped (caller, "gone", G_CALLBACK (forget), self);
}

AjulDoor *
ajul_door_new (AjulHostKeys *keys,
               guint version,
               GListStore *knocks,
               AjulAdmitFunc admit,
               gpointer owner,
               GError **error)
{
  g_autoptr (GTlsCertificate) certificate = g_tls_certificate_new_from_pem (keys->pem, -1, error);
  AjulInvitation invitation = { .secret = keys->secret, .version = version };
  AjulDoor *self;

  if (certificate == NULL)
    return NULL;

  self = g_new (AjulDoor, 1);
  *self = (AjulDoor){ admit, owner, .listed = keys->listed, .knocks = g_object_ref (knocks) };
  self->listener = ajul_listener_new (certificate, connected_cb, self);
  invitation.pin = ajul_certificate_get_pin (certificate);
  invitation.port = ajul_listener_bind (self->listener, keys->address, keys->port, error);
  if (invitation.port != 0)
    self->routes = ajul_routes_new (keys, self->listener, &invitation);
  else
    g_clear_pointer (&self, ajul_door_free);

  return self;
}

void
ajul_door_free (AjulDoor *self)
{
  if (self->routes != NULL)
    g_object_run_dispose (G_OBJECT (self->routes));
  ajul_listener_free (self->listener);
  while (self->callers.length > 0)
    forget (self, g_queue_peek_head (&self->callers));
  g_object_unref (self->knocks);
  g_clear_object (&self->routes);
  g_free (self);
}

AjulRoutes *
ajul_door_get_routes (AjulDoor *self)
{
  return self->routes;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/host/ajul-routes.h"

#include "net/link/ajul-address.h"

struct _AjulRoutes {
  GObject parent_instance;

  AjulHostKeys *keys; /* NULL once disposed */
  AjulListener *listener;
  AjulInvitation *invitation;
  AjulReach own_reach; /* without router and relay */
  AjulLease *lease;
  AjulOutpost *outpost;
};

G_DEFINE_FINAL_TYPE (AjulRoutes, ajul_routes, G_TYPE_OBJECT)

static guint changed_signal;

static AjulReach
judge_own_reach (const AjulHostKeys *keys, const GPtrArray *hosts, guint first_own)
{
  gboolean is_public = keys->public_host != NULL;

  if (g_inet_address_get_is_loopback (keys->address))
    return AJUL_REACH_COMPUTER;

  for (guint i = first_own; i < hosts->len; i++)
    is_public |= ajul_address_is_public (hosts->pdata[i], G_SOCKET_FAMILY_IPV4);

  return is_public ? AJUL_REACH_PORT : AJUL_REACH_NETWORK;
}

/* The router's last address stays in, even while it does not answer, so that a table that resumes
 * has its old invitation at once. With the table's own port it is a host like any other, which
 * guests of the first release can use too.
 */
static void
write_invitation (AjulRoutes *self)
{
  const AjulHostKeys *keys = self->keys;
  AjulInvitation *invitation = self->invitation;
  gboolean has_router = keys->internet && keys->router_host != NULL;
  GPtrArray *hosts = g_ptr_array_new ();
  guint first_own;

  g_clear_pointer (&invitation->router, g_free);
  if (keys->public_host != NULL)
    g_ptr_array_add (hosts, g_strdup (keys->public_host));
  if (has_router && keys->router_port != invitation->port)
    invitation->router = ajul_endpoint_new (keys->router_host, keys->router_port);
  else if (has_router && g_strcmp0 (keys->router_host, keys->public_host) != 0)
    g_ptr_array_add (hosts, g_strdup (keys->router_host));

  first_own = hosts->len;
  ajul_address_list_own (keys->address, hosts, AJUL_MAX_ADDRESSES);
  self->own_reach = judge_own_reach (keys, hosts, first_own);
  g_ptr_array_add (hosts, NULL);

  g_strfreev (invitation->hosts);
  invitation->hosts = (GStrv) g_ptr_array_free (hosts, FALSE);
  g_free (invitation->relay);
  invitation->relay = g_strdup (keys->relay);
}

static void
emit_changed (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
lease_changed_cb (gpointer data)
{
  AjulRoutes *self = data;
  const AjulForward *forward = ajul_lease_get_forward (self->lease);

  if (ajul_lease_get_state (self->lease) == AJUL_ROUTER_OPEN) {
    g_free (self->keys->router_host);
    self->keys->router_host = g_strdup (forward->address);
    self->keys->router_port = forward->port;
    ajul_host_keys_store (self->keys);
    write_invitation (self);
  }

  emit_changed (self);
}

static void
follow_keys (AjulRoutes *self)
{
  const AjulHostKeys *keys = self->keys;
  guint16 port = self->invitation->port;

  if (!keys->internet)
    g_clear_pointer (&self->lease, ajul_lease_free);
  else if (self->lease == NULL)
    self->lease = ajul_lease_new (port, keys->router_host != NULL ? keys->router_port : port,
                                  AJUL_LEASE_SECONDS, lease_changed_cb, self);

  if (g_strcmp0 (keys->relay, self->invitation->relay) != 0)
    g_clear_pointer (&self->outpost, ajul_outpost_free);
  write_invitation (self);
  if (keys->relay != NULL && self->outpost == NULL)
    self->outpost = ajul_outpost_new (self->invitation, self->listener, emit_changed, self);

  emit_changed (self);
}

static void
ajul_routes_dispose (GObject *object)
{
  AjulRoutes *self = AJUL_ROUTES (object);

  g_clear_pointer (&self->lease, ajul_lease_free);
  g_clear_pointer (&self->outpost, ajul_outpost_free);
  self->keys = NULL;

  G_OBJECT_CLASS (ajul_routes_parent_class)->dispose (object);
}

static void
ajul_routes_finalize (GObject *object)
{
  ajul_invitation_free (AJUL_ROUTES (object)->invitation);

  G_OBJECT_CLASS (ajul_routes_parent_class)->finalize (object);
}

static void
ajul_routes_class_init (AjulRoutesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ajul_routes_dispose;
  G_OBJECT_CLASS (klass)->finalize = ajul_routes_finalize;

  changed_signal = g_signal_new ("changed", AJUL_TYPE_ROUTES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ajul_routes_init (AjulRoutes *self)
{
}

AjulRoutes *
ajul_routes_new (AjulHostKeys *keys, AjulListener *listener, const AjulInvitation *invitation)
{
  AjulRoutes *self = g_object_new (AJUL_TYPE_ROUTES, NULL);

  self->keys = keys;
  self->listener = listener;
  self->invitation = ajul_invitation_copy (invitation);
  follow_keys (self);

  return self;
}

const AjulInvitation *
ajul_routes_get_invitation (AjulRoutes *self)
{
  return self->invitation;
}

void
ajul_routes_set_internet (AjulRoutes *self, gboolean internet)
{
  if (self->keys == NULL)
    return;

  self->keys->internet = internet;
  ajul_host_keys_store (self->keys);
  follow_keys (self);
}

void
ajul_routes_set_relay (AjulRoutes *self, const char *relay)
{
  if (self->keys == NULL)
    return;

  g_free (self->keys->relay);
  self->keys->relay = g_strdup (relay);
  ajul_host_keys_store (self->keys);
  follow_keys (self);
}

AjulRouterState
ajul_routes_get_router_state (AjulRoutes *self)
{
  return self->lease != NULL ? ajul_lease_get_state (self->lease) : AJUL_ROUTER_UNASKED;
}

AjulRelayState
ajul_routes_get_relay_state (AjulRoutes *self)
{
  return self->outpost != NULL ? ajul_outpost_get_state (self->outpost) : AJUL_RELAY_UNUSED;
}

gboolean
ajul_routes_is_pending (AjulRoutes *self)
{
  return ajul_routes_get_router_state (self) == AJUL_ROUTER_ASKING
         && self->keys->router_host == NULL;
}

AjulReach
ajul_routes_get_reach (AjulRoutes *self)
{
  AjulRouterState router = ajul_routes_get_router_state (self);
  AjulRelayState relay = ajul_routes_get_relay_state (self);

  if (router == AJUL_ROUTER_OPEN || relay == AJUL_RELAY_WORKING)
    return AJUL_REACH_ANYWHERE;

  return router == AJUL_ROUTER_ASKING || relay == AJUL_RELAY_CHECKING ? AJUL_REACH_UNKNOWN
                                                                      : self->own_reach;
}

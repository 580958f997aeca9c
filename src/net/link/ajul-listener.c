/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/link/ajul-listener.h"

#include "net/wire/ajul-wire.h"

/* GIO gives each handshake a thread of the pool that saving and thinking use too. So only a few run
 * at once, none starts before the peer has spoken, and one that stalls gives way to those waiting.
 */
enum {
  MAX_HANDSHAKES = 6,
  STALLED_SECONDS = 2,
};

typedef enum {
  NEWCOMER_SILENT,
  NEWCOMER_WAITING,
  NEWCOMER_SHAKING,
} NewcomerState;

typedef struct {
  AjulListener *listener; /* NULL once dropped in mid-handshake */
  GSocketConnection *connection;
  GSource *readable;
  GCancellable *cancellable;
  NewcomerState state;
  gint64 since;
} Newcomer;

struct _AjulListener {
  AjulConnectedFunc connected;
  gpointer owner;

  GSocketService *service;
  GTlsCertificate *certificate;
  GQueue newcomers; /* the newest first */
  guint n_handshakes;
  guint timer;
};

static void start_handshakes (AjulListener *self);

static void
newcomer_free (Newcomer *newcomer)
{
  g_source_destroy (newcomer->readable);
  g_source_unref (newcomer->readable);
  g_object_unref (newcomer->cancellable);
  g_object_unref (newcomer->connection);
  g_free (newcomer);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Newcomer, newcomer_free)

static void
drop (AjulListener *self, Newcomer *newcomer)
{
  g_queue_remove (&self->newcomers, newcomer);
  g_socket_shutdown (g_socket_connection_get_socket (newcomer->connection), TRUE, TRUE, NULL);

  if (newcomer->state == NEWCOMER_SHAKING) {
    self->n_handshakes--;
    newcomer->listener = NULL;
    g_cancellable_cancel (newcomer->cancellable);
  } else {
    newcomer_free (newcomer);
  }
}

static void
handshake_cb (GObject *tls, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Newcomer) newcomer = user_data;
  gboolean shaken = g_tls_connection_handshake_finish (G_TLS_CONNECTION (tls), result, NULL);
  AjulListener *self = newcomer->listener;

  if (self == NULL)
    return;

  g_queue_remove (&self->newcomers, newcomer);
  self->n_handshakes--;
  start_handshakes (self);

  if (shaken) {
    g_autoptr (AjulLink) link = ajul_link_new (G_TLS_CONNECTION (tls), AJUL_MAX_GUEST_MESSAGE_SIZE);

    self->connected (self->owner, link);
  }
}

static void
shake_hands (AjulListener *self, Newcomer *newcomer)
{
  g_autoptr (GIOStream) tls =
    g_initable_new (g_tls_backend_get_server_connection_type (g_tls_backend_get_default ()), NULL,
                    NULL, "base-io-stream", newcomer->connection, "certificate", self->certificate,
                    "database", NULL, NULL);

  if (tls == NULL) {
    drop (self, newcomer);
    return;
  }

  newcomer->state = NEWCOMER_SHAKING;
  newcomer->since = g_get_monotonic_time ();
  self->n_handshakes++;
  g_tls_connection_handshake_async (G_TLS_CONNECTION (tls), G_PRIORITY_DEFAULT,
                                    newcomer->cancellable, handshake_cb, newcomer);
}

/* The newest go first, so that a crowd of stalling peers is not ahead of an honest guest. */
static void
start_handshakes (AjulListener *self)
{
  for (GList *at = self->newcomers.head; at != NULL && self->n_handshakes < MAX_HANDSHAKES;) {
    Newcomer *newcomer = at->data;

    at = at->next;
    if (newcomer->state == NEWCOMER_WAITING)
      shake_hands (self, newcomer);
  }
}

static gboolean
readable_cb (GSocket *socket, GIOCondition condition, gpointer user_data)
{
  Newcomer *newcomer = user_data;

  newcomer->state = NEWCOMER_WAITING;
  start_handshakes (newcomer->listener);

  return G_SOURCE_REMOVE;
}

static gboolean
timer_cb (gpointer user_data)
{
  AjulListener *self = user_data;
  gint64 now = g_get_monotonic_time ();
  gboolean crowded = FALSE;

  for (GList *at = self->newcomers.head; at != NULL; at = at->next)
    crowded |= ((Newcomer *) at->data)->state == NEWCOMER_WAITING;

  for (GList *at = self->newcomers.head; at != NULL;) {
    Newcomer *newcomer = at->data;
    gboolean in_the_way = crowded && newcomer->state == NEWCOMER_SHAKING;

    at = at->next;
    if ((now - newcomer->since) / G_USEC_PER_SEC
        >= (in_the_way ? STALLED_SECONDS : AJUL_NEWCOMER_SECONDS))
      drop (self, newcomer);
  }
  start_handshakes (self);

  if (self->newcomers.length > 0)
    return G_SOURCE_CONTINUE;

  self->timer = 0;

  return G_SOURCE_REMOVE;
}

void
ajul_listener_take (AjulListener *self, GSocketConnection *connection)
{
  Newcomer *newcomer = g_new0 (Newcomer, 1);

  if (self->newcomers.length == AJUL_MAX_NEWCOMERS)
    drop (self, g_queue_peek_tail (&self->newcomers));

  newcomer->listener = self;
  newcomer->connection = g_object_ref (connection);
  newcomer->cancellable = g_cancellable_new ();
  newcomer->since = g_get_monotonic_time ();
  newcomer->readable =
    g_socket_create_source (g_socket_connection_get_socket (connection), G_IO_IN, NULL);
  g_source_set_callback (newcomer->readable, G_SOURCE_FUNC (readable_cb), newcomer, NULL);
  g_source_attach (newcomer->readable, NULL);
  g_queue_push_head (&self->newcomers, newcomer);

  if (self->timer == 0)
    self->timer = g_timeout_add_seconds (1, timer_cb, self);
}

static gboolean
incoming_cb (AjulListener *self, GSocketConnection *connection)
{
  ajul_listener_take (self, connection);

  return TRUE;
}

AjulListener *
ajul_listener_new (GTlsCertificate *certificate, AjulConnectedFunc connected, gpointer owner)
{
  AjulListener *self = g_new (AjulListener, 1);

  *self = (AjulListener){ connected, owner, g_socket_service_new (), g_object_ref (certificate) };
  g_socket_listener_set_backlog (G_SOCKET_LISTENER (self->service), AJUL_MAX_NEWCOMERS);
  g_signal_connect_swapped (self->service, "incoming", G_CALLBACK (incoming_cb), self);

  return self;
}

void
ajul_listener_free (AjulListener *self)
{
  g_signal_handlers_disconnect_by_data (self->service, self);
  g_socket_service_stop (self->service);
  g_socket_listener_close (G_SOCKET_LISTENER (self->service));
  while (self->newcomers.length > 0)
    drop (self, g_queue_peek_head (&self->newcomers));

  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_unref (self->service);
  g_object_unref (self->certificate);
  g_free (self);
}

guint16
ajul_listener_bind (AjulListener *self, GInetAddress *address, guint16 port, GError **error)
{
  g_autoptr (GSocketAddress) wanted = g_inet_socket_address_new (address, port);
  g_autoptr (GSocketAddress) bound = NULL;

  if (!g_socket_listener_add_address (G_SOCKET_LISTENER (self->service), wanted,
                                      G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL, &bound,
                                      error))
    return 0;

  return g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound));
}

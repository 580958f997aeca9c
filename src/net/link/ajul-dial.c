/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "net/link/ajul-dial.h"

#include <glib/gi18n.h>

#include "net/wire/ajul-net-error.h"
#include "net/wire/ajul-wire.h"

enum {
  STAGGER_MS = 250,
  DIAL_SECONDS = 12,
};

typedef struct {
  GStrv hosts;
  guint16 port;
  gboolean pinned;
  AjulDigest pin;
  GCancellable *attempts;
  guint n_started;
  guint n_failed;
  guint stagger;
  gint64 deadline;
  GError *error; /* the most telling one so far */
} Dial;

static void
dial_free (gpointer data)
{
  Dial *dial = data;

  g_strfreev (dial->hosts);
  g_object_unref (dial->attempts);
  g_clear_error (&dial->error);
  g_free (dial);
}

/* Ends the other attempts. FALSE if the task has its result already. */
static gboolean
settle (Dial *dial)
{
  if (g_cancellable_is_cancelled (dial->attempts))
    return FALSE;

  g_cancellable_cancel (dial->attempts);
  g_clear_handle_id (&dial->stagger, g_source_remove);

  return TRUE;
}

static void
give_up (GTask *task)
{
  Dial *dial = g_task_get_task_data (task);

  if (!settle (dial))
    return;

  if (dial->error != NULL)
    g_task_return_error (task, g_steal_pointer (&dial->error));
  else
    g_task_return_new_error (
      task, AJUL_NET_ERROR, AJUL_NET_ERROR_UNREACHABLE,
      /* Translators: %s is a network address, and %u a port number. */
      _("No table answers at %s, port %u. The host must be running, and on the same network, a VPN or a forwarded port."),
        dial->hosts[0], dial->port);
}

static void
attempt_failed (GTask *task, const GError *telling)
{
  Dial *dial = g_task_get_task_data (task);

  if (telling != NULL && dial->error == NULL)
    dial->error = g_error_copy (telling);
  if (++dial->n_failed == g_strv_length (dial->hosts))
    give_up (task);
}

static void
handshake_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GError) error = NULL;
  Dial *dial = g_task_get_task_data (task);
  GTlsConnection *tls = G_TLS_CONNECTION (object);
  AjulDigest pin;

  if (!g_tls_connection_handshake_finish (tls, result, NULL)
      || g_tls_connection_get_peer_certificate (tls) == NULL) {
    attempt_failed (task, NULL);
    return;
  }

  pin = ajul_certificate_get_pin (g_tls_connection_get_peer_certificate (tls));
  if (dial->pinned && !ajul_digest_equal (&pin, &dial->pin)) {
    g_set_error_literal (
      &error, AJUL_NET_ERROR, AJUL_NET_ERROR_IMPOSTOR,
      _("The table at this address is not the one in the invitation. Ask the host for a new invitation."));
    attempt_failed (task, error);
  } else if (settle (dial)) {
    g_task_return_pointer (task, g_object_ref (tls), g_object_unref);
  }
}

/* No authority signed the certificate. Its pin is checked before anything is sent, and after the
 * handshake rather than here, since a resumed session would not ask.
 */
static gboolean
accept_certificate_cb (GTlsConnection *tls,
                       GTlsCertificate *certificate,
                       GTlsCertificateFlags faults,
                       gpointer user_data)
{
  return TRUE;
}

static void
connect_cb (GObject *client, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GSocketConnection) connection =
    g_socket_client_connect_finish (G_SOCKET_CLIENT (client), result, NULL);
  g_autoptr (GIOStream) tls = NULL;
  g_autoptr (GError) error = NULL;
  Dial *dial = g_task_get_task_data (task);

  /* Without a database, the system's authorities are not even loaded. */
  if (connection != NULL)
    tls = g_initable_new (g_tls_backend_get_client_connection_type (g_tls_backend_get_default ()),
                          NULL, &error, "base-io-stream", connection, "database", NULL, NULL);
  if (tls == NULL) {
    attempt_failed (task, error);
    return;
  }

  g_signal_connect (tls, "accept-certificate", G_CALLBACK (accept_certificate_cb), NULL);
  g_tls_connection_handshake_async (G_TLS_CONNECTION (tls), G_PRIORITY_DEFAULT, dial->attempts,
                                    handshake_cb, g_steal_pointer (&task));
}

static void
attempt (GTask *task)
{
  Dial *dial = g_task_get_task_data (task);
  g_autoptr (GSocketClient) client = g_socket_client_new ();
  g_autoptr (GSocketConnectable) address =
    g_network_address_new (dial->hosts[dial->n_started++], dial->port);

  /* A proxy for the web knows nothing of the local network. */
  g_socket_client_set_enable_proxy (client, FALSE);
  g_socket_client_connect_async (client, address, dial->attempts, connect_cb, g_object_ref (task));
}

static gboolean
stagger_cb (gpointer user_data)
{
  g_autoptr (GTask) task = g_object_ref (user_data);
  Dial *dial = g_task_get_task_data (task);

  if (g_cancellable_is_cancelled (g_task_get_cancellable (task))
      || g_get_monotonic_time () >= dial->deadline)
    give_up (task);
  else if (dial->hosts[dial->n_started] != NULL)
    attempt (task);

  return G_SOURCE_CONTINUE;
}

void
ajul_dial_async (const char *const *hosts,
                 guint16 port,
                 const AjulDigest *pin,
                 GCancellable *cancellable,
                 GAsyncReadyCallback callback,
                 gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Dial *dial = g_new0 (Dial, 1);

  dial->hosts = g_strdupv ((char **) hosts);
  dial->port = port;
  dial->pinned = pin != NULL;
  if (pin != NULL)
    dial->pin = *pin;
  dial->attempts = g_cancellable_new ();
  dial->stagger = g_timeout_add_full (G_PRIORITY_DEFAULT, STAGGER_MS, stagger_cb,
                                      g_object_ref (task), g_object_unref);
  dial->deadline = g_get_monotonic_time () + DIAL_SECONDS * G_TIME_SPAN_SECOND;
  g_task_set_task_data (task, dial, dial_free);

  attempt (task);
}

AjulLink *
ajul_dial_finish (GAsyncResult *result, GError **error)
{
  g_autoptr (GTlsConnection) tls = g_task_propagate_pointer (G_TASK (result), error);

  return tls != NULL ? ajul_link_new (tls, AJUL_MAX_HOST_MESSAGE_SIZE) : NULL;
}

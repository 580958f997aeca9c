/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "net/link/ajul-dial.h"

#include <glib/gi18n.h>

#include "net/link/ajul-address.h"
#include "net/link/ajul-relay.h"
#include "net/wire/ajul-net-error.h"
#include "net/wire/ajul-wire.h"

enum {
  /* Enough for a host nearby to answer before the relay, which comes last, is troubled. */
  STAGGER_MS = 50,
  /* An address that leads nowhere fails only at the end, and must not hold up the others. */
  RETRY_MS = 1000,
  DIAL_SECONDS = 12,
  /* One broken handshake at a relay may just be a host that was going away. */
  MAX_GARBLED = 3,
};

typedef enum {
  ROUTE_DUE, /* to be tried, before the dial can be called a failure */
  ROUTE_BUSY,
  ROUTE_FAILED,
} RouteState;

typedef struct {
  GTask *task; /* each attempt holds a reference */
  char *endpoint;
  gboolean is_relay;
  RouteState state;
  gint64 due_at;
} Route;

typedef struct {
  AjulInvitation *invitation;
  gboolean pinned;
  Route routes[AJUL_MAX_ADDRESSES + 2];
  guint n_routes;
  GCancellable *attempts;
  guint timer;
  gint64 deadline;

  GError *error; /* of the first route, if it says more than that nothing answers */
  AjulNetError relay_fault;
  guint pause_ms; /* the longest before the relay is tried again */
  guint n_garbled;
} Dial;

static void
dial_free (gpointer data)
{
  Dial *dial = data;

  for (guint i = 0; i < dial->n_routes; i++)
    g_free (dial->routes[i].endpoint);
  ajul_invitation_free (dial->invitation);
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
  g_clear_handle_id (&dial->timer, g_source_remove);

  return TRUE;
}

static char *
describe_failure (const Dial *dial)
{
  const AjulInvitation *to = dial->invitation;

  if (to->relay == NULL)
    return g_strdup_printf (
      /* Translators: %s is a network address, and %u a port number. */
      _("No table answers at %s, port %u. The host must be running, and from another network it must be open to the Internet or use a relay."),
        to->hosts[0], to->port);
  if (dial->relay_fault == AJUL_NET_ERROR_RELAY_DOWN)
    /* Translators: %s is the address of a relay, a server that passes a connection on. */
    return g_strdup_printf (_("No table answers directly, and the relay %s cannot be reached."),
                               to->relay);
  if (dial->relay_fault == AJUL_NET_ERROR_RELAY_GARBLED)
    return g_strdup_printf (
      /* Translators: %s is the address of a relay, a server that passes a connection on. */
      _("No table answers directly, and the relay %s garbles what it carries."), to->relay);

  return g_strdup_printf (
    /* Translators: %s is the address of a relay, a server that passes a connection on. */
    _("No table answers, directly or through the relay %s. The host is away, or the relay is silent or too slow."),
      to->relay);
}

static void
give_up (GTask *task)
{
  Dial *dial = g_task_get_task_data (task);
  gboolean has_relay = dial->invitation->relay != NULL;
  g_autofree char *message = describe_failure (dial);

  if (!settle (dial))
    return;

  if (dial->error != NULL && !has_relay)
    g_task_return_error (task, g_steal_pointer (&dial->error));
  else
    g_task_return_new_error (task, AJUL_NET_ERROR,
                             has_relay ? dial->relay_fault : AJUL_NET_ERROR_UNREACHABLE, "%s",
                             message);
}

static void
postpone (Route *route, RouteState state, double ms)
{
  route->state = state;
  route->due_at = g_get_monotonic_time () + (gint64) (ms * G_TIME_SPAN_MILLISECOND);
}

static void
fail (Route *route)
{
  Dial *dial = g_task_get_task_data (route->task);

  postpone (route, ROUTE_FAILED, RETRY_MS);
  for (guint i = 0; i < dial->n_routes; i++) {
    if (dial->routes[i].state != ROUTE_FAILED)
      return;
  }

  give_up (route->task);
}

/* The route led to something other than the table. At a later address that says little: a private
 * one is another computer's on each network.
 */
static void
go_astray (Route *route, const GError *error)
{
  Dial *dial = g_task_get_task_data (route->task);

  if (route->is_relay && ++dial->n_garbled < MAX_GARBLED) {
    postpone (route, ROUTE_DUE, 0);
    return;
  }

  if (route->is_relay)
    dial->relay_fault = AJUL_NET_ERROR_RELAY_GARBLED;
  else if (route == dial->routes && error != NULL && dial->error == NULL)
    dial->error = g_error_copy (error);
  fail (route);
}

static void
handshake_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  Route *route = user_data;
  g_autoptr (GTask) task = route->task;
  g_autoptr (GError) error = NULL;
  Dial *dial = g_task_get_task_data (task);
  GTlsConnection *tls = G_TLS_CONNECTION (object);
  AjulDigest pin;

  if (!g_tls_connection_handshake_finish (tls, result, NULL)
      || g_tls_connection_get_peer_certificate (tls) == NULL) {
    go_astray (route, NULL);
    return;
  }

  pin = ajul_certificate_get_pin (g_tls_connection_get_peer_certificate (tls));
  if (dial->pinned && !ajul_digest_equal (&pin, &dial->invitation->pin)) {
    g_set_error_literal (
      &error, AJUL_NET_ERROR, AJUL_NET_ERROR_IMPOSTOR,
      _("The table at this address is not the one in the invitation. Ask the host for a new invitation."));
    go_astray (route, error);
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
shake_hands (Route *route, GSocketConnection *connection)
{
  Dial *dial = g_task_get_task_data (route->task);
  g_autoptr (GError) error = NULL;
  /* Without a database, the system's authorities are not even loaded. */
  g_autoptr (GIOStream) tls =
    g_initable_new (g_tls_backend_get_client_connection_type (g_tls_backend_get_default ()), NULL,
                    &error, "base-io-stream", connection, "database", NULL, NULL);

  if (tls == NULL) {
    if (settle (dial))
      g_task_return_error (route->task, g_steal_pointer (&error));
    return;
  }

  g_object_ref (route->task);
  g_signal_connect (tls, "accept-certificate", G_CALLBACK (accept_certificate_cb), NULL);
  g_tls_connection_handshake_async (G_TLS_CONNECTION (tls), G_PRIORITY_DEFAULT, dial->attempts,
                                    handshake_cb, route);
}

static void
met_cb (GObject *connection, GAsyncResult *result, gpointer user_data)
{
  Route *route = user_data;
  g_autoptr (GTask) task = route->task;
  Dial *dial = g_task_get_task_data (task);
  gboolean garbled;

  if (ajul_relay_meet_finish (result, &garbled)) {
    shake_hands (route, G_SOCKET_CONNECTION (connection));
  } else if (garbled) {
    dial->n_garbled = MAX_GARBLED;
    go_astray (route, NULL);
  } else {
    /* Another guest had the turn. At odd intervals, the crowd gets through one by one. */
    dial->pause_ms = MIN (dial->pause_ms + 2 * STAGGER_MS, RETRY_MS);
    postpone (route, ROUTE_DUE, g_random_double () * dial->pause_ms);
  }
}

static void
connect_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Route *route = user_data;
  g_autoptr (GTask) task = route->task;
  g_autoptr (GSocketConnection) connection = ajul_endpoint_connect_finish (source, result);
  Dial *dial = g_task_get_task_data (task);

  if (route->is_relay && dial->n_garbled < MAX_GARBLED)
    dial->relay_fault =
      connection != NULL ? AJUL_NET_ERROR_RELAY_SILENT : AJUL_NET_ERROR_RELAY_DOWN;

  if (connection == NULL) {
    fail (route);
  } else if (route->is_relay) {
    g_object_ref (task);
    ajul_relay_meet_async (connection, dial->invitation, AJUL_RELAY_SIDE_GUEST, dial->attempts,
                           met_cb, route);
  } else {
    shake_hands (route, connection);
  }
}

static void
attempt_next (Dial *dial)
{
  for (Route *route = dial->routes; route < dial->routes + dial->n_routes; route++) {
    if (route->state != ROUTE_BUSY && route->due_at <= g_get_monotonic_time ()) {
      route->state = ROUTE_BUSY;
      g_object_ref (route->task);
      ajul_endpoint_connect_async (route->endpoint, dial->attempts, connect_cb, route);
      return;
    }
  }
}

static gboolean
timer_cb (gpointer user_data)
{
  g_autoptr (GTask) task = g_object_ref (user_data);
  Dial *dial = g_task_get_task_data (task);

  if (g_cancellable_is_cancelled (g_task_get_cancellable (task))
      || g_get_monotonic_time () >= dial->deadline)
    give_up (task);
  else
    attempt_next (dial);

  return G_SOURCE_CONTINUE;
}

void
ajul_dial_async (const AjulInvitation *invitation,
                 gboolean pinned,
                 GCancellable *cancellable,
                 GAsyncReadyCallback callback,
                 gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Dial *dial = g_new0 (Dial, 1);

  dial->invitation = ajul_invitation_copy (invitation);
  dial->pinned = pinned;
  for (guint i = 0; i < AJUL_MAX_ADDRESSES && invitation->hosts[i] != NULL; i++)
    dial->routes[dial->n_routes++] =
      (Route){ task, ajul_endpoint_new (invitation->hosts[i], invitation->port) };
  if (invitation->router != NULL)
    dial->routes[dial->n_routes++] = (Route){ task, g_strdup (invitation->router) };
  if (invitation->relay != NULL)
    dial->routes[dial->n_routes++] = (Route){ task, g_strdup (invitation->relay), TRUE };

  dial->relay_fault = AJUL_NET_ERROR_RELAY_DOWN;
  dial->attempts = g_cancellable_new ();
  dial->timer = g_timeout_add_full (G_PRIORITY_DEFAULT, STAGGER_MS, timer_cb, g_object_ref (task),
                                    g_object_unref);
  dial->deadline = g_get_monotonic_time () + DIAL_SECONDS * G_TIME_SPAN_SECOND;
  g_task_set_task_data (task, dial, dial_free);

  attempt_next (dial);
}

AjulLink *
ajul_dial_finish (GAsyncResult *result, GError **error)
{
  g_autoptr (GTlsConnection) tls = g_task_propagate_pointer (G_TASK (result), error);

  return tls != NULL ? ajul_link_new (tls, AJUL_MAX_HOST_MESSAGE_SIZE) : NULL;
}

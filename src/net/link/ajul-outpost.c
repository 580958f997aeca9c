/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/link/ajul-outpost.h"

#include "net/link/ajul-address.h"
#include "net/link/ajul-dial.h"
#include "net/link/ajul-relay.h"
#include "net/wire/ajul-net-error.h"

enum {
  FIRST_RETRY_MS = 10,
  WARY_MS = 100,
  LAST_RETRY_MS = 2000,
  CHECK_MS = 30000,
  DOUBT_MS = 1000,
  /* Seldom enough to leave the guests their turns, so that they learn of it too. */
  GARBLING_CHECK_MS = 5000,
};

/* Something that is tried again and again. */
typedef struct {
  GCancellable *cancellable; /* while it runs */
  guint timer;               /* while it does not */
  guint retry_ms;
} Chore;

struct _AjulOutpost {
  AjulListener *listener;
  GHookFunc changed;
  gpointer owner;

  AjulInvitation *invitation; /* with no route but the relay */
  AjulRelayState state;
  Chore waiting;
  Chore checking;
  gboolean in_doubt; /* the next check has been brought forward */
};

/* What a callback gets, as the outpost may have gone or moved on. */
typedef struct {
  AjulOutpost *outpost;
  GCancellable *cancellable;
} Ticket;

static void wait_cb (gpointer user_data);
static void check_cb (gpointer user_data);

static void
stop (Chore *chore)
{
  g_cancellable_cancel (chore->cancellable);
  g_clear_object (&chore->cancellable);
  g_clear_handle_id (&chore->timer, g_source_remove);
}

static void
plan (AjulOutpost *self, Chore *chore, guint ms)
{
  stop (chore);
  chore->timer = g_timeout_add_once (ms, chore == &self->waiting ? wait_cb : check_cb, self);
}

static void
retry (AjulOutpost *self, Chore *chore)
{
  chore->retry_ms = CLAMP (2 * chore->retry_ms, FIRST_RETRY_MS, LAST_RETRY_MS);
  plan (self, chore, chore->retry_ms);
}

static Ticket *
start (AjulOutpost *self, Chore *chore)
{
  Ticket *ticket = g_new (Ticket, 1);

  chore->timer = 0;
  if (chore->cancellable == NULL)
    chore->cancellable = g_cancellable_new ();
  *ticket = (Ticket){ self, g_object_ref (chore->cancellable) };

  return ticket;
}

/* NULL if its chore was stopped. */
static AjulOutpost *
redeem (gpointer data)
{
  g_autofree Ticket *ticket = data;
  g_autoptr (GCancellable) cancellable = ticket->cancellable;

  return g_cancellable_is_cancelled (cancellable) ? NULL : ticket->outpost;
}

/* The place may be lost with the relay, or to a guest who calls because it has failed them. */
static void
lose_place (AjulOutpost *self)
{
  retry (self, &self->waiting);
  if (self->state == AJUL_RELAY_WORKING && !self->in_doubt && self->checking.cancellable == NULL) {
    self->in_doubt = TRUE;
    plan (self, &self->checking, DOUBT_MS);
  }
}

static void
met_cb (GObject *connection, GAsyncResult *result, gpointer ticket)
{
  gboolean met = ajul_relay_meet_finish (result, NULL);
  AjulOutpost *self = redeem (ticket);

  if (self == NULL)
    return;

  /* A relay that is not known to work does not get to set the pace. */
  if (met)
    self->waiting.retry_ms = self->state == AJUL_RELAY_WORKING ? 0 : WARY_MS;
  lose_place (self);
  if (met)
    ajul_listener_take (self->listener, G_SOCKET_CONNECTION (connection));
}

static void
connect_cb (GObject *source, GAsyncResult *result, gpointer ticket)
{
  g_autoptr (GSocketConnection) connection = ajul_endpoint_connect_finish (source, result);
  AjulOutpost *self = redeem (ticket);

  if (self != NULL && connection != NULL)
    ajul_relay_meet_async (connection, self->invitation, AJUL_RELAY_SIDE_HOST,
                           self->waiting.cancellable, met_cb, start (self, &self->waiting));
  else if (self != NULL)
    lose_place (self);
}

static void
wait_cb (gpointer user_data)
{
  AjulOutpost *self = user_data;
  Ticket *ticket = start (self, &self->waiting);

  ajul_endpoint_connect_async (self->invitation->relay, ticket->cancellable, connect_cb, ticket);
}

static AjulRelayState
diagnose (const GError *error)
{
  if (error == NULL)
    return AJUL_RELAY_WORKING;
  if (g_error_matches (error, AJUL_NET_ERROR, AJUL_NET_ERROR_RELAY_SILENT))
    return AJUL_RELAY_SILENT;

  return g_error_matches (error, AJUL_NET_ERROR, AJUL_NET_ERROR_RELAY_GARBLED) ? AJUL_RELAY_GARBLING
                                                                               : AJUL_RELAY_DOWN;
}

static void
checked_cb (GObject *source, GAsyncResult *result, gpointer ticket)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AjulLink) link = ajul_dial_finish (result, &error);
  AjulOutpost *self = redeem (ticket);
  AjulRelayState state = diagnose (error);

  if (link != NULL)
    ajul_link_close (link);
  if (self == NULL)
    return;

  if (state == AJUL_RELAY_WORKING) {
    self->checking.retry_ms = 0;
    plan (self, &self->checking, CHECK_MS);
  } else if (state == AJUL_RELAY_GARBLING) {
    plan (self, &self->checking, GARBLING_CHECK_MS);
  } else {
    retry (self, &self->checking);
  }

  /* The waiting connection may be dead without knowing it, or not due for a while. */
  if (state == AJUL_RELAY_SILENT
      || (state == AJUL_RELAY_WORKING && self->waiting.cancellable == NULL)) {
    self->waiting.retry_ms = 0;
    retry (self, &self->waiting);
  }

  if (self->state != state) {
    self->state = state;
    self->changed (self->owner);
  }
}

static void
check_cb (gpointer user_data)
{
  AjulOutpost *self = user_data;
  Ticket *ticket = start (self, &self->checking);

  self->in_doubt = FALSE;
  ajul_dial_async (self->invitation, TRUE, ticket->cancellable, checked_cb, ticket);
}

AjulOutpost *
ajul_outpost_new (const AjulInvitation *invitation,
                  AjulListener *listener,
                  GHookFunc changed,
                  gpointer owner)
{
  AjulOutpost *self = g_new (AjulOutpost, 1);
  AjulInvitation by_relay = *invitation;
  char *no_hosts = NULL;

  by_relay.hosts = &no_hosts;
  by_relay.router = NULL;
  *self = (AjulOutpost){ listener, changed, owner, ajul_invitation_copy (&by_relay),
                         AJUL_RELAY_CHECKING };
  wait_cb (self);
  check_cb (self);

  return self;
}

void
ajul_outpost_free (AjulOutpost *self)
{
  stop (&self->waiting);
  stop (&self->checking);
  ajul_invitation_free (self->invitation);
  g_free (self);
}

AjulRelayState
ajul_outpost_get_state (AjulOutpost *self)
{
  return self->state;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/link/ajul-advert.h"

#include "net/link/ajul-avahi.h"

#define ENTRY_GROUP AJUL_AVAHI_NAME ".EntryGroup"

/* This follows "How to Register Services" in avahi-common/defs.h, which has these numbers too. */

enum {
  SERVER_RUNNING = 2,
  SERVER_FAILURE = 4,
};

enum {
  GROUP_ESTABLISHED = 2,
  GROUP_COLLISION = 3,
  GROUP_FAILURE = 4,
};

enum {
  MAX_NAME_SIZE = 56, /* a label of 63 bytes, less room for a number */
  MAX_ATTEMPTS = 20,
  RETRY_MS = 5000,
};

struct _AjulAdvert {
  GObject parent_instance;

  char *name;
  guint16 port;
  guint attempt;
  guint watch;
  AjulListing listing;

  /* While the daemon runs. */
  GDBusConnection *bus;
  guint server_subscription;
  char *group;
  guint group_subscription;

  GCancellable *cancellable; /* of the calls since the last withdrawal */
  gboolean committed;
  guint retry;
};

G_DEFINE_FINAL_TYPE (AjulAdvert, ajul_advert, G_TYPE_OBJECT)

static guint changed_signal;

static void ask_server (gpointer data);
static void add_service (AjulAdvert *self);

static void
set_listing (AjulAdvert *self, AjulListing listing)
{
  if (self->listing == listing)
    return;

  self->listing = listing;
  g_signal_emit (self, changed_signal, 0);
}

static void
tell_group (AjulAdvert *self, const char *method)
{
  if (self->group != NULL)
    ajul_avahi_call (self->bus, self->group, ENTRY_GROUP, method, NULL, NULL, NULL, NULL, NULL);
}

static void
abandon_calls (AjulAdvert *self)
{
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  self->cancellable = g_cancellable_new ();
  self->committed = FALSE;
  g_clear_handle_id (&self->retry, g_source_remove);
}

/* The group is kept, as a new one would defeat the daemon's limits on traffic. */
static void
withdraw (AjulAdvert *self)
{
  abandon_calls (self);
  tell_group (self, "Reset");
}

/* Nothing tells when the cause, such as a limit on entries, has passed. */
static void
try_later (AjulAdvert *self)
{
  withdraw (self);
  self->attempt = 0;
  self->retry = g_timeout_add_once (RETRY_MS, ask_server, self);
  set_listing (self, AJUL_LISTING_REFUSED);
}

static void
try_another_name (AjulAdvert *self)
{
  if (++self->attempt == MAX_ATTEMPTS) {
    try_later (self);
    return;
  }

  withdraw (self);
  add_service (self);
  if (self->listing == AJUL_LISTING_LISTED)
    set_listing (self, AJUL_LISTING_PENDING);
}

/* The reply, or else NULL, with the failure dealt with. After a cancelled call @self may be gone.
 */
static GVariant *
finish_call (AjulAdvert *self, GObject *bus, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  GVariant *reply = g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, &error);
  g_autofree char *remote = error != NULL ? g_dbus_error_get_remote_error (error) : NULL;

  if (g_strcmp0 (remote, AJUL_AVAHI_NAME ".CollisionError") == 0)
    try_another_name (self);
  else if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    try_later (self);

  return reply;
}

static void
committed_cb (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  G_GNUC_UNUSED g_autoptr (GVariant) reply = finish_call (user_data, bus, result);
}

static void
added_cb (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  AjulAdvert *self = user_data;
  g_autoptr (GVariant) reply = finish_call (self, bus, result);

  if (reply == NULL)
    return;

  self->committed = TRUE;
  ajul_avahi_call (self->bus, self->group, ENTRY_GROUP, "Commit", NULL, NULL, self->cancellable,
                   committed_cb, self);
}

static void
add_service (AjulAdvert *self)
{
  g_autofree char *name = self->attempt == 0
                            ? g_strdup (self->name)
                            : g_strdup_printf ("%s #%u", self->name, self->attempt + 1);

  ajul_avahi_call (self->bus, self->group, ENTRY_GROUP, "AddService",
                   g_variant_new ("(iiussssqaay)", AJUL_AVAHI_ANY, AJUL_AVAHI_ANY, 0, name,
                                  AJUL_AVAHI_SERVICE_TYPE, "", "", self->port, NULL),
                   NULL, self->cancellable, added_cb, self);
}

static int
read_state (GVariant *arguments)
{
  int state = 0;

  if (g_str_has_prefix (g_variant_get_type_string (arguments), "(i"))
    g_variant_get_child (arguments, 0, "i", &state);

  return state;
}

static void
group_changed_cb (GDBusConnection *bus,
                  const char *sender,
                  const char *path,
                  const char *interface,
                  const char *signal,
                  GVariant *arguments,
                  gpointer user_data)
{
  AjulAdvert *self = user_data;
  int state = read_state (arguments);

  /* It is late news of a service that has been withdrawn. */
  if (!self->committed)
    return;

  if (state == GROUP_ESTABLISHED)
    set_listing (self, AJUL_LISTING_LISTED);
  else if (state == GROUP_COLLISION)
    try_another_name (self);
  else if (state == GROUP_FAILURE)
    try_later (self);
}

static void
group_cb (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  AjulAdvert *self = user_data;
  g_autoptr (GVariant) reply = finish_call (self, bus, result);

  if (reply == NULL)
    return;

  g_variant_get (reply, "(o)", &self->group);
  self->group_subscription = g_dbus_connection_signal_subscribe (
    self->bus, AJUL_AVAHI_NAME, ENTRY_GROUP, "StateChanged", self->group, NULL,
    G_DBUS_SIGNAL_FLAGS_NONE, group_changed_cb, self, NULL);
  add_service (self);
}

/* A service points at the computer's name, so it is good only while that name stands. */
static void
follow_server (AjulAdvert *self, int state)
{
  if (state == SERVER_FAILURE) {
    try_later (self);
    return;
  }

  withdraw (self);
  if (state == SERVER_RUNNING && self->group != NULL)
    add_service (self);
  else if (state == SERVER_RUNNING)
    ajul_avahi_call (self->bus, "/", AJUL_AVAHI_SERVER, "EntryGroupNew", NULL, "(o)",
                     self->cancellable, group_cb, self);

  /* A refusal stands while it is tried again, or the lobby would flicker. */
  if (state != SERVER_RUNNING || self->listing != AJUL_LISTING_REFUSED)
    set_listing (self, AJUL_LISTING_PENDING);
}

static void
server_changed_cb (GDBusConnection *bus,
                   const char *sender,
                   const char *path,
                   const char *interface,
                   const char *signal,
                   GVariant *arguments,
                   gpointer user_data)
{
  follow_server (user_data, read_state (arguments));
}

static void
server_state_cb (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GVariant) reply = finish_call (user_data, bus, result);

  if (reply != NULL)
    follow_server (user_data, read_state (reply));
}

static void
ask_server (gpointer data)
{
  AjulAdvert *self = data;

  self->retry = 0;
  ajul_avahi_call (self->bus, "/", AJUL_AVAHI_SERVER, "GetState", NULL, "(i)", self->cancellable,
                   server_state_cb, self);
}

static void
appeared_cb (GDBusConnection *bus, const char *name, const char *owner, gpointer user_data)
{
  AjulAdvert *self = user_data;

  self->bus = g_object_ref (bus);
  self->attempt = 0;
  self->server_subscription = g_dbus_connection_signal_subscribe (
    bus, AJUL_AVAHI_NAME, AJUL_AVAHI_SERVER, "StateChanged", "/", NULL, G_DBUS_SIGNAL_FLAGS_NONE,
    server_changed_cb, self, NULL);
  ask_server (self);
  set_listing (self, AJUL_LISTING_PENDING);
}

static void
leave_daemon (AjulAdvert *self)
{
  abandon_calls (self);
  if (self->group != NULL)
    g_dbus_connection_signal_unsubscribe (self->bus, self->group_subscription);
  if (self->bus != NULL)
    g_dbus_connection_signal_unsubscribe (self->bus, self->server_subscription);

  g_clear_object (&self->bus);
  g_clear_pointer (&self->group, g_free);
}

static void
vanished_cb (GDBusConnection *bus, const char *name, gpointer user_data)
{
  leave_daemon (user_data);
  set_listing (user_data, AJUL_LISTING_NO_AVAHI);
}

static void
ajul_advert_finalize (GObject *object)
{
  AjulAdvert *self = AJUL_ADVERT (object);

  g_bus_unwatch_name (self->watch);
  tell_group (self, "Free");
  leave_daemon (self);
  g_object_unref (self->cancellable);
  g_free (self->name);

  G_OBJECT_CLASS (ajul_advert_parent_class)->finalize (object);
}

static void
ajul_advert_class_init (AjulAdvertClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_advert_finalize;

  changed_signal = g_signal_new ("changed", AJUL_TYPE_ADVERT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ajul_advert_init (AjulAdvert *self)
{
  self->cancellable = g_cancellable_new ();
}

AjulAdvert *
ajul_advert_new (const char *name, guint16 port)
{
  AjulAdvert *self = g_object_new (AJUL_TYPE_ADVERT, NULL);
  const char *end;

  self->name = g_strndup (name, MAX_NAME_SIZE);
  g_utf8_validate (self->name, -1, &end);
  self->name[end - self->name] = '\0';
  self->port = port;
  self->watch = g_bus_watch_name (G_BUS_TYPE_SYSTEM, AJUL_AVAHI_NAME, G_BUS_NAME_WATCHER_FLAGS_NONE,
                                  appeared_cb, vanished_cb, self, NULL);

  return self;
}

AjulListing
ajul_advert_get_listing (AjulAdvert *self)
{
  return self->listing;
}

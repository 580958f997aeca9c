/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/ajul-advert.h"

#include "net/ajul-avahi.h"

#define ENTRY_GROUP AJUL_AVAHI_NAME ".EntryGroup"

enum {
  STATE_COLLISION = 3,
  MAX_NAME_SIZE = 56, /* a label of 63 bytes, less room for a number */
  MAX_ATTEMPTS = 20,
};

struct _AjulAdvert {
  GObject parent_instance;

  char *name;
  guint16 port;
  guint attempt;
  guint watch;

  /* While the daemon runs. */
  GDBusConnection *bus;
  GCancellable *cancellable;
  char *group;
  guint subscription;
};

G_DEFINE_FINAL_TYPE (AjulAdvert, ajul_advert, G_TYPE_OBJECT)

static guint changed_signal;

static void add_service (AjulAdvert *self);

static void
call_group (AjulAdvert *self, const char *method)
{
  ajul_avahi_call (self->bus, self->group, ENTRY_GROUP, method, NULL, NULL, NULL, NULL, NULL);
}

static void
try_another_name (AjulAdvert *self)
{
  if (++self->attempt == MAX_ATTEMPTS)
    return;

  call_group (self, "Reset");
  add_service (self);
}

static void
added_cb (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) reply =
    g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, &error);
  g_autofree char *remote = error != NULL ? g_dbus_error_get_remote_error (error) : NULL;

  if (reply != NULL)
    call_group (user_data, "Commit");
  else if (g_strcmp0 (remote, AJUL_AVAHI_NAME ".CollisionError") == 0)
    try_another_name (user_data);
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

static void
state_changed_cb (GDBusConnection *bus,
                  const char *sender,
                  const char *path,
                  const char *interface,
                  const char *signal,
                  GVariant *arguments,
                  gpointer user_data)
{
  int state = 0;

  if (g_variant_is_of_type (arguments, G_VARIANT_TYPE ("(is)")))
    g_variant_get_child (arguments, 0, "i", &state);
  if (state == STATE_COLLISION)
    try_another_name (user_data);
}

static void
group_cb (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GVariant) reply =
    g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  AjulAdvert *self = user_data;

  if (reply == NULL)
    return;

  g_variant_get (reply, "(o)", &self->group);
  self->subscription = g_dbus_connection_signal_subscribe (
    self->bus, AJUL_AVAHI_NAME, ENTRY_GROUP, "StateChanged", self->group, NULL,
    G_DBUS_SIGNAL_FLAGS_NONE, state_changed_cb, self, NULL);
  add_service (self);
}

static void
appeared_cb (GDBusConnection *bus, const char *name, const char *owner, gpointer user_data)
{
  AjulAdvert *self = user_data;

  self->bus = g_object_ref (bus);
  self->cancellable = g_cancellable_new ();
  self->attempt = 0;
  ajul_avahi_call (bus, "/", AJUL_AVAHI_SERVER, "EntryGroupNew", NULL, "(o)", self->cancellable,
                   group_cb, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
withdraw (AjulAdvert *self)
{
  if (self->group != NULL) {
    g_dbus_connection_signal_unsubscribe (self->bus, self->subscription);
    call_group (self, "Free");
  }

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->bus);
  g_clear_pointer (&self->group, g_free);
}

static void
vanished_cb (GDBusConnection *bus, const char *name, gpointer user_data)
{
  withdraw (user_data);
  g_signal_emit (user_data, changed_signal, 0);
}

static void
ajul_advert_finalize (GObject *object)
{
  AjulAdvert *self = AJUL_ADVERT (object);

  g_bus_unwatch_name (self->watch);
  withdraw (self);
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

gboolean
ajul_advert_is_heard (AjulAdvert *self)
{
  return self->bus != NULL;
}

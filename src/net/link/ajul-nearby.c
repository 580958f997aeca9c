/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "net/link/ajul-nearby.h"

#include "net/link/ajul-avahi.h"
#include "net/link/ajul-invitation.h"

#define BROWSER AJUL_AVAHI_NAME ".ServiceBrowser"

G_DEFINE_FINAL_TYPE (AjulNearbyGame, ajul_nearby_game, G_TYPE_OBJECT)

static void
ajul_nearby_game_finalize (GObject *object)
{
  g_ptr_array_unref (AJUL_NEARBY_GAME (object)->hosts);

  G_OBJECT_CLASS (ajul_nearby_game_parent_class)->finalize (object);
}

static void
ajul_nearby_game_class_init (AjulNearbyGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_nearby_game_finalize;
}

static void
ajul_nearby_game_init (AjulNearbyGame *self)
{
  self->hosts = g_ptr_array_new_null_terminated (1, g_free, TRUE);
}

struct _AjulNearby {
  GObject parent_instance;

  GHashTable *sighted; /* by the name of the service */
  GListStore *games;   /* those of them that have an address */
  guint watch;

  /* While the daemon runs. */
  GDBusConnection *bus;
  GCancellable *cancellable;
  char *browser;
  guint subscription;
};

G_DEFINE_FINAL_TYPE (AjulNearby, ajul_nearby, G_TYPE_OBJECT)

static guint changed_signal;

static void
resolved_cb (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GVariant) reply =
    g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  g_autoptr (GInetAddress) address = NULL;
  AjulNearby *self = user_data;
  AjulNearbyGame *game;
  const char *name, *host;
  int interface;
  guint16 port;

  if (reply == NULL)
    return;

  g_variant_get (reply, "(ii&ssssi&sqaayu)", &interface, NULL, &name, NULL, NULL, NULL, NULL, &host,
                 &port, NULL, NULL);
  game = g_hash_table_lookup (self->sighted, name);
  address = g_inet_address_new_from_string (host);
  if (game == NULL || address == NULL || port == 0 || game->hosts->len == AJUL_MAX_ADDRESSES)
    return;

  if (g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV6
      && g_inet_address_get_is_link_local (address))
    g_ptr_array_add (game->hosts, g_strdup_printf ("%s%%%d", host, interface));
  else
    g_ptr_array_add (game->hosts, g_strdup (host));

  game->port = port;
  if (game->hosts->len == 1)
    g_list_store_append (self->games, game);
}

static void
stop (AjulNearby *self)
{
  if (self->browser != NULL)
    ajul_avahi_call (self->bus, self->browser, BROWSER, "Free", NULL, NULL, NULL, NULL, NULL);
  if (self->bus != NULL)
    g_dbus_connection_signal_unsubscribe (self->bus, self->subscription);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->bus);
  g_clear_pointer (&self->browser, g_free);
}

/* Until the daemon starts again. */
static void
give_up (AjulNearby *self)
{
  stop (self);
  g_hash_table_remove_all (self->sighted);
  g_list_store_remove_all (self->games);
  g_signal_emit (self, changed_signal, 0);
}

static void
item_cb (GDBusConnection *bus,
         const char *sender,
         const char *path,
         const char *dbus_interface,
         const char *signal,
         GVariant *arguments,
         gpointer user_data)
{
  AjulNearby *self = user_data;
  AjulNearbyGame *game;
  const char *name, *type, *domain;
  int interface, protocol;
  guint position;

  if (g_strcmp0 (path, self->browser) != 0)
    return;
  if (g_str_equal (signal, "Failure"))
    give_up (self);
  if (!g_variant_is_of_type (arguments, G_VARIANT_TYPE ("(iisssu)")))
    return;

  g_variant_get (arguments, "(ii&s&s&su)", &interface, &protocol, &name, &type, &domain, NULL);
  game = g_hash_table_lookup (self->sighted, name);

  if (g_str_equal (signal, "ItemNew")) {
    if (game == NULL && g_hash_table_size (self->sighted) == AJUL_MAX_NEARBY)
      return;
    if (game == NULL) {
      game = g_object_new (AJUL_TYPE_NEARBY_GAME, NULL);
      game->name = ajul_name_from_text (name);
      g_hash_table_insert (self->sighted, g_strdup (name), game);
    }
    game->n_sightings++;
    ajul_avahi_call (
      bus, "/", AJUL_AVAHI_SERVER, "ResolveService",
      g_variant_new ("(iisssiu)", interface, protocol, name, type, domain, protocol, 0),
      "(iissssisqaayu)", self->cancellable, resolved_cb, self);
  } else if (game != NULL && --game->n_sightings == 0) {
    if (g_list_store_find (self->games, game, &position))
      g_list_store_remove (self->games, position);
    g_hash_table_remove (self->sighted, name);
  }
}

static void
browser_cb (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) reply =
    g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, &error);
  AjulNearby *self = user_data;

  if (reply != NULL)
    g_variant_get (reply, "(o)", &self->browser);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    give_up (self);
}

static void
appeared_cb (GDBusConnection *bus, const char *name, const char *owner, gpointer user_data)
{
  AjulNearby *self = user_data;

  self->bus = g_object_ref (bus);
  self->cancellable = g_cancellable_new ();

  /* The first signals follow the reply at once, too soon to subscribe to the browser's path. */
  self->subscription = g_dbus_connection_signal_subscribe (
    bus, AJUL_AVAHI_NAME, BROWSER, NULL, NULL, NULL, G_DBUS_SIGNAL_FLAGS_NONE, item_cb, self, NULL);
  ajul_avahi_call (
    bus, "/", AJUL_AVAHI_SERVER, "ServiceBrowserNew",
    g_variant_new ("(iissu)", AJUL_AVAHI_ANY, AJUL_AVAHI_ANY, AJUL_AVAHI_SERVICE_TYPE, "", 0),
    "(o)", self->cancellable, browser_cb, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
vanished_cb (GDBusConnection *bus, const char *name, gpointer user_data)
{
  give_up (user_data);
}

static void
ajul_nearby_finalize (GObject *object)
{
  AjulNearby *self = AJUL_NEARBY (object);

  g_bus_unwatch_name (self->watch);
  stop (self);
  g_hash_table_unref (self->sighted);
  g_object_unref (self->games);

  G_OBJECT_CLASS (ajul_nearby_parent_class)->finalize (object);
}

static void
ajul_nearby_class_init (AjulNearbyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ajul_nearby_finalize;

  changed_signal = g_signal_new ("changed", AJUL_TYPE_NEARBY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ajul_nearby_init (AjulNearby *self)
{
  self->sighted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->games = g_list_store_new (AJUL_TYPE_NEARBY_GAME);
  self->watch = g_bus_watch_name (G_BUS_TYPE_SYSTEM, AJUL_AVAHI_NAME, G_BUS_NAME_WATCHER_FLAGS_NONE,
                                  appeared_cb, vanished_cb, self, NULL);
}

AjulNearby *
ajul_nearby_new (void)
{
  return g_object_new (AJUL_TYPE_NEARBY, NULL);
}

GListModel *
ajul_nearby_get_games (AjulNearby *self)
{
  return G_LIST_MODEL (self->games);
}

gboolean
ajul_nearby_is_searching (AjulNearby *self)
{
  return self->bus != NULL;
}

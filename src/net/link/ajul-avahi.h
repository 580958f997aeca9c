/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The Avahi daemon, over D-Bus: its own client library would block the main thread. */

#define AJUL_AVAHI_NAME "org.freedesktop.Avahi"
#define AJUL_AVAHI_SERVER AJUL_AVAHI_NAME ".Server"
#define AJUL_AVAHI_SERVICE_TYPE "_ajul._tcp"

enum { AJUL_AVAHI_ANY = -1 }; /* interface or protocol */

/* @callback may be NULL. It finishes with g_dbus_connection_call_finish(). */
static inline void
ajul_avahi_call (GDBusConnection *bus,
                 const char *path,
                 const char *interface,
                 const char *method,
                 GVariant *arguments,
                 const char *reply_type,
                 GCancellable *cancellable,
                 GAsyncReadyCallback callback,
                 gpointer user_data)
{
  g_dbus_connection_call (bus, AJUL_AVAHI_NAME, path, interface, method, arguments,
                          reply_type != NULL ? G_VARIANT_TYPE (reply_type) : NULL,
                          G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, cancellable, callback, user_data);
}

G_END_DECLS

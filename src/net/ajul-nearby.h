/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

enum { AJUL_MAX_NEARBY = 32 };

#define AJUL_TYPE_NEARBY_TABLE (ajul_nearby_table_get_type ())

/* What someone on the local network claims to host. */
G_DECLARE_FINAL_TYPE (AjulNearbyTable, ajul_nearby_table, AJUL, NEARBY_TABLE, GObject)

/* Plain text that is safe to show. */
const char *ajul_nearby_table_get_name (AjulNearbyTable *self);
const char *const *ajul_nearby_table_get_hosts (AjulNearbyTable *self);
guint16 ajul_nearby_table_get_port (AjulNearbyTable *self);

#define AJUL_TYPE_NEARBY (ajul_nearby_get_type ())

/* Looks for tables on the local network through Avahi, until it is dropped.
 *
 * Signals:
 *   changed ()  the search has started or stopped
 */
G_DECLARE_FINAL_TYPE (AjulNearby, ajul_nearby, AJUL, NEARBY, GObject)

AjulNearby *ajul_nearby_new (void);

/* Of AjulNearbyTable. */
GListModel *ajul_nearby_get_tables (AjulNearby *self);
gboolean ajul_nearby_is_searching (AjulNearby *self);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/ajul-player-info.h"

G_BEGIN_DECLS

#define AJUL_TYPE_CATALOGUE (ajul_catalogue_get_type ())

/* The installed players, as a GListModel of AjulPlayerInfo sorted by id. It belongs to the
 * thread-default main context, and never blocks it. Seating a player does not need it.
 *
 * Signals:
 *   changed ()  after the list has changed, or a player's name, formats, options or state. A scan
 *               that finds nothing new is silent, so it cannot disturb an open dialog.
 */
G_DECLARE_FINAL_TYPE (AjulCatalogue, ajul_catalogue, AJUL, CATALOGUE, GObject)

/* It is empty until it is scanned. */
AjulCatalogue *ajul_catalogue_new (void);

/* NULL if there is no such player. */
AjulPlayerInfo *ajul_catalogue_lookup (AjulCatalogue *self, const char *id);

/* The players are listed as soon as they are found, and each becomes usable when it has been tried,
 * so a slow one holds up only the callback, which may be NULL.
 */
void ajul_catalogue_scan_async (AjulCatalogue *self,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
gboolean ajul_catalogue_scan_finish (AjulCatalogue *self, GAsyncResult *result, GError **error);

/* The quick half of a scan, finished in the same way: it lists the players, and tries none. */
void ajul_catalogue_list_async (AjulCatalogue *self,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);

/* From its next scan on, it keeps up with the disk by itself, and tries the players that are new or
 * changed. Only for a catalogue of the global default main context.
 */
void ajul_catalogue_follow (AjulCatalogue *self);

/* Copies the plugin in @file, a folder or a packed file, to the user's data folder, in place of an
 * earlier version, and scans. That runs its code: warn first. One that does not load is refused
 * with the reason. Finishing gives a reference to the new player, and @left_out as
 * ajul_install_plugin() does.
 */
void ajul_catalogue_install_async (AjulCatalogue *self,
                                   GFile *file,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
AjulPlayerInfo *ajul_catalogue_install_finish (AjulCatalogue *self,
                                               GAsyncResult *result,
                                               char **left_out,
                                               GError **error);

G_END_DECLS

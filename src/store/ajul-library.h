/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "game/ajul-record.h"

G_BEGIN_DECLS

#define AJUL_TYPE_LIBRARY_ENTRY (ajul_library_entry_get_type ())

/* One past game. It never changes, and all its text is plain and safe to show. A file that cannot
 * be read has an entry too, with no names and no snapshot.
 */
G_DECLARE_FINAL_TYPE (AjulLibraryEntry, ajul_library_entry, AJUL, LIBRARY_ENTRY, GObject)

/* For ajul_storage_open_async(). */
GFile *ajul_library_entry_get_file (AjulLibraryEntry *self);

/* When the game began, or else when it was saved; in local time. */
GDateTime *ajul_library_entry_get_date (AjulLibraryEntry *self);

/* The display name of each seat. */
const char *const *ajul_library_entry_get_names (AjulLibraryEntry *self);

/* The end of the line that was being played: scores, round, ajul_snapshot_get_winners(). */
const AjulSnapshot *ajul_library_entry_get_snapshot (AjulLibraryEntry *self);

/* Translated: who won, in which round the game was left, or why its file cannot be read. */
const char *ajul_library_entry_get_result (AjulLibraryEntry *self);

/* Whether a window, here or in another process, is playing it. It cannot be deleted then. */
gboolean ajul_library_entry_is_open (AjulLibraryEntry *self);

#define AJUL_TYPE_LIBRARY (ajul_library_get_type ())

/* The user's games as a GListModel of AjulLibraryEntry, newest first. It starts empty and fills
 * itself off the main thread; make a new one to look again.
 *
 * Properties:
 *   loading  gboolean
 */
G_DECLARE_FINAL_TYPE (AjulLibrary, ajul_library, AJUL, LIBRARY, GObject)

AjulLibrary *ajul_library_new (void);
gboolean ajul_library_get_loading (AjulLibrary *self);

/* Deletes the game for good, and then its entry. G_IO_ERROR_BUSY if it is open in a window. */
void ajul_library_delete_async (AjulLibrary *self,
                                AjulLibraryEntry *entry,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
gboolean ajul_library_delete_finish (AjulLibrary *self, GAsyncResult *result, GError **error);

G_END_DECLS

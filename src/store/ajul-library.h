/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/ajul-work.h"
#include "game/ajul-record.h"

G_BEGIN_DECLS

#define AJUL_TYPE_LIBRARY_ENTRY (ajul_library_entry_get_type ())

/* One past game. It never changes, and all its text is plain and safe to show. A file that cannot
 * be read has an entry too, with no names and no snapshot.
 */
G_DECLARE_FINAL_TYPE (AjulLibraryEntry, ajul_library_entry, AJUL, LIBRARY_ENTRY, GObject)

struct _AjulLibraryEntry {
  GObject parent_instance;

  GFile *file;     /* for ajul_storage_open_async() */
  GDateTime *date; /* when the game began, or else when it was saved; in local time */
  GStrv names;     /* the label of each seat */
  char *players[RULES_MAX_SEATS]; /* as in its record */
  int person;                     /* the only seat that a person played here, or RULES_NO_SEAT */
  guint winners;                  /* of the game proper, whatever line was being played */
  AjulSnapshot *snapshot;         /* the end of the line that was being played */
  char *result;     /* translated: who won, in which round it was left, or why it cannot be read */
  gboolean is_open; /* a window, here or in another process, is playing it */
};

/* The user's games as AjulLibraryEntry, newest first. It starts empty, and emits "items-changed"
 * when it has been filled, even with nothing. Make a new one to look again.
 */
GListStore *ajul_library_new (void);

/* Deletes the game for good, and then its entry. ajul_work_succeeded() fails with G_IO_ERROR_BUSY
 * if it is open in a window.
 */
void ajul_library_delete_async (GListStore *library,
                                AjulLibraryEntry *entry,
                                GAsyncReadyCallback callback,
                                gpointer user_data);

G_END_DECLS

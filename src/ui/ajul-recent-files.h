/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define AJUL_TYPE_RECENT_FILES (ajul_recent_files_get_type ())

/* The files of Open Recent, as they are kept in the settings and as a menu of those that exist. */
G_DECLARE_FINAL_TYPE (AjulRecentFiles, ajul_recent_files, AJUL, RECENT_FILES, GObject)

typedef enum {
  AJUL_FILE_CHOSEN,      /* in the file chooser, or from this list */
  AJUL_FILE_HANDED_OVER, /* by a launch, a drop or a paste */
} AjulFileOrigin;

/* Keeps @menu filled with items for "win.open-recent". */
AjulRecentFiles *ajul_recent_files_new (GSettings *settings, GMenu *menu);

/* Puts @file first, unless its path will not outlast the session. */
void ajul_recent_files_add (AjulRecentFiles *self, GFile *file, AjulFileOrigin origin);
void ajul_recent_files_remove (AjulRecentFiles *self, GFile *file);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/ajul-profile.h"

G_BEGIN_DECLS

#define AJUL_MANIFEST_SUFFIX ".plugin"
#define AJUL_PACKED_SUFFIX ".ajul.zip"
#define AJUL_MANIFEST_GROUP "Plugin"

/* What a .plugin file says. It is read here and never by libpeas, so that no code of a plugin for
 * another ABI runs, and so that a faulty file is listed with its reason. It never changes, and may
 * be shared among threads. Everything here reads the disk.
 */
typedef struct {
  char *path;
  char *folder;
  char *id;
  char *name;        /* translated and sanitized */
  char *description; /* the same */
  char *icon;        /* the name of a themed icon, or NULL */
  char *stamp;       /* differs once this file or its code has been changed or replaced */
  GStrv command;     /* the words that start an engine; NULL for a plugin in C or Python */
  gboolean is_python;
  AjulFormats formats; /* AJUL_ANY_FORMAT where it is left to an engine to say */
  GError *error;       /* why it cannot be loaded, as far as the file tells */
} AjulManifest;

/* Never NULL: a faulty file gives a manifest with an error. */
AjulManifest *ajul_manifest_read (const char *path);
AjulManifest *ajul_manifest_ref (AjulManifest *self);
void ajul_manifest_unref (AjulManifest *self);

/* The path of libMODULE.so or MODULE.py. */
char *ajul_manifest_dup_module_path (const AjulManifest *self);

/* The paths of the files that hold the player's code, as far as the manifest tells. */
GStrv ajul_manifest_list_code (const AjulManifest *self);

/* The one plugin in the folder @path or in a build folder just below it, or the one of the .plugin
 * file @path. It may be faulty.
 */
AjulManifest *ajul_manifest_find (const char *path, GError **error);

/* The paths of the .plugin files in @folder and, if @nested, one level below it; sorted. */
GPtrArray *ajul_manifest_list_files (const char *folder, gboolean nested);

/* For g_ptr_array_sort(). */
int ajul_manifest_compare_paths (gconstpointer a, gconstpointer b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulManifest, ajul_manifest_unref)

G_END_DECLS

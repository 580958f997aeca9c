/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/ajul-manifest.h"

G_BEGIN_DECLS

/* A plugin is given as its folder, the folder above its build folder, or its .plugin file. All of
 * this blocks. @left_out is set to sentences on what was not taken, or to NULL.
 */

/* Whether @path can only be meant as a packed plugin. */
gboolean ajul_install_is_packed (const char *path);

/* Unpacks @path into the empty folder @scratch, as ajul_archive_unpack() does, and returns the
 * folder of its plugin.
 */
char *ajul_install_unpack (const char *path,
                           const char *scratch,
                           GPtrArray *links,
                           GCancellable *cancellable,
                           GError **error);

/* It does not follow links. */
gboolean ajul_install_remove_tree (const char *path);

/* Copies the plugin at @path, which may be packed, to the user's data folder and switches it on.
 * The copy is tried first, which runs its code; if it does not load, an earlier version stays as it
 * was.
 */
AjulManifest *
ajul_install_plugin (const char *path, char **left_out, GCancellable *cancellable, GError **error);

/* Saves what would be installed as the file @output or, for NULL, under the plugin's name in the
 * working directory. It returns the path of that file, and runs none of the plugin's code.
 */
char *ajul_pack_plugin (const char *path, const char *output, char **left_out, GError **error);

/* Deletes a plugin that was installed so. */
gboolean ajul_uninstall_plugin (const char *id, GError **error);

G_END_DECLS

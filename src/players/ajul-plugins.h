/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/ajul-manifest.h"

G_BEGIN_DECLS

/* Where plugins are, and which are switched off. Everything here uses the disk. */

/* Whether they run inside the Flatpak, where the programs of the system are not to be seen. */
gboolean ajul_plugins_are_sandboxed (void);

/* The folders that are searched, in their order. */
GStrv ajul_plugins_get_search_path (void);

/* The folder that plugins are installed to. */
char *ajul_plugins_get_user_folder (void);

/* Every AjulManifest on the search path, sorted by id. Of several with one id, the first counts. */
GPtrArray *ajul_plugins_scan (void);

/* The manifest that counts for @id, which may be faulty or switched off. */
AjulManifest *ajul_plugins_find (const char *id, GError **error);

/* Whether @manifest lies among the players that are installed with the game. */
gboolean ajul_plugins_came_with_ajul (const AjulManifest *manifest);

/* Whether @id names one of Ajul's own players in C, which no other plugin can replace. */
gboolean ajul_plugins_is_bundled_id (const char *id);

/* Whether @manifest is that player, and so may run inside this process. */
gboolean ajul_plugins_is_bundled (const AjulManifest *manifest);

/* The folder that the switches are kept in. */
char *ajul_plugins_get_switch_folder (void);

gboolean ajul_plugins_get_enabled (const char *id);
gboolean ajul_plugins_set_enabled (const char *id, gboolean enabled, GError **error);

G_END_DECLS

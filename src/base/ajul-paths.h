/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Finds one of the program's own files from where the program is: @installed is relative to the
 * prefix (AJUL_DATADIR "/ajul/tiles"), and @uninstalled to the build directory.
 */
char *ajul_paths_locate (const char *installed, const char *uninstalled);

/* A path under Ajul's folder in the user's data directory, which need not exist yet. */
char *ajul_paths_user_data (const char *name);

/* Sets the locale and finds the translations. Every program calls it first. */
void ajul_paths_init_locale (void);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/ajul-manifest.h"

G_BEGIN_DECLS

/* Copies the plugin in @folder, or in a build folder just below it, to the user's data folder and
 * switches it on. The copy is tried first, which runs its code; if it does not load, an earlier
 * version stays as it was. It blocks.
 */
AjulManifest *ajul_install_plugin (const char *folder, GCancellable *cancellable, GError **error);

/* Deletes a plugin that was installed so. */
gboolean ajul_uninstall_plugin (const char *id, GError **error);

G_END_DECLS

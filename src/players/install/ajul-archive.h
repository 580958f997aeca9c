/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "players/install/ajul-contents.h"

G_BEGIN_DECLS

/* A plugin as one file. Both ways block, and hold to the bounds of AjulContents and to this one. */

enum { AJUL_ARCHIVE_MAX_BYTES = 512 << 20 }; /* of all files together, unpacked */

/* Saves @contents as the zip file @path, inside a folder named @top. */
gboolean
ajul_archive_pack (const AjulContents *contents, const char *top, const char *path, GError **error);

/* Unpacks the zip or tar file @path into the new folder @folder, and distrusts all of it. It makes
 * nothing but folders and ordinary files, so no name can lead anywhere else. The full paths that
 * links and devices would have had are added to @links.
 */
gboolean ajul_archive_unpack (const char *path,
                              const char *folder,
                              GPtrArray *links,
                              GCancellable *cancellable,
                              GError **error);

G_END_DECLS

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/ajul-work.h"
#include "ui/art/ajul-tile-set.h"

G_BEGIN_DECLS

/* Finds, loads and imports tile sets, always on a worker thread. See docs/tile-sets.md.
 *
 * An id names a set for good, so it can be kept in the settings. Names and reasons are translated
 * plain text on one line, never markup. Errors are in G_IO_ERROR.
 */

#define AJUL_TILE_SET_BUILT_IN ""

typedef struct {
  char *id;
  char *name;
} AjulTileSetInfo;

/* ajul_work_finish() gives a GPtrArray of AjulTileSetInfo: the built-in set, those shipped, then
 * the user's by name.
 */
void ajul_tile_library_list_async (GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);

/* ajul_work_finish() gives the AjulTileSet. It fails if the set is gone, has no usable image, or
 * has one that takes too long to draw.
 */
void ajul_tile_library_load_async (const char *id,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);

/* Copies the usable images of @folder to a new set of the user's, and gives its id. It fails if
 * there are none, or one takes too long to draw. Either way, @skipped (optional) gets a sentence
 * for each file that was left out.
 */
void ajul_tile_library_import_async (GFile *folder,
                                     GCancellable *cancellable,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);
char *ajul_tile_library_import_finish (GAsyncResult *result, GStrv *skipped, GError **error);

G_END_DECLS

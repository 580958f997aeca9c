/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/tiles.h"
#include "ui/art/ajul-tile-image.h"

G_BEGIN_DECLS

/* What one folder holds of a tile set. Every function here blocks. */
typedef struct {
  AjulTileImage *images[RULES_N_KINDS]; /* NULL where the folder has none that is usable */
  GBytes *contents[RULES_N_KINDS];      /* the files that they came from */
  char *names[RULES_N_KINDS];
  int n_images;
  GPtrArray *skipped; /* a sentence for each file that was left out */
} AjulTileFolder;

/* Fails only if the folder itself cannot be listed, or an image takes too long to draw. */
AjulTileFolder *ajul_tile_folder_read (GFile *folder, GCancellable *cancellable, GError **error);
void ajul_tile_folder_free (AjulTileFolder *self);

/* Whether any file in @folder is named as a tile. None is opened. */
gboolean ajul_tile_folder_probe (GFile *folder, GCancellable *cancellable);

/* The GFileInfo of all that is not hidden in @folder, in the order of the names. */
GPtrArray *ajul_tile_folder_list (GFile *folder, GCancellable *cancellable, GError **error);

/* A file's name, made fit to show. */
char *ajul_tile_folder_display_name (const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AjulTileFolder, ajul_tile_folder_free)

G_END_DECLS
